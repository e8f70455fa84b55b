import { describe, expect, test } from 'vitest';
import { armed, bout, car, cycle, driver, EASY, LONG, SCOUT, trike, walker } from '../testing/bout';
import { readTypedDamage } from './hits';

const total = (design, where, points, ...faces) =>
  bout(design).hit(where, points, ...faces).state.left;
const dice = (design, where, count, ...faces) =>
  bout(design).hit({ damage: { dice: count, bonus: 0 }, ...where }, 0, ...faces).state.left;
const [BACK, LEFT, LEG] = [{ side: 'back' }, { side: 'left' }, { part: 'leftLeg' }];

describe('armour', () => {
  const metal = walker({ armour: { metal: { front: 10 } } });

  test('10 metal hit by a burst of 6, 5, 2 passes 3 and keeps 8', () => {
    expect(dice(metal, { kind: 'burst' }, 3, 6, 5, 2)).toEqual({ 'front.metal': 8, plant: 13 });
  });

  test('other fire wears metal on sixes alone', () => {
    expect(dice(metal, {}, 2, 5, 3)).toEqual({});
    expect(total(metal, { wear: 1 }, 9)).toEqual({ 'front.metal': 9 });
  });

  test('3 damage cannot have come from five sixes', () => {
    expect(() => total(metal, { wear: 5 }, 3)).toThrow('3 damage cannot come from 5 sixes');
  });

  test('metal lies over plastic', () => {
    const both = walker({ armour: { metal: { back: 4 }, plastic: { back: 12 } } });
    expect(dice(both, BACK, 2, 6, 4)).toEqual({ 'back.metal': 3, 'back.plastic': 6 });
  });

  test('reflective armour feels half a laser, rounded down, and other fire in full', () => {
    const shiny = walker({ armour: { plasticType: 'laser-reflective', plastic: { front: 5 } } });
    const laser = { kind: 'laser' };
    expect(total(shiny, laser, 7)).toEqual({ 'front.plastic': 2 });
    expect(total(shiny, laser, 11)).toEqual({ 'front.plastic': 0 });
    expect(total(shiny, laser, 14)).toEqual({ 'front.plastic': 0, plant: 12 });
    expect(total(shiny, {}, 4)).toEqual({ 'front.plastic': 1 });
    expect(total(EASY, laser, 7)).toEqual({ 'front.plastic': 38 });
  });

  test('a leg’s DP stops fire as metal does, and loses what gets past', () => {
    expect(dice(LONG, LEG, 2, 6, 6)).toEqual({ 'leftLeg.plastic': 18 });
    expect(dice(walker(), LEG, 2, 5, 5)).toEqual({});
    expect(dice(walker(), LEG, 2, 6, 1)).toEqual({ leftLeg: 9 });
    // 2 worn and 3 past.
    expect(dice(walker(), { ...LEG, kind: 'burst' }, 3, 6, 5, 2)).toEqual({ leftLeg: 5 });
    expect(total(LONG, LEG, 43)).toEqual({ 'leftLeg.plastic': 0, leftLeg: 7 });
  });
});

test.each([
  [5, 0],
  [6, -1],
  [9, -1],
  [10, -2],
])('a hit for %d takes status 1 to %d', (points, status) => {
  expect(bout(EASY).hit({}, points).state.status).toBe(status);
});

