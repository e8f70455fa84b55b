import { expect, test } from 'vitest';
import { lineLabel } from '@/core/ledger';
import { isConfirmed, totalsAgree } from '@/core/notation/reader';
import { derive } from '../derive';
import vectors from '../fixtures/designs.json';
import printed from '../fixtures/printed.json';
import { carRules, cycleRules, trikeRules } from '../game';
import { designOf } from '../testing/vectors';
import { wheeledReader } from './reader';
import { statBlock } from '../writer';

const READERS = [carRules, cycleRules, trikeRules].map(wheeledReader);

/** The one reader that claims a text reads it. */
function read(text) {
  const claims = READERS.filter((reader) => reader.find(text).length > 0);
  expect(claims.map((reader) => reader.find(text))).toMatchObject([[{ start: 0 }]]);
  return claims[0].read(text);
}

const textOf = (design) => statBlock(design, derive(design));
const bought = (design) => derive(design).ledger.map(lineLabel).sort();
const CAR = 'Test: Luxury, hvy. chassis, hvy. suspension, large power plant, driver, ';

test.each(vectors)('$id: $notation', ({ text, design }) => {
  const reading = read(text);
  expect(reading.design.name).toBe(design.name);
  expect(bought(reading.design)).toEqual(bought(designOf(design)));
  expect([isConfirmed(reading), reading.prose]).toEqual([true, []]);
});

test.each(vectors)('$id reads the same out of a narrow column', ({ text }) => {
  const column = text.replace(/(.{28,}?) /g, '$1\n').replace(/suspension/, 'sus-\npension');
  expect(textOf(read(column).design)).toBe(textOf(read(text).design));
});

test.each(printed)('$id gives the totals that Combat Garage printed', ({ text, cost, weight }) => {
  const { design, unknown } = read(text);
  expect(unknown).toEqual([]);
  expect(derive(design)).toMatchObject({ cost, weight });
  expect(bought(read(textOf(design)).design)).toEqual(bought(design));
});

test('a cycle’s paragraph may list its sidecar’s links', () => {
  const { design, unknown } = read(
    'Pair -- Heavy Cycle, Heavy suspension, Large Cycle power plant, 2 Standard tires, Cyclist, Oil Jet Back, ' +
      'Link (OJ, SS Sidecar Back), Link (both LMGs), Plastic Armor: F10, B10\n\n' +
      'Heavy Sidecar, Light Suspension, Standard tire, Smokescreen Back, 2 Light Machine Guns Left',
  );
  expect([unknown, design.links]).toEqual([[], []]);
  expect(design.sidecar).toMatchObject({
    linked: true,
    onLeft: true,
    links: [{ weapons: [expect.any(Number)] }],
  });
});

test('a cycle and its sidecar are written with their own totals, and the pair’s', () => {
  expect(textOf(designOf(vectors[19].design))).toBe(
    'Lazy Susan:\nMedium cycle, improved suspension, super cycle power plant, 2 puncture-resistant tyres, ' +
      'driver only, SD (b). Armour: F20, B16. HC 2, accel 10 mph, top speed 142.5 mph, weight 955 lbs, cost $3,696\n' +
      'Sidecar: 1-space turret sidecar, improved suspension, 1 puncture-resistant tyre, MG (in 1-space turret). ' +
      'Armour: F3, B2, L1, R3, T3, U1, one 5-pt cycle wheelguard; weight 550 lbs, cost $4,815\n' +
      'Together: weight 1,505 lbs, cost $8,511',
  );
});

