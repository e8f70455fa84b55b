import { useEffect, useState } from 'react';
import { Refusal } from '@/core/refusal';

export interface Loaded<Value> {
  value?: Value;
  /** Why the input was refused. Any other failure goes to the nearest error boundary. */
  refusal?: string;
}

interface Outcome<Value> extends Loaded<Value> {
  load: () => Promise<Value>;
  failure?: Error;
}

/**
 * Runs `load`, and again when it changes. While a new run is under way the last outcome stays,
 * marked `stale`. Suspense is avoided because it holds content back for 300 ms after a fallback.
 */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> & { stale: boolean } {
  const [outcome, setOutcome] = useState<Outcome<Value>>();
  useEffect(() => {
    let wanted = true;
    void load()
      .then(
        (value) => ({ value }),
        (failure: Error) =>
          failure instanceof Refusal ? { refusal: failure.message } : { failure },
      )
      .then((result) => wanted && setOutcome({ load, ...result }));
    return () => {
      wanted = false;
    };
  }, [load]);
  if (outcome?.failure) throw outcome.failure;
  return { value: outcome?.value, refusal: outcome?.refusal, stale: outcome?.load !== load };
}
