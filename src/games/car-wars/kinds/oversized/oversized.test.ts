import { describe, expect, test } from 'vitest';
import { edited, errorsIn } from '@/core/findings';
import { lineLabel } from '@/core/ledger';
import { isConfirmed } from '@/core/notation/reader';
import { fitArmour } from '@/games/car-wars/design/fit-armour';
import { tyreFigures } from '@/games/car-wars/kinds/road/wheels';
import { BODIES } from './catalogue';
import { check } from './checks';
import { derive, heaviestTrailer } from './derive';
import { setBody } from './edits';
import vectors from './fixtures/designs.json';
import { busRules, trailerRules, truckRules } from './game';
import { oversizedReader } from './notation/reader';
import { build, designOf, rulesFor } from './testing/vectors';
import { rigOf, towerOf } from './towing';
import { statBlock } from './writer';

const READERS = [truckRules, busRules, trailerRules].map(oversizedReader);
const bought = (design) => derive(design).ledger.map(lineLabel).sort();
const findingsOf = (design) => check(design, derive(design));
const vector = (number) => designOf(vectors[number - 1].design);

/** The one reader that claims a text reads it. */
function read(text) {
  const claims = READERS.filter((reader) => reader.find(text).length > 0);
  expect(claims.map((reader) => reader.find(text))).toMatchObject([[{ start: 0 }]]);
  return claims[0].read(text);
}

describe.each(vectors)('$id: $notation', ({ design, text, ...expected }) => {
  test('holds from its parts', () => {
    const figures = derive(designOf(design));
    const { weight, cost, topSpeed, acceleration, hc, hulls } = figures;
    const ours = {
      weight,
      cost,
      spaces: hulls[0].spaces,
      topSpeed,
      acceleration,
      hc,
      maxTrailerWeight: heaviestTrailer(figures),
    };
    expect(ours).toMatchObject({ ...expected.expect, ...expected.ifRoundedToNearest });
    if (design.carrier) expect(hulls[1]).toMatchObject(expected.expectCarrier);
    expect(errorsIn(findingsOf(designOf(design)))).toEqual([]);
  });

  test('holds from its text', () => {
    const reading = read(text);
    expect(reading.design.name).toBe(design.name);
    expect(bought(reading.design)).toEqual(bought(designOf(design)));
    expect([reading.unknown, isConfirmed(reading), reading.prose]).toEqual([[], true, []]);
  });
});

test('the reference’s worked figures hold', () => {
  expect(derive(build('cab-cabover', { chassis: 'heavy' })).body.load).toBe(16_500);
  expect(
    tyreFigures({ part: 'solid', options: ['steelbelting', 'fireproofing'] }, 'truck'),
  ).toEqual({ cost: 4500, weight: 225, dp: 30 });
  expect(tyreFigures({ part: 'plasticore', options: [] }, 'truck')).toEqual({
    cost: 3000,
    weight: 300,
    dp: 40,
  });
  const { body, ledger } = derive(build('trailer-reefer-20', { chassis: 'heavy' }));
  expect([body.spaces, body.load]).toEqual([32, 10_340]);
  expect(ledger.slice(0, 2)).toMatchObject([
    { amounts: { cost: 2080, weight: 3220 } },
    { amounts: { cost: 1040 } },
  ]);
});

// The smallest tanker cannot bear the armour that a tanker must have.
test.each(BODIES.filter(({ kind, id }) => kind !== 'carrier' && id !== 'trailer-mini-tanker'))(
  '$name is legal once it is fitted with armour, and reads back',
  ({ id }) => {
    const bare = build(id);
    const design = fitArmour(bare, derive(bare));
    expect(findingsOf(design)).toEqual([]);
    expect(read(statBlock(design, derive(design))).design.armour).toEqual(design.armour);
  },
);

