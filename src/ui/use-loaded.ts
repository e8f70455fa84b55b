import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Refusal } from '@/core/refusal';

export interface Loaded<Value> {
  value?: Value;
  /** Why the input was refused. Any other failure goes to the nearest error boundary. */
  refusal?: string;
}

interface Outcome<Value> extends Loaded<Value> {
  call: object;
  failure?: Error;
}

/**
 * Runs `load(...args)`, and again when any of those changes, even an argument that `load` ignores.
 * While a new run is under way the last outcome stays, marked `stale`.
 * Suspense is avoided because it holds content back for 300 ms after a fallback.
 */
export function useLoaded<Load extends (...args: never[]) => Promise<unknown>>(
  load: Load,
  ...args: [...Parameters<Load>, ...unknown[]]
): Loaded<Awaited<ReturnType<Load>>> & { stale: boolean } {
  type Value = Awaited<ReturnType<Load>>;
  const call = useShallow((latest: unknown[]) => latest)([load, ...args]);
  const [outcome, setOutcome] = useState<Outcome<Value>>();
  useEffect(() => {
    let wanted = true;
    const [run, ...given] = call as [() => Promise<Value>];
    void run(...given)
      .then(
        (value) => ({ value }),
        (failure: Error) =>
          failure instanceof Refusal ? { refusal: failure.message } : { failure },
      )
      .then((result) => wanted && setOutcome({ call, ...result }));
    return () => {
      wanted = false;
    };
  }, [call]);
  if (outcome?.failure) throw outcome.failure;
  return { value: outcome?.value, refusal: outcome?.refusal, stale: outcome?.call !== call };
}