describe('the way through', () => {
  test('from the front: armour, a weapon, plant, crew, far armour, and out', () => {
    const { state, log } = bout(SCOUT).hit({}, 38 + 3 + 16 + 3 + 25 + 2);
    expect(state.left).toEqual({ 'front.plastic': 0, 4.1: 0, plant: 0, 1: 0, 'back.plastic': 0 });
    expect(log).toContain('2 passes out');
  });

  test('from the back it meets the designer’s order reversed', () => {
    expect(total(walker(), BACK, 5)).toEqual({ 1: 0, plant: 14 });
    expect(total(walker({ interior: ['crew', 'cargo', 'plant'] }), BACK, 5)).toEqual({ plant: 11 });
  });

  test('from a side it meets one place inside, and cargo only if there is room for any', () => {
    const past = { 'left.plastic': 0, 5.1: 0 };
    expect(total(SCOUT, LEFT, 38, 3)).toEqual({ ...past, plant: 11 });
    expect(total(SCOUT, LEFT, 38, 6)).toEqual({ ...past, 1: 0, 6.1: 1 });
    expect(total(car(), LEFT, 5, 6)).toEqual({});
  });

  test('one weapon on the side is picked, from those still whole', () => {
    const b = bout(EASY).hit({}, 47, 5);
    expect(b.state.left).toEqual({ 'front.plastic': 0, 6.2: 0 });
    expect(b.hit({}, 1, 4).state.left).toMatchObject({ 6.1: 1 });
  });

  test('a corner’s weapon is on both its sides', () => {
    const corner = car(armed({ part: 'oil-jet', place: 'back-left' }));
    expect([total(corner, BACK, 1), total(corner, LEFT, 1)]).toEqual([{ 2.1: 2 }, { 2.1: 2 }]);
  });

  test('component armour and a suit come before the person', () => {
    const crew = driver({ componentArmour: { points: 4 }, gear: [{ part: 'body-armour' }] });
    const design = walker({ ...crew, crewArmour: { type: 'metal', points: 2 } });
    expect(total(design, BACK, 10)).toEqual({ '1.ca': 0, '1.suit': 0, 1: 2 });
  });

  test('a cupola has the top armour, then its gunner or its gun, and the rest is lost', () => {
    expect(total(EASY, { part: '3' }, 35, 1)).toEqual({ 'top.plastic': 0, 2: 0 });
  });

  test('a pod has only its own armour, and is not in the way of its side', () => {
    expect(total(LONG, { part: '4' }, 12)).toEqual({ '4.pod': 0, 7.1: 1 });
    expect(total(LONG, LEFT, 31, 1)).toEqual({ 'left.plastic': 0, plant: 15 });
  });

  test('a trike’s lone wheel is hit on 11 or 12 from its own end', () => {
    expect(total(trike(), {}, 2, 6, 5)).toEqual({ 'tyre.front.1': 7 });
    expect(Object.keys(total(trike(), {}, 2, 5, 5))).toEqual(['plant']);
    expect(total(trike(), BACK, 1)).toEqual({ 1: 2 });
  });
});

describe('a cycle', () => {
  const gunned = cycle({ armour: { plastic: { front: 4 } }, ...armed({ part: 'machine-gun' }) });
  const outfit = cycle({
    sidecar: { body: 'heavy-sidecar', armour: { plastic: { left: 9, right: 9 } } },
  });

  test.each([
    [[2, 3], { 1: 2 }],
    [[3, 3], { plant: 2 }],
    [[5, 5], { 2.1: 2 }],
    [[5, 6, 4], { 'tyre.back.1': 8 }],
  ])('hit from the side, rolling %j', (faces, left) => {
    expect(total(gunned, LEFT, 1, ...faces)).toEqual(left);
  });

  test('rolls again if it has no weapon', () => {
    expect(total(cycle(), LEFT, 1, 4, 4, 3, 4)).toEqual({ plant: 2 });
  });

  test('hit from the front loses armour, then a part as from the side, or else the wheel', () => {
    expect(total(gunned, {}, 5, 5, 5, 3, 4)).toEqual({ 'front.plastic': 0, plant: 2 });
    expect(total(gunned, {}, 5, 6, 6)).toEqual({ 'tyre.front.1': 4 });
  });

  test('has a sidecar take hits from its side on 5 or 6, and what passes through on its spaces', () => {
    expect(total(outfit, { side: 'right' }, 2, 5)).toEqual({ 'sidecar.right.plastic': 7 });
    expect(total(outfit, { side: 'right' }, 2, 4, 3, 3)).toEqual({ plant: 1 });
    expect(total(outfit, LEFT, 5, 3, 3, 3)).toEqual({ plant: 0, 'sidecar.left.plastic': 7 });
    expect(total(outfit, LEFT, 5, 3, 3, 4)).toEqual({ plant: 0 });
  });

  test('alone and riderless, rolls on the first table at +4', () => {
    const b = bout([cycle(), { speed: 40 }])
      .hit({ ...LEFT, part: '1' }, 2)
      .roll(1, 2);
    expect(b.verdict).toBe('Severe skid.');
  });
});

