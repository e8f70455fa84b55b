import { mph } from '@/core/format';
import { Refusal } from '@/core/refusal';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import { firingDp } from '@/games/car-wars/fight/crew';
import { CONTROL_ROLL, troubleOf, whyCrash } from '@/games/car-wars/fight/movement/handling';
import type { DueRule, Unit } from '@/games/car-wars/fight/scene';
import { leftOf, type Due } from '@/games/car-wars/fight/state';
import { LEGS, LOCATION_NAMES } from '@/games/car-wars/design/terms';
import { rollBuckle, rollCrash, safeSpeed } from './buckle';
import { BUCKLE_DICE, type BuckleDice } from './tables';
import { fall, toppleIfLegless } from './topple';

function buckleRule(dice: BuckleDice): DueRule {
  return {
    title: () => 'Leg Buckle Table',
    why: () => `Roll ${dice} for the skid.`,
    roll: (scene, unit) => rollBuckle(scene, unit, dice),
  };
}

/** Slowing down before it moves avoids it. */
function strainRule(name: string, index: number): DueRule {
  const legOf = ({ anatomy }: Unit) => anatomy.feet[index] as Component;
  return {
    title: () => `${name} buckle roll`,
    why(_arena, unit) {
      const safe = safeSpeed(unit, legOf(unit), leftOf(unit.state, legOf(unit)));
      return unit.state.speed > safe
        ? `This weak, it rolls 2d6 in each turn above ${mph(safe)}.`
        : 'It has moved too fast for a weak leg this turn, so it rolls 2d6.';
    },
    roll: (scene, unit) => rollBuckle(scene, unit, '2d6', legOf(unit)),
    patient: true,
  };
}

export const WALKER_ROLLS: Record<string, DueRule> = {
  control: CONTROL_ROLL,
  crash: {
    title: () => 'Walker Control Table',
    why: whyCrash,
    roll: (scene, unit, due) => rollCrash(scene, unit, troubleOf(due)),
  },
  fall: {
    title: () => 'Fall damage',
    why: (_arena, { state }) => `1d to the ${state.fallen}, then a die for each part inside.`,
    roll: fall,
  },
  collapse: {
    title: () => 'Toppling',
    why: () => 'A leg has no DP left, so the walker falls.',
    roll: (scene, unit) => toppleIfLegless(scene, unit),
    waive() {
      throw new Refusal('To keep it standing, give the leg some DP.');
    },
  },
  ...Object.fromEntries([
    ...Object.keys(BUCKLE_DICE).map(
      (dice) => [`buckle ${dice}`, buckleRule(dice as BuckleDice)] as const,
    ),
    ...LEGS.map((leg, index) => [`strain ${leg}`, strainRule(LOCATION_NAMES[leg], index)] as const),
  ]),
};

/** A leg with no DP brings it down, and one too weak for its speed rolls once a turn. */
export function legRolls(unit: Unit): Due[] {
  const { fallen, speed, thisTurn } = unit.state;
  const due: Due[] = [];
  for (const leg of fallen ? [] : unit.anatomy.feet) {
    if (leftOf(unit.state, leg) === 0) return [{ roll: 'collapse' }];
    if (speed > safeSpeed(unit, leg, leftOf(unit.state, leg)))
      due.push({ roll: `strain ${leg.id}` });
  }
  return due.filter(({ roll }) => !thisTurn.rolled.includes(roll));
}

/** Once it has moved too fast on a weak leg, braking comes too late. Moves come before gunfire. */
export function oweStrainRolls(unit: Unit): void {
  const { state } = unit;
  for (const leg of state.fallen ? [] : unit.anatomy.feet) {
    if (state.speed <= safeSpeed(unit, leg, firingDp(state, leg))) continue;
    const roll = `strain ${leg.id}`;
    if (state.thisTurn.rolled.includes(roll)) continue;
    state.thisTurn.rolled.push(roll);
    state.waiting.push({ roll });
  }
}
