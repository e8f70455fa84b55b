import type { Counts, Ending, Pair } from './duel';
import { counted, percent } from './format';
import { sumBy } from './numbers';
import { groupBy } from './parts';

/** The duels that ended one way, with the sums of their counts. */
export interface Outcome extends Omit<Ending, 'turns'> {
  duels: number;
  /** The first of them, to play again with a log. */
  seed: number;
}

/** How some duels went. It holds sums, and so is hardly larger for more of them. */
export interface Scorecard {
  duels: number;
  /** In order of seed. */
  outcomes: Outcome[];
  /** How many duels lasted each number of turns. */
  lengths: Counts;
  /** A bit for each duel in turn, set where the first duellist won. */
  won: bigint;
}

export function scorecardOf({ turns, ...ending }: Ending, seed: number): Scorecard {
  const outcomes = [{ ...ending, duels: 1, seed }];
  return { duels: 1, outcomes, lengths: { [turns]: 1 }, won: BigInt(ending.winner === 0) };
}

function summed(all: readonly Counts[]): Counts {
  const sums: Counts = {};
  for (const counts of all) {
    for (const key in counts) sums[key] = (sums[key] ?? 0) + (counts[key] ?? 0);
  }
  return sums;
}

/** The sums of one duellist's counts over some outcomes. */
export function countsOf(outcomes: readonly Outcome[], seat: 0 | 1): Counts {
  return summed(outcomes.map(({ counts }) => counts?.[seat] ?? {}));
}

/** The duels of each, one after another. It is the same however the seeds were shared out. */
export function merged(parts: readonly Scorecard[]): Scorecard {
  const all = parts.flatMap(({ outcomes }) => outcomes).sort((a, b) => a.seed - b.seed);
  const ways = groupBy(all, ({ winner, cause }) => `${winner} ${cause}`);
  return {
    duels: sumBy(parts, ({ duels }) => duels),
    outcomes: [...ways.values()].map((alike) => ({
      ...(alike[0] as Outcome),
      duels: sumBy(alike, ({ duels }) => duels),
      counts: [countsOf(alike, 0), countsOf(alike, 1)],
    })),
    lengths: summed(parts.map(({ lengths }) => lengths)),
    won: parts.reduceRight((later, { duels, won }) => (later << BigInt(duels)) | won, 0n),
  };
}

/** The ways in which one of them won, commonest first. With no winner, the ways to a draw. */
export function outcomesOf({ outcomes }: Scorecard, winner: Ending['winner']): Outcome[] {
  return outcomes.filter((each) => each.winner === winner).sort((a, b) => b.duels - a.duels);
}

export function winsOf(scorecard: Scorecard, winner: Ending['winner']): number {
  return sumBy(outcomesOf(scorecard, winner), ({ duels }) => duels);
}

/** Standard deviations either side that hold 95%. */
const Z = 1.96;

/** From a share to the farther end of Wilson's 95% interval, which is not 0 for a clean sweep. */
export function marginOfError(count: number, duels: number): number {
  const centre = (count + Z ** 2 / 2) / (duels + Z ** 2);
  const reach = (Z * Math.sqrt((count * (duels - count)) / duels + Z ** 2 / 4)) / (duels + Z ** 2);
  return reach + Math.abs(centre - count / duels);
}

/** The one that wins more often, unless luck could explain its lead. */
export function favouriteOf(scorecard: Scorecard): Ending['winner'] {
  const [first, second] = [winsOf(scorecard, 0), winsOf(scorecard, 1)];
  if (Math.abs(first - second) <= Z * Math.sqrt(first + second)) return undefined;
  return first > second ? 0 : 1;
}

/** The turn by which this share of the duels had ended. */
export function turnsFor({ duels, lengths }: Scorecard, share: number): number {
  let ended = 0;
  // Whole-number keys come in rising order.
  const last = Object.entries(lengths).find(([, count]) => (ended += count) >= share * duels);
  return Number(last?.[0]);
}

/** The odds in one sentence. */
export function verdictOf(scorecard: Scorecard, labels: Pair<string>): string {
  const draws = winsOf(scorecard, undefined) / scorecard.duels;
  const favourite = favouriteOf(scorecard);
  if (draws > 0.5) return `A draw, in ${percent(draws, 0)} of duels`;
  if (favourite === undefined) return 'Too close to call';
  const wins = winsOf(scorecard, favourite) / scorecard.duels;
  return `${labels[favourite]} wins ${percent(wins, 0)} of duels`;
}

/** The median, and the middle half about it. */
export function usualLength(scorecard: Scorecard): string {
  const [short, long] = [turnsFor(scorecard, 0.25), turnsFor(scorecard, 0.75)];
  const usual = `The usual length is ${counted(turnsFor(scorecard, 0.5), 'turn')}`;
  return short === long ? `${usual}.` : `${usual}; half last ${short} to ${long}.`;
}
