import type { DrivenDuel, Duel, Ending, NextTable, Pair } from '@/core/duel';
import { playAction, whyNot } from '@/core/fight/actions';
import { newFight } from '@/core/fight/roster';
import { driverIn } from '@/games/car-wars/fight/drivers/driver';
import type { Hire } from '@/games/car-wars/fight/drivers/seat';
import { driveOut } from '@/games/car-wars/fight/duel/driven';
import { playOut } from '@/games/car-wars/fight/duel/duel';
import { carWarsRules, combatOf, type CarWars } from './rule-set';

/** In inches. */
export const USUAL_RANGE = 4;
/** In mph. */
export const USUAL_SPEED = 30;

/** Any two vehicles. The range is in inches, and a speed above a vehicle's top speed is its top speed. */
export function carWarsDuel(duel: Duel<CarWars, number>, step: NextTable): Ending {
  return playOut(combatOf(newFight(carWarsRules, duel.duellists)), duel, step);
}

/** Any two vehicles on a map. Every move is a legal action of the rule set, so it can be replayed. */
export function drivenDuel(
  { duellists, arena }: DrivenDuel<CarWars>,
  step: NextTable,
  drivers: Pair<Hire> = [driverIn, driverIn],
): Ending {
  const fight = newFight(carWarsRules, duellists);
  return driveOut(
    {
      combat: combatOf(fight),
      allows: (action) => !whyNot(carWarsRules, fight, action),
      take: (action) => playAction(carWarsRules, fight, action, step(action)),
      lot: (count) => step().lot(count),
    },
    arena,
    drivers,
  );
}

/** Driven, if it names an arena. */
export function eitherDuel(
  duel: Duel<CarWars, number> | DrivenDuel<CarWars>,
  step: NextTable,
): Ending {
  return 'arena' in duel ? drivenDuel(duel, step) : carWarsDuel(duel, step);
}
