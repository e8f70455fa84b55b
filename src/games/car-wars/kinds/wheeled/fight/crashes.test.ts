import { describe, expect, test } from 'vitest';
import { isOut } from '@/games/car-wars/fight/crew';
import { handlingClass } from '@/games/car-wars/fight/movement/handling';
import { statusOf } from '@/games/car-wars/fight/record';
import { diceText } from '@/games/car-wars/fight/rolls';
import { ramDamage } from '@/games/car-wars/fight/tables';
import {
  armed,
  bout,
  car,
  crashing,
  cycle,
  driver,
  EASY,
  LONG,
  twoDice,
  walker,
  weighing,
} from '@/games/car-wars/fight/testing/bout';
import { forcedText } from '@/games/car-wars/fight/movement/skids';

const TYRE = 'tyre.front-left.1';
const FACINGS = { front: 30, back: 30, left: 30, right: 30, top: 30, underbody: 30 };
const plated = (fields = {}) => car({ armour: { plastic: FACINGS }, ...fields });
const each = (face) => [face, face, face, face];

describe('Crash Table 1', () => {
  // At 40 mph a D3 rolls 2d unmodified.
  const crash = (total, ...faces) =>
    bout([plated(), crashing(40, 3)]).roll(...twoDice(total), ...faces);

  test.each([
    [2, 'Trivial skid.', 40, undefined, -3],
    [4, 'Minor skid.', 35, undefined, -6],
    [6, 'Moderate skid.', 30, 8, -6],
    [8, 'Severe skid.', 20, 7, null],
  ])('%d: %s', (total, verdict, speed, tyre, aim) => {
    const { state, ...b } = crash(total);
    expect([b.verdict, state.speed, state.left[TYRE], state.thisTurn.aim]).toEqual([
      verdict,
      speed,
      tyre,
      aim,
    ]);
  });

  test('a skid shows on the next move, and the one that follows it on the move after', () => {
    const b = crash(8);
    const shown = () => [forcedText(b.make('nextPhase').unit), b.state.speed];
    expect([shown(), shown()]).toEqual([
      ['', 20],
      ['Severe skid', 20],
    ]);
    b.endTurn();
    expect(b.state).toMatchObject({ speed: 15, thisPhase: { crash: 1 }, thisTurn: { aim: -6 } });
    expect(b.state.crash).toBeUndefined();
  });

  test('of results that overlap only the worst counts', () => {
    const { waiting } = crashing(40, 3);
    const twice = (first, second) => {
      const b = bout([plated(), { speed: 40, waiting: [...waiting, ...waiting] }]);
      const { state } = b.roll(...twoDice(first)).roll(...twoDice(second));
      return [state.speed, state.left[TYRE]];
    };
    expect([twice(6, 8), twice(8, 6), twice(6, 6)]).toEqual([
      [20, 7],
      [20, 7],
      [30, 8],
    ]);
  });

  test('off-road it is at −3', () => {
    const b = bout([plated(), crashing(40, 3)]).make('setConditions', { ground: 'offRoad' });
    expect(b.roll(2, 3).verdict).toBe('Trivial skid.');
  });

  test('a spinout slows by 20 mph a turn until a control roll at −6 ends it', () => {
    const b = crash(9, ...each(2));
    expect(() => b.make('changeSpeed', { speed: 35 })).toThrow('spinning');
    expect(b.endTurn().state).toMatchObject({
      speed: 20,
      left: { [TYRE]: 7 },
      thisTurn: { aim: null },
    });
    expect(statusOf(b.roll(3).unit)).toMatch(/^20 mph/);
  });

  test('a roll takes 1d on a new side each move, and on each tyre when it comes upright', () => {
    const b = crash(11, 4);
    expect(b.state).toMatchObject({ fallen: 'right', left: { 'right.plastic': 26 } });
    // It moves in phases 2, 3 and 5, and then in the next turn's first.
    b.endTurn(5, 6, ...each(1));
    expect(b.state).toMatchObject({
      speed: 20,
      left: { 'top.plastic': 25, 'left.plastic': 24, [TYRE]: 8 },
    });
    expect(statusOf(b.endTurn(1).unit)).toMatch(/^Overturned/);
  });

  test('13 burns on 4 to 6, and a cycle is wrecked', () => {
    expect(bout([plated(), crashing(40, 4)]).roll(6, 6, 4, 1).state.fires).toEqual(['body']);
    const b = bout([cycle(), crashing(20, 5)]).roll(6, 5, 1, 6, 6, 1);
    expect(statusOf(b.endTurn().unit)).toMatch(/^Wrecked/);
  });

  test('15 vaults: 3d off the leading tyres, a landing, and 1 to all aboard past their armour', () => {
    const suited = plated(driver({ gear: [{ part: 'body-armour' }] }));
    const b = bout([suited, crashing(40, 6)]).roll(6, 6, 3, 1, 1, 1, 2, 2, 2, 3, 3, 3, 5, 1);
    expect(b.state.left).toEqual({
      [TYRE]: 6,
      'tyre.front-right.1': 3,
      'top.plastic': 21,
      1: 2,
      'right.plastic': 29,
    });
  });
});

