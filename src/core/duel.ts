import { randomDice, seeded } from './dice';
import type { Entrant, FightTypes } from './fight/fight';
import { quietTable, reportingTable, type Report, type Table } from './fight/table';

export const APPROACHES = ['head-on', 'circling'] as const;

/** One of the two, at the speed that it keeps for the whole duel. */
interface Duellist<T extends FightTypes = FightTypes, Speed = unknown> extends Entrant<T> {
  speed: Speed;
}

export type Pair<Item> = readonly [Item, Item];

export interface Duel<T extends FightTypes = FightTypes, Speed = unknown> {
  duellists: Pair<Duellist<T, Speed>>;
  /** In the rule set's own unit. */
  range: number;
  /** Head-on, each shows its front. Circling, each shows a random side. */
  approach: (typeof APPROACHES)[number];
}

export interface Ending {
  /** A place in `duellists`. A draw has none. */
  winner?: 0 | 1;
  turns: number;
  /** What finished the loser, or why it is a draw, in a few words that many duels will share. */
  cause: string;
}

/** A rule set's duel. `step` gives the table for the next move, which is one entry in a log. */
export type DuelRules<T extends FightTypes = FightTypes, Speed = unknown> = (
  duel: Duel<T, Speed>,
  step: () => Table,
) => Ending;

/**
 * Plays one duel to its end. Each move's report is added to `log`, if there is one.
 *
 * The first seat may win ties, so the two take it by turns as the seed counts up. Who starts there
 * depends on the duellists and not on their order or names, so that swapping them changes nothing.
 */
export function playDuel<T extends FightTypes, Speed>(
  rules: DuelRules<T, Speed>,
  duel: Duel<T, Speed>,
  seed: number,
  log?: Report[],
): Ending {
  const roll = randomDice(seeded(seed));
  const quiet = quietTable(roll);
  const step = () => {
    if (!log) return quiet;
    const { table, report } = reportingTable(roll);
    log.push(report);
    return table;
  };
  if (inOrder(duel.duellists) === (seed % 2 === 0)) return rules(duel, step);
  const [first, second] = duel.duellists;
  const ending = rules({ ...duel, duellists: [second, first] }, step);
  return ending.winner === undefined ? ending : { ...ending, winner: ending.winner ? 0 : 1 };
}

const orders = new WeakMap<Pair<Duellist>, boolean>();

const nameless = (duellist: Duellist) =>
  JSON.stringify({ ...duellist, design: { ...duellist.design, name: '' } });

/** Worked out once for a run of duels. */
function inOrder(duellists: Pair<Duellist>): boolean {
  const [first, second] = duellists;
  const order = orders.get(duellists) ?? nameless(first) <= nameless(second);
  orders.set(duellists, order);
  return order;
}
