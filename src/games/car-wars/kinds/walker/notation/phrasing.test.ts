import { expect, test } from 'vitest';
import { walkerRules } from '../game';
import { LOCATIONS } from '../schema';
import { walkerReader } from './reader';
import { statBlock } from '../writer';

const START = 'Test:\nLarge walker, medium truck plant, ';

function read(items) {
  const reading = walkerReader.read(START + items);
  expect([reading.unknown, reading.prose]).toEqual([[], []]);
  return reading;
}

/** What some items mean, in the stat block's own words. */
function meaning(items) {
  const { design } = read(items);
  const text = statBlock(design, walkerRules.derive(design));
  return text.slice(START.length, text.indexOf('. No armour')).replace('driver only, ', '');
}

test.each([
  ['two front-mounted MGs', '2 MGs (f)'],
  ['MG x2 [F], RL [B], 3×HR front', '2 MGs (f), RL (b), 3 HRs (f)'],
  ['two (2) Vulcan machine guns (VMG, front)', '2 VMGs (f)'],
  ['2 MGs, linked, front, RL rear', '2 linked MGs (f), RL (b)'],
  [
    'a pair of linked machine guns in the front and a smokescreen at the rear',
    '2 linked MGs (f), SS (b)',
  ],
  ['MG front RL back radar', 'MG (f), RL (b), radar'],
  ['MG and RL back', 'MG (b), RL (b)'],
  ['front MG\nback RL\n2 linked HRs front', 'MG (f), RL (b), 2 linked HRs (f)'],
  ['two MGs each side', '2 MGs (l), 2 MGs (r)'],
  ['2 MGs, one on each side, smart-linked', '2 smart linked MGs (l,r)'],
  ['3 MGs (2 front, 1 back)', '2 MGs (f), MG (b)'],
  ['two MGs front and one back', '2 MGs (f), MG (b)'],
  ['2 MGs (one front, one in turret)', 'MG (f), MG (in 1-space turret)'],
  [
    'L front, SC back, OD left, shotgun underbody',
    'laser (f), sonic cannon (b), oil discharger (l), VS (underbody)',
  ],
  ['heavy pulse laser front, HD FT left', 'pulse heavy laser (f), HDFT (l)'],
  ['2 point-defense grenades top', '2 point-defense grenades (top)'],
  ['no turret, MG front (not linked), without radar', 'MG (f)'],

  ['turret w/2 linked MGs', '2 linked MGs (in 2-space turret)'],
  ['2 turret-mounted MGs', '2 MGs (in 2-space turret)'],
  ['MG in turret, RL in turret', 'MG (in 3-space turret), RL (in turret)'],
  ['VMG, in a universal turret, with HD ammo', 'VMG (w/HD ammo, in 2-space universal turret)'],
  ['MG in turret (universal, 3 spaces)', 'MG (in 3-space universal turret)'],
  ['Front: MG, TL\nTurret: VMG, TL', 'MG (f), TL (f), VMG (in 2-space turret), TL (in turret)'],
  ['\nBack:\n- MG\n- RL\nTurret - none', 'MG (b), RL (b)'],
  ['MG in each sponson', '2 MGs (in left and right 1-space sponsons)'],
  [
    '4 MGs in 2 sponsons (l, r)',
    '2 MGs (in left 2-space sponson), 2 MGs (in right 2-space sponson)',
  ],
  [
    '2 sponsons each with 2 linked MGs',
    '2 linked MGs (in left 2-space sponson), 2 linked MGs (in right 2-space sponson)',
  ],
  [
    '2 armoured EWPs (10 points each) with one RL in each',
    '2 RLs (in left and right 2-space EWPs w/10-pt armour)',
  ],
  ['RL in right EWP (rear-facing)', 'RL (in right 2-space EWP facing back)'],

  ['MG front linked to RL front', 'MG (f), RL (f), link (MG, RL)'],
  ['MG front, RL back, linked', 'MG (f), RL (b), link (MG, RL)'],
  ['Link (MG, RL), MG front, RL front', 'MG (f), RL (f), link (MG, RL)'],
  ['MG front, RL front, all weapons linked', 'MG (f), RL (f), link (MG, RL)'],
  ['2 MGs front, 2 RLs back, 2 links', '2 linked MGs (f), 2 linked RLs (b)'],
  ['2 MGs front, RL back, MGs linked', '2 linked MGs (f), RL (b)'],

  ['VMG front with HD ammo and 2 extra magazines', 'VMG (f, w/HD ammo and 2 extra magazines)'],
  [
    'VMG front w/extra magazine of HD',
    'VMG (f, w/20 shots standard, 20 shots HD and extra magazine)',
  ],
  ['2 VMGs front w/2 extra magazines', '2 VMGs (f, each w/extra magazine)'],
  ['2 MGs front w/40 rounds', '2 MGs (f)'],
  ['RR front w/5 HEAT and 5 HESH', 'RR (f, w/5 shots HEAT and 5 shots HESH)'],
  ['3 armor-piercing mini rockets back', '3 MNRs (b, each w/AP ammo)'],
  ['MD w/napalm mines back', 'MD (b, w/napalm mines)'],
  ['2 HRs front each w/3-shot magazine', '2 HRs (f, each w/3-space rocket magazine)'],
  ['2 HRs front w/rocket magazines holding 6 HRs', '2 HRs (f, each w/3-space rocket magazine)'],
  [
    'RL front w/LGL to targeting laser in turret',
    'RL (f, w/laser-guided ammo), TL (w/LGL, in 0-space turret)',
  ],
  ['MG front, 10 pts CA', 'MG (f, w/10-pt CA)'],

  ['Crew: 2', 'driver, gunner'],
  ['driver and gunner w/TCs', 'driver (w/targeting computer), gunner (w/targeting computer)'],
  ['driver, gunner, cyberlink', 'driver (w/cyberlink), gunner'],
  ['driver, gunner, gunner’s cyberlink', 'driver, gunner (w/cyberlink)'],
  [
    'Crew: driver, gunner\nDriver: SWC, BA\nGunner: cyberlink',
    'driver (w/SWC and body armour), gunner (w/cyberlink)',
  ],
  ['driver, gunner w/BA, SMG', 'driver, gunner (w/body armour and submachine gun)'],
  ['driver (Walker +2), gunner +1', 'driver (Walker skill 2), gunner (Gunner skill 1)'],
  ['driver, gunner, VMG in cupola', 'driver, gunner (in cupola), VMG (in 4-space cupola)'],
  ['driver w/SWC (VMG), VMG front', 'driver (w/SWC to VMG), VMG (f)'],
  [
    'driver, gunner, 10 points component armor around driver and gunner',
    'driver, gunner, 10-pt CA around crew',
  ],
  ['driver, gunner, 10-pt CA each on driver, gunner', 'driver (w/10-pt CA), gunner (w/10-pt CA)'],
  ['radar, Cargo: [2 spaces, 100 lbs]', 'radar'],
])('%j', (items, expected) => expect(meaning(items)).toBe(expected));

