import { describe, expect, test } from 'vitest';
import { range } from '@/core/numbers';
import { twelveTube } from '../testing/designs';
import { after, CREW, inPlay, job, nextTurn, staged } from '../testing/play';
import { missileWalkerFightRules as rules } from './rules';
import { inPictureOrder } from './search';

const CLOAK = ['changeScreen', { screen: 'cloak' }];
const turns = (machine, count) => range(1, count).reduce(nextTurn, machine);

test('a walker starts at Battle Stations, charged and spun up', () => {
  const machine = inPlay();
  expect(machine.state).toMatchObject({
    alert: 'battle-stations',
    charge: 30,
    layers: 0,
    ciws: { mounts: 1, die: 8 },
    salvos: [{ missiles: 'HHHFFE' }, { missiles: 'HFFPPE' }],
    ravens: { flying: 0, aboard: 6 },
  });
  expect(rules.status(turns(machine, 2))).toBe('2♦, 2 shield layers, power 30');
});

describe('the automatic steps', () => {
  test('the reactors charge, and one layer goes up until all stand', () => {
    const seen = range(1, 4).map((count) => turns(inPlay({ charge: 10 }), count).state);
    // +6 each turn, less 2 for each layer standing.
    expect(seen.map(({ charge, layers }) => [charge, layers])).toEqual([
      [14, 1],
      [16, 2],
      [16, 3],
      [16, 3],
    ]);
  });

  test('either can be skipped, and a reactor that is off adds nothing', () => {
    const skip = (skips) => nextTurn(inPlay({ charge: 10, skips })).state;
    expect(skip({ reactors: true })).toMatchObject({ charge: 8, layers: 1 });
    expect(skip({ layer: true })).toMatchObject({ charge: 16, layers: 0 });
    expect(turns(inPlay({ charge: 10, reactorsOff: [1] }), 1).state.charge).toBe(8);
  });

  test('running under shields lasts the 10 turns that the builder gives', () => {
    const machine = turns(inPlay({ layers: 3, running: true }), 10);
    expect(machine.state).toMatchObject({ charge: 0, running: true });
    expect(turns(machine, 1).state).toMatchObject({ charge: 0, running: false, layers: 3 });
  });

  test('layers that cannot be powered are shed', () => {
    const { state, log } = turns(inPlay({ layers: 3, charge: 3, reactorsOff: [1] }), 1);
    expect(state).toMatchObject({ layers: 1, charge: 1 });
    expect(log).toContain('power for only 1 shield layer');
  });

  test('a cloak drops the shields, and stops at its own most', () => {
    const cloaked = after(inPlay({ layers: 3, progress: 'done' }), CLOAK);
    expect(cloaked.state.layers).toBe(0);
    expect(turns(cloaked, 3).state).toMatchObject({ screen: 'cloak', layers: 1 });
  });

  test.each([
    [0, 10, 13],
    [2, 10, 13],
    [3, 30, 30],
  ])(
    'cloak chosen on its own turn, from %i layers and %i power, is as if chosen before',
    (layers, charge, left) => {
      const waiting = inPlay(
        { layers, charge, progress: 'waiting' },
        { cloak: { layers: 1, draw: 3 } },
      );
      const called = (machine) => after(machine, ['callNext']);
      const late = after(called(waiting), CLOAK);
      expect(late.state).toMatchObject({ screen: 'cloak', layers: 1, charge: left });
      expect(late.state).toEqual(called(after(waiting, CLOAK)).state);
    },
  );

  test('changing back and forth gains nothing, and a skipped layer stays skipped', () => {
    const once = inPlay({ layers: 1, charge: 9 });
    expect(after(after(once, CLOAK), ['changeScreen', { screen: 'shields' }]).state).toEqual(
      once.state,
    );
    expect(after(inPlay({ layers: 2, skips: { layer: true } }), CLOAK).state.layers).toBe(0);
  });

  test('heat builds while running cold, and a condition lasts through the next turn', () => {
    const machine = inPlay({ cold: true, distracted: 2 });
    expect(turns(machine, 1).state).toMatchObject({ heat: 1, distracted: 1 });
    expect(turns(machine, 2).state).toMatchObject({ heat: 2, distracted: 0 });
  });

  test('after five turns the heat is dumped, and cannot be stored again that turn', () => {
    expect(turns(inPlay({ cold: true }), 5).state).toMatchObject({ cold: true, heat: 5 });
    const hot = turns(inPlay({ cold: true }), 6);
    expect(hot.state).toMatchObject({ cold: false, heat: 0, hot: true });
    expect(() => after(hot, ['runCold', { cold: true }])).toThrow('dumping heat');
  });
});

