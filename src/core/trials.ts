import { playDuel, type DuelRules, type Match, type Pair } from './duel';
import { merged, scorecardOf, type Scorecard } from './duel-odds';
import type { Progress, Share } from './job';
import { range, sumBy } from './numbers';

// Several matches played side by side on every core, and what a change of design did to them.

export interface Trials {
  matches: readonly Match[];
  /** Of each match. */
  duels: number;
}

/** Some of a match's duels, for one core. */
export interface Batch {
  match: Match;
  duels: number;
  from: number;
}

/** More designs than any one set of trials has. */
const REMEMBERED = 100;

/** What a core does with a batch. */
export function scoring(rules: DuelRules): (batch: Batch) => Scorecard {
  // A match arrives as a copy, but the rules keep their working by the identity of a design.
  const known = new Map<string, Match>();
  return ({ match: copy, duels, from }) => {
    const key = JSON.stringify(copy);
    const match = known.get(key) ?? copy;
    if (known.size >= REMEMBERED) known.clear();
    known.set(key, match);
    const seeds = range(from, from + duels - 1);
    return merged(seeds.map((seed) => scorecardOf(playDuel(rules, match, seed), seed)));
  };
}

/** The duels in a batch, which should take some 50 ms. A driven one is as slow as fifty others. */
const AT_ONCE = { driven: 2, shooting: 100 };

/** The matches take turns, so that each has early figures. */
export async function* playTrials(
  { matches, duels }: Trials,
  share: Share<Batch, Scorecard>,
  atOnce: number = AT_ONCE[matches.some((match) => 'arena' in match) ? 'driven' : 'shooting'],
): AsyncGenerator<Progress<Scorecard[]>, Scorecard[]> {
  function* batches() {
    for (let played = 0; played < duels; played += atOnce) {
      const more = Math.min(atOnce, duels - played);
      for (const [place, match] of matches.entries())
        yield { match, place, duels: more, from: (match.from ?? 0) + played };
    }
  }
  let result = matches.map(() => merged([]));
  for await (const [more, { place }] of share(batches())) {
    result = result.with(place, merged([result[place] as Scorecard, more]));
    yield { done: sumBy(result, (each) => each.duels) / (duels * matches.length), result };
  }
  return result;
}

/** From an earlier design to a later, over the duels that both have played on the same dice. */
export interface Change {
  duels: number;
  /** Those that the earlier design won. */
  before: number;
  /** Those that only the later one won, and only the earlier. */
  gained: number;
  lost: number;
}

export function changeOver(pairs: readonly Pair<Scorecard>[]): Change {
  const change = { duels: 0, before: 0, gained: 0, lost: 0 };
  for (const [before, after] of pairs) {
    const duels = Math.min(before.duels, after.duels);
    const count = (bits: bigint) => BigInt.asUintN(duels, bits).toString(2).split('1').length - 1;
    change.duels += duels;
    change.before += count(before.won);
    change.gained += count(after.won & ~before.won);
    change.lost += count(before.won & ~after.won);
  }
  return change;
}

/**
 * McNemar's exact test. If the edit made no difference, each duel that changed hands was as likely
 * to go one way as the other: this is the chance of so uneven a split, either way.
 */
export function chanceOfLuck({ gained, lost }: Pick<Change, 'gained' | 'lost'>): number {
  const changed = gained + lost;
  let [tail, logChance] = [0, -changed * Math.LN2];
  for (let fewer = 0; fewer <= Math.min(gained, lost); fewer++) {
    tail += Math.exp(logChance);
    logChance += Math.log((changed - fewer) / (fewer + 1));
  }
  return Math.min(1, 2 * tail);
}
