import type { Duel, Ending } from '@/core/duel';
import { newFight } from '@/core/fight/roster';
import type { Table } from '@/core/fight/table';
import { playOut } from '@/games/car-wars/fight/duel/duel';
import { carWarsRules, combatOf, type CarWars } from './rule-set';

/** In inches. */
export const USUAL_RANGE = 4;
/** In mph. */
export const USUAL_SPEED = 30;

/** Any two vehicles. The range is in inches, and a speed above a vehicle's top speed is its top speed. */
export function carWarsDuel(duel: Duel<CarWars, number>, step: () => Table): Ending {
  return playOut(combatOf(newFight(carWarsRules, duel.duellists)), duel, step);
}
