import { playDuel } from './duel';
import type { Counts, Duel, Ending, Match, MatchRules, Pair } from './duel';
import { counted, percent } from './format';
import type { Job } from './job';
import { sumBy } from './numbers';

/** The duels that ended one way, with the sums of their counts. */
export interface Outcome extends Omit<Ending, 'turns'> {
  duels: number;
  /** The first of them, to play again with a log. */
  seed: number;
}

/** Counts only, so it is no larger for more duels. */
export interface Tally {
  duels: number;
  /** In order of seed. */
  outcomes: Outcome[];
  /** How many duels lasted each number of turns. */
  lengths: number[];
}

export interface OddsRequest<Terms extends Match = Duel> {
  duel: Terms;
  duels: number;
  /** The first seed, where other workers play those before it. */
  from?: number;
}

function addCounts(sums: Counts, more: Counts = {}): Counts {
  for (const key in more) sums[key] = (sums[key] ?? 0) + (more[key] ?? 0);
  return sums;
}

function addOutcome(tally: Tally, { winner, cause, duels, seed, counts }: Outcome): void {
  let like = tally.outcomes.find((each) => each.winner === winner && each.cause === cause);
  if (!like) tally.outcomes.push((like = { winner, cause, duels: 0, seed }));
  like.duels += duels;
  like.seed = Math.min(like.seed, seed);
  counts?.forEach((more, seat) => addCounts((like.counts ??= [{}, {}])[seat] as Counts, more));
  tally.duels += duels;
}

function addLength({ lengths }: Tally, turns: number, duels: number): void {
  while (lengths.length <= turns) lengths.push(0);
  lengths[turns] = (lengths[turns] ?? 0) + duels;
}

/** The tally of all their duels. It is the same however the seeds were shared out. */
export function mergedTally(parts: readonly Tally[]): Tally {
  const tally: Tally = { duels: 0, outcomes: [], lengths: [] };
  for (const { outcomes, lengths } of parts) {
    for (const outcome of outcomes) addOutcome(tally, outcome);
    lengths.forEach((duels, turns) => addLength(tally, turns, duels));
  }
  tally.outcomes.sort((a, b) => a.seed - b.seed);
  return tally;
}

/** The job that plays a duel on one seed after another. */
export function duelOdds<Terms extends Match>(
  rules: MatchRules<Terms>,
): Job<OddsRequest<Terms>, Tally> {
  return function* ({ duel, duels, from = 0 }) {
    const tally = mergedTally([]);
    for (let seed = from; seed < from + duels; seed++) {
      const { winner, cause, turns, counts } = playDuel(rules, duel, seed);
      addOutcome(tally, { winner, cause, counts, duels: 1, seed });
      addLength(tally, turns, 1);
      yield { done: tally.duels / duels, result: tally };
    }
    return tally;
  };
}

/** The sums of one duellist's counts over some outcomes. */
export function countsOf(outcomes: readonly Outcome[], seat: 0 | 1): Counts {
  return outcomes.reduce<Counts>((sums, { counts }) => addCounts(sums, counts?.[seat]), {});
}

/** The ways in which one of them won, commonest first. With no winner, the ways to a draw. */
export function outcomesOf({ outcomes }: Tally, winner: Ending['winner']): Outcome[] {
  return outcomes.filter((each) => each.winner === winner).sort((a, b) => b.duels - a.duels);
}

export function winsOf(tally: Tally, winner: Ending['winner']): number {
  return sumBy(outcomesOf(tally, winner), ({ duels }) => duels);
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
export function favouriteOf(tally: Tally): Ending['winner'] {
  const [first, second] = [winsOf(tally, 0), winsOf(tally, 1)];
  if (Math.abs(first - second) <= Z * Math.sqrt(first + second)) return undefined;
  return first > second ? 0 : 1;
}

/** The turn by which this share of the duels had ended. */
export function turnsFor({ duels, lengths }: Tally, share: number): number {
  let ended = 0;
  return lengths.findIndex((count) => (ended += count) >= share * duels);
}

/** The odds in one sentence. */
export function verdictOf(tally: Tally, labels: Pair<string>): string {
  const draws = winsOf(tally, undefined) / tally.duels;
  const favourite = favouriteOf(tally);
  if (draws > 0.5) return `A draw, in ${percent(draws, 0)} of duels`;
  if (favourite === undefined) return 'Too close to call';
  const wins = winsOf(tally, favourite) / tally.duels;
  return `${labels[favourite]} wins ${percent(wins, 0)} of duels`;
}

/** The median, and the middle half about it. */
export function usualLength(tally: Tally): string {
  const [short, long] = [turnsFor(tally, 0.25), turnsFor(tally, 0.75)];
  const usual = `The usual length is ${counted(turnsFor(tally, 0.5), 'turn')}`;
  return short === long ? `${usual}.` : `${usual}; half last ${short} to ${long}.`;
}
