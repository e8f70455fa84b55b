import * as z from 'zod/mini';
import { decimal, idSchema, text, whole } from '@/core/schema';
import { ARCS } from '@/games/car-wars/design/firepower';
import { SIDES } from '@/games/car-wars/design/terms';
import { BODY, playLimits } from './state';

export const dialLimits = {
  range: decimal(0, 999),
  smoke: decimal(0, 99),
  climb: whole(0, 9999),
  other: whole(-30, 30),
  targetSpeed: playLimits.speed,
  weight: whole(1, 999_999),
};

/** In characters. */
export const LONGEST_DAMAGE = 40;

/** Things about a shot that are either so or not, each with what it adds to the roll. */
export const CIRCUMSTANCES = {
  oblique: { name: 'Firer outside that side’s arc', toHit: -2 },
  rubble: { name: 'Target in rubble', toHit: -4 },
  blinded: { name: 'Firer blinded', toHit: -10 },
  lit: { name: 'Target lit at night', toHit: 0 },
  closing: { name: 'Side by side and closing', toHit: 0 },
};
export type Circumstance = keyof typeof CIRCUMSTANCES;

const shape = z.strictObject({
  /** A machine's id, or one of `BYSTANDERS`. Without one, the first enemy still fighting. */
  target: z.optional(idSchema),
  /** The side that the target shows. */
  side: z.enum(SIDES),
  /** The id of the `TargetPart` aimed at. */
  part: idSchema,
  /** In inches. */
  range: dialLimits.range,
  /** The firer's arc that the target is in. Without one, whichever the weapon faces. */
  bearing: z.optional(z.enum(ARCS)),
  /** Inches of smoke or paint in the way. */
  smoke: dialLimits.smoke,
  /** Feet up to the target. */
  climb: dialLimits.climb,
  other: dialLimits.other,
  /** Only for a vehicle that is not in the fight. */
  targetSpeed: dialLimits.targetSpeed,
  circumstances: z.array(z.enum(Object.keys(CIRCUMSTANCES) as Circumstance[])),
  /** A person's id. Without one, the best shot who has not yet acted. */
  firer: z.optional(idSchema),
  /** The id of the weapon or link that the player is looking at. */
  volley: z.optional(idSchema),
  /** The load that a magazine switch selects, for each group of weapons. */
  loads: z.record(idSchema, whole(0, 99)),
  /** A hit from outside the fight. Taking it clears `damage`, which is as typed, and `wear`. */
  hit: z.strictObject({
    side: z.enum(SIDES),
    part: idSchema,
    kind: z.enum(['plain', 'burst', 'laser', 'flame']),
    damage: text(LONGEST_DAMAGE),
    wear: whole(0, 99),
  }),
  collision: z.strictObject({
    /** A machine's id, or a kind of outsider. Without one, the first enemy. */
    whom: z.optional(idSchema),
    type: z.enum(['headOn', 'rearEnd', 'tBone', 'sideswipe', 'opposed']),
    side: z.enum(['left', 'right']),
    /** Of a vehicle outside the fight. */
    weight: dialLimits.weight,
    speed: playLimits.speed,
    /** Of a fixed object. */
    dp: playLimits.left,
  }),
  /** The id of the counter on the road. Without one, the first. */
  counter: z.optional(idSchema),
  /** The D of any other hazard. */
  hazard: playLimits.difficulty,
  /** Inches of controlled skid. The next manoeuvre ends it. */
  skid: z.optional(decimal(0, 9)),
});

/** What the players see on the map. */
export type Dials = z.infer<typeof shape>;

export const dialsSchema: z.ZodMiniType<Dials> = shape;

export function startDials(): Dials {
  return {
    side: 'front',
    part: BODY,
    range: 4,
    smoke: 0,
    climb: 0,
    other: 0,
    targetSpeed: 0,
    circumstances: [],
    loads: {},
    hit: { side: 'front', part: BODY, kind: 'plain', damage: '', wear: 0 },
    collision: { type: 'headOn', side: 'left', weight: 5000, speed: 30, dp: 10 },
    hazard: 1,
  };
}
