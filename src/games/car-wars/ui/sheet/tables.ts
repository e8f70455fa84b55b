import type { RuleTable } from '@/core/compendium';
import { figure, signed } from '@/core/format';
import { range } from '@/core/numbers';
import { PHASES } from '@/games/car-wars/fight/conditions';
import { aimText } from '@/games/car-wars/fight/movement/handling';
import { diceText, inches } from '@/games/car-wars/fight/rolls';
import {
  CONTROL_TABLE,
  damageModifier,
  inchesByPhase,
  ramDamage,
  rangeModifier,
  speedModifier,
  WORST_STATUS,
  type CrashRow,
} from '@/games/car-wars/fight/tables';

// The referee's page prints these and the rules page lists them. The rules give every figure.

const SPEEDS = range(1, 20).map((step) => 5 * step);

export const MOVEMENT_CHART: RuleTable = {
  title: 'Movement chart',
  note: 'The distance moved in each phase. Each further 50 mph adds an inch to every phase.',
  head: ['mph', ...range(1, PHASES).map((phase) => `Phase\u00a0${phase}`)],
  rows: SPEEDS.map((speed) => [
    speed,
    ...inchesByPhase(speed).map((length) => (length ? inches(length) : '')),
  ]),
};

export const CONTROL_ROLLS: RuleTable = {
  title: 'Control table',
  note: 'The least roll on 1d that keeps control, by speed and handling status. XX always fails, and a blank is safe.',
  head: [
    'Up to mph',
    ...range(0, -WORST_STATUS).map((lost) => (lost ? signed(-lost) : 'Status 0')),
    'Crash modifier',
  ],
  rows: CONTROL_TABLE.map(({ upTo, byStatus, crashModifier }) => [
    upTo,
    ...byStatus.map((least) => (least === 'safe' ? '' : least)),
    signed(crashModifier),
  ]),
};

export const RANGE_MODIFIERS: RuleTable = {
  title: 'Range modifiers',
  note: 'A further −1 for each full 4″. A still firer has +1, and a still target gives +1.',
  head: ['From', 'To hit'],
  rows: [0, 1, 4, 8, 12, 16, 20].map((length) => [inches(length), signed(rangeModifier(length))]),
};

export const SPEED_MODIFIERS: RuleTable = {
  title: 'Speed modifiers',
  note: 'Use the target’s speed, or the difference when in line going one way or side by side and not closing. Halve it if the target shows its front or back.',
  head: ['From mph', 'To hit'],
  rows: [5, 30, 40, 50, 60, 70, 80].map((speed) => [speed, signed(speedModifier(speed))]),
};

export const RAM_TABLE: RuleTable = {
  title: 'Ram table',
  note: 'Head-on, add the speeds; rear-end, take the difference; T-bone, the rammer’s; sideswipe, a quarter of the difference (of the sum, if opposed). Each further 5 mph adds 1d. Each vehicle deals the roll times its damage modifier.',
  head: ['mph', 'Roll'],
  rows: SPEEDS.map((speed) => [speed, diceText(ramDamage(speed))]),
};

/** "2/3", "4". */
export function damageModifierText(weight: number): string {
  const modifier = damageModifier(weight);
  return modifier < 1 ? `${Math.round(3 * modifier)}/3` : figure(modifier);
}

/** `cause` is what calls for the roll: "A failed hazard". */
export function crashTable(
  title: string,
  cause: string,
  rows: readonly Pick<CrashRow, 'roll' | 'text' | 'aim'>[],
): RuleTable {
  return {
    title,
    head: ['Roll', `${cause}: 2d + crash modifier + D − 3 − skill`],
    rows: rows.map(({ roll, text, aim }) => [roll, `${text} ${aimText(aim)}.`]),
  };
}
