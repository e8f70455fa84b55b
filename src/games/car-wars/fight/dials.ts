import * as z from 'zod/mini';
import { targetId } from '@/core/fight/targets';
import { decimal, idSchema, text, whole } from '@/core/schema';
import { ARCS } from '@/games/car-wars/design/firepower';
import { FACINGS } from '@/games/car-wars/design/terms';
import { COLLISION_TYPES, type Collision, type CollisionType } from './collisions';
import { unitIn, type Combat, type Unit } from './combat';
import { isOut } from './crew';
import {
  BYSTANDERS,
  CIRCUMSTANCES,
  GROUND,
  NOTHING,
  type Aim,
  type Circumstance,
} from './gunnery/aim';
import { automaticVolleys, type Firing, type Switch } from './gunnery/firing';
import { isPlaced } from './map/board';
import { steeringsOf, type Extras } from './map/ghosts';
import { mapLimits } from './map/schema';
import { shotsAt, type Order } from './map/shots';
import { distanceNow } from './movement/driving';
import type { Crossing } from './movement/road-hazards';
import { pedestrianIn } from './on-foot/pedestrians';
import { BODY, playLimits } from './state';
import { maySkid, type Steering } from './tables';
import type { TurnEnd } from './turn';

export const dialLimits = {
  range: decimal(0, 999),
  smoke: decimal(0, 99),
  climb: whole(0, 9999),
  other: whole(-30, 30),
  weight: whole(1, 999_999),
};

/** In characters. */
export const LONGEST_DAMAGE = 40;

export const dialsSchema = z.strictObject({
  // These are an `Aim`, but for the target. Without one, it is the first enemy still fighting.
  target: z.optional(idSchema),
  side: z.enum(FACINGS),
  part: idSchema,
  range: dialLimits.range,
  bearing: z.optional(z.enum(ARCS)),
  smoke: dialLimits.smoke,
  climb: dialLimits.climb,
  other: dialLimits.other,
  targetSpeed: playLimits.speed,
  circumstances: z.array(z.enum(Object.keys(CIRCUMSTANCES) as Circumstance[])),
  firer: z.optional(idSchema),
  /** Where the map has found a counter in two arcs. It holds only while `overruled`. */
  countsAs: z.optional(playLimits.speed),
  /** On a map: the side that is wanted in place of the best, and where on the ground. */
  wantedSide: z.optional(z.enum(FACINGS)),
  spot: z.optional(z.strictObject({ x: mapLimits.coordinate, y: mapLimits.coordinate })),
  /** On a map: the next shot goes by the dials, whatever is measured. */
  overruled: z.optional(z.boolean()),
  /** A hit from outside the fight. Taking it clears `damage`, which is as typed, and `wear`. */
  hit: z.strictObject({
    side: z.enum(FACINGS),
    part: idSchema,
    kind: z.enum(['plain', 'burst', 'laser', 'flame']),
    damage: text(LONGEST_DAMAGE),
    wear: whole(0, 99),
  }),
  collision: z.strictObject({
    /** A machine's id, or a kind of outsider. Without one, the first enemy. */
    whom: z.optional(idSchema),
    type: z.enum(Object.keys(COLLISION_TYPES) as CollisionType[]),
    side: z.enum(['left', 'right']),
    /** On a body of several sections: the ids of its own and the other's that touch. */
    section: z.optional(idSchema),
    otherSection: z.optional(idSchema),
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
  /** On a map: the inches that it goes straight before that manoeuvre. */
  after: z.optional(whole(1, 99)),
});

/** What the players see on their table. No rule reads it: the functions below make arguments of it. */
export type Dials = z.infer<typeof dialsSchema>;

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
    hit: { side: 'front', part: BODY, kind: 'plain', damage: '', wear: 0 },
    collision: { type: 'headOn', side: 'left', weight: 5000, speed: 30, dp: 10 },
    hazard: 1,
  };
}

export function aimOf({ units }: Combat, unit: Unit, dials: Dials): Aim {
  const { side, part, range, bearing, firer } = dials;
  const { smoke, climb, other, targetSpeed, circumstances } = dials;
  const countsAs = dials.overruled ? dials.countsAs : undefined;
  const target = targetId({ machines: units }, unit, dials.target, isOut);
  const modifiers = { smoke, climb, other, targetSpeed, circumstances, countsAs };
  return { target, side, part, range, bearing, firer, ...modifiers };
}

/** Whether the map supplies a machine's aim. It knows nothing of a bystander. */
export function isMeasured({ fight }: Combat, { overruled, target = '', spot }: Dials): boolean {
  const bystander =
    target === GROUND ? !spot : target === NOTHING || Object.hasOwn(BYSTANDERS, target);
  return fight.shared.map !== undefined && !overruled && !bystander;
}

/** The circumstances that no map can measure. */
function orderedOf({ circumstances }: Dials): Circumstance[] {
  return circumstances.filter((each) => each === 'lit');
}

