import { joined, listed } from '../format';
import { Refusal } from '../refusal';
import { LONGEST_NAME, shownName, whole, type NumberSchema } from '../schema';
import type { DialledFight, Entrant, Fight, Fighter, FightTypes, RuleSet } from './fight';
import { countsAsKilled, scoreIn } from './tally';

export const SIDES = [
  'Red',
  'Blue',
  'Green',
  'Gold',
  'Purple',
  'Orange',
  'Black',
  'White',
] as const;
export const MOST_MACHINES = 100;

export const turnSchema: NumberSchema = whole(0, 9999);

/** The name, or the first of "Name 2", "Name 3" and so on that is free. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let copy = 2; taken.includes(free); copy++) {
    free = `${name.slice(0, LONGEST_NAME - 4)} ${copy}`;
  }
  return free;
}

/** Of the first two sides, the one that is short of machines. */
function smallerSide({ machines }: Fight): string {
  const [red, blue] = SIDES;
  const size = (side: string) => machines.filter((machine) => machine.side === side).length;
  return size(blue) < size(red) ? blue : red;
}

export function nextId({ joined }: Pick<Fight, 'joined'>): string {
  return String(joined + 1);
}

export function join(
  rules: RuleSet,
  fight: Fight,
  { game, design }: Entrant,
  side: string = smallerSide(fight),
  id: string = nextId(fight),
): Fighter {
  if (fight.machines.length >= MOST_MACHINES) {
    throw new Refusal(`A fight holds at most ${MOST_MACHINES} machines.`);
  }
  const taken = fight.machines.map(({ label }) => label);
  const label = freeName(shownName(design.name), taken);
  if (fight.machines.some((other) => other.id === id)) throw new Refusal('It has already joined.');
  fight.joined = Math.max(fight.joined, Number(id));
  const machine = { id, game, design, label, side, ...rules.start({ game, design }) };
  fight.machines.push(machine);
  rules.afterJoining?.(fight, machine);
  return machine;
}

/** Turn 1, with ids "1", "2" and so on. The machines join Red and Blue by turns. */
export function newFight<T extends FightTypes>(
  rules: RuleSet<T>,
  entrants: readonly Entrant<T>[],
): DialledFight<T> {
  const fight: DialledFight<T> = { turn: 1, shared: rules.startShared(), machines: [], joined: 0 };
  for (const entrant of entrants) join(rules, fight, entrant);
  return fight;
}

/** Turn 1 again, with the same machines, sides and settings. `lasting` is any damage that one keeps. */
export function startedAgain<T extends FightTypes>(
  rules: RuleSet<T>,
  old: Fight<T>,
  lasting?: (machine: Fighter<T>) => Partial<T['state']>,
): DialledFight<T> {
  const machines = old.machines.map((was) => {
    const machine = { ...was, ...rules.start(was) };
    const kept = { ...rules.setUpOf?.(was.state), ...lasting?.(was) };
    Object.assign(machine.state, structuredClone(kept));
    return machine;
  });
  const fight = { ...newFight(rules, []), machines, joined: old.joined };
  Object.assign(fight.shared, structuredClone(rules.settingsOf?.(old.shared)));
  for (const machine of machines) {
    rules.afterJoining?.(fight, machine);
    if (lasting && countsAsKilled(rules, machine)) scoreIn(fight, machine.id).wreck = true;
  }
  return fight;
}

/** Gives each machine a side of its own. */
export function freeForAll({ machines }: Fight): void {
  if (machines.length > SIDES.length) {
    throw new Refusal(
      `There are ${SIDES.length} sides, so a free-for-all holds that many machines.`,
    );
  }
  machines.forEach((machine, index) => (machine.side = SIDES[index] as string));
}

/** "Red wins: Ox and Mule". */
export function winnerText(side?: string, labels: readonly string[] = []): string {
  return side ? joined(': ', [`${side} wins`, listed(labels)]) : 'No winner';
}

/** What to tell the players when a step has decided the fight. */
export function outcomeOf(rules: RuleSet, before: Fight, after: Fight): string | undefined {
  const standing = ({ machines }: Fight) => machines.filter((machine) => !rules.isOut(machine));
  const sides = (fight: Fight) => [...new Set(standing(fight).map(({ side }) => side))];
  const [winner, rival] = sides(after);
  if (rival || sides(before).length < 2) return undefined;
  // Taking a machine away, or changing its side, wins nothing.
  const fell = standing(before).some(({ id }) =>
    after.machines.some((machine) => machine.id === id && rules.isOut(machine)),
  );
  if (fell) return winner ? `Only ${winner} is left standing.` : 'No side is left standing.';
}
