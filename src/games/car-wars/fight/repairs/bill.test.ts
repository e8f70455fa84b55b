import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumBy } from '@/core/numbers';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { designs as oversized } from '@/games/car-wars/kinds/oversized/testing/designs';
import { designs as walkers } from '@/games/car-wars/kinds/walker/testing/designs';
import { designs as wheeled } from '@/games/car-wars/kinds/wheeled/testing/designs';
import { oversizedExamples } from '@/games/car-wars/kinds/oversized/examples';
import { coversOf } from '../anatomy/components';
import { detachableOf, recordOf } from '../record';
import { armed, bout, car, cycle, EASY, LONG } from '../testing/bout';
import { lastingOf } from './aftermath';
import { billOf, fittedCost, repairCost, salvageOf } from './bill';

const billFor = (design, state) => billOf(bout([design, state]).unit);
const costs = ({ lines }) => lines.map(({ name, amounts }) => [name, amounts.cost]);
const MG = {
  part: 'machine-gun',
  place: 'front',
  ammo: [{ part: 'machine-gun-standard', shots: 20 }],
};
const fireproof = (plastic) => ({ armour: { plasticType: 'fireproof', plastic } });

test('example 3: armour, a plant and a machine gun, and then its shots', () => {
  const design = car({ ...armed(MG), ...fireproof({ front: 50, back: 50 }) });
  const left = { 'front.plastic': 36, plant: 7, '2.1': 1 };
  const bill = billFor(design, { left });
  expect(costs(bill).map(([, cost]) => cost)).toEqual([1400, 1000, 300]);
  expect(bill).toMatchObject({ total: 2700, yourself: 1800 });
  const reloaded = billFor(design, { left: { ...left, '2.1.load0': 8 } });
  expect(reloaded).toMatchObject({ total: 3000, yourself: 2100 });
});

test('example 3: 40 points at $22 are cheaper new', () => {
  const design = car({ body: 'subcompact', ...fireproof({ front: 20, back: 20 }) });
  expect(costs(billFor(design, { left: { 'front.plastic': 6 } }))).toEqual([['All armour', 968]]);
});

test('example 4: a Vulcan takes the place of that machine gun', () => {
  const old = salvageOf(1000, repairCost(1000, 2));
  const vulcan = car(
    armed({
      part: 'vulcan-machine-gun',
      place: 'front',
      ammo: [{ part: 'vulcan-machine-gun-standard', shots: 20 }],
    }),
  );
  const shots = billFor(vulcan, { left: { '2.1.load0': 0 } }).total;
  expect([old, fittedCost(2000), shots]).toEqual([{ salvage: 700, sale: 350 }, 2200, 700]);
  expect(fittedCost(2000) + shots - old.sale).toBe(2550);
});

test('example 5: what a kill is worth', () => {
  const design = car({ ...armed(MG), armour: { plastic: { front: 60, back: 60 } } });
  const left = { 'front.plastic': 30, 'tyre.front-left.1': 0, '2.1.load0': 8, plant: 8 };
  const { total, price, salvage } = billFor(design, { left });
  expect([total, price - salvage]).toEqual([2600, 2600]);
  expect(salvageOf(12_000, total)).toEqual({ salvage: 9400, sale: 4700 });
  expect(salvageOf(2000, repairCost(2000, 2)).sale).toBe(700);
});

test('a repair never costs more than the part, and a scratched tyre is replaced', () => {
  expect([5, 6, 9].map((hits) => repairCost(2000, hits))).toEqual([1800, 2000, 2000]);
  expect(billFor(car(), { left: { 'tyre.back-right.1': 8 } }).total).toBe(200);
});

test('a leg’s DP are mended as metal, and a figure above the design’s is no damage', () => {
  expect(costs(billFor(EASY, { left: { leftLeg: 11, rightLeg: 99 } }))).toEqual([
    ['Left leg', 500],
  ]);
});

