import type { Edit, ViewProps } from '@/ui/workshop';
import type { MissileWalkerFigures } from '../rules/derive';
import type { MissileWalker } from '../rules/schema';

export type WalkerView = ViewProps<MissileWalker, MissileWalkerFigures>;

/** A section takes only the slices that it shows, so that typing elsewhere does not render it. */
export type SliceProps<Key extends keyof MissileWalker = never> = Pick<MissileWalker, Key> & {
  edit: Edit<MissileWalker>;
};
