import { pounds } from '@/core/format';
import { clamp, range, roundUp, sumBy } from '@/core/numbers';
import { cite } from '@/core/rulings';
import { hullFiguresOf } from '@/games/car-wars/design/derive';
import { SPEED_STEP } from '@/games/car-wars/design/performance';
import { boosterOf, boosterWeight } from '@/games/car-wars/design/room';
import { limits } from '@/games/car-wars/design/schema';
import type { Clause } from '../parse/phrases';
import { printedFigures } from './audit';
import type { Draft } from './draft';

// Combat Garage gives boosters as the speed that they add, rounded down: 1,000 mph times their
// share of the whole weight. That leaves a range of weights, and the printed total picks one.

type Boosters = Draft['open']['boosters'][number];

/** Each multiplies the weights to try. */
const MOST_SOLVED = 3;

function printedWeight(draft: Draft, clauses: Clause[]): number | undefined {
  return printedFigures(draft, clauses).find(({ figure }) => figure === 'weight')?.value;
}

function weightWithout(draft: Draft): number {
  const { weight } = hullFiguresOf(draft.dialect.rules.derive(draft.design), draft.hullId);
  return weight - sumBy(draft.open.boosters, ({ sets }) => sumBy(sets, boosterWeight));
}

function setWeight({ sets }: Boosters, weight: number): void {
  const { min, max } = limits.boosterWeight;
  for (const set of sets) Object.assign(set, boosterOf(clamp(weight, min, max)));
}

/** Weights for each that make up what is `left` of the `whole`. Round tens are the likeliest. */
function solve([first, ...rest]: Boosters[], whole: number, left: number): number[] | undefined {
  if (!first) return left === 0 ? [] : undefined;
  const least = (mph: number) =>
    Math.min(roundUp((mph * whole) / 1000), limits.boosterWeight.max + 1);
  const weights = range(least(first.mph), least(first.mph + SPEED_STEP) - 1);
  for (const weight of weights.sort((a, b) => Math.sign(a % 10) - Math.sign(b % 10))) {
    const others = solve(rest, whole, left - weight * first.sets.length);
    if (others) return [weight, ...others];
  }
  return undefined;
}

/** Gives each the fewest tens of pounds that reach its speed on a vehicle of this weight. */
function fitLeast({ open }: Draft, whole: number): void {
  for (const each of open.boosters) setWeight(each, 10 * roundUp((each.mph * whole) / 10_000));
}

export function guessBoosters(draft: Draft, clauses: Clause[]): void {
  if (draft.open.boosters[0])
    fitLeast(draft, printedWeight(draft, clauses) ?? weightWithout(draft));
}

export function weighBoosters(draft: Draft, clauses: Clause[]): void {
  const { boosters } = draft.open;
  if (!boosters[0]) return;
  const [whole, without] = [printedWeight(draft, clauses), weightWithout(draft)];
  const weights =
    whole && boosters.length <= MOST_SOLVED && solve(boosters, whole, whole - without);
  const share = sumBy(boosters, ({ mph, sets }) => mph * sets.length) / 1000;
  if (weights) boosters.forEach((each, index) => setWeight(each, weights[index] ?? 0));
  else fitLeast(draft, without / (1 - share));
  for (const { where, sets } of boosters) {
    const why = weights
      ? 'which gives the printed weight'
      : cite('booster-weight', 'the least that would do it (suggested)');
    draft.assume(
      `“${draft.words(where)}” is taken as ${pounds(sumBy(sets.slice(0, 1), boosterWeight))}, ${why}.`,
    );
  }
}
