import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomDice, scriptedDice, seeded, type Roll } from '../dice';
import { actionsOf, isOwnMove, owedIn, playAction, redial, whoseMove } from '../fight/actions';
import {
  copyFight,
  fighter,
  type Action,
  type ArgsOf,
  type DialledFight,
  type Entrant,
  type Fight,
  type FightTypes,
  type RuleSet,
} from '../fight/fight';
import { faultIn, goneTo, newHistory, withAction, type History } from '../fight/history';
import { fightAgain, resultOf } from '../fight/result';
import { newFight, nextId } from '../fight/roster';
import { quietTable, reportingTable, type Table } from '../fight/table';
import { Refusal } from '../refusal';
import { diceOf } from './table';

/** Runs a rule with scripted faces, and fails unless it rolls exactly those. A total takes a face a die. */
export function atTable<Result>(faces: number[], rule: (table: Table) => Result) {
  const script = scriptedDice(faces);
  let used = 0;
  const { table, report } = reportingTable((count, sides, purpose) => {
    const rolled = script(count, sides, purpose);
    expect(Math.max(...rolled), `a face for ${purpose}`).toBeLessThanOrEqual(sides);
    used += count;
    return rolled;
  });
  const result = rule(table);
  expect(used, 'dice rolled').toBe(faces.length);
  return { result, ...report, log: report.lines.join('\n') };
}

/** Makes a move with exactly these dice, changing `fight` in place. A refused move changes nothing. */
export function makeMove<T extends FightTypes, Own, Name extends keyof Own>(
  rules: RuleSet<T, Own>,
  fight: Fight<T>,
  name: Name,
  args: ArgsOf<Own[Name]>,
  faces: number[] = [],
) {
  const action = { move: name, args };
  atTable(faces, (table) => playAction(rules, copyFight(fight), action, table));
  const made = atTable(faces, (table) => playAction(rules, fight, action, table));
  redial(rules, fight, action);
  expect(faultIn(rules, fight)).toBeUndefined();
  return made;
}

export type Call<Own> = { [Name in keyof Own]: [name: Name, args: ArgsOf<Own[Name]>] }[keyof Own];

/** Picks one of some items, at random but repeatably. */
export type Pick = <Item>(items: readonly Item[]) => Item;

export interface RandomPlay<T extends FightTypes, Own> {
  rules: RuleSet<T, Own>;
  entrants: readonly Entrant<T>[];
  /** A move that a player might try now, besides those listed. It may be one that is refused. */
  anyMove?(fight: DialledFight<T>, pick: Pick): Call<Own>;
}

/** A seeded fight, one step each time that `next` is called. Refused moves are passed over. */
export function randomFight<T extends FightTypes, Own>(play: RandomPlay<T, Own>, seed: number) {
  const { rules, entrants } = play;
  const random = seeded(seed);
  const pick: Pick = (items) => items[Math.floor(random() * items.length)];

  function anyAction(fight: DialledFight<T>): Action {
    const luck = random();
    const [machine, entrant] = [pick(fight.machines), pick(entrants)];
    if (luck < 0.01) return { move: 'add', args: { machine: nextId(fight), entrant } };
    if (luck < 0.02 && fight.machines.length > 2) {
      return { move: 'remove', args: { machine: machine.id } };
    }
    if (luck < 0.025) return { move: 'reset' };
    const legal = actionsOf(rules, fight, machine, machine.dials).filter((each) => !each.refusal);
    // A move first, so that one with many arguments does not crowd out the rest.
    const chosen = pick([...new Set(legal.map(({ move }) => move))]);
    const listed = pick(legal.filter(({ move }) => move === chosen));
    const own = play.anyMove && (luck < 0.5 || !listed) && play.anyMove(fight, pick);
    const [move, args] = own || [listed?.move, listed?.args];
    return { move, args };
  }

  function next(history: History<T>) {
    for (let tries = 0; tries < 200; tries++) {
      const [action, diceSeed] = [anyAction(history.fight), random() * 2 ** 32];
      const dice = (): Roll => randomDice(seeded(diceSeed));
      try {
        return { after: withAction(rules, history, action, dice()), action, dice };
      } catch (thrown) {
        if (!(thrown instanceof Refusal) || /past what can be tracked/.test(thrown.message)) {
          throw thrown;
        }
      }
    }
    throw new Error('Every move was refused.');
  }
  return { start: newHistory(newFight(rules, entrants)), next };
}

const reloaded = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** What Undo restores: the count of ids given out only ever rises. */
const undoable = (fight: Fight) => ({ ...fight, joined: 0 });

/** Without what only a logged step keeps. */
const undialled = (fight: Fight) => ({
  ...fight,
  tally: undefined,
  machines: fight.machines.map((machine) => ({ ...machine, dials: undefined })),
});

/** For a rule set in which a machine that is attacked suffers nothing else in the same step. */
export function testCredit<T extends FightTypes, Own>(play: RandomPlay<T, Own>, move: keyof Own) {
  test('what an attack does is credited to the attacker', () => {
    let hits = 0;
    for (let seed = 0; hits < 3; seed++) {
      const { start, next } = randomFight(play, seed);
      for (let history = start; history.done < 100;) {
        const { after, action } = next(history);
        const { machine, target } = action.args ?? {};
        const rise = (figure) => figure(after.fight) - figure(history.fight);
        if (
          action.move === move &&
          history.fight.machines.some(({ id }) => id === target && id !== machine)
        ) {
          const harm = rise((fight) => play.rules.aftermath.harm(fighter(fight, target)));
          expect(rise(({ tally }) => tally?.scores[target]?.from?.[machine] ?? 0)).toBe(harm);
          hits += Number(harm > 0);
        }
        history = after;
      }
      expect(seed).toBeLessThan(60);
    }
  });
}

