import { playDuel, type Duel, type DuelRules, type Ending, type Pair } from './duel';
import type { FightTypes } from './fight/fight';
import { counted, percent } from './format';
import type { Job } from './job';
import { sumBy } from './numbers';

/** The duels that ended one way. */
export interface Outcome extends Omit<Ending, 'turns'> {
  duels: number;
  /** The first of them, to play again with a log. */
  seed: number;
}

/** Counts only, so it is no larger for more duels. */
export interface Tally {
  duels: number;
  outcomes: Outcome[];
  /** How many duels lasted each number of turns. */
  lengths: number[];
}

export interface OddsRequest<T extends FightTypes = FightTypes, Speed = unknown> {
  duel: Duel<T, Speed>;
  duels: number;
}

/** The job that plays a duel on seeds 0, 1, 2 and so on. */
export function duelOdds<T extends FightTypes, Speed>(
  rules: DuelRules<T, Speed>,
): Job<OddsRequest<T, Speed>, Tally> {
  return function* ({ duel, duels }) {
    const tally: Tally = { duels: 0, outcomes: [], lengths: [] };
    for (let seed = 0; seed < duels; seed++) {
      const { winner, cause, turns } = playDuel(rules, duel, seed);
      const like = tally.outcomes.find((each) => each.winner === winner && each.cause === cause);
      if (like) like.duels++;
      else tally.outcomes.push({ winner, cause, duels: 1, seed });
      tally.lengths[turns] = (tally.lengths[turns] ?? 0) + 1;
      tally.duels++;
      yield { done: tally.duels / duels, result: tally };
    }
    return tally;
  };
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
  return lengths.findIndex((count = 0) => (ended += count) >= share * duels);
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
