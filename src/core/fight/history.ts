import type { Roll } from '../dice';
import { ignoreRefusal, Refusal } from '../refusal';
import { problemWith } from '../schema';
import { isByHand, playAction, redial } from './actions';
import { changesBetween, exchanged, type Changes } from './changes';
import {
  copyFight,
  fighter,
  type Action,
  type DialledFight,
  type FightTypes,
  type RuleSet,
  type Tally,
} from './fight';
import { outcomeOf, turnSchema } from './roster';
import { blankReport, reportingTable, type Report } from './table';
import { tallied } from './tally';

export interface Step extends Report {
  /** A step from format 2 has none: it can be undone and redone, but not played again. */
  action?: Action;
  changes: Changes;
  /** Only on a step that stands in for some that no link brought: the marks known among them. */
  marks?: string[];
}

/** A fight and its one log. It is never changed in place. */
export interface History<T extends FightTypes = FightTypes> {
  fight: DialledFight<T>;
  /** Oldest first. Those from `done` on have been undone, and can be redone. */
  steps: readonly Step[];
  done: number;
}

export function newHistory<T extends FightTypes>(fight: DialledFight<T>): History<T> {
  return { fight, steps: [], done: 0 };
}

/** Why a fight would not open again, if it would not. What it shares with `sound` is not checked. */
export function faultIn(
  { schemas }: RuleSet,
  fight: DialledFight,
  sound?: DialledFight,
): string | undefined {
  const changed = fight.machines.filter((machine) => !sound?.machines.includes(machine));
  return [
    problemWith(turnSchema, fight.turn),
    fight.shared === sound?.shared ? undefined : problemWith(schemas.shared, fight.shared),
    ...changed.map(({ state }) => problemWith(schemas.state, state)),
    ...changed.map(({ dials }) => problemWith(schemas.dials, dials)),
  ].find(Boolean);
}

/** Runs a change on a draft, and returns the fight that results with the way back. */
function drafted<T extends FightTypes>(
  rules: RuleSet<T>,
  before: DialledFight<T>,
  change: (draft: DialledFight<T>) => void,
): [DialledFight<T>, Changes] {
  const draft = copyFight(before);
  change(draft);
  const [fight, back] = exchanged(before, changesBetween(before, draft));
  const fault = faultIn(rules, fight, before);
  if (fault) throw new Refusal(`That is past what can be tracked. ${fault}`);
  return [draft.joined === before.joined ? fight : { ...fight, joined: draft.joined }, back];
}

/**
 * Takes a step, whole or not at all: it may throw a `Refusal` or `DiceNeeded`, and `report` then
 * holds the step so far. Steps that had been undone are dropped. `tally` is for a fight whose log
 * kept none.
 */
export function withAction<T extends FightTypes>(
  rules: RuleSet<T>,
  history: History<T>,
  wanted: Action,
  roll: Roll,
  report: Report = blankReport(),
  tally?: Tally,
): History<T> {
  // What is played is what a reload will find in the log, and a move cannot change the logged one.
  const text = JSON.stringify(wanted);
  const action = JSON.parse(text) as Action;
  const { table } = reportingTable(roll, report);
  const [fight, changes] = drafted(rules, history.fight, (draft) => {
    if (tally) draft.tally ??= tally;
    tallied(rules, draft, action, isByHand(rules, action), (witness) =>
      playAction(rules, draft, JSON.parse(text) as Action, { ...table, ...witness }),
    );
    table.verdict(outcomeOf(rules, history.fight, draft) ?? '');
    redial(rules, draft, action);
  });
  const steps = [...history.steps.slice(0, history.done), { action, ...report, changes }];
  return { fight, steps, done: steps.length };
}

/** Dialling is not a step: the log, and what can be redone, stay as they are. */
export function withDials(rules: RuleSet, history: History, id: string, dials: object): History {
  const [fight] = drafted(rules, history.fight, (draft) => {
    Object.assign(fighter(draft, id).dials, dials);
  });
  return { ...history, fight };
}

/** Undoes or redoes steps until `wanted` of them are done. */
export function goneTo<T extends FightTypes>(history: History<T>, wanted: number): History<T> {
  const steps = [...history.steps];
  let { fight, done } = history;
  while (done !== wanted) {
    const index = wanted < done ? done - 1 : done;
    const step = steps[index];
    if (!step) break;
    const [next, changes] = exchanged(fight, step.changes);
    steps[index] = { ...step, changes };
    fight = next;
    done += Math.sign(wanted - done);
  }
  return { fight, steps, done };
}

/** A fight as it stood when so many steps were done, with the last of them. */
export interface Moment<T extends FightTypes = FightTypes> {
  fight: DialledFight<T>;
  done: number;
  step?: Step;
}

/** From the start to the present or, in a damaged log, from as far back as is sound. */
export function momentsOf<T extends FightTypes>(
  rules: RuleSet<T>,
  history: History<T>,
): Moment<T>[] {
  const moments: Moment<T>[] = [];
  try {
    for (let { fight, done } = history; ; done--) {
      const step = history.steps[done - 1];
      moments.push({ fight, done, step });
      if (!step) break;
      const [before] = exchanged(fight, step.changes);
      if (faultIn(rules, before, fight)) break;
      fight = before;
    }
  } catch (failure) {
    ignoreRefusal(failure);
  }
  return moments.reverse();
}
