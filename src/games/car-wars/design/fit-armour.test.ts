import fc from 'fast-check';
import { expect, test } from 'vitest';
import { derive } from '@/games/car-wars/kinds/walker/derive';
import { fitArmour as fitFigures } from './fit-armour';
import { armourPoints } from './ledger/armour';
import { walkers } from '@/games/car-wars/kinds/walker/testing/designs';
import { build, example } from './testing/vectors';

const fitArmour = (walker, options = {}) => fitFigures(derive(walker), options);
const fitted = (walker, options = {}) => ({ ...walker, armour: fitArmour(walker, options) });
const scout = example('scout-strider');

test('Scout Strider gains 7 points, and no location loses any', () => {
  const walker = fitted(scout);
  expect(armourPoints(walker.armour)).toBe(243 + 7);
  expect(derive(walker)).toMatchObject({ weight: 7300, cost: 39_300 });
  for (const [location, points] of Object.entries(scout.armour.plastic)) {
    expect(walker.armour.plastic[location] - points).toBeOneOf([0, 1]);
  }
});

test('a walker already at its load is left as it is', () => {
  expect(fitArmour(example('easy-strider'))).toEqual(example('easy-strider').armour);
});

test('a budget trims it: $35,300 bare leaves $2,700, or 168 points at $16', () => {
  expect(armourPoints(fitArmour(scout, { budget: 38_000 }))).toBe(168);
  expect(fitArmour(scout, { budget: 35_299 })).toBeUndefined();
});

test('a speed or an acceleration is kept', () => {
  // 70 mph allows 150 × 5,750 / 70 − 5,750 = 6,571 lb, and it weighs 5,300 bare.
  expect(armourPoints(fitArmour(scout, { topSpeed: 70 }))).toBe(158);
  expect(armourPoints(fitArmour(scout, { topSpeed: 68 }))).toBe(158);
  expect(armourPoints(fitArmour(scout, { acceleration: 10 }))).toBe(56);
});

test('locked locations keep their armour, and patterns share out the rest', () => {
  const even = fitArmour(scout, { pattern: 'even', locked: ['front', 'top'] }).plastic;
  expect(even).toEqual({
    front: 38,
    top: 25,
    back: 32,
    left: 31,
    right: 31,
    underbody: 31,
    leftLeg: 31,
    rightLeg: 31,
  });
  const most = (pattern) =>
    Object.entries(fitArmour(scout, { pattern }).plastic).sort((a, b) => b[1] - a[1])[0][0];
  expect([most('front-heavy'), most('legs-first')]).toEqual(['front', 'leftLeg']);
});

test('a bare walker gets even plastic, and never so much that it cannot move', () => {
  // 5,000 power factors move 10,000 lb; it weighs 5,200 bare, and a point is 12 lb.
  expect(fitArmour(build({ frame: 'large' })).plastic).toMatchObject({ front: 50, rightLeg: 50 });
});

test('whatever the walker, it fits and one more point would not', () => {
  fc.assert(
    fc.property(walkers, (walker) => {
      const armour = fitArmour(walker);
      fc.pre(armour !== undefined);
      const carries = (candidate) => {
        const { weight, frame, acceleration } = derive({ ...walker, armour: candidate });
        return weight <= frame.load && acceleration > 0;
      };
      expect(carries(armour)).toBe(true);
      const metalOnly =
        Object.values(walker.armour.plastic).every((n) => n === 0) &&
        armourPoints(walker.armour) > 0;
      const layer = metalOnly ? 'metal' : 'plastic';
      expect(
        carries({ ...armour, [layer]: { ...armour[layer], top: armour[layer].top + 1 } }),
      ).toBe(false);
    }),
    { numRuns: 40 },
  );
});