test.each([
  [2, 3, 'Minor fishtail', -3, 0],
  [5, 3, 'Major fishtail', -6, 0],
  [9, 3, 'Minor fishtail', null, 1],
  [11, 3, 'Major fishtail', null, 1],
  [12, 6, 'Major and minor fishtail', null, 1],
])('Crash Table 2: %d at D%d is a %s', (total, difficulty, name, aim, more) => {
  const b = bout([car(), crashing(40, difficulty, 'hazard')]).roll(...twoDice(total), 6);
  expect(b.verdict).toMatch(new RegExp(`^${name}: .* to the right`));
  expect([b.state.thisTurn.aim, b.state.waiting.length]).toEqual([aim, more]);
});

describe('tyres', () => {
  const shoot = (b, where, points = 9, ...faces) =>
    b.hit({ part: `wheel.${where}` }, points, ...faces);

  test('a guard is in the way on 1 to 4, a cycle’s on 1 to 5, and the excess reaches the tyre', () => {
    const wheels = { back: { part: 'solid', guards: { points: 3 } } };
    expect(shoot(bout(car({ wheels })), 'back-left', 5, 4).state.left).toEqual({
      'guards.back-left': 0,
      'tyre.back-left.1': 10,
    });
    expect(shoot(bout(cycle({ wheels })), 'back', 2, 5).state.left).toEqual({ 'guards.back': 1 });
  });

  test('one of a pair is a D2', () => {
    expect(shoot(bout(car({ sixWheels: true })), 'back-left').state).toMatchObject({
      status: -1,
      gone: [],
    });
  });

  test('one worn out costs 2 HC, and keeps its wheel', () => {
    const b = bout([car(), { speed: 35, left: { [TYRE]: 2 } }]).make('changeSpeed', { speed: 0 });
    expect([b.state.status, b.state.gone, handlingClass(b.unit, b.fight.shared)]).toEqual([
      -6,
      [],
      1,
    ]);
    // It still recovers at its old HC as this turn ends.
    expect(b.roll(6).endTurn().state.status).toBe(-3);
    expect(b.endTurn().state.status).toBe(-2);
  });

  test('two wheels gone, or a cycle’s one, mean the first table, no control and −30 mph a turn', () => {
    const b = shoot(bout([car(), { speed: 40, gone: ['wheel.back-left'] }]), 'front-left');
    expect(b.verdict).toContain('Crash Table 1 is due');
    expect(() => b.make('waiveDue').make('changeSpeed', { speed: 35 })).toThrow('missing wheels');
    expect(b.endTurn().state.speed).toBe(10);
    expect(shoot(bout([cycle(), { speed: 40 }]), 'front').verdict).toContain(
      'Crash Table 1 is due',
    );
  });
});

