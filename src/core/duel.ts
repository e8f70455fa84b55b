import { cached } from './cached';
import { randomDice, seeded, type Roll } from './dice';
import type { Action, Entrant, FightTypes, RuleSet } from './fight/fight';
import { newHistory, withAction, type History } from './fight/history';
import { newFight } from './fight/roster';
import { quietTable, reportingTable, type Report, type Table } from './fight/table';

export type Pair<Item> = readonly [Item, Item];

/** On a map, with the computer driving both. */
export interface DrivenDuel<T extends FightTypes = FightTypes> {
  duellists: Pair<Entrant<T>>;
  /** Its id. */
  arena: string;
}

/** With no driving, at a fixed range and at speeds that they keep: a shooting match. */
export interface Duel<T extends FightTypes = FightTypes, Speed = unknown> {
  duellists: Pair<Entrant<T> & { speed: Speed }>;
  /** In the rule set's own unit. */
  range: number;
  /** Head-on, each shows its front. Circling, each shows a random side. */
  approach: 'head-on' | 'circling';
}

/** Duels of either kind, on one seed after another. The first is `from`, or else 0. */
export type Match = (Duel | DrivenDuel) & { from?: number };

/** Whole numbers, so that their sums are the same in any order. The rule set names them. */
export type Counts = Record<string, number>;

export interface Ending {
  /** A place in `duellists`. A draw has none. */
  winner?: 0 | 1;
  turns: number;
  /** What finished the loser, or why it is a draw, in a few words that many duels will share. */
  cause: string;
  /** What befell each of the two, for explaining its losses. */
  counts?: Pair<Counts>;
}

/** Gives the table for the next move, which is one entry in a log. A replay needs its action. */
export type NextTable = (action?: Action) => Table;

/** Plays a duel out. It is a method's type, so that a rule set may take only its own designs. */
export type DuelRules = { play(duel: Duel | DrivenDuel, step: NextTable): Ending }['play'];

type Entry = Report & { action?: Action };

function swapped<Item>([first, second]: Pair<Item>): Pair<Item> {
  return [second, first];
}

/** Plays one duel to its end. Each move's report is added to `log`, if there is one. */
export function playDuel(rules: DuelRules, duel: Match, seed: number, log?: Entry[]): Ending {
  const roll = randomDice(seeded(seed));
  const quiet = quietTable(roll);
  const step: NextTable = (action) => {
    if (!log) return quiet;
    const { table, report } = reportingTable(roll);
    log.push(Object.assign(report, action && { action: structuredClone(action) }));
    return table;
  };
  if (keepsSeats(duel, seed)) return rules(duel, step);
  const ending = rules({ ...duel, duellists: swapped(duel.duellists) } as Match, step);
  if (ending.winner !== undefined) ending.winner = ending.winner ? 0 : 1;
  if (ending.counts) ending.counts = swapped(ending.counts);
  return ending;
}

function diceOf({ rolls, lots = [] }: Report): Roll {
  let [rolled, drawn] = [0, 0];
  return (_count, _sides, _purpose, kind) =>
    kind === 'lot' ? lots.slice(drawn, ++drawn) : (rolls[rolled++]?.[3] ?? []);
}

/** A driven duel, played again as a fight with a log. `machines` are its ids for the duellists. */
export function replayDuel(
  ruleSet: RuleSet,
  rules: DuelRules,
  duel: DrivenDuel,
  seed: number,
): Ending & { history: History; machines: Pair<string> } {
  const log: Entry[] = [];
  const ending = playDuel(rules, duel, seed, log);
  const seated = <Item>(pair: Pair<Item>) => (keepsSeats(duel, seed) ? pair : swapped(pair));
  let history = newHistory(newFight(ruleSet, seated(duel.duellists)));
  for (const entry of log) {
    if (entry.action) history = withAction(ruleSet, history, entry.action, diceOf(entry));
  }
  return { ...ending, history, machines: seated(['1', '2']) };
}

const nameless = (duellist: Entrant) =>
  JSON.stringify({ ...duellist, design: { ...duellist.design, name: '' } });

const areInOrder = cached(([first, second]: Pair<Entrant>) => nameless(first) <= nameless(second));

/**
 * The first seat may win ties, so the two take it by turns as the seed counts up. Who starts there
 * depends on the duellists and not on their order or names, so that swapping them changes nothing.
 */
function keepsSeats({ duellists }: Match, seed: number): boolean {
  return areInOrder(duellists) === (seed % 2 === 0);
}
