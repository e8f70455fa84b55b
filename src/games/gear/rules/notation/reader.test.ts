import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '@/core/refusal';
import { uncited } from '@/core/rulings';
import { derive } from '../derive';
import { gearSchema } from '../schema';
import { grizzly, hunter } from '../testing/gears';
import { gearReader } from './reader';
import { statBlock } from './write';

const textOf = (gear) => statBlock(gear, derive(gear));
const read = (text) => {
  const spans = gearReader.find(text);
  expect(spans).toHaveLength(1);
  const own = text.slice(spans[0].start);
  const reading = gearReader.read(own);
  const words = ({ start, end }) => own.slice(start, end);
  return { ...reading, marked: reading.unknown.map(words), talk: reading.prose.map(words) };
};
const withLine = (line) => read(`Test: Gear, Size 6, Armour 15, Walker 4/7.\n${line}`);
const audited = ({ audit, design }) =>
  audit(design).map((line) => [line.label, line.printed, line.ours]);

const HUNTER = `Hunter: Gear, Size 6, Armour 15, Manoeuvre 0, Fire Control 0, Sensors 0, Communications 0.
Speed: Walker 4/7, Ground 6/12.
Pilot: Piloting 2, Agility 0, Gunnery 2, Perception +1.
Weapons: Light Autocannon (60 rounds), Light Rocket Pack 24 (24 rounds), Anti-Personnel Grenade Launcher (6 rounds), Hand Grenade (3 rounds), Vibroblade.
Perks: Easy to Modify, Hostile Environment Protection (Desert), 2 x Manipulator Arm 6.
Threat value 380 (estimate), printed TV 380.`;

test('the Hunter’s stat block', () => {
  expect(textOf(hunter)).toBe(HUNTER);
});

describe('the Hunter, as people write it', () => {
  test.each([
    ['as exported', HUNTER],
    ['on one line', HUNTER.replaceAll('\n', ' ')],
    ['with odd spaces', HUNTER.replaceAll(' ', ' \u00a0').replaceAll('\n', '\r\n')],
    [
      'with its lines reversed',
      `Hunter: Gear\n${HUNTER.replace('Hunter: Gear, ', '').split('\n').reverse().join('\n')}`,
    ],
    ...[24, 31, 40, 57].map((width) => [
      `wrapped at ${width}`,
      HUNTER.replace(new RegExp(`(.{1,${width}})( |$)`, 'gm'), '$1\n').replaceAll('\n\n', '\n'),
    ]),
    [
      'in shorthand',
      'Hunter - Gear; TV 380; size 6; armor 15/30/45; maneuver 0; FC 0; walk 4/7; SMS 6/12; LAC:60 LRP/24:24 APGL:6 HG:3 VB; Easy to Modify; HEP: Desert; Manipulator Arm 6 x2',
    ],
    [
      'in a forum’s markup',
      `[b]Hunter[/b] (Heavy Gear)
[list][*]Threat Value: 380[*]Size: 6[*]Armor: 15[*]Crew: 1
[*]Walker: Combat 4, Top 7[*]Ground (SMS): 72 kph[/list]
[u]Weapons[/u]
[list][*]Light autocannon (LAC), 60 shots[*]LRP-24 w/ 24 rockets[*]APGL (ammo: 6)[*]three hand grenades[*]a vibroblade[/list]
[u]Perks[/u]
[list][*]easy to modify[*]Hostile Environment Protection (Desert)[*]two manipulator arms (rating 6)[/list]
Flaws: none`,
    ],
    [
      'as a datacard, without the word',
      `Hunter
Threat Value: 380
Size: 6
Cost: 221,667 marks
Primary Movement Mode: Walk
Combat Speed: 4 (25 kph)
Top Speed: 7 (42 kph)
Secondary Movement Mode: Ground
Combat Speed: 6
Top Speed: 12
Maneuver: 0   FireCon: 0   Sensors (0/2 km)   Comm: 0/10 km
Armor: 15/30/45
WEAPONS
1 x LAC F 60
LRP/24 (F) 24
APGL FF 6
HG x3
VB
PERKS
EASY TO MODIFY, HEP: Desert, 2 x MAN.ARM 6`,
    ],
    [
      'as a form',
      `Name: Hunter
Type: Gear
| Size | 6 |
| Armour | 15 |
| Walker | 4 / 7 |
| Ground | 6 / 12 |
| TV | 380 |
Pilot: Qualified
Weapons:
- LAC (60)
- LRP/24 (24)
- APGL 6
- HG x3
- VB
Perks:
- Easy to Modify
- Hostile Environment Protection - Desert
- Manipulator Arm (R6) (x2)`,
    ],
  ])('%s', (_, text) => {
    const { design, unknown, prose } = read(text);
    expect({ unknown, prose }).toEqual({ unknown: [], prose: [] });
    expect(design).toEqual(hunter);
  });

  test.each([HUNTER.toUpperCase(), HUNTER.toLowerCase()])('in one case', (text) => {
    const { design, unknown } = read(text);
    expect(unknown).toEqual([]);
    expect(derive(design).threatValue).toBe(380);
  });
});