/** What the dials leave to the player where the map measures the rest. */
export function orderOf(combat: Combat, unit: Unit, dials: Dials): Order {
  const { target, firer, other } = aimOf(combat, unit, dials);
  const { spot, wantedSide: side, part } = dials;
  return { target, spot, side, part, firer, other, circumstances: orderedOf(dials) };
}

/** The dials for a measured shot, for the referee to overrule from. */
export function dialsOverruling(aim: Aim): Partial<Dials> {
  const { side, part = BODY, range, bearing, smoke = 0, countsAs, circumstances = [] } = aim;
  const measures = { side, part, range, bearing, smoke, countsAs };
  return { ...measures, circumstances: [...circumstances], overruled: true };
}

export const OUTSIDERS = {
  vehicle: 'A vehicle outside the fight',
  object: 'A fixed object',
  pedestrian: 'A pedestrian',
};

/** A machine's or a pedestrian's id, or one of `OUTSIDERS`. */
export function collidingWith({ units }: Combat, unit: Unit, { collision }: Dials): string {
  return collision.whom ?? units.find(({ side }) => side !== unit.side)?.id ?? 'vehicle';
}

/** A manoeuvre is put off no further than this phase's last whole inch. */
export function extrasOf(combat: Combat, unit: Unit, { skid, after = 0 }: Dials): Extras {
  const first = Math.min(after, Math.floor(distanceNow(combat, unit)) - 1);
  return { skid, after: first > 0 ? first : undefined };
}

/** The arguments that dials make, for each move that takes any from them. */
export const DIALLED = {
  fire(combat: Combat, unit: Unit, dials: Dials): Firing[] {
    if (isMeasured(combat, dials)) {
      return shotsAt(combat, unit, orderOf(combat, unit, dials)).map(({ firing }) => firing);
    }
    const aim = aimOf(combat, unit, dials);
    return unit.anatomy.volleys.map(({ id }) => ({ volley: id, ...aim }));
  },
  switchAutomatic(combat: Combat, unit: Unit, dials: Dials): Switch[] {
    const { firer, target } = aimOf(combat, unit, dials);
    return unit.anatomy.volleys.map(({ id }) => ({ volley: id, firer, target }));
  },
  manoeuvre(combat: Combat, unit: Unit, dials: Dials): Steering[] {
    if (isPlaced(unit)) return steeringsOf(unit, extrasOf(combat, unit, dials));
    return unit.anatomy.manoeuvres.map(({ type, degrees, inches }) => {
      return { type, degrees, inches, ...(maySkid({ type }) && { skid: dials.skid }) };
    });
  },
  runOver(_combat: Combat, { anatomy }: Unit, dials: Dials): Crossing[] {
    const counter = dials.counter ?? anatomy.roadHazards[0]?.id ?? '';
    return [false, true].map((adjacent) => ({ counter, adjacent }));
  },
  meetHazard: (_combat: Combat, _unit: Unit, { hazard }: Dials): { difficulty: number }[] => [
    { difficulty: hazard },
  ],
  /** Running into it, and being rammed by it. None with a machine that has left. */
  collide(combat: Combat, unit: Unit, dials: Dials): Collision[] {
    const { type, side, weight, speed, dp, section, otherSection } = dials.collision;
    const whom = collidingWith(combat, unit, dials);
    const outsiders: Record<string, Collision['other']> = {
      vehicle: { weight, speed },
      object: { dp },
      pedestrian: 'pedestrian',
    };
    if (pedestrianIn(combat, whom)?.dp) return [{ type, other: 'pedestrian', pedestrian: whom }];
    const other = combat.units.some(({ id }) => id === whom) ? { machine: whom } : outsiders[whom];
    if (!other) return [];
    const [own, theirs] = [section ?? BODY, otherSection ?? BODY];
    return [false, true].map((rammed) => {
      const sections: [string, string] = rammed ? [theirs, own] : [own, theirs];
      return { type, other, side, rammed, ...((section ?? otherSection) && { sections }) };
    });
  },
};

/** The end of the turn, with each machine's automatic fire going where it is dialled, or along its line. */
export function turnEndOf(
  combat: Combat,
  machines: readonly { id: string; dials: Dials }[],
): TurnEnd {
  const automatic = machines.flatMap(({ id: machine, dials }) => {
    if (combat.fight.shared.map && !dials.overruled) return [];
    const unit = unitIn(combat, machine);
    const aim = aimOf(combat, unit, dials);
    return automaticVolleys(unit).map(({ id }) => ({ machine, volley: id, ...aim }));
  });
  return { automatic };
}

/** Clears what is chosen for one action only. */
export function spendDials(dials: Dials, move: string): void {
  if (move === 'fire' || move === 'switchAutomatic') delete dials.firer;
  if (move === 'fire' && dials.overruled) {
    const { side, range, smoke } = startDials();
    Object.assign(dials, { side, range, smoke, circumstances: orderedOf(dials) });
    for (const key of ['overruled', 'bearing', 'countsAs'] as const)
      Reflect.deleteProperty(dials, key);
  }
  if (move === 'manoeuvre') {
    delete dials.skid;
    delete dials.after;
  }
  if (move === 'takeHit') Object.assign(dials.hit, { damage: '', wear: 0 });
}
