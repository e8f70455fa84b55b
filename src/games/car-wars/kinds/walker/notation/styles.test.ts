import { expect, test } from 'vitest';
import { derive } from '../derive';
import { walkerReader } from './reader';

/** Each block of a text as [name, cost, weight], after checking that all of it was understood. */
function readAll(text) {
  return walkerReader.find(text).map(({ start }, index, spans) => {
    const { design, unknown } = walkerReader.read(text.slice(start, spans[index + 1]?.start));
    expect(unknown).toEqual([]);
    return [design.name, derive(design).cost, derive(design).weight];
  });
}

const PICKET =
  'Picket:\nSmall walker, small truck plant, driver only, 2 linked MGs (f), targeting computer. Armour: F35, B20, L30, R30, T20, U15, left leg 35, right leg 35, HC 2, weight 6,460 lbs, cost $25,570';

// $10,000 + 8,000 + 3,050 + 1,000 + 220 × 16; 1,600 + 2,500 + 200 + 400 + 220 × 8 lb.
test.each([
  ['capitals', PICKET.toUpperCase().replace('PICKET:', 'Picket')],
  ['no-break spaces and Windows line ends', PICKET.replaceAll(' ', '\u00a0').replace('\n', '\r\n')],
  [
    'a quoted e-mail',
    `> ${PICKET.replace(/\n|(?<=only,|U15,) /g, '\n> ')}\nI like it, but it is slow.`,
  ],
  ['a spreadsheet’s cell', `"${PICKET}"`],
  ['table cells', PICKET.replace(/:\n|, |\. /g, '\t')],
  ['dashes', PICKET.replace(/:\n|, |\. /g, ' - ')],
  [
    'a PDF’s split words',
    'Picket: Small walk-\ner, small truck pow-\ner plant, driv\u00ad\ner, two\nlinked ma-\nchine guns (front), target-\ning com-\nputer. Ar-\nmor: F35, B20, L30, R30, T20, U15, left\nleg 35, right leg\n35, weight 6,\n460 lbs, cost $\n25,570',
  ],
  [
    'the reverse order',
    'Picket: Armour: F35, B20, L30, R30, T20, U15, legs 35. Targeting computer, 2 linked MGs (f), driver, small truck plant, small walker. $25,570',
  ],
  [
    'labels with the frame last',
    'Name: Picket\nCrew: driver (TC)\nWeapons: 2 MGs (front, linked)\nPlant: small\nArmour: F35 B20 L30 R30 T20 U15 legs 35\nFrame: small',
  ],
  [
    'a numbered list',
    'Picket (small walker)\n1. Small truck plant\n2. Driver w/ TC\n3. 2 MGs, front, linked\n4. Armor - F35 / B20 / L30 / R30 / T20 / U15 / LL35 / RL35',
  ],
  [
    'HTML',
    '<h2>Picket</h2><p><b>Small walker</b>, small truck plant,<br>driver&nbsp;w/TC</p><ul><li>2 linked MGs front</li></ul><p>Armor: F35, B20, L &amp; R 30, T20, U15, legs 35</p>',
  ],
  [
    'a sentence',
    'Picket is a small walker with a small truck plant, a driver, two linked MGs in front and a targeting computer. Armor: F35, B20, sides 30, T20, U15, each leg 35.',
  ],
])('Picket in %s', (_, text) => expect(readAll(text)).toEqual([['Picket', 25_570, 6460]]));

