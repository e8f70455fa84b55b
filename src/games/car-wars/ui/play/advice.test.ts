import { expect, test } from 'vitest';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { armed, car, driver, walker } from '@/games/car-wars/fight/testing/bout';
import { adviceOn } from './advice';

/** Ten losses that ended one way, with these counts summed over their hundred turns, and ten wins. */
function advice(design, counts = {}, cause = 'crash') {
  const outcomes = [
    { winner: 1, cause, duels: 10, seed: 0, counts: [{ turns: 100, ...counts }, {}] },
    { winner: 0, cause: 'driver', duels: 10, seed: 1, counts: [{}, { burned: 10 }] },
  ];
  return adviceOn(anatomyOf(design), { duels: 20, outcomes, lengths: [] });
}
const said = (notes) => notes.map(({ text, field }) => `${text} → ${field}`);

const sides = (points) => ({ front: points, back: points, left: points, right: points });
const plastic = (points, more = {}) => ({ armour: { plastic: sides(points), ...more } });
const FIREPROOF = plastic(20, { plasticType: 'fireproof' });
const EXTINGUISHER = { accessories: [{ key: 9, part: 'fire-extinguisher' }] };
const CA = { type: 'plastic', points: 10 };

test.each([
  [plastic(20), '; its armour is not fireproof. → armour'],
  [plastic(20, { metal: sides(2) }), '; its plastic armour is not fireproof. → armour'],
  [FIREPROOF, '; it has no fire extinguisher. → accessories'],
  [{ armour: { metal: sides(4) } }, '; it has no fire extinguisher. → accessories'],
  [{}, '; it has no fire extinguisher. → accessories'],
  [{ ...FIREPROOF, ...EXTINGUISHER }, '. → armour'],
])('fire is blamed only on what the design lacks: %#', (fields, rest) => {
  expect(said(advice(car(fields), { burned: 9 }).losses)).toEqual([
    `Burns in 9 of 10 losses${rest}`,
  ]);
});

test('a stripped side is named, with one that really has points to spare', () => {
  const stripped = { 'gone left.plastic': 7, 'lost left.plastic': 180, 'lost front.plastic': 90 };
  const worn = { ...stripped, 'lost right.plastic': 50 };
  expect(said(advice(car(plastic(20)), { ...worn, 'lost back.plastic': 20 }).losses)).toEqual([
    'Has no left armour remaining in 7 of 10 losses; its back armour still has 18 of 20, on average. → armour.plastic.left',
  ]);
  expect(said(advice(car(plastic(20)), { ...worn, 'lost back.plastic': 60 }).losses)).toEqual([
    'Has no left armour remaining in 7 of 10 losses. → armour.plastic.left',
  ]);
});

const suit = driver({ gear: [{ part: 'body-armour' }] });
const shielded = { plant: { part: 'large-plant', componentArmour: CA } };

test.each([
  ['driver', {}, '; they have no body armour or component armour. → crew'],
  ['driver', suit, '. → crew'],
  ['driver', { crewArmour: CA }, '. → crew'],
  [
    'driver',
    { armour: { plastic: { front: 9, left: 9 } } },
    '; it has no back or right armour. → armour',
  ],
  ['power plant', {}, '; it has no component armour. → plant'],
  ['power plant', shielded, '. → plant'],
])('a hit on the %s is blamed only on what the design lacks: %#', (cause, fields, rest) => {
  const what = cause === 'driver' ? 'driver is put out' : 'power plant is destroyed';
  expect(said(advice(car({ ...plastic(20), ...fields }), {}, cause).losses)).toEqual([
    `Its ${what} in 10 of 10 losses${rest}`,
  ]);
});

