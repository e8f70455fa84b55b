import type { ComponentType, ReactNode } from 'react';
import { useLoaded } from './use-loaded';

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