describe('counters', () => {
  const over = (b, counter, ...faces) => b.make('runOver', { counter }, ...faces);
  const moving = (design, state = {}) => bout([design, { speed: 20, ...state }]);

  test('debris is a D1 once a phase, with 1d−3 to each tyre every time', () => {
    const { state } = over(over(moving(car()), 'debris', 5, 1, 1, 1), 'debris', ...each(4));
    expect([state.status, state.left[TYRE]]).toEqual([2, 6]);
  });

  test('to a walker debris is a D0, which calls for no roll, and an obstacle a D1', () => {
    const b = bout([EASY, { speed: 60, status: -3 }]);
    expect(over(b, 'debris').state).toMatchObject({ status: -3, waiting: [] });
    expect(over(b, 'obstacle').state).toMatchObject({ status: -4, left: {} });
  });

  test.each([
    [car(), false, 4],
    [car(), true, 2],
    [EASY, false, 5],
    [EASY, true, 3],
  ])('setting off %#', (design, adjacent, most) => {
    const pass = (face) => moving(design).make('runOver', { counter: 'spikes', adjacent }, face);
    expect(pass(most + 1).verdict).toBe('They are not set off.');
    expect(() => pass(most)).toThrow('Damage needs 1d6');
  });

  test('spikes do 1d to each tyre, half to a solid, and are no hazard', () => {
    const { state } = over(
      moving(car({ wheels: { front: { part: 'solid' }, back: { part: 'heavy-duty' } } })),
      'spikes',
      1,
      ...each(5),
    );
    expect([state.status, state.left[TYRE], state.left['tyre.back-left.1']]).toEqual([3, 10, 1]);
  });

  test('mines do 2d underneath and 1d to each tyre or leg, as a hit', () => {
    expect(over(moving(plated()), 'mines', 4, 3, 3, ...each(1)).state).toMatchObject({
      status: 0,
      left: { 'underbody.plastic': 24, [TYRE]: 8 },
    });
    expect(over(moving(EASY), 'mines', 5, 1, 1, 2, 3).state.left).toEqual({
      ...{ 'underbody.plastic': 23, 'leftLeg.plastic': 33, 'rightLeg.plastic': 32 },
    });
  });

  test('oil alone is no hazard, but flaming oil is D1 + D2 and may start a fire', () => {
    expect(over(moving(car()), 'oil').state.status).toBe(3);
    const { state } = over(moving(plated()), 'flaming-oil', 4, ...each(2));
    expect(state).toMatchObject({
      status: 0,
      left: { 'underbody.plastic': 28 },
      heat: [{ modifier: 3 }],
    });
  });

  test('paint is −2 to hit for this turn and three more', () => {
    const b = over(moving(car(armed({ part: 'machine-gun' }))), 'paint').dial({ target: 'ground' });
    expect([b.endTurn().endTurn().endTurn().needs('2'), b.endTurn().needs('2')]).toEqual([
      [5],
      [3],
    ]);
  });
});