test('a lost leg leads to its armour, and a lost tyre to the wheels', () => {
  const lamed = (design) =>
    said(advice(design, { [`gone ${anatomyOf(design).feet[0].id}`]: 5 }).losses);
  expect(lamed(walker())).toEqual([
    'One of its legs is destroyed in 5 of 10 losses; its left leg has no armour. → armour.plastic.leftLeg',
  ]);
  expect(lamed(walker({ armour: { plastic: { leftLeg: 5 } } }))).toEqual([
    'One of its legs is destroyed in 5 of 10 losses. → armour.plastic.leftLeg',
  ]);
  expect(lamed(car())).toEqual(['Its front left tyre is destroyed in 5 of 10 losses. → wheels']);
});

test('a lost leg is told once, and never sent to the other leg for armour', () => {
  const design = walker({ armour: { plastic: { back: 20, leftLeg: 35, rightLeg: 35 } } });
  const leg = anatomyOf(design).feet[0].id;
  const counts = { [`gone ${leg}`]: 8, 'gone leftLeg.plastic': 8, 'lost leftLeg.plastic': 300 };
  expect(said(advice(design, counts).losses)).toEqual([
    'One of its legs is destroyed in 8 of 10 losses; its back armour still has 20 of 20, on average. → armour.plastic.leftLeg',
  ]);
});

test('losses of the left leg and of the right count together, though each alone is rare', () => {
  const anatomy = anatomyOf(walker());
  const outcomes = anatomy.feet.map(({ id, name }, seed) => ({
    ...{ winner: 1, cause: name.toLowerCase(), duels: 2, seed },
    counts: [{ [`gone ${id}`]: 2 }, {}],
  }));
  outcomes.push({ winner: 1, cause: 'crash', duels: 6, seed: 2, counts: [{}, {}] });
  expect(said(adviceOn(anatomy, { duels: 10, outcomes, lengths: [] }).losses)).toEqual([
    'One of its legs is destroyed in 4 of 10 losses; its left leg has no armour. → armour.plastic.leftLeg',
  ]);
});

test('the commonest come first, and neither the rare nor the enemy’s mishaps are mentioned', () => {
  expect(said(advice(car(), { burned: 2, rammed: 3, unforced: 4, disarmed: 8 }).losses)).toEqual([
    'Ends with no gun that can do harm in 8 of 10 losses. → weapons',
    'Is finished by its own driving in 4 of 10 losses. → body',
    'Is finished by a collision in 3 of 10 losses. → armour',
  ]);
});

const GUN = { part: 'machine-gun', place: 'left' };
const ROCKET = { part: 'heavy-rocket', ammo: [{ part: 'heavy-rocket-standard', shots: 1 }] };
const MINES = { part: 'minedropper', place: 'back' };
const busy = { 'bore 2': 60, 'fired 2': 40 };

test.each([
  [GUN, busy, undefined],
  [GUN, { 'bore 2': 12, 'fired 2': 9 }, 'bore on the enemy in only 12% of turns. → weapon.2'],
  [GUN, {}, 'never bore on the enemy. → weapon.2'],
  [GUN, { 'bore 2': 60 }, 'was never fired. → weapon.2'],
  [GUN, { ...busy, 'dry 2': 8 }, 'ran dry in 8 of 20 duels. → weapon.2.ammo'],
  [{ ...GUN, ammo: [] }, { 'dry 2': 20 }, 'has no ammunition. → weapon.2.ammo'],
  [ROCKET, { ...busy, 'dry 2': 20 }, undefined],
  [MINES, { 'fired 2': 5 }, undefined],
  [MINES, {}, 'was never fired. → weapon.2'],
])('a weapon is named only for what befell it: %#', (weapon, counts, note) => {
  const notes = said(advice(car(armed(weapon)), counts).weapons);
  expect(notes.map((text) => text.replace(/^.*?\) /, ''))).toEqual(note ? [note] : []);
});

test('a design that never lost has no losses to explain or draw', () => {
  const outcomes = [{ winner: 0, cause: 'driver', duels: 5, seed: 0 }];
  expect(adviceOn(anatomyOf(car()), { duels: 5, outcomes, lengths: [] })).toMatchObject({
    losses: [],
    damage: undefined,
  });
});
