import { useEffect, useMemo, useRef, useState } from 'react';
import { tellOfLoadFailure } from '../loading';
import type { JobReport } from './serve';

export interface Run<Request, Result> {
  request: Request;
  status: 'running' | 'finished' | 'cancelled';
  /** From 0 to 1. */
  done: number;
  /** The latest. A cancelled run keeps what it had found. */
  result?: Result;
}

/**
 * Runs a job off the page's thread, anew for each request. Its workers end on Cancel or on leaving
 * the page; after a run that finishes they wait for the next, which is quicker for their being warm.
 * It gives no run but that of the present request. `restart` begins a cancelled one again.
 * An error in the job goes to the nearest error boundary.
 */
export function useJob<Request extends object, Result>(
  newWorker: () => Worker,
  request: Request | undefined,
): { run?: Run<Request, Result>; cancel: () => void; restart: () => void } {
  const begun = useMemo(
    () => request && ({ request, status: 'running', done: 0 } as const),
    [request],
  );
  const [last, setLast] = useState<Run<Request, Result>>();
  const [failure, setFailure] = useState<Error>();
  const run: Run<Request, Result> | undefined = last?.request === request ? last : begun;
  const cancelled = run?.status === 'cancelled';
  const idle = useRef<Worker>(undefined);

  useEffect(() => {
    if (!begun || cancelled) return;
    const worker = idle.current ?? newWorker();
    idle.current = undefined;
    worker.onmessage = ({ data: { finished, ...progress } }: MessageEvent<JobReport<Result>>) => {
      setLast({ ...begun, ...progress, status: finished ? 'finished' : 'running' });
      if (finished) idle.current = worker;
    };
    worker.onerror = (event) => {
      setLast({ ...begun, status: 'cancelled' });
      // A script that could not be fetched gives a plain event.
      if (event instanceof ErrorEvent) setFailure(new Error(event.message));
      else tellOfLoadFailure();
    };
    worker.postMessage(begun.request);
    return () => {
      worker.onmessage = null;
      if (worker !== idle.current) worker.terminate();
    };
  }, [newWorker, begun, cancelled]);

  useEffect(
    () => () => {
      idle.current?.terminate();
      idle.current = undefined;
    },
    [newWorker],
  );
  if (failure) throw failure;
  const cancel = () => setLast(run && { ...run, status: 'cancelled' });
  return { run, cancel, restart: () => setLast(undefined) };
}