describe('a collision', () => {
  const rammed = (b, type, weight, ...faces) =>
    b.make(
      'collide',
      { type, side: 'right', rammed: true, other: { weight, speed: 40 } },
      ...faces,
    );
  const legs = ({ state }) => [state.left['leftLeg.plastic'], state.left['rightLeg.plastic']];

  test.each([
    [0, '1d−4'],
    [5, '1d−4'],
    [10, '1d−2'],
    [15, '1d−1'],
    [20, '1d'],
    [30, '1d'],
    [35, '2d'],
    [65, '8d'],
    [67.5, '8d'],
  ])('at %d mph does %s', (speed, dice) => {
    expect(diceText(ramDamage(speed))).toBe(dice);
  });

  test.each([
    [2000, 3],
    [2001, 7],
    [4000, 7],
    [4001, 11],
    [8000, 11],
    [8001, 22],
    [12_000, 22],
    [12_001, 33],
  ])('from a walker’s side by %d lb, rolling 11, puts %d on one leg', (weight, points) => {
    const b = rammed(bout(EASY), 'tBone', weight, 4, 4, 3);
    expect(legs(b)).toEqual([undefined, 35 - points]);
    expect(b.verdict).toContain('The other vehicle takes 22');
  });

  test('from its front or back is shared, with a die for an odd point', () => {
    expect(legs(rammed(bout(LONG), 'headOn', 5000, 4, 4, 4))).toEqual([24, 24]);
    expect(legs(rammed(bout(LONG), 'rearEnd', 5000, 4, 4, 3, 5))).toEqual([25, 24]);
  });

  test('bare leg DP stops 3 a point, and wears by a third of that or half of itself', () => {
    expect(rammed(bout(walker()), 'tBone', 5000, 4, 4, 2).state.left).toEqual({ rightLeg: 6 });
    // 32 damage: 30 stopped for 5 DP, and 2 past.
    expect(rammed(bout(walker()), 'tBone', 9000, 6, 6, 4).state.left).toEqual({ rightLeg: 3 });
    expect(
      rammed(bout([walker(), { speed: 10, left: { rightLeg: 1 } }]), 'tBone', 5000, 1, 1, 1).state
        .fallen,
    ).toBe('right');
  });

  test('walking into a vehicle halves the damage both ways', () => {
    const walk = (speed, ...faces) =>
      bout([EASY, { speed }], weighing(5000, plated())).make(
        'collide',
        { type: 'tBone', other: { machine: '2' } },
        ...faces,
      );
    const b = walk(40, 5, 4, 4);
    expect([legs(b), b.other.left]).toEqual([[32, 32], { 'left.plastic': 17 }]);
    expect(() => walk(0)).toThrow('must be moving');
  });

  test('is shared among the weapons and then the places inside, past body armour', () => {
    const design = car({
      ...armed({ part: 'machine-gun', count: 2, place: 'right' }),
      ...driver({ gear: [{ part: 'body-armour' }] }),
    });
    expect(rammed(bout(design), 'tBone', 5000, 4, 4, 4).state.left).toEqual({
      2.1: 0,
      2.2: 0,
      plant: 8,
      1: 1,
    });
  });

  test('a safety seat halves it', () => {
    const b = rammed(bout(car(driver({ options: ['safety-seat'] }))), 'tBone', 5000, 2, 2, 2);
    expect(b.state.left).toEqual({ plant: 8, 1: 2 });
  });

  test('two ramplates cancel', () => {
    const ram = [
      weighing(5000, plated({ accessories: [{ key: 9, part: 'ramplate' }] })),
      { speed: 10 },
    ];
    const b = bout(ram, ram).make('collide', { type: 'headOn', other: { machine: '2' } }, 5);
    expect([b.state.left, b.other.left]).toEqual([
      { 'front.plastic': 25 },
      { 'front.plastic': 25 },
    ]);
  });

  test('a fixed object returns what it takes, up to its DP, and unbroken stops the vehicle', () => {
    const into = (dp) =>
      bout([weighing(5000, plated()), { speed: 40 }]).make(
        'collide',
        { type: 'headOn', other: { dp } },
        4,
        4,
        4,
      ).state;
    expect(into(20)).toMatchObject({ speed: 0, status: -1, left: { 'front.plastic': 18 } });
    expect(into(5)).toMatchObject({ speed: 40, status: 2, left: { 'front.plastic': 25 } });
  });

  test('a pedestrian is a D3, and does a fifth of the damage', () => {
    const b = bout([weighing(5000, plated()), { speed: 40 }]).make(
      'collide',
      { type: 'headOn', other: 'pedestrian' },
      4,
      4,
      4,
    );
    expect(b.state).toMatchObject({ speed: 40, status: 0, left: { 'front.plastic': 28 } });
  });

  test('concussion, if chosen, stuns for the rest of the turn and adds D2', () => {
    const b = bout([weighing(5000, plated()), { speed: 40, status: 9 }]).make('setConditions', {
      concussion: true,
    });
    b.make('collide', { type: 'headOn', other: { dp: 99 } }, 1, 1, 1, 1, 2);
    expect(b.verdict).toContain('Driver is stunned');
    expect(b.state.status).toBe(-3);
    expect(() => b.make('changeSpeed', { speed: 5 })).toThrow('Nobody is at the controls');
    expect(b.endTurn().make('changeSpeed', { speed: 5 }).state.speed).toBe(5);
  });
});

test('a rolling car is not out until it comes to rest off its wheels', () => {
  const rolling = { fallen: 'right', crash: { row: 5, suffered: true } };
  const out = (design, speed) => isOut(bout([design, { ...rolling, speed }]).unit);
  expect([out(car(), 40), out(car(), 0), out(cycle(), 40)]).toEqual([false, true, true]);
});

test('a spoiler counts at a starting speed of 70, and not once it has slowed', () => {
  const b = bout(car({ suspension: 'improved', accessories: [{ key: 9, part: 'spoiler' }] }));
  expect(b.make('setSpeed', { speed: 70 }).state.status).toBe(3);
  expect(b.make('changeSpeed', { speed: 60 }).state.status).toBe(2);
});
