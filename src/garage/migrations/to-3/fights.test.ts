import { deflateSync, strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { goneTo } from '@/core/fight/history';
import { fightTo3, MIGRATIONS } from './fights';

const ox = { id: '1', game: 'toy', design: { dp: 10 }, state: { hits: 3 }, dials: {} };
const step = (changes) => ({ verdict: '', lines: [], rolls: [], changes });
const hits = (count) => step({ machines: { 1: { state: { hits: [count] } } } });
const entry = {
  ruleSet: 'toys',
  fight: { turn: 1, shared: {}, machines: [ox], joined: 1 },
  done: 2,
  pages: [[hits(0), hits(1), step({ machines: { 2: [{ ...ox, id: '2' }] }, joined: [2] })]],
};

test('a log still undoes and redoes after its states change their shape', () => {
  const snapshot = ({ machines }) => {
    for (const machine of machines)
      machine.state = { left: machine.design.dp - machine.state.hits };
  };
  let history = fightTo3(entry, { toys: snapshot });
  const statesAt = (done) => (history = goneTo(history, done)).fight.machines.map((m) => m.state);
  expect([2, 0, 1, 3, 2].map(statesAt)).toEqual([
    [{ left: 7 }],
    [{ left: 10 }],
    [{ left: 9 }],
    [{ left: 7 }, { left: 7 }],
    [{ left: 7 }],
  ]);
  expect(history.fight.joined).toBe(2);
});

test('a page that inflates without end is refused', () => {
  const page = btoa(strFromU8(deflateSync(new Uint8Array(21_000_000).fill(32)), true));
  expect(() => fightTo3({ ...entry, pages: [page] })).toThrow('Its log is damaged.');
});

test('blindness and a magazine switch move from the dials to the state', () => {
  const machines = [
    { state: { thisTurn: {} }, dials: { circumstances: ['lit', 'blinded'], loads: { 2: 1 } } },
    { state: { thisTurn: {} }, dials: { circumstances: [], loads: {}, volley: '2' } },
  ];
  MIGRATIONS['car-wars']({ machines });
  expect(machines).toEqual([
    { state: { thisTurn: { blinded: true }, loads: { 2: 1 } }, dials: { circumstances: ['lit'] } },
    { state: { thisTurn: {} }, dials: { circumstances: [] } },
  ]);
});

test('a skipped automatic step stays skipped', () => {
  const machines = [true, false].map((layer) => ({
    state: { charge: 9 },
    dials: { ap: 2, steps: { reactors: true, layer } },
  }));
  MIGRATIONS['missile-walker']({ machines });
  expect(machines).toEqual([
    { state: { charge: 9 }, dials: { ap: 2 } },
    { state: { charge: 9, skips: { reactors: false, layer: true } }, dials: { ap: 2 } },
  ]);
});
