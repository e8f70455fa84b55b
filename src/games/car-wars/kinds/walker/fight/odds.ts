import { quietTable } from '@/core/fight/table';
import { chance, type Odds } from '@/core/odds';
import { groupBy } from '@/core/parts';
import { cite } from '@/core/rulings';
import type { Combat, Play, Unit } from '@/games/car-wars/fight/combat';
import { whyNotDrive } from '@/games/car-wars/fight/crew';
import { dueRolls, rollDue } from '@/games/car-wars/fight/due';
import { leftOf } from '@/games/car-wars/fight/state';
import { destroyedLegs, rollBuckle } from './legs';
import { drivingNeeds, STOMP_NEEDS } from './moves';
import { buckleRow } from './tables';

/** Runs a rule over every fall of its dice. */
function chanceOfToppling({ fight }: Combat, unit: Unit, rule: (play: Play, copy: Unit) => void) {
  return chance((roll) => {
    const copy = { ...unit, state: structuredClone(unit.state) };
    rule({ ...quietTable(roll), fight, units: [copy] }, copy);
    return copy.state.fallen !== undefined;
  });
}

function dueOdds(combat: Combat, unit: Unit): Odds[] {
  const roll = dueRolls(unit)[0]?.roll ?? '';
  if (roll !== 'crash' && !roll.startsWith('buckle')) return [];
  const falls = chanceOfToppling(combat, unit, (play, copy) => rollDue.make(play, copy, {}));
  const detail = 'Before any roll that follows.';
  return [{ label: 'Toppling on the roll now due', chance: falls, detail }];
}

function buckleOdds(combat: Combat, unit: Unit): Odds[] {
  const byDp = groupBy(unit.anatomy.feet, (leg) => leftOf(unit.state, leg));
  return [
    {
      label: 'Toppling outright on a buckle roll',
      chance: chance((roll) => buckleRow(quietTable(roll).total(2, 6, 'Buckle')).topples === true),
      detail: 'A 2 or a 12 on 2d6.',
    },
    ...[...byDp].map(([dp, [leg, other]]) => ({
      label: `Toppling in all, ${other ? 'either leg' : leg?.name.toLowerCase()} with ${dp} DP left`,
      chance: chanceOfToppling(combat, unit, (play, copy) => rollBuckle(play, copy, '2d6', leg)),
      detail: 'Counts damage to the leg, but not the hazard.',
    })),
  ];
}

/** The chance of a driving roll, which has no natural failure. */
function drivingChance(combat: Combat, unit: Unit, needs: number): number {
  const least = drivingNeeds(combat, unit, needs);
  return chance((roll) => quietTable(roll).total(2, 6, 'Driving roll') >= least);
}

export function walkerOdds(combat: Combat, unit: Unit): Odds[] {
  if (destroyedLegs(unit).length > 0) return [];
  const stomping = {
    label: 'Stomping on a pedestrian',
    chance: drivingChance(combat, unit, STOMP_NEEDS),
    detail: cite('driving-roll', `2d + Walker skill + HC − 2, needing ${STOMP_NEEDS} (suggested).`),
  };
  return [
    ...dueOdds(combat, unit),
    ...buckleOdds(combat, unit),
    ...(whyNotDrive(combat, unit) ? [] : [stomping]),
  ];
}