test('running is paid for once a turn', () => {
  const run = (machine, running) => after(machine, ['run', { running }]);
  expect(run(run(run(inPlay(), true), false), true).state.charge).toBe(27);
  expect(() => run(inPlay({ charge: 2 }), true)).toThrow('Running draws 3 power');
});

test.each([
  ['battle-stations', 30, 2, 0],
  ['general-quarters', 24, 2, 6],
  ['condition-3', 6, 0, 0],
])('%s prepares the walker, given time', (level, charge, salvos, flying) => {
  const machine = inPlay({ charge: 11, salvos: [] });
  const { state } = after(machine, ['setAlert', { level, prepared: true }]);
  expect(state).toMatchObject({ alert: level, charge, ravens: { flying }, wolves: { flying } });
  expect(state.salvos).toHaveLength(salvos);
  const sudden = after(machine, ['setAlert', { level }]);
  expect(sudden.state).toEqual({ ...machine.state, alert: level });
});

test('there is time to prepare before turns begin, and afterwards only when it is allowed, once', () => {
  const level = (id, more) => ['setAlert', { level: id, ...more }, more];
  expect(after(staged({ design: twelveTube() }), level('condition-3')).state.charge).toBe(6);
  const allowed = after(inPlay(), level('condition-3', { prepared: true }));
  expect(allowed.dials.prepared).toBe(false);
  expect(after(allowed, level('battle-stations')).state.charge).toBe(6);
});

test('Condition 3 stands down what is in the tubes, and calls the wolves in', () => {
  const out = { flying: 6, aboard: 0 };
  const launched = after(inPlay({ ravens: out, wolves: out }), ['launch', { salvo: 1 }]);
  expect(
    after(launched, ['setAlert', { level: 'condition-3', prepared: true }]).state,
  ).toMatchObject({
    salvos: [{ stage: 'launched' }],
    ravens: { flying: 6 },
    wolves: { flying: 0, aboard: 6 },
  });
});

describe('loading', () => {
  const empty = inPlay({ salvos: [] });
  const load = (missiles, crew = CREW.slinger, orders = {}) => [
    'load',
    {},
    { missiles, ...job('load', { crew, ...orders }) },
  ];

  test.each([
    ['a success', [4, 1], 'HHFFE', 0],
    ['the Wild Die’s success', [1, 4], 'HHFFE', 0],
    ['a raise', [8, 1, 2], 'HHFFE', 1],
    ['a failure', [3, 2], 'HH', 0],
  ])('%s', (_, faces, missiles, tilt) => {
    const { state, log } = after(empty, load('EFHFH'), ...faces);
    expect(state).toMatchObject({ salvos: [{ missiles }], tilt, actionsLeft: 3 });
    expect(log).toContain('Boating:');
  });

  test('the Tilt adds what there is of it, but cannot save a Critical Failure', () => {
    const machine = inPlay({ salvos: [], tilt: 3 });
    const event = load('HF', CREW.slinger, { tilt: 5 });
    expect(after(machine, event, 2, 1).log).toContain('+3 Tilt = 5, a success');
    const { state, log } = after(machine, event, 1, 1);
    expect(log).toContain('= 4, a Critical Failure');
    expect(state).toMatchObject({ tilt: 0, salvos: [{ missiles: 'H' }] });
  });

  test('it is the slinger’s only action, though an officer can load too', () => {
    const loaded = after(empty, load('HF'), 4, 1);
    const push = ['pushTilt', {}, job('other', { crew: CREW.slinger })];
    expect(() => after(loaded, push)).toThrow('no action left');
    const twice = after(loaded, load('HF', CREW.xo), 4);
    expect(() => after(twice, load('HF', CREW.skipper))).toThrow('Each battery has been loaded');
  });

  test('a second slinger is used unasked, and with no one free it is refused', () => {
    const slingers = (count) =>
      inPlay(
        { salvos: [] },
        { crew: range(1, count).map((key) => ({ key, role: 'slinger', battle: 6 })) },
      );
    const twice = (count, ...dice) =>
      after(after(slingers(count), load('H', 1), 4), load('H', 1), ...dice);
    expect(twice(2, 4).log).toContain('Slinger 2 loads');
    expect(() => twice(1)).toThrow('loading takes the whole');
    const noSlinger = inPlay({ salvos: [] }, { crew: [{ key: 1, role: 'nav' }] });
    expect(() => after(noSlinger, load('H', 1))).toThrow('takes Slinger or an officer');
  });

  test('it needs tubes that were empty as the turn began', () => {
    const launched = after(inPlay(), ['launch', { salvo: 1 }]);
    expect(() => after(launched, load('H'))).toThrow('1 missile for 0 empty tubes');
    expect(after(turns(launched, 1), load('HHHFFE'), 4, 1).state.salvos).toHaveLength(3);
  });
});

