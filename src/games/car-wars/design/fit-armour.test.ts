import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withId } from '@/core/catalogue';
import { derive } from '@/games/car-wars/kinds/walker/derive';
import { edited, isLegal } from '@/core/findings';
import { setSidecar } from '@/games/car-wars/kinds/wheeled/edits';
import { carRules, cycleRules } from '@/games/car-wars/kinds/wheeled/game';
import { cars, cycles } from '@/games/car-wars/kinds/wheeled/testing/designs';
import { trimArmour } from './checks/vehicle';
import { addAccessory } from './edits';
import { fitArmour as fitDesign } from './fit-armour';
import { armourPoints } from './armour';
import { walkers } from '@/games/car-wars/kinds/walker/testing/designs';
import { patternsFor } from './patterns';
import { stripped } from './spread';
import { build, example } from './testing/vectors';

const fitVehicle = (rules, design, options = {}) =>
  fitDesign(design, rules.derive(design), options);
const fitArmour = (walker, options = {}) =>
  fitVehicle({ derive }, { ...walker, budget: undefined }, options)?.armour;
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
  const named = (id) => withId(patternsFor(derive(scout).body), id);
  const even = fitArmour(scout, {
    pattern: named('even'),
    locked: { main: ['front', 'top'] },
  }).plastic;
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
  const most = (id) =>
    Object.entries(fitArmour(scout, { pattern: named(id) }).plastic).sort(
      (a, b) => b[1] - a[1],
    )[0][0];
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
      // With a bare back, the odd point of each matched pair has nowhere to go.
      const more = armour[layer].back > 0 ? 1 : 3;
      expect(
        carries({ ...armour, [layer]: { ...armour[layer], top: armour[layer].top + more } }),
      ).toBe(false);
    }),
    { numRuns: 40 },
  );
});

const legal = (rules, design) => isLegal(rules.check(design, rules.derive(design)));
const carWith = (part) => edited(carRules.blank, (draft) => addAccessory(draft, part));
const pair = edited(cycleRules.blank, (draft) => setSidecar(draft, 'light-sidecar'));

test('the design’s budget holds, and a tool’s can only lower it', () => {
  // The blank car is $4,300, and a point $16.
  const car = { ...carRules.blank, budget: 5900 };
  const points = (budget) => armourPoints(fitVehicle(carRules, car, { budget }).armour);
  expect([points(undefined), points(9000), points(5100)]).toEqual([100, 100, 50]);
  expect(fitVehicle(carRules, car, { budget: 4299 })).toBeUndefined();
});

test.each(['ramplate', 'convertible-hardtop'])('a car with a %s stays legal', (part) => {
  const fitted = fitVehicle(carRules, carWith(part));
  expect(legal(carRules, fitted)).toBe(true);
  expect(carRules.derive(fitted).weight).toBeGreaterThan(4800 - 12);
});

test('a cycle and its sidecar are each filled to their own load', () => {
  // The cycle has 1,300 − 725 lb left at 6 a point, and the sidecar 400 − 225 at 5.
  const { armour, sidecar } = fitVehicle(cycleRules, pair);
  expect([armourPoints(armour), armourPoints(sidecar.armour)]).toEqual([95, 35]);
});

test('they go halves on a budget', () => {
  // $120 each, at $12 and $5 a point.
  const { armour, sidecar } = fitVehicle(cycleRules, pair, {
    budget: cycleRules.derive(pair).cost + 240,
  });
  expect([armourPoints(armour), armourPoints(sidecar.armour)]).toEqual([10, 24]);
});

test('sides that matched still match, and a second fitting changes nothing', () => {
  // The blank car is $4,300, so this buys 135 points at $16: 22 all round, and three over.
  const fitted = fitVehicle(carRules, { ...carRules.blank, budget: 6460 });
  expect(fitted.armour.plastic).toMatchObject({
    front: 23,
    back: 24,
    left: 22,
    right: 22,
    top: 22,
  });
  expect(fitVehicle(carRules, fitted)).toEqual(fitted);
});

test('a budget that takes the sidecar’s armour too is reached, and the two give in proportion', () => {
  // The cycle wears 10 points at $12, and the sidecar 24 at $5.
  const bare = cycleRules.derive(pair).cost;
  const armoured = fitVehicle(cycleRules, pair, { budget: bare + 240 });
  const { armour, sidecar } = fitVehicle(cycleRules, armoured, { budget: bare + 48 });
  expect([armourPoints(armour), armourPoints(sidecar.armour)]).toEqual([2, 4]);
  const over = { ...armoured, budget: bare + 48 };
  const { cure } = cycleRules
    .check(over, cycleRules.derive(over))
    .find(({ rule }) => rule === 'budget');
  expect([cure.label, legal(cycleRules, cure.apply(over))]).toEqual([
    'Trim the armour to fit',
    true,
  ]);
});

test('a fitting fails only if the bare vehicle is over a limit, and otherwise keeps to them all', () => {
  const within = (design) => {
    const { hulls, cost, acceleration } = cycleRules.derive(design);
    return (
      cost <= design.budget &&
      acceleration > 0 &&
      hulls.every(({ weight, body }) => weight <= body.load)
    );
  };
  fc.assert(
    fc.property(cycles, fc.integer({ min: -50, max: 900 }), (cycle, spare) => {
      const light = edited({ ...pair, armour: cycle.armour }, (draft) => {
        draft.sidecar.armour = cycle.sidecar?.armour ?? draft.sidecar.armour;
      });
      const bare = edited(light, (draft) => {
        for (const hull of [draft, draft.sidecar]) hull.armour = stripped(hull.armour);
      });
      const budget = cycleRules.derive(bare).cost + spare;
      const fitted = fitVehicle(cycleRules, { ...light, budget });
      expect(Boolean(fitted && within(fitted))).toBe(spare >= 0);
    }),
    { numRuns: 40 },
  );
});

test('trimming adds nothing, and sides that matched still match', () => {
  fc.assert(
    fc.property(cars, fc.nat(3000), ({ armour }, cut) => {
      const car = edited({ ...carRules.blank, armour }, (draft) => {
        for (const layer of ['plastic', 'metal']) draft.armour[layer].right = armour[layer].left;
        draft.budget = Math.max(4300, Math.floor(carRules.derive(draft).cost) - cut);
      });
      const trimmed = trimArmour(car, carRules.derive(car), car).apply(car).armour;
      for (const layer of ['plastic', 'metal']) {
        expect(trimmed[layer].left).toBe(trimmed[layer].right);
        for (const [at, points] of Object.entries(trimmed[layer]))
          expect(points).toBeLessThanOrEqual(car.armour[layer][at]);
      }
    }),
    { numRuns: 40 },
  );
});