test('a custom body has its own figures, and its model’s shape', () => {
  const customBody = {
    name: 'Coach',
    cost: 9000,
    weight: 6000,
    spaces: 66,
    load: 20_000,
    armourCost: 50,
    armourWeight: 20,
  };
  const bus = build('bus-40', {
    customBody,
    chassis: 'heavy',
    armour: { plastic: { 'left-back': 10 } },
  });
  // With a $15,000, 3,000-lb plant, ten $600, 100-lb tyres and a driver.
  expect(derive(bus)).toMatchObject({
    cost: 9000 + 4500 + 15_000 + 6000 + 500,
    weight: 6000 + 3000 + 1000 + 150 + 200,
    body: { name: 'Coach', load: 22_000, sideLimit: 22 },
  });
});

describe('a change of body', () => {
  const rebodied = (design, id) => edited(design, (draft) => setBody(draft, id));

  test('carries armour, weapons and mounts between whole sides and halves', () => {
    const long = rebodied(vector(6), 'bus-40');
    expect(long.armour.plastic).toMatchObject({
      front: 35,
      left: 0,
      'left-front': 30,
      'left-back': 30,
      'top-back': 15,
    });
    expect(long.mounts).toMatchObject([{ position: 'top-front' }]);
    expect(rebodied(long, 'minibus')).toEqual(vector(6));
  });

  test('brings a carrier or a kingpin, and takes it away again', () => {
    expect(rebodied(truckRules.blank, 'cab-cabover').carrier.body).toBe('carrier-van');
    expect(rebodied(vector(1), 'tractor-cabover').carrier).toBeUndefined();
    expect(findingsOf(rebodied(rebodied(vector(8), 'semi-van'), 'trailer-van-30'))).toEqual([]);
  });
});

describe('towing', () => {
  const towedBy = (trailer, tower) => ({ ...trailer, tower: towerOf(tower.name, derive(tower)) });

  test('a rig’s speed follows from the weight of both', () => {
    // The reference's: a load of 92,000 at 16,192 lb, with a trailer of 20,750.
    const tower = {
      ...towerOf('Tractor', derive(vector(3))),
      weight: 16_192,
      powerFactors: 92_000,
      moves: 92_000,
    };
    expect(rigOf({ ...vector(4), tower }, 20_750)).toMatchObject({
      weight: 36_942,
      topSpeed: 142.5,
      most: 75_808,
    });
  });

  test('the plant or the hitch sets the limit, and Fit armour keeps to it', () => {
    expect(derive(towedBy(vector(4), vector(3))).rig).toMatchObject({
      most: 32_535,
      limit: 'plant',
    });
    // Combat Garage prints this minibus's 4,085 lb, which its 6,000-lb hitch would bear.
    const heavy = towedBy(vector(8), vector(6));
    expect(derive(heavy).rig).toMatchObject({
      coupling: 'hitch',
      most: 4085,
      limit: 'plant',
      topSpeed: 0,
    });
    const [{ rule, cure }] = findingsOf(heavy);
    expect([rule, findingsOf(cure.apply(heavy)), cure.label]).toEqual([
      'towing',
      [],
      'Trim the armour to fit',
    ]);
    const strong = { ...vector(6), plant: busRules.blank.plant };
    expect(derive(towedBy(vector(8), strong)).rig).toMatchObject({ most: 6000, limit: 'hitch' });
  });

  test('Fit armour keeps a semi-trailer that nothing tows to 25,000 lb', () => {
    const fitted = fitArmour(trailerRules.blank, derive(trailerRules.blank));
    expect(derive(fitted).weight).toBeGreaterThan(25_000 - 18);
    expect(derive(fitted).weight).toBeLessThanOrEqual(25_000);
  });

  test('a semi-trailer needs a fifth wheel', () => {
    expect(findingsOf(towedBy(vector(4), vector(6)))).toMatchObject([
      { message: 'Choir Outing has no fifth wheel to tow it by.' },
    ]);
  });
});

const having = (...parts) => ({
  accessories: parts.map((part, index) => ({ key: 20 + index, ...(part.part ? part : { part }) })),
});
const armed = (part, place, count = 1) => ({ weapons: [{ key: 10, part, place, count }] });
const RADIALS = { part: 'solid', options: ['radial'] };

