import type { DrivenDuel, Duel, DuelRules, Ending, NextTable, Pair } from '@/core/duel';
import { playAction, whyNot } from '@/core/fight/actions';
import { newFight } from '@/core/fight/roster';
import { driveOut, type Hire, type DuelReferee } from '@/games/car-wars/fight/duel/driven';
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
  drivers?: Pair<Hire>,
): Ending {
  const fight = newFight(carWarsRules, duellists);
  const referee: DuelReferee = {
    combat: combatOf(fight),
    allows: (move, args) => !whyNot(carWarsRules, fight, { move, args }),
    take: (move, args) => playAction(carWarsRules, fight, { move, args }, step({ move, args })),
    lot: (count) => step().lot(count),
  };
  return driveOut(referee, arena, drivers);
}

/** Driven, if it names an arena. */
export const eitherDuel: DuelRules = (duel: Duel<CarWars, number> | DrivenDuel<CarWars>, step) =>
  'arena' in duel ? drivenDuel(duel, step) : carWarsDuel(duel, step);
