import { expect, test } from 'vitest';
import { fightsOf } from '.';

function fightOf(game, design, ...states) {
  const play = {
    game,
    design: { name: 'A', ...design },
    copy: 1,
    savedAt: 1,
    revision: 1,
    log: [],
  };
  const plays = states.map((state, index) => ({ ...play, id: 'a', startedAt: index, state }));
  return fightsOf(plays)[0].entry.fight;
}

test('a walker keeps its whole state', () => {
  const kept = {
    ...{ speed: 40, reverse: true, status: -4, twist: -30 },
    left: { leftLeg: 5, 'front.plastic': 3, '8.1.load0': 7, 2: 1 },
  };
  const old = {
    ...{ ...kept, turn: 14, podsLost: [4] },
    waiting: [
      { kind: 'control', difficulty: 1, speed: 45, status: -3 },
      { kind: 'crash', difficulty: 3, speed: 40 },
      { kind: 'buckle', dice: '1d3+5' },
    ],
    thisTurn: { speedChange: -5, twistChange: -15, asterisks: 2, legsRolled: ['leftLeg'] },
  };
  const { turn, machines } = fightOf('walker', {}, old);
  expect(turn).toBe(14);
  expect(machines[0].state).toMatchObject({
    ...{ ...kept, gone: ['4'] },
    waiting: [
      { roll: 'control', trouble: { difficulty: 1, speed: 45, status: -3 } },
      { roll: 'crash', trouble: { difficulty: 3, speed: 40, status: -4 } },
      { roll: 'buckle 1d3+5' },
    ],
    thisTurn: { speedChange: -5, twisted: 15, aim: -6, rolled: ['strain leftLeg'] },
  });
});

test('Gears keep their whole states, and the fight takes the latest turn', () => {
  const state = { fallen: true, armour: 9, rounds: { 1: 7 }, pending: { penalty: 2, die: 1 } };
  const fight = fightOf('gear', { armour: 15 }, { ...state, turn: 14 }, { ...state, turn: 3 });
  expect([fight.turn, ...fight.machines.map((each) => each.state)]).toEqual([14, state, state]);
});

test('a missile walker’s salvos take their stages, and its weather goes to the fight', () => {
  const kept = { charge: 9, wounds: 2, tilt: 4, heat: 3, distracted: 1 };
  const salvos = [
    {},
    { launchedOn: 5 },
    { launchedOn: 4 },
    { launchedOn: 4, cruisedOn: 5 },
    { launchedOn: 2 },
  ];
  const fight = fightOf(
    'missile-walker',
    { crew: [{ key: 2, wildCard: true }] },
    { ...kept, salvos, turn: 5, conditions: { weather: -2, havoc: 'basic' } },
    { ...kept, salvos, turn: 0, conditions: { weather: 0, havoc: 'layered' } },
  );
  const [{ state }] = fight.machines;
  expect(state).toMatchObject({ ...kept, bennies: { 2: 3 } });
  expect(state.salvos.map(({ stage }) => stage)).toEqual([
    'spun up',
    'launched',
    'ready to attack',
    'cruising',
    'cruising, ready to attack',
  ]);
  expect(fight).toMatchObject({
    turn: 5,
    shared: { conditions: { weather: -2, havoc: 'layered', ecm: -2 } },
  });
});