test.each([
  ['six SB solids', '6 steelbelted solid tyres'],
  ['4 PRR tires w/chains', '4 radial puncture-resistant tyres w/chains'],
  ['4 PC tires (fireproofed)', '4 fireproof plasticore tyres'],
  [
    '2 HD slicks front, 2 solid R tires rear',
    '2 slick heavy-duty tyres (front), 2 radial solid tyres (back)',
  ],
  ['4 OR PR tires, spare tire', '1 spare off-road puncture-resistant tyre'],
  ['10-pt. wheelguards and hubs', 'two 10-pt wheelguards back, two 10-pt wheel hubs front'],
  ['two 5-point WGs, two 6-point AWHs', 'U0, two 5-pt wheelguards back, two 6-pt wheel hubs front'],
  ['rear wheelguards (2 pts. metal each)', 'U0, two 2-pt metal wheelguards back'],
  ['retractable 6-pt wheelguards front', 'driver only, retractable wheelguards'],
  ['trailer hitch', 'standard hitch'],
  ['QR heavy hitch w/5-pt armor', 'quick-release hitch option, heavy hitch, 5-pt hitch armour'],
  ['2 fake mine flingers back', '2x fake MF (b)'],
  ['fake rocket EWPs left and right', 'fake rocket EWP (l), fake rocket EWP (r)'],
  ['95-lb booster in EWP top', '95-lb rocket booster (b, in top EWP)'],
  ['MG front, drag chute linked to MG', 'link (MG, drag chute)'],
  [
    'gunner w/grenade launcher w/5 smoke grenades and 2 flash grenades',
    'hand grenade launcher (w/5 shots smoke grenades) and 2x flash grenade',
  ],
  [
    '2 PR tires front, 2 PR tires back inner, 2 solid tires back outer',
    'tyres (back outer), driver only. Armour: F1, B0, L0, R0, T0, U0. HC 2',
  ],
  ['fake wheelguards', '4x fake wheelguard'],
  ['FP spoiler and airdam', 'FP spoiler, FP airdam'],
  ['HD shocks and brakes', 'heavy-duty shocks, heavy-duty brakes'],
  ['bumper spikes front and back', 'bumper spikes (f), bumper spikes (b)'],
  ['100 lbs. of rocket boosters back', '100-lb rocket booster (b)'],
  ['ramplate. Armor: B5 (ramplate), R5', 'driver only, ramplate. Armour: F1, B5, L0, R5'],
  ['no ramplate, not streamlined', 'driver only. Armour'],
  ['SDs in back corners, OJ right rear', 'SD (back left), SD (back right), OJ (back right)'],
  ['MD back w/10 R&C det. Mines', 'MD (b, w/radio-detonated ammo)'],
  ['two heavy\nrockets front', '2 HRs (f)'],
  ['HRs (2R, F)', '2 HRs (r), HR (f)'],
  [
    'tires PR, MG front (20 shots, 3 DP, 1d damage)',
    '4 puncture-resistant tyres, driver only, MG (f).',
  ],
  ['2 smoke grenades', '2x smoke grenade'],
])('%j', (items, expected) => {
  const { design, unknown } = read(`${CAR}${items}. Armor: F1.`);
  expect(unknown).toEqual([]);
  expect(textOf(design)).toContain(expected);
});

// $700 + 350 + 1,050 + 2,000 + 800 + 1,500 + 100 × 18; 1,700 + 900 + 200 + 150 + 200 + 900 lb.
test.each([
  [
    'labels',
    'Name: Plain Jane\nBody: Sedan\nChassis: Hvy\nSuspension: Hvy\nPP: Large\nTires: 4 PR\nCrew: Driver\nWeapons: MG (F)\nArmor: 100 pts\nAcc. 5  TS 117.5  HC 3\nWeight: 4,050  Cost: $8,200.00',
  ],
  [
    'a fan’s short forms',
    'Plain Jane\nSedan, Hvy Ch., Hvy Sus., Large PP, 4 PRs, driver, MG F, Armor: F20 R20 L20 B20 T10 U10, 4050 lbs., $8,200 (with laser $14,700)',
  ],
  [
    'a scanned page',
    'Plain Jane – Sedan, hvy. chassis, hvy. sus-\npension, large power plant, 4 PR tires, driv-\ner, MG front. Cargo capacity: I,560 lbs., 8 spaces. Ar-\nmor: F2O, R20, L20, B20, TIO, UI0. Accel.\n5, top speed 117.5, HC 3; 4,O50, $8,200.\nOption I – Replace the MG with a laser. 4,350 lbs., $14,700.',
  ],
  [
    'an itemised bill',
    'Plain Jane\nSedan: $700, 1,700 lbs\nHeavy chassis: $350\nHeavy suspension: $1,050\nLarge plant: $2,000, 900 lbs\n4 PR tires: $800, 200 lbs\nDriver: 150 lbs\nArmor F20 B20 L20 R20 T10 U10: $1,800, 900 lbs\nMG front: $1,500, 200 lbs\nTotal: $8,200, 4,050 lbs',
  ],
  [
    'sentences',
    'Plain Jane is a sedan with a heavy chassis, heavy suspension and a large power plant. It rides on four PR tires. I gave it a driver and a machine gun up front. The armor is 20 front, 20 back, 20 on each side, 10 top and 10 underneath. It weighs 4,050 lbs and costs $8,200. Great against cycles with lasers!',
  ],
])('Plain Jane in %s', (_, text) => {
  const reading = read(text);
  expect([reading.design.name, reading.unknown, totalsAgree(reading)]).toEqual([
    'Plain Jane',
    [],
    true,
  ]);
  // No total can confirm how armour is spread.
  expect(isConfirmed(reading)).toBe(!text.includes('Armor: 100 pts'));
  expect(derive(reading.design)).toMatchObject({ cost: 8200, weight: 4050 });
});

// $800 + 400 + 1,200 + 2,000 + 200 + 400 + 2 × 100; 1,800 + 900 + 120 + 150 + 100 + 2 × 40 lb.
test('the totals choose both where guards go and what they are made of', () => {
  const reading = read(`${CAR}10-pt wheelguards. FP armor: F10. 3,150 lbs, $5,200`);
  expect(reading.design.wheels).toMatchObject({
    front: { guards: { points: 0 } },
    back: { guards: { points: 10, type: 'plastic' } },
  });
  expect(isConfirmed(reading)).toBe(true);
});