test.each([
  ['chassis', 'semi-van', { chassis: 'heavy' }],
  ['chassis', 'bus-30', { chassis: 'light' }],
  ['carrier', 'cab-cabover', { carrier: undefined }],
  ['carrier', 'tractor-cabover', { carrier: { body: 'carrier-van' } }],
  ['kingpin', 'semi-van', having()],
  ['wrong-plant', 'tractor-cabover', { plant: { part: 'medium-truck-plant' } }],
  ['misfit:radial', 'minibus', { wheels: { front: RADIALS, back: RADIALS } }],
  ['forward', 'semi-van', armed('laser', 'front')],
  ['forward', 'semi-van', armed('drop-spike-plate', 'left-front')],
  ['forward', 'bus-40', armed('drop-spike-plate', 'front')],
  ['tanker', 'semi-tanker', { armour: { plastic: { front: 20 }, metal: { back: 4 } } }],
  ['dumper', 'trailer-dumper-10', armed('laser', 'back', 2)],
  ['place', 'semi-dumper', armed('laser', 'top-back')],
  ['mount-position', 'semi-flatbed', { mounts: [{ key: 9, part: 'turret-1', position: 'top' }] }],
  ['banned', 'bus-40', having('antilock-brakes')],
  ['banned', 'trailer-van-6', having('spoiler')],
  ['banned', 'trailer-flatbed-6', having('side-door')],
  ['unsuited', 'trailer-van-6', having({ part: 'bumper-spikes', position: 'front' })],
  ['unsuited', 'tractor-cabover', having('windjammer-armour')],
  ['unsuited', 'semi-van', { ...having('kingpin', 'emergency-plate'), frontTyres: 2 }],
  ['unsuited', 'cab-cabover', { ...having('back-door'), carrier: { body: 'carrier-dumper' } }],
])('%s is found on a %s, and cured', (rule, body, fields) => {
  const design = build(body, fields);
  const findings = findingsOf(design);
  expect(findings).toMatchObject([{ rule }]);
  expect(findingsOf(rulesFor(body).schema.parse(findings[0].cure.apply(design)))).toEqual([]);
});

test('a minibus may drop things at its front, and a long roof has a half for a turret and one for a sunroof', () => {
  expect(findingsOf(build('minibus', armed('drop-spike-plate', 'front')))).toEqual([]);
  const mounts = [{ key: 9, part: 'turret-1', position: 'top-front' }];
  expect(findingsOf(build('bus-40', { mounts, ...having('sunroof') }))).toEqual([]);
});

describe('reading', () => {
  test('a whole side stands for its halves, and a half on a short body for its corner', () => {
    const { design } = read(
      'Test: 40-foot bus, regular plant, 10 solid tires, driver, MG left, VMG in turret. Armor: F30, L20, R20, B10',
    );
    expect(design.armour.plastic).toMatchObject({ 'left-front': 20, 'left-back': 20 });
    expect([design.weapons[0].place, design.mounts[0].position]).toEqual([
      'left-front',
      'top-front',
    ]);
    expect(
      read('Test: Minibus, small plant, 10 solid tires, driver, OJ left back').design.weapons,
    ).toMatchObject([{ place: 'back-left' }]);
  });

  test('a 15-foot van is a carrier after a cab, and otherwise a trailer', () => {
    const text = `${vectors[0].text}\n\nTail -- 15' Van, Standard chassis, 4 Solid tires, 2600 lbs., $3000`;
    expect(READERS.map((reader) => reader.find(text).length)).toEqual([1, 0, 1]);
  });

  test('a size that the rules lack is refused by name', () => {
    expect(() => read("Test: 35' bus, heavy chassis, large plant, 10 solid tires, driver")).toThrow(
      'This bus has no body that the rules know.',
    );
  });
});

test('chains on the outer tyres alone take 1 off a truck’s HC, as they do off a car’s', () => {
  const chained = edited(truckRules.blank, ({ wheels }) => {
    wheels.back.outer = { part: 'puncture-resistant', options: ['tyre-chains'] };
  });
  expect([derive(truckRules.blank).hc, derive(chained).hc]).toEqual([1, 0]);
});
