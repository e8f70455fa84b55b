import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  acceleration,
  heaviestForAcceleration,
  heaviestForSpeed,
  topSpeed,
} from '@/games/car-wars/design/performance';
import { check } from './checks';
import { derive } from './derive';
import vectors from './fixtures/designs.json';
import { build, having, tyres } from './testing/build';
import { cars, cycles, trikes } from './testing/designs';
import { designOf } from './testing/vectors';
import { totals } from './game';
import { tyreFigures } from '@/games/car-wars/kinds/road/wheels';

const sums = ({ cost, weight, spaces }) => ({ cost, weight, spaces });

describe('the reference vectors', () => {
  test('are all here', () => {
    expect(vectors).toHaveLength(24);
  });

  test.each(vectors)('$id adds up and is legal', (vector) => {
    const design = designOf(vector.design);
    const figures = derive(design);
    const { topSpeed, acceleration, hc, hulls } = figures;
    expect({ ...sums(hulls[0]), topSpeed, acceleration, hc }).toEqual(
      vector.ifRoundedToNearest ?? vector.expect,
    );
    expect(hulls[1] && sums(hulls[1])).toEqual(vector.expectSidecar);
    expect(check(design, figures).filter(({ rule }) => rule !== 'idle-link')).toEqual([]);
  });
});

/** What some fields add to a bare vehicle. */
function added(body, fields, base = {}) {
  const [before, after] = [derive(build(body, base)), derive(build(body, { ...base, ...fields }))];
  return [after.cost - before.cost, after.weight - before.weight, after.spaces - before.spaces];
}

const armour = (plastic, more = {}) => ({ armour: { plastic, ...more } });
const engine = (part, ...options) => ({ plant: { part, options } });

describe('the worked figures of the rules', () => {
  test.each([
    ['sedan', { chassis: 'heavy' }, {}, [350, 0, 0]],
    ['sedan', armour({ front: 100 }), { sloped: true }, [1980, 900, 0]],
    ['compact', having('ramplate'), armour({ front: 55 }), [1073, 165, 0]],
    ['pickup', having('roll-cage'), {}, [900, 330, 1]],
    ['mid-sized', having('spoiler'), {}, [400, 80, 0]],
    ['mid-sized', having({ part: 'spoiler', armourType: 'laser-reflective' }), {}, [440, 88, 0]],
    ['mid-sized', having('metal-spoiler'), {}, [400, 80, 0]],
    ['van', having('heavy-duty-transmission'), { chassis: 'heavy' }, [1500, 300, 2]],
    ['van', having('heavy-duty-brakes'), { sixWheels: true }, [600, 0, 0]],
    ['luxury', having('convertible-hardtop'), {}, [1500, 50, 4]],
    ['sedan', having({ part: 'rocket-booster', count: 11 }), {}, [550, 110, 2]],
    [
      'heavy-cycle',
      having('cycle-windshell', { part: 'windshell-armour', count: 4 }),
      {},
      [540, 70, 0],
    ],
    ['sedan', engine('250-cid-engine', 'supercharger'), engine('250-cid-engine'), [4280, 143, 1]],
    ['van', { cargo: { spaces: 7 } }, {}, [0, 0, 1]],
    ['sedan', { cargo: { spaces: 3 } }, having('car-top-carrier-2'), [0, 0, 1]],
  ])('on a %s, %j', (body, fields, base, expected) => {
    expect(added(body, fields, base)).toEqual(expected);
  });

  test('tyre options compound, and chains keep their weight on a cycle', () => {
    const figures = (size, ...options) =>
      tyreFigures({ part: 'puncture-resistant', options }, size);
    expect(figures('car', 'fireproofing', 'radial', 'steelbelting')).toEqual({
      cost: 1500,
      weight: 90,
      dp: 10,
    });
    expect(figures('cycle', 'off-road')).toEqual({ cost: 240, weight: 27.5, dp: 9 });
    expect(figures('cycle', 'off-road', 'snow-tyre', 'tyre-chains')).toEqual({
      cost: 315,
      weight: 32.5,
      dp: 9,
    });
  });

  test('streamlining and sloping shrink the body and the cargo area apart', () => {
    expect(derive(build('camper', { sloped: true })).body).toMatchObject({
      spaces: 15,
      cargoSpaces: 6,
      sideLimit: 7,
    });
    expect(derive(build('luxury', { sloped: true, streamlined: true })).body.spaces).toBe(16);
  });

  test('a pickup loses 1 HC above 5,500 lb', () => {
    const bare = derive(build('pickup')).weight;
    const hcAt = (weight) =>
      derive(build('pickup', { suspension: 'heavy', cargo: { weight: weight - bare } })).hc;
    expect([5500, 5501].map(hcAt)).toEqual([3, 2]);
  });

  test('hand gear weighs nothing unless the design weighs it', () => {
    const crew = [{ key: 1, role: 'driver', gear: [{ part: 'body-armour' }] }];
    expect(added('sedan', { crew })).toEqual([250, 0, 0]);
    expect(added('sedan', { crew, weighGear: true })).toEqual([250, 10, 0]);
  });

  test('a custom tyre, tank and armour type are priced by the same rules', () => {
    expect(
      added('sedan', tyres({ name: 'Kevlar', cost: 300, weight: 60 }, 'steelbelting')),
    ).toEqual([4 * 450 - 800, 4 * 90 - 200, 0]);
    const tank = { part: { name: 'Bladder', cost: 7.5, weight: 0.5 }, gallons: 6 };
    expect(added('sedan', { tank })).toEqual([45 + 240, 3 + 36, 1]);
    const plasticType = { name: 'Ceramic', costFactor: 3, weightFactor: 0.5 };
    expect(added('sedan', armour({ front: 10 }, { plasticType }))).toEqual([540, 45, 0]);
  });
});