test('totals that do not add up are audited, and bend nothing', () => {
  const { design, audit, unknown } = read(vectors[0].text.replace('$2,564', '$2,664'));
  expect(audit(design)).toContainEqual(
    expect.objectContaining({ label: 'Cost', printed: 2664, ours: 2564 }),
  );
  expect([design, unknown]).toEqual([read(vectors[0].text).design, []]);
});

test('a sidecar may be named with its cycle, and given its parts one by one', () => {
  const { design, unknown } = read(
    'Duo: Heavy cycle with light sidecar, heavy suspension, super cycle PP, 3 PR tires, cyclist, MG front, SS on sidecar. Cycle armor: F20, B20. Sidecar armor: F5.',
  );
  expect(unknown).toEqual([]);
  expect(design).toMatchObject({
    weapons: [{ part: 'machine-gun' }],
    armour: { plastic: { front: 20 } },
    sidecar: {
      body: 'light-sidecar',
      wheel: { part: 'puncture-resistant' },
      weapons: [{ part: 'smokescreen' }],
      armour: { plastic: { front: 5 } },
    },
  });
});

test.each([
  ['5 PR tires', /for 4 wheels/],
  ['three 10-pt wheelguards back', /take 2 of these/],
  ['175 cid engine', /no 175 cid engine/],
  ['light chassis', /one chassis/],
  ['heavy sidecar', /a cycle to pull it/],
  ['fake MG front w/extra magazine', /A fake takes no/],
  ['fake turret w/MG', /holds only fakes/],
  ['gunner w/shotgun w/extended clip', /does not take this/],
  ['gunner w/rifle w/20 shots HESH', /no such ammunition/],
  ['MG front, link (MG, drag chute)', /does not list this/],
])('%j is highlighted', (items, message) =>
  expect(read(CAR + items).unknown).toMatchObject([{ message: expect.stringMatching(message) }]),
);

test.each([
  ['Pike: Speedboat, medium boat power plant, pilot, MG front. Armor: F10', 'a boat'],
  ['Hawk: Small helicopter, standard helicopter power plant, pilot. Armor: F20', 'an aircraft'],
  ['Typo: Sedn, heavy chassis, heavy suspension, large power plant, 4 PR tires, driver', 'no body'],
])('%j is found and refused', (text, reason) => expect(() => read(text)).toThrow(reason));

test.each([
  'I drove a sedan to the game, with my driver friend. My van has a heavy chassis and new tires.',
  'Picket: Large walker, medium truck, driver, MG front. Armour: F30',
  'Hauler -- Sleeper Longnose, Extra-Heavy chassis, Super power plant, 10 Solid tires, Driver',
  "Caboose -- 30' Van, Extra-Heavy chassis, 8 Puncture-Resistant tires, Gunner",
])('%j is not claimed', (text) =>
  expect(READERS.flatMap((reader) => reader.find(text))).toEqual([]),
);

test('blocks on consecutive lines keep their names, figures and all', () => {
  const text = `${vectors[0].text}\n${vectors[2].text.replace('Tin Magpie', 'Magpie 2000')}`;
  const names = READERS[0]
    .find(text)
    .map(({ start }) => read(text.slice(start).split('\n')[0]).design.name);
  expect(names).toEqual(['Thimble', 'Magpie 2000']);
});

test('the "Name:" of another game’s list is not the next car’s', () => {
  const walker = 'Name: Crane\nFrame: Small walker\nCrew: driver\n\n';
  expect(READERS[0].find(walker + vectors[0].text)).toMatchObject([{ start: walker.length }]);
});

test.each(['Van', 'Luxury Liner', 'Police Cruiser', 'Lt. Dan', 'RIO'])(
  'a car may be called %s',
  (name) => expect(read(CAR.replace('Test:', `${name} –`)).design.name).toBe(name),
);

test('a custom body on a sidecar is highlighted, and the rest is read', () => {
  const cycle = 'Pup: Medium cycle, medium cycle plant, 2 PR tyres, driver\nSidecar: light sidecar';
  const { design, unknown } = read(`${cycle}, "Tub" (custom body, $100, 50 lbs, 2 spaces)`);
  expect(design).toEqual(read(cycle).design);
  expect(unknown).toMatchObject([
    { message: 'A sidecar cannot have Tub as the body, so it was left out.' },
  ]);
});

test.each([
  ['"Winch" (custom accessory, $100, 3 power factors)', 'It cannot have “power factors”.'],
  ['"Zap" (custom weapon, to hit 1) (f)', 'Its to hit cannot be used. Enter a whole number from 2'],
])('%j is left out, with the cause', (item, cause) =>
  expect(read(CAR + item).unknown[0].message).toContain(cause),
);

test.each([
  [`gunner w/rifle w/${'1 shot and '.repeat(31)}1 shot`, 'at most 30 entries under “ammo”'],
  ['41 passengers', 'past a limit. A design holds at most 40 people.'],
])('%j is refused, with the cause', (items, cause) =>
  expect(() => read(CAR + items)).toThrow(cause),
);
