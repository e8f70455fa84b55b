import type { Match, MatchRules } from './duel';
import { duelOdds, mergedTally, winsOf, type OddsRequest, type Tally } from './duel-odds';
import type { Progress, Share } from './job';
import { sumBy } from './numbers';

// Several matches played side by side on every core, and what a change of design did to them.

/** How a match has gone for its first duellist. */
export interface Score extends Tally {
  /** A bit for each seed from the first, set where it won. */
  won: bigint;
}

export interface Trials<Terms extends Match = Match> {
  /** Each may have a first seed of its own. */
  matches: readonly (Terms & { from?: number })[];
  /** Of each match. */
  duels: number;
  /** The duels in a task, which should take some 50 ms. */
  atOnce: number;
  /** The first seed. */
  from?: number;
}

/** More designs than any one round of trials has. */
const REMEMBERED = 100;

/** What a core does with a task. */
export function scoring<Terms extends Match>(
  rules: MatchRules<Terms>,
): (task: OddsRequest<Terms>) => Score {
  // A task arrives as a copy, but the rules keep their working by the identity of a design.
  const known = new Map<string, Terms>();
  return (task) => {
    const key = JSON.stringify(task.duel);
    const duel = known.get(key) ?? task.duel;
    if (known.size >= REMEMBERED) known.clear();
    known.set(key, duel);
    let [tally, wins, won] = [mergedTally([]), 0, 0n];
    for ({ result: tally } of duelOdds(rules)({ ...task, duel })) {
      if (winsOf(tally, 0) === wins) continue;
      wins++;
      won |= 1n << BigInt(tally.duels - 1);
    }
    return { ...tally, won };
  };
}

/** The matches take turns, so that each has early figures. */
export async function* playTrials<Terms extends Match>(
  { matches, duels, atOnce, from = 0 }: Trials<Terms>,
  share: Share<OddsRequest<Terms>, Score>,
): AsyncGenerator<Progress<Score[]>, Score[]> {
  function* tasks() {
    for (let played = 0; played < duels; played += atOnce) {
      const more = Math.min(atOnce, duels - played);
      for (const [place, duel] of matches.entries())
        yield { duel, place, duels: more, from: (duel.from ?? from) + played };
    }
  }
  let scores = matches.map((): Score => ({ ...mergedTally([]), won: 0n }));
  for await (const [more, { place }] of share(tasks())) {
    const last = scores[place] as Score;
    const won = last.won | (more.won << BigInt(last.duels));
    scores = scores.with(place, { ...mergedTally([last, more]), won });
    yield { done: sumBy(scores, (each) => each.duels) / (duels * matches.length), result: scores };
  }
  return scores;
}

/** Between two designs, over the duels that both have played on the same dice. */
export interface Change {
  duels: number;
  /** Those that the earlier design won. */
  before: number;
  /** Those that only the later one won, and only the earlier. */
  gained: number;
  lost: number;
}

export function changeOver(pairs: readonly (readonly [before: Score, after: Score])[]): Change {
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
