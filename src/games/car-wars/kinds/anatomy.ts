import { cached } from '@/core/cached';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { oversizedAnatomy } from '@/games/car-wars/kinds/oversized/fight/anatomy';
import type { Oversized } from '@/games/car-wars/kinds/oversized/schema';
import { walkerAnatomy } from './walker/fight/anatomy';
import { resetTwisted } from './walker/fight/torso';
import type { Walker } from './walker/schema';
import { wheeledAnatomy } from './wheeled/fight/anatomy';
import type { Wheeled } from './wheeled/schema';

export type AnyVehicle = Walker | Wheeled | Oversized;

function workedOut(design: AnyVehicle): Anatomy {
  if ('frame' in design) return walkerAnatomy(design);
  return 'suspension' in design ? wheeledAnatomy(design) : oversizedAnatomy(design);
}

/**
 * Worked out once for each design, which must not change afterwards. Every kind stores a twist.
 * The spread comes last: adding to so large an object makes it slow to read, which a duel feels.
 */
export const anatomyOf = cached((design: AnyVehicle): Anatomy => ({
  afterTurn: resetTwisted,
  ...workedOut(design),
}));