describe('fire', () => {
  const plated = (armour, more = {}) =>
    car({ armour: { plastic: { front: 20, back: 5 }, ...armour }, ...more });
  const flamed = (design, points = 1, where = {}) =>
    bout(design).hit({ kind: 'flame', ...where }, points);

  test('a modifier counts in its turn and for its duration', () => {
    const b = flamed(plated());
    for (let turn = 0; turn < 4; turn++) b.endTurn(2, 3);
    expect(b.endTurn().state).toMatchObject({ fires: [], heat: [] });
  });

  test('fireproof and metal armour cannot ignite until breached, nor reflective by a laser', () => {
    expect(flamed(plated({ plasticType: 'fireproof' }), 20).state.heat).toEqual([]);
    expect(flamed(plated({ plasticType: 'fireproof' }), 21).state.heat).toHaveLength(1);
    expect(flamed(plated({ metal: { front: 3 } }), 3).state.heat).toEqual([]);
    expect(flamed(plated({ metal: { front: 3 } }), 4).state.heat).toHaveLength(1);
    expect(
      flamed(plated({ plasticType: 'laser-reflective' }), 9, { kind: 'laser' }).state.heat,
    ).toEqual([]);
  });

  test.each([
    ['plain', 2, true],
    ['plain', 3, false],
    ['laser', 4, true],
    ['laser', 5, false],
  ])('a %s hit on the plant, then a %d, ignites: %s', (kind, face, burns) => {
    expect(bout(car()).hit({ kind }, 1).endTurn(face).state.fires.length > 0).toBe(burns);
  });

  test('an extinguisher works on 1 to 3, while there is a plant', () => {
    const fitted = (left) =>
      bout([
        plated({}, { accessories: [{ key: 9, part: 'fire-extinguisher' }] }),
        { fires: ['body'], left },
      ]);
    expect(fitted({}).endTurn(3).state).toMatchObject({ fires: [], left: {} });
    expect(fitted({ plant: 0 }).endTurn().state).toMatchObject({
      fires: ['body'],
      left: { 1: 2, 'back.plastic': 4 },
    });
  });

  test('a tyre burns by itself', () => {
    const b = flamed(plated(), 1, { part: 'wheel.front-left' }).endTurn(2, 2);
    expect(b.state.left).toEqual({ 'tyre.front-left.1': 7 });
    expect(b.verdict).toContain('front left tyre catches fire');
  });
});

describe('typed damage', () => {
  test.each([
    [' 11 ', 0, 11],
    ['11 points', 0, 11],
    ['３Ｄ', 3, 0],
    ['3d6 + 3', 3, 3],
    ['2d – 2', 2, -2],
    ['d6', 1, 0],
  ])('%j is read', (typed, count, bonus) => {
    expect(readTypedDamage(typed)).toEqual({ damage: { dice: count, bonus } });
  });

  test.each([
    ['6 5 2', 'several numbers'],
    ['1d/2d', 'two amounts'],
    ['2d10', 'six-sided'],
    ['-3', 'a total'],
    ['', 'a total'],
    ['10000', 'at most'],
  ])('%j is refused', (typed, reason) => {
    expect(readTypedDamage(typed).problem).toContain(reason);
  });
});

test.each([
  ['flechette-gun', [3], 4],
  ['vehicular-shotgun', [], 2],
])('a %s does its printed damage to armour', (part, faces, points) => {
  const b = bout(car(armed({ part })), car({ armour: { plastic: { front: 10 } } }));
  expect(b.fire('2', 4, 4, ...faces).other.left['front.plastic']).toBe(10 - points);
});

test('the hit that fells the last of a crew says so, once', () => {
  const b = bout(car()).hit({ side: 'left' }, 2, 3);
  expect(b.verdict).toContain('Driver is unconscious. Car is out of the fight.');
  expect(b.hit({ side: 'left' }, 1, 3).verdict).toBe('Hit: 1 to the left side. Driver is dead.');
});