describe('crew actions', () => {
  test('there are three a turn', () => {
    const push = (machine, crew) => after(machine, ['pushTilt', {}, job('other', { crew })]);
    const spent = [CREW.skipper, CREW.nav, CREW.nose].reduce(push, inPlay());
    expect(spent.state).toMatchObject({ tilt: 3, actionsLeft: 0 });
    expect(() => push(spent, CREW.xo)).toThrow('no actions left');
    expect(push(turns(spent, 1), CREW.xo).state.tilt).toBe(4);
  });

  test('a launch draws power for each missile', () => {
    const launch = ['launch', { salvo: 1 }];
    expect(after(inPlay(), launch).state).toMatchObject({ charge: 24, actionsLeft: 2 });
    expect(() => after(inPlay({ charge: 5 }), launch)).toThrow('draws 6 power');
    // Acting early starts its turn: 5 + 6 from the reactor − 2 for a layer − 6.
    expect(after(inPlay({ charge: 5, progress: 'waiting' }), launch).state.charge).toBe(3);
  });

  test('the CIWS takes the skill of whoever configures it', () => {
    expect(
      after(inPlay(), ['configureCiws', {}, job('other', { crew: CREW.nav })]).state.ciws.die,
    ).toBe(0);
  });

  test('added power stops at the capacitors’ limit', () => {
    const event = ['addPower', {}, { power: 4 }];
    expect([20, 28].map((charge) => after(inPlay({ charge }), event).state.charge)).toEqual([
      24, 30,
    ]);
  });

  test('an untrained roll is d4−2, and being Distracted costs 2 more', () => {
    const event = ['rollSkill', { skill: 'battle' }, job('other', { crew: CREW.nav })];
    expect(after(inPlay({ distracted: 1 }), event, 4, 4, 1).log).toContain(
      '9, −2 untrained, −2 Distracted = 5, a success',
    );
  });
});

test('a salvo can be set by hand, but not to more than the tubes hold', () => {
  const set = (changes) => after(inPlay(), ['setSalvo', { salvo: 1, ...changes }]).state.salvos[0];
  expect(set({ missiles: 'FFFFFFFH', stage: 'cruising' })).toMatchObject({
    missiles: 'HFFFFFFF',
    stage: 'cruising',
  });
  expect(() => set({ missiles: 'FFFFFFF' })).toThrow('7 missiles for 6 tubes');
});

test('only the drones that are left come back', () => {
  const machine = inPlay({ wolves: { flying: 4, aboard: 1 } });
  const { state } = after(machine, ['moveDrones', { flock: 'wolves', out: false }]);
  expect(state.wolves).toEqual({ flying: 0, aboard: 5 });
});

test('the picture lists the hostile first, and the surest first', () => {
  const contacts = ['green clear', 'red weak', 'grey strong', 'red clear'].map((text, key) => {
    const [colour, strength] = text.split(' ');
    return { key, name: '', colour, strength };
  });
  expect(inPictureOrder(contacts).map(({ key }) => key)).toEqual([3, 1, 2, 0]);
});