const points = (layer) => LOCATIONS.map(({ id }) => layer[id]).join(' ');

test.each([
  'Armor F30 B20 L25 R25 T10 U10 Legs 35/35',
  'Armour: 30 points front, 20 rear, 25 on each side, 10 top and underbody, 35 per leg',
  'Armor: Front: 30, Rear: 20, Sides: 25 each, Top: 10, Under: 10, Legs: 35 ea.',
  'Armour: F-30, B=20, L/R 25, T/U 10; leg armour 35 each',
  'Armour: F30/B20/L25/R25/T10/U10, legs L35/R35',
  'Armour: 30F, 20B, 25L, 25R, 10T, 10U, 35LL, 35RL',
  'Armour (F/B/L/R/T/U/LL/RL): 30/20/25/25/10/10/35/35',
  'Armour: 190 points (F30, B20, L25, R25, T10, U10, legs 2x35)',
  'Armour: front thirty, back twenty, sides twenty-five, both legs 35, all others 10',
  'Body armour: F30, B20, L & R 25, T10, U10. Legs: 35 each',
  '\n| F | B | L | R | T | U | LL | RL |\n|--|--|--|--|--|--|--|--|\n| 30 | 20 | 25 | 25 | 10 | 10 | 35 | 35 |',
])('%j', (list) =>
  expect(points(read(list).design.armour.plastic)).toBe('30 20 25 25 10 10 35 35'),
);

