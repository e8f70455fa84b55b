import { expect, test } from 'vitest';
import { walkerBody } from '@/games/car-wars/kinds/walker/derive';
import { ARCS, damageOf } from './firepower';
import { averageDamage, computerBonus, damageInto, hitChance } from './hitting';
import { build, example } from './testing/vectors';

test('a natural 2 always misses, and 12 does not always hit', () => {
  expect([1, 7, 12, 13].map((needed) => Math.round(hitChance(needed) * 36))).toEqual([
    35, 21, 1, 0,
  ]);
});

test('damage never averages in a negative roll', () => {
  expect(averageDamage({ dice: 1, bonus: -2 })).toBeCloseTo((1 + 2 + 3 + 4) / 6);
  expect(averageDamage({ dice: 3, bonus: 3 })).toBeCloseTo(13.5);
});

test('a pulse laser adds a point a die, and tracer takes one', () => {
  const tracer = [{ part: 'vulcan-machine-gun-high-density', shots: 1, options: ['tracer'] }];
  const { weapons } = build({
    weapons: [
      { key: 2, part: 'laser', options: { pulse: 1 } },
      { key: 3, part: 'vulcan-machine-gun', ammo: tracer },
    ],
  });
  expect(weapons.map((weapon) => damageOf(weapon))).toEqual(['3d+3', '2d']);
});

// A VMG hits on 6 (26 in 36) for 7; an HR on 9 (10 in 36) for 10.5; an MG on 7 (21 in 36) for 3.5.
const [vmg, hr, mg] = [(26 / 36) * 7, (10 / 36) * 10.5, (21 / 36) * 3.5];

test.each([
  ['easy-strider', [vmg + 2 * hr, vmg, vmg, vmg]],
  ['scout-strider', [vmg + 2 * mg, mg, 2 * mg, mg]],
  ['long-strider', [2 * vmg, 0, 0, 0]],
])('%s fires into the front, right, back and left', (id, expected) => {
  expect(ARCS.map((arc) => damageInto(example(id), walkerBody(example(id)), arc))).toEqual(
    expected.map((value) => expect.closeTo(value)),
  );
});

const bonuses = (walker, member) =>
  walker.weapons.map((weapon) => computerBonus(walker, member, weapon));
const aiming = ({ crew }, index, more) => ({
  ...crew[index],
  options: ['hi-res-single-weapon-computer'],
  aims: undefined,
  ...more,
});

test('a single-weapon computer serves the weapon chosen, or else the first', () => {
  const scout = example('scout-strider');
  expect(bonuses(scout, scout.crew[0])).toEqual([2, 2, 2]);
  expect(bonuses(scout, aiming(scout, 0))).toEqual([2, 0, 0]);
  expect(bonuses(scout, aiming(scout, 0, { aims: scout.weapons[1].key }))).toEqual([0, 2, 0]);
});

test('the first is one that its owner can fire', () => {
  const easy = example('easy-strider');
  expect(bonuses(easy, aiming(easy, 0))).toEqual([0, 2, 0]);
  expect(bonuses(easy, aiming(easy, 1))).toEqual([2, 0, 0]);
});

test('it passes over what is never aimed, and serves identical weapons in one position', () => {
  const parts = ['smokescreen', 'laser', 'machine-gun', 'laser'];
  const walker = build({ weapons: parts.map((part, index) => ({ key: index + 2, part })) });
  expect(bonuses(walker, aiming(walker, 0))).toEqual([0, 2, 0, 2]);
});
