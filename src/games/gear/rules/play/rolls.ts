import type { Table } from '@/core/fight/table';
import { type Modifier, modifierTerms, modifierTotal } from '@/core/modifiers';
import { range, sumBy } from '@/core/numbers';
import { weaponRow } from '../catalogue';
import { limits } from '../schema';
import { speedAt } from '../speed';
import type { Facing } from '../terms';
import { has, ratingOf } from '../traits';
import { freeActions, paceOf, type Dials, type GearInPlay, type GearState } from './state';

export interface SkillTest {
  name: string;
  /** The skill's level. */
  dice: number;
  modifiers: readonly Modifier[];
}

export interface Result {
  total: number;
  fumble: boolean;
}

const UNSKILLED_DICE = 2;

/** The best die, plus 1 for each further 6; unskilled, the worse die. A 1 is a Fumble. */
function scoreOfDice(dice: number, faces: readonly number[]): number {
  if (dice === 0) return Math.min(...faces);
  const sixes = faces.filter((face) => face === 6).length;
  return Math.max(...faces) + Math.max(0, sixes - 1);
}

function resultOf(test: SkillTest, scored: number): Result {
  const fumble = scored === 1;
  return { total: fumble ? 0 : Math.max(0, scored + modifierTotal(test.modifiers)), fumble };
}

export function rollTest(test: SkillTest, { roll, say }: Table): Result {
  const scored = scoreOfDice(test.dice, roll(test.dice || UNSKILLED_DICE, 6, test.name));
  const result = resultOf(test, scored);
  say(() => {
    const terms = [scored, ...modifierTerms(test.modifiers)].join(', ');
    return `${test.name}: ${result.fumble ? 'a Fumble' : `${terms} = ${result.total}`}.`;
  });
  return result;
}

function waysToChoose(from: number, count: number): number {
  return range(1, count).reduce((ways, index) => (ways * (from - index + 1)) / index, 1);
}

/** The ways in which each score can fall. */
function scoreWays(dice: number): [score: number, ways: number][] {
  if (dice === 0) return range(1, 6).map((worse) => [worse, (7 - worse) ** 2 - (6 - worse) ** 2]);
  return [
    ...range(1, 5).map((best): [number, number] => [best, best ** dice - (best - 1) ** dice]),
    ...range(1, dice).map((sixes): [number, number] => [
      5 + sixes,
      waysToChoose(dice, sixes) * 5 ** (dice - sixes),
    ]),
  ];
}

const WAYS_BY_SKILL = range(0, limits.skill.max).map(scoreWays);

/** Each result that a test can have, with its exact chance. */
export function resultsOf(test: SkillTest): [result: Result, chance: number][] {
  const falls = 6 ** (test.dice || UNSKILLED_DICE);
  const ways = WAYS_BY_SKILL[test.dice] ?? [];
  return ways.map(([scored, count]) => [resultOf(test, scored), count / falls]);
}

export function chanceOf(test: SkillTest, outcome: (result: Result) => boolean): number {
  return sumBy(resultsOf(test), ([result, chance]) => (outcome(result) ? chance : 0));
}

/** Against a Threshold a tie passes. */
export function passes({ total, fumble }: Result, threshold: number): boolean {
  return !fumble && total >= threshold;
}

/** "8 against Threshold 7: MoS 1". */
export function marginText({ total }: Result, threshold: number): string {
  const margin = total >= threshold ? `MoS ${total - threshold}` : `MoF ${threshold - total}`;
  return `${total} against Threshold ${threshold}: ${margin}`;
}

// What each kind of test adds.

const FACING_PENALTIES: Record<Facing, number> = { front: 0, flank: -1, rear: -2 };
export const EVADING_BONUS = 3;

/** What is on every roll. */
export function runningModifiers(state: GearState): Modifier[] {
  return [
    ['damage', state.damageModifier],
    ['stumble', state.stumble],
    ['other', state.otherModifier],
  ];
}

export function extraActions({ design, state }: GearInPlay): Modifier {
  return ['extra actions', Math.min(0, freeActions(design) - state.actions)];
}

export function gunnery({ design: { pilot }, state }: GearInPlay, more: Modifier[]): SkillTest {
  return {
    name: 'Gunnery',
    dice: pilot.gunnery,
    modifiers: [['Perception', pilot.perception], ...more, ...runningModifiers(state)],
  };
}

function piloting({ design, state }: GearInPlay, more: Modifier[], onRough = false): SkillTest {
  const unstable = has(design, 'unstable') && (onRough || paceOf(state) === 'top');
  return {
    name: 'Piloting',
    dice: design.pilot.piloting,
    modifiers: [
      ['Agility', design.pilot.agility],
      ...more,
      ['Unstable', unstable ? -1 : 0],
      ...runningModifiers(state),
    ],
  };
}

export function roughGroundTest(machine: GearInPlay): SkillTest {
  return piloting(machine, [], true);
}

/** The rules give no order of play, so this roll is suggested. */
export function initiativeTest(machine: GearInPlay): SkillTest {
  return { ...piloting(machine, []), name: `${machine.label}’s initiative` };
}

export function skillTest(machine: GearInPlay, skill: Dials['skill']): SkillTest {
  return (skill === 'Piloting' ? piloting : gunnery)(machine, [extraActions(machine)]);
}

export function defenceTest(machine: GearInPlay, facing: Facing): SkillTest {
  const { design, state } = machine;
  const clumsy = design.weapons.some(({ part }) => weaponRow(part).tags.includes('clumsy'));
  const relief = has(design, 'improved-rear-defence') ? 1 : 0;
  const test = piloting(machine, [
    ['Manoeuvre', design.manoeuvre],
    ['Decreased Manoeuvre', -ratingOf(design, 'decreased-manoeuvre', state.mode)],
    ['clumsy weapon', clumsy ? -1 : 0],
    ['speed', speedAt(design, state.mode, paceOf(state)).modifier],
    [facing, Math.min(0, FACING_PENALTIES[facing] + relief)],
    ['evading', state.evading ? EVADING_BONUS : 0],
  ]);
  return { ...test, name: 'Defence' };
}