test('a second hull is on the same bill, and a tractor’s fifth wheel is mended as metal', () => {
  const pair = cycle({
    sidecar: { body: 'light-sidecar', suspension: 'light', wheel: { part: 'solid' }, ...armed(MG) },
  });
  const left = { 'sidecar.2.1': 2, 'sidecar.2.1.load0': 18, 'tyre.sidecar.1': 3 };
  expect(costs(billFor(pair, { left })).map(([, cost]) => cost)).toEqual([100, 500, 50]);
  const tractor = oversizedExamples.truck.find(({ id }) => id === 'long-haul').design;
  expect(costs(billFor(tractor, { left: { coupling: 6 } }))).toEqual([['Fifth wheel', 250]]);
});

test('a one-shot rocket is paid for once, fired or destroyed or both', () => {
  const rocket = {
    part: 'heavy-rocket',
    place: 'front',
    ammo: [{ part: 'heavy-rocket-standard', shots: 1 }],
  };
  const totals = [{ '2.1': 0 }, { '2.1.load0': 0 }, { '2.1': 0, '2.1.load0': 0 }].map(
    (left) => billFor(car(armed(rocket)), { left }).total,
  );
  expect(totals).toEqual([200, 200, 200]);
});

test('a pod that is torn off is one line, for all that its ledger lines bought', () => {
  const key = Number(detachableOf({ anatomy: anatomyOf(LONG) })[0].id);
  const fields = [
    `mount.${key}`,
    ...LONG.weapons.filter(({ place }) => place === key).map((each) => `weapon.${each.key}`),
  ];
  const bought = anatomyOf(LONG).figures.ledger.filter(({ field }) => fields.includes(field));
  const { lines, total } = billFor(LONG, { gone: [`${key}`] });
  expect(lines).toHaveLength(1);
  expect(total).toBeGreaterThanOrEqual(sumBy(bought, ({ amounts }) => amounts.cost));
});

test('a burnt wreck is worthless, and stays one until it is bought again', () => {
  const { unit } = bout([car(), { exploded: true, left: { 1: 0 } }]);
  const { lines, total, price, salvage } = billOf(unit);
  expect([total, salvage]).toEqual([price, 0]);
  expect(lastingOf(unit, [])).toMatchObject({ exploded: true, left: { 1: 0 } });
  expect(lastingOf(unit, lines)).toEqual({ left: {}, gone: [] });
});

test.each(Object.entries({ ...walkers, ...wheeled, ...oversized }))(
  'all that any %s can lose has a price, and is on just one line',
  (_kind, designs) => {
    for (const [at, design] of fc.sample(designs, { numRuns: 30, seed: 1 }).entries()) {
      const { unit, state } = bout(design);
      const { anatomy } = unit;
      expect(billOf(unit)).toMatchObject({ lines: [], salvage: anatomy.figures.cost });
      const lost = recordOf(unit).flatMap(({ gauges }) => gauges.filter(({ full }) => full > 0));
      state.left = Object.fromEntries(lost.map(({ id }) => [id, 0]));
      if (at % 2) state.gone = detachableOf(unit).map(({ id }) => id);
      const { lines } = billOf(unit);
      const mended = lines.flatMap(({ mends }) => mends);
      expect(new Set(mended).size).toBe(mended.length);
      expect(lastingOf(unit, lines)).toEqual({ left: {}, gone: [] });
      expect(lines.filter(({ amounts }) => !(amounts.cost >= 0))).toEqual([]);

      const armour = anatomy.hulls.flatMap((hull) => Object.values(hull.armour).flat());
      const unpriced = [...armour, ...anatomy.people, ...anatomy.feet, { id: 'coupling' }].map(
        ({ id }) => id,
      );
      const { components, guards, guns } = anatomy;
      const parts = [components, guards, coversOf(components), ...guns.map(({ loads }) => loads)];
      const prices = new Set(parts.flat().flatMap(({ id, price }) => (price >= 0 ? id : [])));
      expect(lost.filter(({ id }) => !prices.has(id) && !unpriced.includes(id))).toEqual([]);
    }
  },
);
