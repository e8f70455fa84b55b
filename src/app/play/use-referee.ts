import { useMemo, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { answeredDice, DiceNeeded, randomDice, type Roll } from '@/core/dice';
import { actionsOf, isByHand, whoseMove, whyNot } from '@/core/fight/actions';
import { COMMON_MOVES } from '@/core/fight/common-moves';
import type { Action, Dialled, DialledFight, Fight, RuleSet } from '@/core/fight/fight';
import { faultIn, goneTo, withAction, withDials } from '@/core/fight/history';
import { blankReport, type Report } from '@/core/fight/table';
import { reasonOf, Refusal } from '@/core/refusal';
import { createTyping } from '@/core/typing';
import type { FightRecord } from '@/garage/fights';
import { readSetting } from '@/garage/storage';
import { oldTally } from '@/garage/migrations/old-tally';
import type { FieldScope } from '@/ui/fields/field-form';
import type { FightKit, FightProps, MachineProps } from '@/ui/play/fight-kit';
import { hasActor, shownAfter } from './follow';
import { commit, fightRoute, latest, type OpenFight } from './open-fight';

/** It is "real" if the players roll their own dice, and holds for every fight in this browser. */
export const DICE_SETTING = 'workshop:dice';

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

/** The fight on screen, and all that the page can do to it. Each part of the page is given it whole. */
export interface Referee extends OpenFight, FightProps {
  kit: FightKit;
  /** The kit's map, if the fight is on one. */
  map?: FightKit['map'];
  /** The id of the machine on screen. */
  shown?: string;
  /** The section that a phone shows. */
  tab: string;
  setTab: (title: string) => void;
  /** How many steps are done where a replay begins, while one is on. */
  replayed?: number;
  replay: (from?: number) => void;
  /** What the kit's parts are given for a machine, if it is in the fight. */
  propsOf: (machine?: string) => MachineProps | undefined;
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

/** A `refusedField` holds up every move, which must not use a figure other than the one on screen. */
export function useReferee(open: OpenFight, shown?: string, refusedField?: string): Referee {
  const { rules, kit } = open.ruleSet;
  const { fight } = open.record;
  const map = kit.map?.isUsed(fight) ? kit.map : undefined;
  const firstTab = kit.sections[0]?.title ?? '';
  const [tab, setTab] = useState(firstTab);
  const [replayed, replay] = useState<number>();
  const [awaited, setAwaited] = useState<AwaitedRoll>();
  const [refusal, setRefusal] = useState<string>();
  const [resets, setResets] = useState(0);
  const dropTypedText = () => setResets((count) => count + 1);
  // Text typed for one machine is dropped when another takes its place.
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
      setRefusal(reasonOf(failure));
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

  function dial(machine: string, dials: object): void {
    change((record) => withDials(rules, record, machine, dials));
  }

  const show: FightProps['show'] = (id, { section, dials } = {}) => {
    if (id && dials) dial(id, dials);
    if (section) setTab(section);
    navigate(fightRoute(open.id, id), { replace: true, state: history.state as unknown });
  };

  /** After a step that was not typed, and with no action after Undo or Redo. */
  function follow(before: Fight, after: Fight, action?: Action): void {
    const next = shownAfter(rules, shown, [before, after], action);
    if (next !== shown) show(next);
    replay(undefined);
    // On a phone the map shows the ways to move only with that tab.
    const called = action && !isByHand(rules, action) && !hasActor(action);
    if (map && called && whoseMove(rules, after).length > 0) setTab(firstTab);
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
        const history = withAction(rules, record, action, dice, report, oldTally(rules, record));
        // Typing a value that it already had is no step.
        return typed && history.fight === record.fight ? record : history;
      });
      if (after && !typed) follow(begun, after, action);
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
    if (after) follow(before, after);
  }

  const play = (action: Action) =>
    attempt(action, latest(open).record.fight, [], readSetting(DICE_SETTING) === 'real');
  const common = { ...fightProps(rules, fight, play), show };
  return {
    ...open,
    ...common,
    kit,
    map,
    shown,
    tab,
    setTab,
    replayed,
    replay,
    goTo,
    refusal,
    awaited,
    scope,
    rename: (name) => change(() => ({ name })),
    propsOf(id) {
      const machine = fight.machines.find((each) => each.id === id);
      return machine && machineProps(rules, common, machine, { play, dial });
    },
  };
}

function byMove(rules: RuleSet, entry: (move: string) => unknown): object {
  const names = Object.keys({ ...(rules.moves as object), ...COMMON_MOVES });
  return Object.fromEntries(names.map((move) => [move, entry(move)]));
}

/** What a rule set's screen is given for the whole fight. */
export function fightProps(
  rules: RuleSet,
  fight: DialledFight,
  play: (action: Action) => void,
): Omit<FightProps, 'show'> {
  const moves = byMove(rules, (move) => (args: unknown) => play({ move, args }));
  const action = byMove(rules, (move) => (args: unknown) => ({
    args,
    refusal: whyNot(rules, fight, { move, args }),
    take: () => play({ move, args }),
  }));
  return { fight, action, moves: moves as FightProps['moves'] };
}

/** The same for one of its machines. */
export function machineProps(
  rules: RuleSet,
  common: FightProps,
  machine: Dialled,
  { play, dial }: { play: (action: Action) => void; dial: (id: string, dials: object) => void },
): MachineProps {
  const actions = byMove(rules, (move) => () => {
    const listed = actionsOf(rules, common.fight, machine, machine.dials, move);
    return listed.map(({ args, refusal }) => ({ args, refusal, take: () => play({ move, args }) }));
  });
  return { ...common, machine, actions, dial: (dials) => dial(machine.id, dials) };
}
