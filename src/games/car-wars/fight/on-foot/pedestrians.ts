import { boxAt, type Box } from '@/core/geometry/shapes';
import type { Person } from '../anatomy/components';
import type { Battery } from '../anatomy/weapons';
import type { Combat, Unit } from '../combat';
import { isConscious } from '../crew';
import { leftOf, type Afoot } from '../state';

/** In inches. A pedestrian fills one square, and moves one in a phase. */
export const SQUARE = 1 / 4;

/** One of a machine's crew who has left it. Wounds, weapons and actions stay on its record. */
export interface Pedestrian {
  /** What an `Aim`, a collision or a stomp calls them. */
  id: string;
  /** "Ox’s driver". */
  name: string;
  unit: Unit;
  person: Person;
  afoot: Afoot;
  dp: number;
  /** By choice or not. */
  prone: boolean;
  /** Their square, on a map. */
  box?: Box;
}

export function pedestrianOf(unit: Unit, person: Person): Pedestrian | undefined {
  const afoot = unit.state.afoot?.[person.id];
  if (!afoot) return undefined;
  const dp = leftOf(unit.state, person);
  return {
    id: `${unit.id}/${person.id}`,
    name: `${unit.label}’s ${person.name.toLowerCase()}`,
    unit,
    person,
    afoot,
    dp,
    prone: afoot.prone === true || !isConscious(dp),
    box: afoot.pose && boxAt(afoot.pose, { length: SQUARE, width: SQUARE }),
  };
}

/** The dead included. */
export function pedestriansOf({ units }: Pick<Combat, 'units'>): Pedestrian[] {
  return units.flatMap((unit) =>
    unit.state.afoot ? unit.anatomy.people.flatMap((each) => pedestrianOf(unit, each) ?? []) : [],
  );
}

export function pedestrianIn(combat: Combat, id?: string): Pedestrian | undefined {
  return pedestriansOf(combat).find((each) => each.id === id);
}

type OnMap = Pedestrian & { box: Box };

/** Those whom something on the map can still hit. */
export function pedestriansOnMap(combat: Combat): OnMap[] {
  return pedestriansOf(combat).filter(
    (each): each is OnMap => each.box !== undefined && each.dp > 0,
  );
}

/** Whoever has taken a hand weapon out of the machine. */
export function bearerOf(unit: Unit, { weapon, firers }: Battery): Pedestrian | undefined {
  return unit.state.afoot && !weapon && firers[0]
    ? pedestrianOf(unit, firers[0].person)
    : undefined;
}

/** A machine as one of its weapons knows it. What befalls it does not touch one carried on foot. */
export function asFiring(unit: Unit, battery: Battery): Unit {
  if (!bearerOf(unit, battery)) return unit;
  const { state } = unit;
  const thisTurn = { ...state.thisTurn, aim: 0, blinded: false };
  const thisPhase = { ...state.thisPhase, difficulty: 0, surface: undefined };
  const apart = { speed: 0, painted: 0, exploded: false, afoot: undefined, thisTurn, thisPhase };
  return { ...unit, state: { ...state, ...apart } };
}