describe('the totals', () => {
  const totalOf = (design, label) =>
    totals(design, derive(design)).find((total) => total.label === label);
  const vector = (number) => designOf(vectors[number - 1].design);

  test.each([
    [3, 'HC', '4 above 60 mph, −1 off-road'],
    [5, 'Top speed', '115 with overdrive'],
    [5, 'Acceleration', '5 with overdrive, 15 with the turbo'],
    [7, 'HC', '3 off-road'],
    [9, 'Spaces', 'cargo 6 of 6'],
    [12, 'Top speed', '72.5 with HTMs'],
    [15, 'HC', '2 with guards raised, −2 off-road'],
  ])('of vector %i have beside %s “%s”', (number, label, remark) => {
    expect(totalOf(vector(number), label).remark).toBe(remark);
  });

  test('are the pair’s with a sidecar, and their working gives each half', () => {
    const weight = totalOf(vector(19), 'Weight');
    expect(weight).toMatchObject({ value: 1278 + 745, limit: { value: 1300 + 750 } });
    expect(weight.working().filter(({ field }) => !field)).toEqual([
      { label: 'Cycle in all', value: '1,278 lb of 1,300 lb' },
      { label: 'Sidecar in all', value: '745 lb of 750 lb' },
    ]);
  });
});

test('the heaviest weight for a speed or an acceleration is right to the pound', () => {
  fc.assert(
    fc.property(fc.oneof(cars, cycles, trikes), (design) => {
      const { drive, ...figures } = derive(design);
      if (figures.topSpeed === 0) return;
      const heaviest = heaviestForSpeed(drive, figures.topSpeed);
      expect(topSpeed(drive, heaviest)).toBe(figures.topSpeed);
      expect(topSpeed(drive, heaviest + 1)).toBeLessThan(figures.topSpeed);
      const most = heaviestForAcceleration(drive, figures.acceleration);
      expect(acceleration(drive, most)).toBe(figures.acceleration);
      expect(acceleration(drive, most + 1)).toBeLessThan(figures.acceleration);
    }),
  );
});

describe('as Combat Garage has them', () => {
  const added = (fields, base = {}) => {
    const [before, after] = [
      derive(build('luxury', base)),
      derive(build('luxury', { ...base, ...fields })),
    ];
    return ['cost', 'weight', 'spaces'].map((column) => after[column] - before[column]);
  };
  const componentArmour = { points: 10 };
  const launcher = (fields) => ({ weapons: [{ key: 2, part: 'rocket-launcher', ...fields }] });

  test('a hand weapon comes loaded', () => {
    const carrying = (part) => ({
      weighGear: true,
      crew: [{ key: 1, role: 'driver', gear: [{ part }] }],
    });
    expect(added(carrying('submachine-gun'))).toEqual([370, 9, 0]);
    expect(added(carrying('hand-grenade-launcher'))).toEqual([300 + 5 * 25, 11 + 5 * 4, 0]);
    expect(added(carrying('light-anti-tank-weapon'))).toEqual([500, 20, 0]);
  });

  test('concealment covers component armour or an insulator, and is covered in turn', () => {
    const concealed = { options: { concealment: 1 }, componentArmour };
    expect(added(launcher(concealed), launcher({}))).toEqual([900, 210, 2]);
    const insulated = { options: { concealment: 1, 'fire-retardant-insulator': 1 } };
    expect(added(launcher(insulated), launcher({}))).toEqual([3 * 400, 3 * 75, 2]);
    // Each of a pair conceals its own 2 spaces, which takes none.
    expect(added(launcher({ ...concealed, count: 2 }), launcher({ count: 2 }))).toEqual([
      1200, 280, 1,
    ]);
  });

  test('a plant’s component armour and insulator cover what is housed with it', () => {
    const electric = { part: 'large-plant' };
    const base = {
      plant: electric,
      ...having('improved-supercharger-capacitor', 'fire-extinguisher'),
    };
    expect(added({ plant: { ...electric, componentArmour } }, base)).toEqual([7 * 50, 7 * 20, 1]);
    const options = ['fire-retardant-insulator'];
    expect(added({ plant: { ...electric, options } }, base)).toEqual([7 * 150, 7 * 25, 1]);
    const gas = { part: { name: 'V8', kind: 'gas', spaces: 4 }, options: ['supercharger'] };
    expect(
      added({ plant: { ...gas, componentArmour } }, { plant: gas, ...having('nitrous-oxide') }),
    ).toEqual([6 * 50, 6 * 20, 1]);
  });

  test('the cost’s working says that armour is sloped', () => {
    const { ledger } = derive(
      build('sedan', { sloped: true, armour: { plastic: { front: 100 } } }),
    );
    expect(ledger.find(({ field }) => field === 'armour')).toMatchObject({
      detail: '100 points, sloped, for 10% more',
      amounts: { cost: 1980 },
    });
  });
});
