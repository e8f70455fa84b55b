import { Refusal } from '../refusal';
import { COMMON_MOVES, whyOver } from './common-moves';
import type {
  Action,
  DialledFight,
  Fight,
  Fighter,
  FightTypes,
  Move,
  Owed,
  RuleSet,
} from './fight';
import type { Table } from './table';
import { keepTarget } from './targets';

type AnyMake = (fight: Fight, args: unknown, table: Table, rules: RuleSet) => void;
type AnyMove = Omit<Move<FightTypes, unknown>, 'make'> & { make: AnyMake };

/** By a name that may have come from a file. */
export function moveNamed(moves: unknown, name: string): AnyMove | undefined {
  const all = moves as Record<string, AnyMove | AnyMake>;
  const entry = Object.hasOwn(all, name) ? all[name] : undefined;
  return typeof entry === 'function' ? { make: entry } : entry;
}

/** Whether it is one of the rule set's own moves, and not a common one. */
export function isOwnMove({ moves }: RuleSet, { move }: Action): boolean {
  return moveNamed(moves, move) !== undefined;
}

export function isByHand(rules: RuleSet, action: Action): boolean {
  return !isOwnMove(rules, action) || moveNamed(rules.moves, action.move)?.byHand === true;
}

export function owedIn(rules: RuleSet, fight: Fight): Owed[] {
  return rules.owed?.(fight) ?? [];
}

/** Why an action is not legal now, if it is not. */
export function whyNot(
  rules: RuleSet,
  fight: Fight,
  action: Action,
  owed: readonly Owed[] = owedIn(rules, fight),
): string | undefined {
  if (fight.ended) return whyOver(action);
  const move = moveNamed(rules.moves, action.move);
  if (!move) return undefined;
  return owed.find((each) => each.holdsUp(action))?.reason ?? move.whyNot?.(fight, action.args);
}

/** A machine's actions of one move or, without `only`, of all. Each is legal unless it has a refusal. */
export function actionsOf(
  rules: RuleSet,
  fight: Fight,
  machine: Fighter,
  dials: object,
  only?: string,
): (Required<Action> & { refusal?: string })[] {
  const owed = owedIn(rules, fight);
  return (only ? [only] : Object.keys(rules.moves as object)).flatMap((move) => {
    const listed = moveNamed(rules.moves, move)?.list?.(fight, machine, dials) ?? [];
    const actions = listed.map((args) => ({ move, args }));
    return actions.map((action) => ({ ...action, refusal: whyNot(rules, fight, action, owed) }));
  });
}

/** Changes the fight in place and logs nothing, as a duel wants. Throws a `Refusal`. */
export function playAction(rules: RuleSet, fight: Fight, action: Action, table: Table): void {
  const move = moveNamed(rules.moves, action.move) ?? moveNamed(COMMON_MOVES, action.move);
  if (!move) throw new Refusal(`These rules have no move called “${action.move}”.`);
  const refusal = whyNot(rules, fight, action);
  if (refusal) throw new Refusal(refusal);
  move.make(fight, action.args, table, rules);
}

/** What an action that has been played does to the dials. */
export function redial(rules: RuleSet, fight: DialledFight, action: Action): void {
  if (!isOwnMove(rules, action)) return;
  keepTarget(fight, action);
  rules.spendDials?.(fight, action as never);
}

/** The ids of those whose move it is. Whoever owes a roll or a choice comes before all others. */
export function whoseMove(rules: RuleSet, fight: Fight): string[] {
  if (fight.ended) return [];
  const [first] = owedIn(rules, fight);
  return first ? [first.machine] : rules.toMove(fight);
}
