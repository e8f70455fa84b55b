import type { Anatomy } from '@/games/car-wars/fight/combat';
import { walkerAnatomy } from './walker/fight/anatomy';
import type { Walker } from './walker/schema';
import { wheeledAnatomy } from './wheeled/fight/anatomy';
import type { Wheeled } from './wheeled/schema';

export type AnyVehicle = Walker | Wheeled;

const known = new WeakMap<AnyVehicle, Anatomy>();

/** Worked out once for each design, which must not change afterwards. */
export function anatomyOf(design: AnyVehicle): Anatomy {
  const anatomy =
    known.get(design) ?? ('frame' in design ? walkerAnatomy(design) : wheeledAnatomy(design));
  known.set(design, anatomy);
  return anatomy;
}
