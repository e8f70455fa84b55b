import { joined } from '@/core/format';
import { type Modifier, modifierTerms, modifierTotal } from '@/core/modifiers';
import { range, sumBy } from '@/core/numbers';
import type { Table } from '@/core/play';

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
const FUMBLE: Result = { total: 0, fumble: true };

/** The best die, plus 1 for each further 6; unskilled, the worse die. A 1 is a Fumble. */
function score(dice: number, faces: readonly number[]): number {
  if (dice === 0) return Math.min(...faces);
  const sixes = faces.filter((face) => face === 6).length;
  return Math.max(...faces) + Math.max(0, sixes - 1);
}

function resultOf(test: SkillTest, scored: number): Result {
  return scored === 1
    ? FUMBLE
    : { total: Math.max(0, scored + modifierTotal(test.modifiers)), fumble: false };
}

export function rollTest(test: SkillTest, { roll, say }: Table): Result {
  const faces = roll(test.dice || UNSKILLED_DICE, 6, test.name);
  const scored = score(test.dice, faces);
  const result = resultOf(test, scored);
  const working = result.fumble
    ? 'is a Fumble'
    : joined('; ', [
        `gives ${scored}`,
        modifierTerms(test.modifiers).join(', '),
        `total ${result.total}`,
      ]);
  say(`${test.name}: ${faces.join(', ')} ${working}.`);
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

/** The exact chance of something, given as a chance or a certainty for each result of a test. */
export function chanceOf(test: SkillTest, outcome: (result: Result) => boolean | number): number {
  const ways = sumBy(
    scoreWays(test.dice),
    ([scored, count]) => count * Number(outcome(resultOf(test, scored))),
  );
  return ways / 6 ** (test.dice || UNSKILLED_DICE);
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