/** The properties that every rule set must have, over random sequences of moves. */
export function testRandomFights<T extends FightTypes, Own>(play: RandomPlay<T, Own>, steps = 60) {
  const { rules } = play;
  function always(holds: (step: ReturnType<Next>, before: History<T>) => void) {
    const property = fc.property(fc.noShrink(fc.nat()), (seed) => {
      const { start, next } = randomFight(play, seed);
      for (let history = start; history.done < steps;) {
        const step = next(history);
        holds(step, history);
        history = step.after;
      }
    });
    fc.assert(property, { numRuns: 5 });
  }
  type Next = ReturnType<typeof randomFight<T, Own>>['next'];

  test('undo takes back exactly the last step, and redo restores it', () =>
    always(({ after }, before) => {
      const undone = goneTo(after, before.done);
      expect(undoable(undone.fight)).toEqual(undoable(before.fight));
      expect(undone.fight.joined).toBe(after.fight.joined);
      expect(goneTo(undone, after.done).fight).toEqual(after.fight);
    }));

  test('a reload changes nothing, and the whole log can still be undone and redone', () =>
    always(({ after }) => {
      const { fight } = after;
      expect(reloaded(fight)).toEqual(fight);
      expect(rules.schemas.shared.parse(fight.shared)).toEqual(fight.shared);
      for (const { state, dials } of fight.machines) {
        expect(rules.schemas.state.parse(state)).toEqual(state);
        expect(rules.schemas.dials.parse(dials)).toEqual(dials);
      }
      if (after.done < steps) return;
      const atStart = reloaded(goneTo(reloaded(after), 0));
      expect(undoable(atStart.fight)).toEqual(undoable(newFight(rules, play.entrants)));
      expect(goneTo(atStart, steps)).toEqual(reloaded(after));
    }));

  test('a move does the same with no log, and with one it has a heading', () =>
    always(({ after, action, dice }, before) => {
      const plain = copyFight(before.fight);
      playAction(rules, plain, reloaded(action), quietTable(dice()));
      expect(undialled(plain)).toEqual(undialled(after.fight));
      expect(after.steps.at(-1)?.lines[0]).toMatch(/\S/);
    }));

  test('replaying a log’s actions with their dice gives the same fight', () =>
    always(({ after }) => {
      if (after.done < steps) return;
      const replayed = reloaded(after.steps).reduce(
        (history, step) => withAction(rules, history, step.action, diceOf(step)),
        newHistory(newFight(rules, play.entrants)),
      );
      expect(replayed).toEqual(after);
    }));

  test('a listed action that has no refusal is not refused', () =>
    always(({ after: { fight, done }, dice }) => {
      if (done % 5 > 0) return;
      const machine = fight.machines[done % fight.machines.length];
      for (const action of actionsOf(rules, fight, machine, machine.dials)) {
        if (!action.refusal) playAction(rules, copyFight(fight), action, quietTable(dice()));
      }
    }));

  test('whoever owes a roll or a choice can make it, and the turn waits', () =>
    always(({ after, action }, { fight }) => {
      const [owed] = owedIn(rules, fight);
      if (!owed) return;
      const machine = fighter(fight, owed.machine);
      expect(
        actionsOf(rules, fight, machine, machine.dials).map(({ refusal }) => refusal),
      ).toContain(undefined);
      if (isOwnMove(rules, action)) expect(after.fight.turn).toBe(fight.turn);
    }));

  test('it can end at any time, takes no move then, and can be fought again', () =>
    always(({ after, action, dice }) => {
      if (after.done % 10 > 0) return;
      const ended = withAction(rules, after, { move: 'end' }, dice());
      expect(() => withAction(rules, ended, action, dice())).toThrow('has ended');
      expect(withAction(rules, ended, { move: 'reopen' }, dice()).fight).toEqual(after.fight);
      const { machines } = resultOf(rules, reloaded(ended.fight));
      const harm = (fight: Fight<T>) => fight.machines.map((each) => rules.aftermath.harm(each));
      const [repaired, standing] = [
        fightAgain(rules, ended.fight, 'all'),
        fightAgain(rules, ended.fight, 'none'),
      ];
      expect(harm(repaired)).toEqual(machines.map(() => 0));
      expect(harm(standing)).toEqual(harm(after.fight));
      expect([faultIn(rules, repaired), faultIn(rules, standing)]).toEqual([undefined, undefined]);
      const again = withAction(rules, newHistory(standing), { move: 'end' }, dice());
      expect(again.fight.ended.kills).toEqual({});
    }));

  test('the overview can always be drawn', () =>
    always(({ after: { fight } }) => {
      const ids = fight.machines.map(({ id }) => id);
      expect(ids).toEqual(expect.arrayContaining(whoseMove(rules, fight)));
      for (const machine of fight.machines) {
        expect(rules.status(machine, fight)).not.toMatch(/^$|undefined|NaN/);
        for (const { left } of Object.values(rules.damage(machine))) {
          expect(left).toBeGreaterThanOrEqual(0);
        }
      }
    }));
}
