import type { ComponentType } from 'react';
import { useLoaded } from './use-loaded';

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let cached: ComponentType<Props> | undefined;
  const remember = async () => (cached = await load());
  return function OnDemand(props: Props) {
    const Component = useLoaded(remember).value ?? cached;
    return Component ? <Component {...props} /> : null;
  };
}
