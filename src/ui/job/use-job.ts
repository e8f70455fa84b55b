import { useCallback, useEffect, useRef, useState } from 'react';
import { tellOfLoadFailure } from '../load-failure';
import type { JobReport } from './serve';

export interface Run<Request, Result> {
  request: Request;
  status: 'running' | 'finished' | 'cancelled';
  /** From 0 to 1. */
  done: number;
  /** The latest. A cancelled run keeps what it had found. */
  result?: Result;
}

export interface JobControls<Request, Result> {
  run?: Run<Request, Result>;
  /** Replaces any run under way. */
  start: (request: Request) => void;
  cancel: () => void;
}

/**
 * Runs a job off the page's thread. Its workers end on Cancel or on leaving the page; after a run
 * that finishes they wait for the next, which is quicker for their being warm.
 * An error in the job goes to the nearest error boundary.
 */
export function useJob<Request, Result>(newWorker: () => Worker): JobControls<Request, Result> {
  const [run, setRun] = useState<Run<Request, Result>>();
  const [failure, setFailure] = useState<Error>();
  const current = useRef<Worker>(undefined);
  const idle = useRef<Worker>(undefined);

  const cancel = useCallback(() => {
    current.current?.terminate();
    current.current = undefined;
    setRun((last) => (last?.status === 'running' ? { ...last, status: 'cancelled' } : last));
  }, []);

  const start = useCallback(
    (request: Request) => {
      cancel();
      const worker = (current.current = idle.current ?? newWorker());
      idle.current = undefined;
      worker.onmessage = ({ data: { finished, ...progress } }: MessageEvent<JobReport<Result>>) => {
        if (worker !== current.current) return;
        setRun({ request, ...progress, status: finished ? 'finished' : 'running' });
        if (finished) [idle.current, current.current] = [worker, undefined];
      };
      worker.onerror = (event) => {
        cancel();
        // A script that could not be fetched gives a plain event.
        if (event instanceof ErrorEvent) setFailure(new Error(event.message));
        else tellOfLoadFailure();
      };
      worker.postMessage(request);
      setRun({ request, status: 'running', done: 0 });
    },
    [cancel, newWorker],
  );

  useEffect(
    () => () => {
      cancel();
      idle.current?.terminate();
      idle.current = undefined;
    },
    [cancel, newWorker],
  );
  if (failure) throw failure;
  return { run, start, cancel };
}

/** Runs the job anew whenever the request changes, and gives no run but that request's. */
export function useJobFor<Request, Result>(
  newWorker: () => Worker,
  request: Request | undefined,
): JobControls<Request, Result> {
  const { run, start, cancel } = useJob<Request, Result>(newWorker);
  useEffect(() => {
    if (request) start(request);
    return cancel;
  }, [request, start, cancel]);
  return { run: run?.request === request ? run : undefined, start, cancel };
}
