import { describe, expect, test } from 'vitest';
import { edited, isLegal } from '@/core/findings';
import { finish } from '@/core/testing/jobs';
import { FRAMES, PLANTS } from '@/games/car-wars/kinds/walker/catalogue';
import { derive } from '@/games/car-wars/kinds/walker/derive';
import { check, walkerRules } from '@/games/car-wars/kinds/walker/game';
import { carRules, cycleRules, trikeRules } from '@/games/car-wars/kinds/wheeled/game';
import { wheeledExamples } from '@/games/car-wars/kinds/wheeled/examples';
import { armourPoints } from '../armour';
import { build, example } from '../testing/vectors';
import { changesOf, limitOf, toughest, tuned, withinGoals } from './frontier';
import { tuneJob } from './tune';

const frontierOf = (rules, design, { acceleration = undefined } = {}) =>
  finish(tuneJob({ any: rules })({ kind: 'any', design, acceleration }));
const tune = (design, goals, rules = walkerRules) =>
  withinGoals(frontierOf(rules, design, goals), goals);
const key = ({ cost, points, topSpeed }) => `${points} points, ${topSpeed} mph, $${cost}`;

const OPTIONS = {
  electric: ['platinum-catalysts', 'superconductors', 'extra-power-cells'],
  gas: ['blueprinting', 'tubular-headers', 'carburetor'],
};

/** Derives and checks every design in full, and compares each with each. */
function bruteForce(present, { budget = Infinity, topSpeed = 0, acceleration = 0 }, layer) {
  const all = [];
  for (const { id: frame } of FRAMES) {
    for (const { id: part, kind } of PLANTS) {
      for (let mask = 0; mask < 8; mask++) {
        const options = OPTIONS[kind].filter((_, bit) => mask & (1 << bit));
        const tank = kind === 'gas' ? { part: 'heavy-duty-tank', gallons: 15 } : undefined;
        const bare = build({ ...present, frame, plant: { part, options }, tank, armour: {} });
        for (let points = 0; ; points++) {
          const walker = {
            ...bare,
            armour: { ...bare.armour, [layer]: { ...bare.armour[layer], front: points } },
          };
          const figures = derive(walker);
          const meets =
            figures.cost <= budget &&
            figures.topSpeed >= topSpeed &&
            figures.acceleration >= acceleration;
          if (!meets || !isLegal(check(walker, figures))) break;
          all.push({ points, cost: figures.cost, topSpeed: figures.topSpeed });
        }
      }
    }
  }
  const beats = (a, b) =>
    a.cost <= b.cost &&
    a.points >= b.points &&
    a.topSpeed >= b.topSpeed &&
    (a.cost < b.cost || a.points > b.points || a.topSpeed > b.topSpeed);
  return [...new Set(all.filter((one) => !all.some((other) => beats(other, one))).map(key))].sort();
}

describe('against brute force', () => {
  const inMetal = (id) => build({ ...example(id), armour: { metal: { front: 10, back: 5 } } });
  test.each([
    ['Easy Strider on its own budget', example('easy-strider'), { budget: 62_850 }, 'plastic'],
    [
      'Scout Strider, quick and cheap',
      example('scout-strider'),
      { budget: 42_000, topSpeed: 72, acceleration: 10 },
      'plastic',
    ],
    ['Scout Strider in metal, with no limits', inMetal('scout-strider'), {}, 'metal'],
  ])('%s', (_, walker, goals, layer) => {
    const expected = bruteForce(walker, goals, layer);
    expect(expected.length).toBeGreaterThan(100);
    expect(tune(walker, goals).map(key).sort()).toEqual(expected);
  });
});

test('an applied tuning has the figures it promised, and keeps the crew and weapons', () => {
  const present = edited(example('long-strider'), (draft) => {
    draft.armour.metal.front = 9;
    draft.armour.plasticType = 'laser-reflective';
  });
  const tunings = tune(present, {}).filter((_, index) => index % 40 === 0);
  expect(tunings.length).toBeGreaterThan(20);
  for (const { refit, points, ...promised } of tunings) {
    const walker = tuned(walkerRules, { refit, points });
    expect(derive(walker)).toMatchObject(promised);
    expect(armourPoints(walker.armour)).toBe(points);
    expect(isLegal(check(walker, derive(walker)))).toBe(true);
    expect([walker.crew, walker.weapons]).toEqual([present.crew, present.weapons]);
  }
});

