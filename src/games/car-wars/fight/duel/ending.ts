import type { Ending } from '@/core/duel';
import type { Combat, Unit } from '../combat';
import { driverOf, wreckingOf } from '../crew';

/** In a duel nobody leans across to take the controls. */
export function lossOf(unit: Unit): string | undefined {
  const { departed, exploded } = unit.state;
  if (departed) return 'left the arena';
  return driverOf(unit) ? wreckingOf(unit) : exploded ? 'explosion' : 'driver';
}

/** Undefined while both stand. It is `burnt` if the turn has just ended, when fires do their harm. */
export function endingOf({ fight, units }: Combat, burnt: boolean): Ending | undefined {
  const [first, second] = units.map(lossOf);
  const turns = fight.turn - Number(burnt);
  if (first && second) return { turns, cause: 'both fall together' };
  const cause = first ?? second;
  if (!cause) return undefined;
  const burning = burnt && units[first ? 0 : 1]?.state.fires.length;
  return { winner: first ? 1 : 0, turns, cause: burning ? 'fire' : cause };
}
