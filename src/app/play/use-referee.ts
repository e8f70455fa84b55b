import { useMemo, useRef, useState } from 'react';
import { answeredDice, DiceNeeded, randomDice, type Roll } from '@/core/dice';
import type { Action, Fight } from '@/core/fight/fight';
import { faultIn, goneTo, withAction, withDials } from '@/core/fight/history';
import { blankReport, type Report } from '@/core/fight/table';
import { Refusal } from '@/core/refusal';
import type { FightRecord } from '@/garage/fights';
import { fights } from '@/garage/shelf';
import type { FieldScope } from '@/ui/fields/scope';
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

/** The value being typed in a field: each keystroke starts again from the fight as it was `before`. */
interface Typing {
  step: symbol;
  before: FightRecord;
  after: OpenFight;
}

/** `refusedField` holds up every move, which must not use a figure other than the one on screen. */
export function useReferee(open: OpenFight, realDice: boolean, refusedField?: string): Referee {
  const { rules } = open.ruleSet;
  const [awaited, setAwaited] = useState<AwaitedRoll>();
  const [refusal, setRefusal] = useState<string>();
  const [resets, setResets] = useState(0);
  const typing = useRef<Typing>(undefined);
  const keystroke = useRef<symbol>(undefined);

  const { id } = open;
  const scope = useMemo<FieldScope>(
    () => ({
      resets,
      inStep: (step, change) => {
        keystroke.current = step;
        change();
        keystroke.current = undefined;
      },
      takeBack: (step) => {
        const last = typing.current;
        if (last?.step !== step || last.after.text !== fights.read(id)) return false;
        typing.current = undefined;
        commit(last.after, last.before);
        return true;
      },
    }),
    [resets, id],
  );

  function change(changed: (record: FightRecord) => Partial<FightRecord>): void {
    const [present, step, last] = [latest(open), keystroke.current, typing.current];
    const goesOn = last && last.step === step && last.after === present;
    const before = goesOn ? last.before : present.record;
    try {
      const after = commit(present, { ...before, ...changed(before) });
      typing.current = step && { step, before, after };
      setRefusal(undefined);
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      setRefusal(failure.message);
      if (!step) setResets((count) => count + 1);
    }
  }

  /** Dice are rolled for the fight as it was `begun`: in another, they might hit another machine. */
  function attempt(action: Action, begun: Fight, answers: number[][], own: boolean) {
    const dice = own ? ownDice(answers) : answeredDice(answers, appDice);
    const report = blankReport();
    setAwaited(undefined);
    try {
      change((record) => {
        if (latest(open).record.fight !== begun) {
          throw new Refusal('Nothing was done: the fight changed while you were rolling.');
        }
        if (refusedField && !keystroke.current) {
          throw new Refusal(`Nothing was done: “${refusedField}” could not be read.`);
        }
        const history = withAction(rules, record, action, dice, report);
        // Typing a value that it already had is no step.
        const idle = keystroke.current && history.fight === record.fight;
        return idle ? record : history;
      });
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
    change((record) => {
      const history = goneTo(record, done);
      if (faultIn(rules, history.fight, record.fight)) throw new Refusal('The log is damaged.');
      return history;
    });
    setResets((count) => count + 1);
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