test.each([
  ['FireCon: 1', { fireControl: 1 }],
  ['Size: 6 (7,000 kg)\nCrew: 1 (2 actions)\nMisc. 392\nDefects: None', { size: 6 }],
  ['MAN.ARM 6 (can punch)', { perks: [{ rating: 6 }] }],
  ['Sensors (+1/3 km), Comm. -1 (10 km)', { sensors: 1, communications: -1 }],
  ['REINF. ARMOR 4(F)', { perks: [{ part: 'reinforced-armour', rating: 4, detail: 'front' }] }],
  [
    'Reinf. Crew Comp., Exp. Aux. Sys.',
    { perks: [{}], flaws: [{ part: 'exposed-auxiliary-systems' }] },
  ],
  [
    'Hvy. Autocannon (30), Backup FireCon',
    { weapons: [{ part: 'hac' }], perks: [{ part: 'backup-fire-control' }] },
  ],
])('a datacard’s “%s”', (line, design) => {
  expect(withLine(line)).toMatchObject({ design, unknown: [] });
});

test.each([
  "'52 Stomper",
  '’52 Stomper',
  "Raiders' Pride",
  "Rock 'n' Roll",
  'Type',
  'Class',
  'Name',
])('a Gear may be called %s', (name) =>
  expect(read(`${name}: Gear, Size 6, Armour 15.`).design.name).toBe(name),
);

test('datacards are told apart, whichever figure opens them', () => {
  const text =
    'Asp: Gear, Size 6, Armor 14\n\nBoa\nTV: 90\nSize: 7\nArmor: 18\nCat\nSize 5, Armor 9, TV 30';
  const names = gearReader.find(text).map(({ start }) => text.slice(start, start + 3));
  expect(names).toEqual(['Asp', 'Boa', 'Cat']);
});

test('the printed Threat Value chooses between two readings', () => {
  const text = HUNTER.replace('Autocannon (60', 'Autocannon x8 (60');
  expect(read(text)).toMatchObject({ design: hunter, unknown: [] });
  const eight = { ...hunter, weapons: hunter.weapons.with(0, { ...hunter.weapons[0], count: 8 }) };
  const reading = read(text.replace('380', derive(eight).threatValue));
  expect(reading).toMatchObject({ design: eight, unknown: [] });
});

test('each purchase stands beside the words that made it', () => {
  const text = 'A: Gear, size 6, two LACs w/ 40 shots';
  expect(
    gearReader.read(text).bought.map(({ label, start, end }) => [label, text.slice(start, end)]),
  ).toEqual([
    ['Size 6', 'size 6'],
    ['2 × Light Autocannon (40 rounds)', 'two LACs w/ 40 shots'],
  ]);
});

test('talk before and after is set aside', () => {
  const talk = 'I think this Gear, Size 6, needs a bazooka. What do you say?';
  const reading = read(`Here is what I ran last night.\n\n${HUNTER}\n\n${talk}`);
  expect(reading.design).toEqual(hunter);
  expect(reading.talk).toEqual([talk]);
});

test('several blocks are found apart', () => {
  const text = `${HUNTER}\n${textOf(grizzly)}\n\n${textOf({ ...hunter, name: 'Gear Size 6' })}`;
  const heads = gearReader.find(text).map(({ start, end }) => text.slice(start, end));
  expect(heads).toEqual(['Hunter: Gear', 'Grizzly: Gear', 'Gear Size 6: Gear']);
});

test.each([
  'Stilts: Small walker, driver with personal gear. Armor: F20, R10. Size 1".',
  'Gear: Heavy Bot, Cannon, Mace. 20 points',
  'Stilts: Small walker. Gear: hand grenades, size 1.',
  'I play Heavy Gear, and the size of it is the fun.',
])('no claim on “%s”', (text) => {
  expect(gearReader.find(text)).toEqual([]);
});