test('a move to gas names the tank and the battery that come with it', () => {
  const present = example('long-strider');
  const gas = tune(present, {}).find(
    ({ refit }) => refit.design.plant.part === 'small-truck-engine',
  );
  expect(changesOf({ ...gas, points: 220 })).toEqual(
    expect.arrayContaining([
      'small gas truck engine',
      'add laser battery',
      'add 15-gallon tank',
      '−5 armour',
    ]),
  );
});

test.each([
  // The small frame and the small plant: 10,000 + 8,000.
  [{}, { budget: 17_999 }, /budget is the limit.*\$18,000/],
  [{}, { topSpeed: 150 }, /Top speed is the limit/],
  [{ crew: [] }, {}, /No frame and plant.*needs a driver/],
  [{ cargo: { spaces: 14, weight: 4500 } }, { acceleration: 10 }, /No frame and plant.*23 spaces/],
  [{ cargo: { spaces: 13, weight: 5500 } }, { acceleration: 10 }, /Acceleration is the limit/],
])('when nothing is possible, the limit is named: %j %j', (fields, goals, message) => {
  const walker = build(fields);
  expect(tune(walker, goals)).toEqual([]);
  expect(limitOf(frontierOf(walkerRules, walker, goals), goals)).toMatch(message);
});

describe.each([carRules, cycleRules, trikeRules])('a $id', (rules) => {
  test.each(wheeledExamples[rules.id])(
    '$id: each offer is legal, as promised, and no worse',
    ({ design }) => {
      const { cost, topSpeed } = rules.derive(design);
      const offers = toughest(tune(design, { budget: cost }, rules));
      for (const { refit, points, ...promised } of offers) {
        const vehicle = rules.schema.parse(tuned(rules, { refit, points }));
        expect(rules.derive(vehicle)).toMatchObject(promised);
        expect(isLegal(rules.check(vehicle, rules.derive(vehicle)))).toBe(true);
        expect([vehicle.weapons, vehicle.sidecar]).toEqual([design.weapons, design.sidecar]);
      }
      const asFast = offers.find((offer) => offer.topSpeed >= topSpeed);
      expect(asFast.points).toBeGreaterThanOrEqual(armourPoints(design.armour));
    },
  );
});

test('it keeps to the books allowed: Classic has no gas engines', () => {
  const offers = tune({ ...carRules.blank, books: ['classic'] }, {}, carRules);
  expect(offers.length).toBeGreaterThan(100);
  expect(offers.filter(({ refit }) => refit.design.tank)).toEqual([]);
});

test('a metal spoiler keeps the metal that it is fixed to', () => {
  const present = edited(carRules.blank, (draft) => {
    draft.armour.plastic.front = 30;
    draft.armour.metal.back = 2;
    draft.accessories.push({ key: 2, part: 'metal-spoiler', count: 1 });
  });
  const all = frontierOf(carRules, present);
  const offers = toughest(withinGoals(all, { budget: 6000 }));
  expect(offers.length).toBeGreaterThan(10);
  expect(offers.filter((offer) => tuned(carRules, offer).armour.metal.back === 0)).toEqual([]);

  const least = withinGoals(all, {}).reduce((cost, offer) => Math.min(cost, offer.cost), Infinity);
  expect(limitOf(all, { budget: least - 1 })).toContain(
    `$${least.toLocaleString('en')}, with the least armour`,
  );
});

test('it prices no more armour than some legal build can carry', () => {
  let priced = 0;
  const derive = (design) => {
    const figures = walkerRules.derive(design);
    const armourPrice = (armour) => (priced++, figures.body.armourPrice(armour));
    return { ...figures, body: { ...figures.body, armourPrice } };
  };
  tune(example('easy-strider'), {}, { ...walkerRules, derive });
  // Up to each frame's whole load there are 2,781 amounts. Its builds have room for 374.
  expect(priced).toBeLessThan(400);
});
