import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Refusal } from '@/core/refusal';
import { notify } from './notices';

/** A component whose code is fetched when it is first shown, or sooner with `preload`. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ((props: Props) => ReactNode) & { preload: () => Promise<unknown> } {
  let cached: ComponentType<Props> | undefined;
  const remember = async () => (cached = await load());
  // A failure is reported when the component is shown.
  const preload = () => remember().catch(() => undefined);
  function OnDemand(props: Props) {
    const Component = useLoaded(remember).value ?? cached;
    return Component ? <Component {...props} /> : null;
  }
  return Object.assign(OnDemand, { preload });
}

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

/** Without a service worker, an open tab asks for files that a newer build has replaced. */
export const RELOAD_ADVICE =
  'Walker Workshop may have been updated since this page opened: reload to carry on. If you are offline, reconnect first.';

export function tellOfLoadFailure(): void {
  notify(`Part of the app could not be loaded. ${RELOAD_ADVICE}`, {
    action: { label: 'Reload', run: () => location.reload() },
  });
}
