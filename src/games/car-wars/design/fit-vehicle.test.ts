import { expect, test } from 'vitest';
import { edited, isLegal } from '@/core/findings';
import { setSidecar } from '@/games/car-wars/kinds/wheeled/edits';
import { carRules, cycleRules } from '@/games/car-wars/kinds/wheeled/game';
import { addAccessory } from './edits';
import { fitVehicle } from './fit-vehicle';
import { armourPoints } from './ledger/armour';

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
