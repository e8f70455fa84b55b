import { Refusal } from '../refusal';
import { commonMoves } from './common-moves';
import { whyOver } from './ending';
import type { Action, ArgsOf, DialledFight, Fight, Fighter, FightTypes } from './fight';
import type { Legality, Move, Owed, RuleSet } from './fight';
import type { Table } from './table';
import { keepTarget } from './targets';

/** An action that a player would look for. It is legal unless it has a refusal. */
export interface ListedAction<Own, Name extends keyof Own = keyof Own> {
  move: Name;
  args: ArgsOf<Own[Name]>;
  refusal?: string;
}

/** By a name that may have come from a file. */
function named<Entry>(entries: unknown, name: PropertyKey): Entry | undefined {
  const all = entries as Record<PropertyKey, Entry>;
  return Object.hasOwn(all, name) ? all[name] : undefined;
}

/** Whether it is one of the rule set's own moves, and not a common one. */
export function isOwn({ moves }: Pick<RuleSet, 'moves'>, { move }: Action): boolean {
  return named(moves, move) !== undefined;
}

export function isByHand(rules: RuleSet, action: Action): boolean {
  return (
    !isOwn(rules, action) || named<{ byHand?: boolean }>(rules.legal, action.move)?.byHand === true
  );
}

export function owedIn<T extends FightTypes>(rules: RuleSet<T>, fight: Fight<T>): Owed[] {
  return rules.owed?.(fight) ?? [];
}

/** Why an action is not legal now, if it is not. */
export function whyNot<T extends FightTypes>(
  rules: RuleSet<T>,
  fight: Fight<T>,
  action: Action,
  owed: readonly Owed[] = owedIn(rules, fight),
): string | undefined {
  if (fight.ended) return whyOver(action);
  if (!isOwn(rules, action)) return undefined;
  return (
    owed.find((each) => each.holdsUp(action))?.reason ??
    named<Legality<T, unknown>>(rules.legal, action.move)?.whyNot?.(fight, action.args)
  );
}

/** A machine's actions of one move or, without `only`, of all. A driver passes dials of its own. */
export function actionsOf<T extends FightTypes, Own, Name extends keyof Own = keyof Own>(
  rules: RuleSet<T, Own>,
  fight: Fight<T>,
  machine: Fighter<T>,
  dials: T['dials'],
  only?: Name,
): ListedAction<Own, Name>[] {
  const plain = rules as RuleSet<T>;
  const owed = owedIn(plain, fight);
  const moves = only === undefined ? (Object.keys(rules.legal) as Name[]) : [only];
  return moves.flatMap((move) =>
    (rules.legal[move]?.list?.(fight, machine, dials) ?? []).map((args) => ({
      move,
      args,
      refusal: whyNot(plain, fight, { move: move as string, args }, owed),
    })),
  );
}

/** Changes the fight in place and logs nothing, as a duel wants. Throws a `Refusal`. */
export function playAction<T extends FightTypes>(
  rules: RuleSet<T>,
  fight: Fight<T>,
  action: Action,
  table: Table,
): void {
  const move =
    named<Move<T, unknown>>(rules.moves, action.move) ??
    named<Move<T, unknown>>(commonMoves(rules), action.move);
  if (!move) throw new Refusal(`These rules have no move called “${action.move}”.`);
  const refusal = whyNot(rules, fight, action);
  if (refusal) throw new Refusal(refusal);
  move(fight, action.args, table);
}

/** What an action that has been played does to the dials. */
export function redial<T extends FightTypes>(
  rules: RuleSet<T>,
  fight: DialledFight<T>,
  action: Action,
): void {
  if (!isOwn(rules, action)) return;
  keepTarget(fight, action);
  rules.spendDials?.(fight, action as never);
}

/** The ids of those whose move it is. Whoever owes a roll or a choice comes before all others. */
export function whoseMove<T extends FightTypes>(rules: RuleSet<T>, fight: Fight<T>): string[] {
  if (fight.ended) return [];
  const [first] = owedIn(rules, fight);
  return first ? [first.machine] : rules.toMove(fight);
}