test.each([
  ['Plastic/metal armour: F20/6, legs 20/4', 'plastic', 'metal'],
  ['Armor: F6/20, legs 4/20', 'plastic', 'metal'],
  ['FP armor: F20, legs 20. LR metal armor: F6, legs 4', 'fireproof', 'laser-reflective-metal'],
  ['Armour: F6 metal/20 plastic, legs 4 metal/20 plastic', 'plastic', 'metal'],
  ['Composite armor (metal over radarproof): F6/20, legs 4/20 each', 'radarproof', 'metal'],
])('%j', (list, plasticType, metalType) => {
  const { armour } = read(list).design;
  expect([points(armour.metal), points(armour.plastic)]).toEqual([
    '6 0 0 0 0 0 4 4',
    '20 0 0 0 0 0 20 20',
  ]);
  expect(armour).toMatchObject({ plasticType, metalType });
});

test.each([
  'weighs 7,000 lbs, costs $30,000, top speed of 65 mph, 5 mph acceleration',
  'Wt. 7000, Price: $30,000.00, Max speed 65, Accel: 5',
  '7.000 lb, 30 000 $, top speed 65mph, accel. 5',
  'MG front ($1,500, 200 lbs). Accel 5, Top Speed 65 @ 7000 lbs., $30000',
])('%j', (totals) => {
  const { audit, design } = read(totals);
  expect(audit(design).map(({ printed }) => printed)).toEqual([7000, 30_000, 65, 5]);
});

test.each([
  ['driver, MG', 'No position is given for the machine gun: it is put at the front.'],
  ['driver, MGs front', 'No number is given for “MGs”: two are bought.'],
  ['driver, VMG in turret', 'No size is given for the top turret: it holds 2 spaces.'],
  ['driver, gunner, SWC', 'The driver has the single-weapon computer.'],
  ['driver, Cargo: 3 spaces', 'Cargo is whatever is left over, so its figures buy nothing.'],
  [
    'driver, Armour: F5, B5, sides 5, T5, U5',
    'No armour is listed for the left leg and right leg.',
  ],
  ['MG front', 'No driver is listed: one is added.'],
])('%j states what it assumes', (items, sentence) =>
  expect(read(items).assumptions).toContain(sentence),
);

test.each([
  ['Armour: F30, legs 20, 2 top MGs', { front: 30, top: 0, leftLeg: 20 }, ['top']],
  ['F30 B20, 25 on each leg', { front: 30, leftLeg: 25, rightLeg: 25 }, []],
  ['2 MGs, one on each side, F30, B20', { front: 30, left: 0, right: 0 }, ['left', 'right']],
])(
  'a number before a place is armour or a count by what is round it: %s',
  (items, plastic, places) => {
    const { armour, weapons } = read(items).design;
    expect(armour.plastic).toMatchObject(plastic);
    expect(weapons.map(({ place }) => place)).toEqual(places);
  },
);

test.each(['L30 Rihgt 30 T15 U10 legs 20', 'B2Q L30 T15 U10 legs 20'])(
  'a slip in an armour list loses nothing after it: %s',
  (list) => {
    const { design, unknown } = walkerReader.read(`${START}Armor: F40 ${list}`);
    expect(design.armour.plastic).toMatchObject({
      front: 40,
      left: 30,
      top: 15,
      underbody: 10,
      leftLeg: 20,
    });
    expect(unknown).not.toEqual([]);
  },
);

test.each(['carburetor', 'carburettor'])('a gas engine takes a %s', (spelling) => {
  const { design, unknown } = walkerReader.read(
    `Test: Large walker, small gas truck engine with ${spelling}, driver.`,
  );
  expect([design.plant.options, unknown]).toEqual([['carburetor'], []]);
});