test('printed figures are audited, and a book’s TV is recorded', () => {
  const text = textOf(grizzly).replace(/Threat value.*/, 'TV 888, Defensive score 257');
  const reading = read(text.replace('3/6', '4/6').replace('Armour 18', 'Armour 18/36/50'));
  expect(reading.design).toEqual(grizzly);
  expect(audited(reading)).toEqual([
    ['Overkill threshold', 50, 54],
    ['Walker Combat speed', 4, 3],
    ['Threat value', 888, 855],
    ['Defensive', 257, 252],
  ]);
});

test('a misspelt part is marked alone, with near names, and can be kept', () => {
  const { design, unknown, marked } = withLine('Weapons: 2 x Light Autocanon (40 rounds), VB');
  expect(marked).toEqual(['Light Autocanon']);
  expect(unknown[0].suggestions[0]).toBe('Light Autocannon');
  expect(unknown[0].keep(design).weapons).toMatchObject([
    { part: 'vb' },
    { part: { name: 'Light Autocanon' }, count: 2, rounds: 40 },
  ]);
});

test('an unknown flaw is kept as a flaw', () => {
  const { design, unknown } = withLine('Flaws: Haunted (-2 points)');
  expect(unknown[0].keep(design).flaws).toMatchObject([{ part: { name: 'Haunted' }, cost: 2 }]);
});

test.each([
  ['Maneuver - 1', /may mean −1, or \+1/],
  ['LAC x8 (60)', /may mean its damage, or 8 of them/],
  ['LAC 40 VB', /the rounds of Light Autocannon, or the count/],
  ['Armour 16', /Armour is given twice. The first, 15/],
  ['Fire Control 40', /from −10 to 10, not 40/],
  ['Gunnery 2.5', /a whole number/],
  ['Sensors, VB', /Sensors has no figure/],
  ['500 x LAC (60)', /count must be from 1 to 99/],
  ['2 x LAC x3 (60)', /counted twice/],
])('“%s” is reported', (line, message) => {
  expect(withLine(line).unknown.map((each) => each.message)).toEqual([
    expect.stringMatching(message),
  ]);
});

test.each([
  ['LAC', 'Light Autocannon has no ammunition stated, and gets the usual 60 rounds.'],
  ['Light Rifle', 'Light Rifle has no ammunition stated, and gets a suggested 10 rounds.'],
  ['LAC (ROF 3, 60)', 'Light Autocannon: the text gives ROF 3, and the catalogue’s 2 is used.'],
  ['VB (5 rounds)', 'No rounds are bought for Vibroblade, so its 5 are left out.'],
  ['Battle Arm', 'Battle Arm has no rating stated, and gets 6.'],
  ['Weak Facing', 'Weak Facing has no facing stated, and gets “front”.'],
  ['Ground 12', 'The one Ground speed given is taken as Top.'],
  ['FC +1', 'Not given, and taken as 0: Manoeuvre, Sensors, Communications and Ground speed.'],
])('“%s” states its assumption', (line, assumption) => {
  const { unknown, assumptions } = withLine(line);
  expect(unknown).toEqual([]);
  expect(assumptions.map(uncited)).toContain(assumption);
});

test.each([
  ['LAC (60 rounds, gold-plated)', 'gold-plated'],
  ['Weak Facing (top)', 'top'],
  ['APGL, 3 grenades', 'grenades'],
  ['Easy to Modify 3', '3'],
])('in “%s”, “%s” is not understood', (line, words) => {
  expect(withLine(line).marked).toEqual([words]);
});

test('a pilot may be a grade, with exceptions', () => {
  expect(withLine('Pilot: Veteran, Gunnery 4/−1').design.pilot).toEqual({
    piloting: 3,
    agility: 1,
    gunnery: 4,
    perception: -1,
  });
});

test('too many parts are refused by name', () => {
  expect(() => withLine('VB, '.repeat(101))).toThrow('at most 100 weapons');
});

test('shuffled and damaged text gives a design that can be saved, or a refusal', () => {
  const pieces =
    `${HUNTER} ${textOf(grizzly)} "x" (custom gun) custom perk cost -3 1e9 [ ] | x`.split(/\b/);
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string()), { size: 'large' }),
      (words) => {
        try {
          const { design, unknown, audit } = gearReader.read(`A: Gear, Size 6, ${words.join(' ')}`);
          for (const kept of [design, ...unknown.flatMap(({ keep }) => keep?.(design) ?? [])]) {
            expect(JSON.stringify(audit(gearSchema.parse(kept)))).not.toContain('null');
          }
        } catch (thrown) {
          if (!(thrown instanceof Refusal)) throw thrown;
        }
      },
    ),
    { numRuns: 400 },
  );
});
