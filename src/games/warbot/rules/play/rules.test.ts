import { describe, expect, test } from 'vitest';
import { expectSimulated, withDice } from '@/core/testing/table';
import { derive } from '../derive';
import { bandOf, botOf } from '../testing/bots';
import { botOdds } from './odds';
import { unitsOf, warbandPlayRules, warbotPlayRules as rules } from './rules';
import { canMove, fateOf, owesWeapon, standings, workingWeapons } from './state';

/** Runs events from the start of a game, and tells how the bot then stands. */
function play(design, events, faces = []) {
  const { result: state, log } = withDice(faces, (table) =>
    events.reduce(
      (state, event) => rules.apply({ design, state }, event, table),
      rules.start(design),
    ),
  );
  expect(rules.stateSchema.parse(state)).toEqual(state);
  const bot = { figures: derive(design), state };
  return {
    bot,
    log,
    fate: fateOf(bot),
    moves: canMove(bot),
    owes: owesWeapon(bot),
    weapons: workingWeapons(bot).map(({ row }) => row.id),
    left: Object.fromEntries(standings(bot).map(({ id, left }) => [id, left])),
  };
}

const wounds = (location, count) => Array(count).fill({ type: 'wound', location });
const GUNS = ['rifle', 'cannon', 'lobber', 'sniper'];

describe('every location of every chassis', () => {
  const biped = (head, body, arm, legs) => [
    ['head', head, 'death'],
    ['body', body, 'death'],
    ['right-arm', arm, 'rifle'],
    ['left-arm', arm, 'cannon'],
    ['legs', legs, 'movement'],
  ];
  const tables = {
    light: biped(1, 2, 1, 1),
    medium: biped(2, 3, 2, 2),
    monster: biped(2, 3, 2, 2),
    heavy: [
      ['head', 3, 'choice'],
      ...biped(3, 5, 2, 3).slice(1),
      ['mount-1', 1, 'lobber'],
      ['mount-2', 1, 'sniper'],
    ],
    artillery: [
      ['head', 1, 'death'],
      ['body', 1, 'death'],
      ['mount-1', 2, 'rifle'],
    ],
  };
  const rows = Object.entries(tables).flatMap(([chassis, table]) =>
    table.map((row) => [chassis, ...row]),
  );

  test.each(rows)('%s %s: wound %i brings the loss (%s)', (chassis, location, count, loss) => {
    const guns = GUNS.slice(0, derive(botOf(chassis)).slots.length);
    const design = botOf(chassis, guns);
    const whole = { fate: 'in action', moves: true, owes: false, weapons: guns };
    expect(play(design, wounds(location, count - 1))).toMatchObject(whole);
    expect(play(design, wounds(location, count))).toMatchObject({
      fate: loss === 'death' ? 'dead' : 'in action',
      moves: loss !== 'movement',
      owes: loss === 'choice',
      weapons: guns.filter((gun) => gun !== loss),
    });
    expect(() => play(design, wounds(location, count + 1))).toThrow(/Nothing is left|is dead/);
  });
});

describe('weapons', () => {
  test.each(['right-arm', 'left-arm'])('a two-handed weapon goes with the %s', (arm) => {
    const { weapons, log } = play(botOf('light', ['halberd', 'natural-blades']), wounds(arm, 1));
    expect(weapons).toEqual(['natural-blades']);
    expect(log).toContain('Halberd is lost.');
  });

  test('Pistol whip goes with the last ranged weapon, and a repair brings both back', () => {
    const design = botOf('light', ['rifle', 'pistol-whip']);
    const events = wounds('right-arm', 1);
    expect(play(design, events).weapons).toEqual([]);
    const repaired = play(design, [...events, { type: 'repair', location: 'right-arm' }]);
    expect(repaired.weapons).toEqual(['rifle', 'pistol-whip']);
  });

  test('a Heavy Bot gives up one weapon for its head, until the head is repaired', () => {
    const design = botOf('heavy', ['rifle', 'cannon']);
    const events = [...wounds('head', 3), { type: 'forfeit', weapon: 2 }];
    expect(play(design, events)).toMatchObject({ owes: false, weapons: ['rifle'] });
    expect(() => play(design, [...events, { type: 'forfeit', weapon: 1 }])).toThrow('need not');
    expect(play(design, [...events, { type: 'repair', location: 'head' }]).weapons).toHaveLength(2);
  });
});

test.each([1, 2, 3, 4, 5, 6])('an aimed shot that rolls %i', (face) => {
  const aim = (location) => play(botOf('medium'), [{ type: 'aim', location }], [face]).left;
  expect(aim('head').head).toBe(face >= 5 ? 1 : 2);
  expect(aim('body').body).toBe(face === 6 ? 2 : 3);
});

