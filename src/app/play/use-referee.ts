import { useMemo, useState } from 'react';
import { answeredDice, DiceNeeded, randomDice, type Roll } from '@/core/dice';
import { actionsOf, whyNot } from '@/core/fight/actions';
import { commonMoves } from '@/core/fight/common-moves';
import type { Action, Dialled, DialledFight, Fight, RuleSet } from '@/core/fight/fight';
import { faultIn, goneTo, withAction, withDials } from '@/core/fight/history';
import { blankReport, type Report } from '@/core/fight/table';
import { Refusal } from '@/core/refusal';
import { createTyping } from '@/core/typing';
import type { FightRecord } from '@/garage/fights';
import type { FieldScope } from '@/ui/fields/scope';
import type { FightProps, MachineProps, Pressable } from '@/ui/play/fight-kit';
import { commit, latest, type OpenFight } from './open-fight';

/** A step that is waiting for the player's own dice. */
export interface AwaitedRoll {
  needed: DiceNeeded;
  /** The step so far. */
  report: Report;
  answer: (faces: number[]) => void;
  /** Lets the app roll what is left of the step. */
  rollRest: () => void;
  cancel: () => void;
}

/** All that the page can do to its fight. */
export interface Referee {
  play: (action: Action) => void;
  dial: (machine: string, dials: object) => void;
  rename: (name: string) => void;
  /** Undoes or redoes until so many steps are done. */
  goTo: (done: number) => void;
  /** Why the last thing tried was not done. */
  refusal?: string;
  awaited?: AwaitedRoll;
  scope: FieldScope;
}

const appDice = randomDice(Math.random);

/** A lot is the app's to draw, and is kept with the answers so that asking again does not change it. */
function ownDice(answers: number[][]): Roll {
  return answeredDice(answers, (count, sides, purpose, kind) => {
    if (kind !== 'lot') throw new DiceNeeded(count, sides, purpose, kind);
    answers.push(appDice(count, sides, purpose));
    return answers.at(-1) as number[];
  });
}

interface RefereeOptions {
  realDice: boolean;
  /** The machine on screen. Text typed for one is dropped when another takes its place. */
  shown?: string;
  /** It holds up every move, which must not use a figure other than the one on screen. */
  refusedField?: string;
  /** Called after a step that was not typed, and with no action after Undo or Redo. */
  onStep: (before: Fight, after: Fight, action?: Action) => void;
}

export function useReferee(open: OpenFight, options: RefereeOptions): Referee {
  const { realDice, shown, refusedField, onStep } = options;
  const { rules } = open.ruleSet;
  const [awaited, setAwaited] = useState<AwaitedRoll>();
  const [refusal, setRefusal] = useState<string>();
  const [resets, setResets] = useState(0);
  const dropTypedText = () => setResets((count) => count + 1);
  const [typedFor, setTypedFor] = useState(shown);
  if (typedFor !== shown) {
    setTypedFor(shown);
    if (refusedField) dropTypedText();
  }

  /** Stores what `changed` gives, and returns the fight that results, unless it is refused. */
  function store(changed: () => FightRecord): Fight | undefined {
    try {
      const { record } = commit(latest(open), changed());
      setRefusal(undefined);
      return record.fight;
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      setRefusal(failure.message);
    }
  }

  const [typing] = useState(() =>
    createTyping(
      () => latest(open),
      ({ record }) => void store(() => record),
    ),
  );
  const scope = useMemo<FieldScope>(
    () => ({ resets, inStep: typing.inStep, takeBack: typing.takeBack }),
    [resets, typing],
  );

  function change(changed: (record: FightRecord) => Partial<FightRecord>): Fight | undefined {
    const before = typing.base().record;
    const after = store(() => ({ ...before, ...changed(before) }));
    if (!after && !typing.began()) dropTypedText();
    return after;
  }

  /** Dice are rolled for the fight as it was `begun`: in another, they might hit another machine. */
  function attempt(action: Action, begun: Fight, answers: number[][], own: boolean) {
    const dice = own ? ownDice(answers) : answeredDice(answers, appDice);
    const report = blankReport();
    const typed = typing.began() !== undefined;
    setAwaited(undefined);
    try {
      const after = change((record) => {
        if (latest(open).record.fight !== begun) {
          throw new Refusal('Nothing was done: the fight changed while you were rolling.');
        }
        if (refusedField && !typed) {
          throw new Refusal(`Nothing was done: “${refusedField}” could not be read.`);
        }
        const history = withAction(rules, record, action, dice, report);
        // Typing a value that it already had is no step.
        return typed && history.fight === record.fight ? record : history;
      });
      if (after && !typed) onStep(begun, after, action);
    } catch (needed) {
      if (!(needed instanceof DiceNeeded)) throw needed;
      setAwaited({
        needed,
        report,
        answer: (faces) => attempt(action, begun, [...answers, faces], true),
        rollRest: () => attempt(action, begun, answers, false),
        cancel: () => setAwaited(undefined),
      });
    }
  }

  function goTo(done: number): void {
    const before = latest(open).record.fight;
    const after = change((record) => {
      const history = goneTo(record, done);
      if (faultIn(rules, history.fight, record.fight)) throw new Refusal('The log is damaged.');
      return history;
    });
    dropTypedText();
    if (after) onStep(before, after);
  }

  return {
    play: (action) => attempt(action, latest(open).record.fight, [], realDice),
    dial: (machine, dials) => change((record) => withDials(rules, record, machine, dials)),
    rename: (name) => change(() => ({ name })),
    goTo,
    refusal,
    awaited,
    scope,
  };
}

function byMove(rules: RuleSet, entry: (move: string) => unknown): object {
  const names = Object.keys({ ...(rules.moves as object), ...commonMoves(rules) });
  return Object.fromEntries(names.map((move) => [move, entry(move)]));
}

/** What a rule set's screen is given for the whole fight. */
export function fightProps(
  rules: RuleSet,
  fight: DialledFight,
  play: (action: Action) => void,
  show: FightProps['show'],
): FightProps {
  return {
    fight,
    show,
    moves: byMove(rules, (move) => (args: unknown) => play({ move, args })) as FightProps['moves'],
    action: byMove(rules, (move) => (args: unknown): Pressable => ({
      args,
      refusal: whyNot(rules, fight, { move, args }),
      take: () => play({ move, args }),
    })),
  };
}

/** The same for one of its machines. */
export function machineProps(
  rules: RuleSet,
  common: FightProps,
  machine: Dialled,
  { play, dial }: Pick<Referee, 'play' | 'dial'>,
): MachineProps {
  return {
    ...common,
    machine,
    dial: (dials) => dial(machine.id, dials),
    actions: byMove(
      rules,
      (move) => (): Pressable[] =>
        actionsOf(rules, common.fight, machine, machine.dials, move as never).map(
          ({ args, refusal }) => ({
            args,
            refusal,
            take: () => play({ move, args }),
          }),
        ),
    ),
  };
}
