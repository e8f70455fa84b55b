import { figure, joined } from '@/core/format';
import type { Pose } from '@/core/geometry/pose';
import { sweepOf } from '@/core/geometry/sweep';
import type { Anatomy, Combat } from '../combat';
import { advance, distanceNow, manoeuvre, manoeuvreRisk, type Risk } from '../movement/driving';
import { manoeuvreName, maySkid, type Steering } from '../tables';
import { boxOf, type Placed } from './board';
import { firstContact, type Contact } from './contact';
import { motionOf, skidOwed, stridesOf } from './path';

const PIVOTS = [45, 90, 135, 180];

/** Where a move would go. */
interface Course {
  /** Its pose at the start, and after each slide and turn. */
  path: Pose[];
  /** Where it ends, or first touches something. */
  end: Pose;
  /** The wall or machine that it would run into. */
  contact?: Contact;
}

/** This phase's move with a manoeuvre or without, as far as the first thing in its way. */
export function foresee(combat: Combat, unit: Placed, steering?: Steering): Course {
  let end = unit.state.pose;
  const path = [end];
  for (const { strokes, flies } of stridesOf(unit, distanceNow(combat, unit), steering)) {
    for (const stroke of strokes) {
      const sweep = sweepOf(boxOf(unit, end), motionOf(end, unit.state.reverse, stroke));
      const contact = firstContact(combat, unit, sweep, flies ? [] : combat.units);
      const { x, y, h } = sweep.at(contact?.share ?? 1);
      path.push((end = { x, y, h }));
      if (contact) return { path, end, contact };
    }
  }
  return { path, end };
}

/** What a player may add to any manoeuvre: a controlled skid, and the inch that it is made on. */
export type Extras = Pick<Steering, 'skid' | 'after'>;

/** Every manoeuvre of its kind, each way. */
export function plainSteerings({ manoeuvres }: Anatomy): Steering[] {
  return manoeuvres.flatMap(({ type, degrees: most, inches }) =>
    (type === 'pivot' ? PIVOTS : [most]).flatMap((degrees) =>
      (['left', 'right'] as const).map((towards) => ({ type, degrees, towards, inches })),
    ),
  );
}

/** Those with a player's extras, whether it may make them now or not. */
export function steeringsOf(unit: Placed, extras: Extras = {}): Steering[] {
  // Without a choice it is made on the first inch that is free.
  const { skid, after = skidOwed(unit).chosen > 0 ? 1 : undefined } = extras;
  return plainSteerings(unit.anatomy).map((steering) => ({
    ...steering,
    after,
    skid: maySkid(steering) ? skid : undefined,
  }));
}

/** "30° bend right". */
export function steeringName(steering: Steering): string {
  const { type, degrees = 0, towards } = steering;
  const name = type === 'pivot' ? `${figure(degrees)}° pivot` : manoeuvreName(steering);
  return joined(' ', [name, towards]);
}

export interface Ghost extends Course, Risk {
  name: string;
  /** The arguments of `manoeuvre`. Without any, it is `advance`. */
  steering?: Steering;
}

/** Straight on, and then each manoeuvre that is legal now. None if it has no move to make. */
export function ghostsOf(combat: Combat, unit: Placed, extras?: Extras): Ghost[] {
  if (advance.whyNot?.(combat, unit, {})) return [];
  const legal = steeringsOf(unit, extras).filter((each) => !manoeuvre.whyNot?.(combat, unit, each));
  return [
    { name: 'Straight on', difficulty: 0, chance: 0, ...foresee(combat, unit) },
    ...legal.map((steering) => ({
      name: steeringName(steering),
      steering,
      ...manoeuvreRisk(combat, unit, steering),
      ...foresee(combat, unit, steering),
    })),
  ];
}
