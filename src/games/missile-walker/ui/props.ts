import type { Edit, ViewProps } from '@/ui/workshop';
import type { Figures } from '../rules/derive';
import type { MissileWalker } from '../rules/schema';

export type WalkerView = ViewProps<MissileWalker, Figures>;

/** A section takes only the slices that it shows, so that typing elsewhere does not render it. */
export type Slices<Key extends keyof MissileWalker> = Pick<MissileWalker, Key> & {
  edit: Edit<MissileWalker>;
};
