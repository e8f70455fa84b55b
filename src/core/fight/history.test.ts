import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { answeredDice } from '../dice';
import { Refusal } from '../refusal';
import { diceOf } from '../testing/table';
import { goneTo, momentsOf, newHistory, withAction, withDials } from './history';
import { newFight, nextId } from './roster';

const rules = {
  schemas: {
    state: z.object({ hits: z.int().check(z.lte(9)) }),
    dials: z.object({}),
    shared: z.object({}),
  },
  moves: {
    put: (fight, it) => void (fight.machines[0].state.it = it),
    draw: (fight, _args, { lot, total }) =>
      void (fight.machines[0].state.it = [lot(54), total(2, 6, 'to hit'), lot(53)]),
    wait: (fight) => void Object.assign(fight, { turn: 4, shared: { phase: 3, rain: true } }),
  },
  isOut: () => false,
  aftermath: { harm: ({ state }) => state.hits },
  startShared: () => ({ phase: 1, rain: false }),
  settingsOf: ({ rain }) => ({ rain }),
  start: () => ({ state: { hits: 0 }, dials: { range: 1 } }),
};
const entrant = { game: 'toy', design: { name: 'Ox' } };
const start = newHistory(newFight(rules, [entrant, entrant, entrant]));

const step = (history, move, args?) => withAction(rules, history, { move, args }, () => []);
const hit = (history, machine, value) =>
  step(history, 'set', { machine, path: ['hits'], value, label: 'Hits' });
const labels = ({ fight }) => fight.machines.map(({ label }) => label);

test('a step keeps only the values that it replaced', () => {
  const [{ lines, changes }] = hit(start, '2', 3).steps;
  expect(lines).toEqual(['Ox 2 · Hits: 3']);
  expect(changes).toEqual({ machines: { 2: { state: { hits: [0] } } }, tally: [] });
});

test('any change to a state is undone and redone exactly', () => {
  const key = fc.constantFrom('a', 'b', '0');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, '', null, false),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (one, other) => {
      const after = step(step(start, 'put', one), 'put', other);
      const undone = goneTo(after, 1);
      expect(after.fight.machines[0].state.it).toEqual(other);
      expect(undone.fight.machines[0].state.it).toEqual(one);
      expect(goneTo(undone, 2).fight).toEqual(after.fight);
    }),
    { numRuns: 500 },
  );
});

test('undo leaves alone what was dialled in since, and dialling leaves Redo alone', () => {
  const undone = goneTo(withDials(rules, hit(start, '1', 3), '1', { range: 8 }), 0);
  expect(undone.fight.machines[0]).toMatchObject({ state: { hits: 0 }, dials: { range: 8 } });
  const redone = goneTo(withDials(rules, undone, '1', { range: 9 }), 1);
  expect(redone.fight.machines[0]).toMatchObject({ state: { hits: 3 }, dials: { range: 9 } });
});

test('a new step drops those that were undone', () => {
  const { steps } = hit(goneTo(hit(hit(start, '1', 1), '1', 2), 1), '3', 5);
  expect(steps.map(({ lines }) => lines[0])).toEqual(['Ox · Hits: 1', 'Ox 3 · Hits: 5']);
});

test('a machine that was removed comes back to its place', () => {
  const removed = step(start, 'remove', { machine: '2' });
  expect(labels(removed)).toEqual(['Ox', 'Ox 3']);
  expect(labels(goneTo(removed, 0))).toEqual(['Ox', 'Ox 2', 'Ox 3']);
  expect(() => hit(removed, '2', 1)).toThrow('no longer in the fight');
});

test('a state that would not open again, and a label that is taken, are refused', () => {
  expect(() => hit(start, '1', 10)).toThrow(Refusal);
  expect(() => step(start, 'relabel', { machine: '1', label: ' Ox  2' })).toThrow('already');
});

test('a reset mends every machine and keeps the settings', () => {
  const played = step(hit(start, '1', 3), 'wait');
  expect(step(played, 'reset').fight).toEqual({
    ...start.fight,
    shared: { phase: 1, rain: true },
  });
});

test('the id of a machine whose joining was undone is not given again', () => {
  const add = (history) => step(history, 'add', { machine: nextId(history.fight), entrant });
  const { fight } = add(goneTo(add(start), 0));
  expect(fight.machines.map(({ id }) => id)).toEqual(['1', '2', '3', '5']);
});

test('a step keeps its action, its lots and a total that was entered, and so plays again', () => {
  const drawn = withAction(rules, start, { move: 'draw' }, answeredDice([[40], [9], [7]]));
  const [logged] = drawn.steps;
  expect(logged).toMatchObject({
    action: { move: 'draw' },
    lots: [40, 7],
    rolls: [['to hit', 2, 6, [9]]],
  });
  expect(withAction(rules, start, logged.action, diceOf(logged))).toEqual(drawn);
});

test.each(['fly', 'constructor'])('“%s” is refused, as no move of these rules', (move) => {
  expect(() => step(start, move)).toThrow('no move called');
});

test('a replay has every moment up to the present, and stops short of damage in the log', () => {
  const history = goneTo(hit(hit(hit(start, '1', 1), '1', 2), '1', 3), 2);
  const hits = (of) => momentsOf(rules, of).map(({ fight }) => fight.machines[0].state.hits);
  expect(hits(history)).toEqual([0, 1, 2]);
  for (const changes of [{ machines: { 1: { state: { hits: [99] } } } }, { machines: { 9: {} } }]) {
    expect(hits({ ...history, steps: history.steps.with(0, { changes }) })).toEqual([1, 2]);
  }
});

test('a free-for-all gives each machine a side, and is refused when they run out', () => {
  const sides = step(start, 'freeForAll').fight.machines.map(({ side }) => side);
  expect(sides).toEqual(['Red', 'Blue', 'Green']);
  const crowd = newHistory(newFight(rules, Array(9).fill(entrant)));
  expect(() => step(crowd, 'freeForAll')).toThrow(Refusal);
});
