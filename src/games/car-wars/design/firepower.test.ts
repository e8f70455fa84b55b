import { expect, test } from 'vitest';
import { ARCS, averageDamage, damageInto, damageOf, hitChance } from './firepower';
import { build, example } from './testing/vectors';
import { walkerBody } from '@/games/car-wars/kinds/walker/body';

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