test.each([
  // $12,500 + 10,000 + 2 × 1,350 + 50 + 230 × 20; 2,000 + 2,800 + 200 + 500 + 2,300 lb.
  [
    'Marsh Hen',
    29_850,
    7800,
    `Hi all! I built a small walker last week, and it was awful. Here's my new one, the Marsh Hen:

Standard walker, medium truck plant, driver, 2 linked RLs front. Armor: F40, R30, L30, B20, T20, U20, legs 35 each.

What do you think? Would a laser be better?

-- Bob`,
  ],
  // $16,000 + 17,000 + 7,250 + 2,500 + 3,050 + 260 × 24; 2,500 + 2,800 + 400 + 600 + 300 + 400 + 3,120 lb.
  [
    'Iron Stork',
    52_040,
    10_120,
    `[quote="Al"]My sedan has no chance.[/quote]
[size=150][b]Iron Stork[/b][/size]
[list]
[*][b]Frame:[/b] Large
[*][b]Plant:[/b] Medium truck (PCs, SCs)
[*][b]Crew:[/b] Driver, Gunner
[*][b]Weapons:[/b] AC in turret; 2 x MG (front, linked)
[*][b]Armor:[/b] F40 B30 L30 R30 T30 U20 LL40 RL40
[/list]`,
  ],
  // $10,000 + 8,000 + 2,700 + 350 + 170 × 16; 1,600 + 2,500 + 200 + 450 + 75 + 1,360 lb.
  [
    'Heron Mk. II',
    23_770,
    6185,
    `## Heron Mk. II

| Item | Value |
|---|---|
| Frame | Small walker |
| Plant | Small truck plant |
| Crew | Driver |
| Weapons | VMG (front), SS (back) |
| Armour | F30, B20, L20, R20, T10, U10, legs 30 |`,
  ],
  // $12,500 + 17,000 + 4,000 + 3,400 + 1,500 + 450 + 300 + 280 × 20;
  // 2,000 + 2,800 + 400 + 550 + 200 + 200 + 150 + 2,800 lb.
  [
    'Mastiff',
    44_750,
    9100,
    `Mastiff
Type: Standard Walker
Power Plant: Medium Truck w/ Platinum Catalysts & Superconductors
Crew: 1 Driver, 1 Gunner
Weapons:
  * 1x Vulcan Machine Gun (Turret) - High Density ammo
  * 2x Heavy Rocket (Front, Linked)
Accessories:
  * Hi-Res Targeting Computer (Gunner)
  * Fire Extinguisher
Armor (Plastic):
  Front 45   Back 25
  Left 35    Right 35
  Top 30     Underbody 20
  Left Leg 45   Right Leg 45
Top Speed: 82.5 MPH | Acceleration: 10 MPH | Handling Class: 2`,
  ],
  // $16,000 + 10,000 + 10,000 + 2 × 1,250 + 2 × 1,125 + 240 × 24;
  // 2,500 + 2,800 + 400 + 750 + 480 + 200 + 2,880 lb.
  [
    'Chicken 2000',
    46_510,
    10_010,
    `Chicken 2000
----------
Walker, large. Medium truck plant. Driver and gunner. Twin laser (front). 2 GLs in side sponsons.
Notes: based on the films.
Armor: front 40, rear 20, sides 30, top 20, bottom 20, each leg 40`,
  ],
  // $10,000 + 8,000 + 250 + 100 + 2,000 + 50 + 2 × 2,100 + 550 + 150 × 40;
  // 1,600 + 2,500 + 200 + 40 + 250 + 2 × 315 + 150 × 8.8 lb.
  [
    'Lapwing',
    31_150,
    6540,
    'Division 35: Lapwing -- Small Walker, Small Truck power plant, Driver w/BA and 10-pt CA, Machine Gun Front w/20 shots High-Density, 2 Linked Rocket Launchers Left each w/20 shots Armor-Piercing and extra magazine, Smart Link (Machine Gun, Rocket Launchers), Bumper Trigger Front (Machine Gun), Laser-Reflective Fireproof Armor: F30, L20, R20, B20, T10, U10, Left Leg 20, Right Leg 20 (150 pts)',
  ],
  // $10,000 + 12,000 − 3,000 + 15 × 45 + 3,000 + 160; 1,600 + 1,500 + 15 × 8 + 200 + 400 + 80 lb.
  [
    'gasser',
    22_835,
    3900,
    'gasser: small walker, 15-gal. hd tank, small gas engine w/carb, driver, 2 mgs (f). armor f10. 35 mpg',
  ],
])('%s', (name, cost, weight, text) => expect(readAll(text)).toEqual([[name, cost, weight]]));

test('several blocks: with a part’s name, with none, and with a name on the same line', () => {
  const text = `Stinger
Small walker, small truck plant, driver, MG front, cost $19,500
Large walker, medium truck plant, driver, RL front, 5,750 lbs
Laser Lance: Large walker, large truck plant, driver, HL front`;
  expect(readAll(text)).toEqual([
    ['Stinger', 19_500, 4500],
    ['Imported walker', 27_350, 5750],
    ['Laser Lance', 48_000, 7200],
  ]);
});
