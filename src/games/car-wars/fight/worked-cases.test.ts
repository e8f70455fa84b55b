import { expect, test } from 'vitest';
import { handlingClass } from './movement/handling';
import { armed, bout, car, cycle, driver, EASY, weighing } from './testing/bout';

const tyres = ({ left }) =>
  ['front-left', 'front-right', 'back-left', 'back-right'].map((at) => left[`tyre.${at}.1`]);
const plated = (points, fields = {}) =>
  car({
    armour: { plastic: { front: points, back: points, left: points, right: points } },
    ...fields,
  });

test('reflexes, and a bend on oil', () => {
  const b = bout([car({ suspension: 'improved', ...driver({ driverSkill: 1 }) }), { speed: 60 }]);
  expect(b.make('rollReflexes', {}, 4).state.status).toBe(3);
  b.make('runOver', { counter: 'oil' }).make('manoeuvre', { name: '45° bend' });
  expect(b.log).toContain('D5');
  expect(b.state.status).toBe(-2);
  expect(b.roll(2).verdict).toBe('Control is kept.');
  expect(b.log).toContain('needing 2');
  expect(b.endTurn().state.status).toBe(2);
});

test('braking from 70 to 35', () => {
  const b = bout([car(), { speed: 70 }]).make('changeSpeed', { speed: 35 });
  expect(b.state.status).toBe(-4);
  expect(b.roll(3).log).toContain('needing 4');
  expect(b.roll(1, 1).verdict).toBe('Severe skid.');
  expect(b.log).toContain('= 8');
  expect([b.state.speed, ...tyres(b.state)]).toEqual([15, 5, 5, 5, 5]);
});

test('a chase', () => {
  const chaser = car({
    ...driver({ gunnerSkill: 1, options: ['hi-res-computer'] }),
    ...armed({ part: 'vulcan-machine-gun' }),
  });
  const b = bout([chaser, { speed: 60 }], [plated(20, { body: 'compact' }), { speed: 80 }]);
  b.dial({ range: 9, smoke: 0.75, side: 'back' }).fire('2', 1, 1).endTurn();
  expect(b.needs('2')).toEqual([8]);
  expect(b.dial({ side: 'left' }).needs('2')).toEqual([13]);
  expect(b.dial({ side: 'back' }).fire('2', 4, 4, 2, 1).verdict).toBe('Hit: 3 to the back.');
});

test('a wound', () => {
  const b = bout([plated(4, driver({ gear: [{ part: 'body-armour' }] })), { speed: 60 }]);
  b.make('takeHit', { side: 'left', kind: 'plain', damage: { dice: 2, bonus: 0 } }, 4, 4, 3);
  expect(b.state).toMatchObject({
    status: -1,
    waiting: [],
    left: { 'left.plastic': 0, '1.suit': 0, 1: 2 },
  });
  expect(b.verdict).toBe('Hit: 8 to the left side. Driver is wounded.');
});

test('a tyre', () => {
  const guarded = car({ wheels: { back: { guards: { points: 10 } } } });
  const b = bout([guarded, { speed: 50 }]).hit({ side: 'left', part: 'wheel.back-left' }, 4, 5);
  expect(b.log).toContain('D1. Status 3 → 2; at 50 mph, safe');
  expect(b.state).toMatchObject({ status: -6, gone: ['wheel.back-left'] });
  expect(b.roll(4).log).toContain('needing 5');
  expect(b.roll(2, 3, 1).verdict).toContain('Minor fishtail');
  expect(b.log).toContain('= 9');
  expect(b.roll(1, 1).verdict).toBe('Moderate skid.');
  expect(b.log).toContain('= 6');
  expect(handlingClass(b.endTurn().unit, b.fight.shared)).toBe(0);
});

test('a cycle hit from the side', () => {
  const b = bout([cycle(), { speed: 30 }]).hit({ side: 'left' }, 5, 3, 4);
  expect(b.state).toMatchObject({ left: { plant: 0 }, status: 1 });
  expect(b.log).toContain('2 is lost');
  expect(b.endTurn(2).verdict).toContain('Cycle catches fire.');
});

test('a fire', () => {
  const firer = car(armed({ part: 'flamethrower' }, { part: 'laser' }));
  const accessories = [{ key: 9, part: 'fire-extinguisher' }];
  const b = bout(firer, plated(30, { ...armed({ part: 'rocket-launcher' }), accessories }));
  expect(b.fire('2', 4, 4, 1).endTurn(2, 3).other.fires).toEqual([]);
  b.fire('3', 4, 4, 1, 1, 1).endTurn(2, 3, 4, 1);
  expect(b.verdict).toMatch(/catches fire.*1 to everything.*It explodes/);
  expect(b.other).toMatchObject({
    exploded: true,
    left: { plant: 9, 1: 0, 2.1: 1, 'back.plastic': 29 },
  });
  expect(tyres(b.other)).toEqual([8, 8, 8, 8]);
});

test.each([
  [[], 11, 17],
  [[{ key: 9, part: 'ramplate' }], 5, 34],
])('a head-on collision, with %j', (accessories, heavy, light) => {
  const small = car({
    body: 'subcompact',
    plant: { part: 'small-plant' },
    armour: { plastic: { front: 40 } },
  });
  const b = bout(
    [weighing(6600, plated(40, { accessories })), { speed: 30 }],
    [weighing(2300, small), { speed: 20, status: 3 }],
  );
  b.make('collide', { type: 'headOn', other: { machine: '2' } }, 3, 3, 3, 4, 4);
  expect(b.state).toMatchObject({ speed: 5, status: 0, left: { 'front.plastic': 40 - heavy } });
  expect(b.other).toMatchObject({ speed: 0, status: 1, left: { 'front.plastic': 40 - light } });
});

test('a T-bone into Easy Strider', () => {
  const b = bout([weighing(4800, plated(30)), { speed: 40 }], EASY);
  b.make('collide', { type: 'tBone', side: 'left', other: { machine: '2' } }, 4, 4, 3);
  expect(b.state).toMatchObject({ speed: 10, status: 0, left: { 'front.plastic': 8 } });
  expect(b.other).toMatchObject({ speed: 0, status: 0, left: { 'leftLeg.plastic': 24 } });
});

test('a rear-end collision, and a sideswipe in its place', () => {
  const pair = () => bout(...[60, 40].map((speed) => [weighing(5000, plated(20)), { speed }]));
  const shunt = pair().make('collide', { type: 'rearEnd', other: { machine: '2' } }, 4);
  expect(shunt.state).toMatchObject({ speed: 50, status: 2, left: { 'front.plastic': 16 } });
  expect(shunt.other).toMatchObject({ speed: 50, status: 2, left: { 'back.plastic': 16 } });
  const swipe = pair().make(
    'collide',
    { type: 'opposed', side: 'left', other: { machine: '2' } },
    4,
  );
  expect(swipe.log).toContain('A ram at 25 mph');
  expect(swipe.state).toMatchObject({ speed: 60, status: 0, left: { 'left.plastic': 16 } });
  expect(swipe.other).toMatchObject({ speed: 40, status: 0, left: { 'left.plastic': 16 } });
});