describe('Self repair and Advanced AI', () => {
  const back = { type: 'return' };

  test('a killed bot goes into reserve, and returns whole', () => {
    const design = botOf('light', ['rifle'], ['self-repair']);
    const events = [...wounds('right-arm', 1), ...wounds('head', 1)];
    expect(play(design, events).fate).toBe('in reserve');
    expect(play(design, [...events, back])).toMatchObject({
      fate: 'in action',
      weapons: ['rifle'],
    });
    expect(() => play(botOf('light'), [...events, back])).toThrow('not in reserve');
  });

  test('an Advanced AI’s head is never repaired', () => {
    const design = botOf('medium', [], ['self-repair', 'advanced-ai']);
    const dent = wounds('head', 1);
    expect(() => play(design, [...dent, { type: 'repair', location: 'head' }])).toThrow(
      'cannot be repaired',
    );
    expect(play(design, [...dent, ...wounds('body', 3), back]).left).toMatchObject({
      head: 1,
      body: 3,
    });
    expect(play(design, wounds('head', 2)).fate).toBe('dead');
  });

  test('a headless Heavy Bot with Advanced AI returns without its weapon', () => {
    const design = botOf('heavy', ['rifle', 'cannon'], ['self-repair', 'advanced-ai']);
    const events = [
      ...wounds('head', 3),
      { type: 'forfeit', weapon: 1 },
      ...wounds('body', 5),
      back,
    ];
    expect(play(design, events)).toMatchObject({ fate: 'in action', weapons: ['cannon'] });
  });
});

test('Om nom gains a wound for each 6, on a location that still stands', () => {
  const design = botOf('monster', [], ['om-nom']);
  const feed = { type: 'feed', kills: 7 };
  const faces = [1, 2, 3, 4, 5, 6, 6];
  const gain = (location) => ({ type: 'gain', location });
  expect(play(design, [feed, gain('body'), gain('body')], faces).left.body).toBe(5);
  expect(() => play(design, [feed, gain('body'), gain('body'), gain('head')], faces)).toThrow(
    'no wound',
  );
  expect(() => play(design, [...wounds('legs', 2), feed, gain('legs')], faces)).toThrow(
    'Nothing is left',
  );
  expect(() => play(botOf('monster'), [feed])).toThrow('does not have Om nom');
});

describe('odds', () => {
  const design = botOf('medium', [], ['om-nom']);
  const start = rules.start(design);
  const chances = botOdds({ figures: derive(design), state: start }, 4, 2).map(
    ({ chance }) => chance,
  );
  const shoot = (location, shots, wanted) => (table) => {
    let state = start;
    for (let shot = 0; shot < shots && state.left[location] !== wanted; shot++) {
      state = rules.apply({ design, state }, { type: 'aim', location }, table);
    }
    return state.left[location] === wanted;
  };

  test.each([
    ['hitting the head', 0, 1 / 3, shoot('head', 1, 1)],
    ['2 head hits in 4', 1, 33 / 81, shoot('head', 4, 0)],
    ['hitting the body', 2, 1 / 6, shoot('body', 1, 2)],
    ['3 body hits in 4', 3, 21 / 1296, shoot('body', 4, 0)],
    [
      'a gain from 2 kills',
      4,
      11 / 36,
      (table) =>
        rules.apply({ design, state: start }, { type: 'feed', kills: 2 }, table).unplaced > 0,
    ],
  ])('%s', (_, line, byHand, trial) => {
    expect(chances[line]).toBeCloseTo(byHand, 12);
    expectSimulated(chances[line], trial, 4000);
  });
});

test('each copy in a warband has its own wounds', () => {
  const design = bandOf([
    [2, botOf('light', [], ['self-repair'])],
    [1, { ...botOf('heavy'), name: 'Ox' }],
  ]);
  const event = { type: 'wound', location: 'head', unit: 1 };
  const { result: state, log } = withDice([], (table) =>
    warbandPlayRules.apply({ design, state: warbandPlayRules.start(design) }, event, table),
  );
  expect(log).toContain('Test 2 · A wound to the head: destroyed');
  expect(unitsOf({ design, state }).map((unit) => `${unit.label}: ${fateOf(unit)}`)).toEqual([
    'Test 1: in action',
    'Test 2: in reserve',
    'Ox: in action',
  ]);
  expect(warbandPlayRules.status({ design, state })).toBe('2 of 3 bots in action, 1 in reserve');
});
