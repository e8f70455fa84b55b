import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '@/core/refusal';
import { uncited } from '@/core/rulings';
import { derive } from '../derive';
import { missileWalkerSchema } from '../schema';
import { designs, twelveTube } from '../testing/designs';
import { missileWalkerReader as reader } from './reader';
import { statBlock } from './write';

const textOf = (design) => statBlock(design, derive(design));
const EXAMPLE = `Twelve-Tube Walker: Missile walker, 12 tubes
Hull: Size 10, Toughness 30 (8), Pace 12, Wounds 5
Power: reactor 6, capacitors 30, running 3, launch 1, CIWS roll 1
Defences: 1 cloak layer (draw 2), 3 shield layers (draw 2), 1 CIWS cannon
Batteries: 6 tubes, 6 tubes
Packages: "Bell Ringer" H H H F F E, "Shank" H F F P P E
Warheads: Frag 8d6, Piercer 6d6 AP 8
Sensors: Electromagnetic, Gravimetric, Optical, Radar, Sound, Thermal
Equipment: 1 drone cube, Crane, Flight deck
Crew: Skipper (Wild Card, Battle d8, Boating d8), XO (Battle d6, Boating d6), Guns (Wild Card, Battle d8), Slinger (Wild Card, Battle d6, Boating d8), Nav (Boating d8), Nose (Battle d6), CIWS operator (Shooting d8), Drones (Battle d6)
Figures are suggested, not published.`;

const read = (items: string) => reader.read(`Heron: Missile walker, Size 10. ${items}`);
function understood(items: string) {
  const { design, unknown, prose } = read(items);
  expect([...unknown.map(({ message }) => message), ...prose]).toEqual([]);
  return design;
}
const wrapped = (text: string, width: number) =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'gm'), '$1\n').replace(/\n\n/g, '\n');

test('the example is written as the manual shows it', () => {
  expect(textOf(twelveTube())).toBe(EXAMPLE);
});

describe('the example reads the same', () => {
  const [head, ...lines] = EXAMPLE.split('\n');
  test.each([
    ['in capitals', EXAMPLE.toUpperCase()],
    ['in lower case', EXAMPLE.toLowerCase()],
    [
      'in US spelling, with CWIS',
      EXAMPLE.replace('Defences', 'Defenses').replaceAll('CIWS', 'CWIS'),
    ],
    ['with its lines in reverse', [head, ...lines.toReversed()].join('\n')],
    ['on one line', EXAMPLE.replaceAll('\n', ' ')],
    ['as sentences', EXAMPLE.replaceAll('\n', '. ')],
    ['with odd spaces', EXAMPLE.replaceAll(' ', '\u00a0 ').replaceAll('\n', ' \r\n')],
    ['with curly quotes', EXAMPLE.replace(/"(.*?)"/g, '“$1”')],
    ['with no quotes', EXAMPLE.replaceAll('"', '')],
    ['as bullets', [head, ...lines.map((line) => `- ${line}`)].join('\n')],
    ['with blank lines', EXAMPLE.replaceAll('\n', '\n\n')],
    ['in forum markup', EXAMPLE.replace(/^([^:]+):/gm, '[b]$1:[/b]')],
    ['quoted in a reply', EXAMPLE.replace(/^/gm, '> ')],
    ...[24, 31, 38, 45, 60].map((width) => [`wrapped at ${width}`, wrapped(EXAMPLE, width)]),
  ])('%s', (_, text) => {
    expect(reader.find(text)).toHaveLength(1);
    const { design, unknown, assumptions, prose } = reader.read(text);
    expect([...unknown, ...assumptions, ...prose]).toEqual([]);
    expect(textOf(design).toLowerCase()).toBe(EXAMPLE.toLowerCase());
  });
});

test.each([
  'Salvo 1: "Bell Ringer:" H H H F F E\nSalvo 2: "Shank:" H F F P P E',
  '\n• Salvo 1: “Bell Ringer:” H H H F F E\n• Salvo 2: “Shank:” H F F P P E',
  'Bell Ringer (H H H F F E) and Shank (H F F P P E).',
  '\n\nBell Ringer: HHHFFE\nShank: hffppe',
  'Packages: Bell Ringer EFFHHH; Shank H-F-F-P-P-E',
  'Salvos: Bell Ringer = 3H 2F E, Shank = 1H2F2P1E',
  'Bell Ringer: three Havoc, 2x Frag and ECM. Shank: Havoc, Frag x2, Piercers x2, ECM',
  '\n| Bell Ringer | H, H, H, F, F, E |\n| Shank | H/F/F/P/P/E |',
])('packages: %s', (text) => {
  expect(understood(text).packages).toEqual(twelveTube().packages);
});

test('a package may have no name, or one made of the game’s words or letters', () => {
  const { packages, shields } = understood('Packages: HHF, HPP; Shield Breaker: HHH; Big Fish FFS');
  expect(packages.map(({ name, missiles }) => `${name}=${missiles}`)).toEqual([
    '=HHF',
    '=HPP',
    'Shield Breaker=HHH',
    'Big Fish=FFS',
  ]);
  expect(shields.layers).toBe(0);
});

test.each([
  'two batteries of six tubes',
  '2 batteries (6 tubes each)',
  'two 6-tube batteries',
  'Batteries: 2 x 6',
  'Batteries: 2 × 6 tubes. Total: 12 tubes',
  'Battery 1: 6 tubes\nBattery 2: 6 tubes',
  'twelve tubes in two batteries',
  'Tubes: 12, 2 batteries',
])('batteries: %s', (text) => {
  expect(understood(text).batteries).toEqual(twelveTube().batteries);
});

test.each([
  [
    'Toughness: 25(6); Pace = 18; 4 Wounds',
    { hull: { toughness: 25, armour: 6, pace: 18, wounds: 4 } },
  ],
  ['armor 9, Titan hull', { hull: { size: 10, toughness: 40, armour: 9, pace: 8 } }],
  ['2 reactors (4 each)', { reactors: [{ output: 4 }, { output: 4 }] }],
  [
    'one reactor adding 7 a turn, capacitors of 1,200',
    { reactors: [{ output: 7 }], capacitors: 1200 },
  ],
  ['no reactor', { reactors: [] }],
  [
    'Shields: 2 layers at 3 a turn, Cloak: none',
    { shields: { layers: 2, draw: 3 }, cloak: { layers: 0 } },
  ],
  ['cloak\n2 shield layers', { cloak: { layers: 1 }, shields: { layers: 2 } }],
  ['two laser CIWS', { ciws: { count: 2, kind: 'laser' } }],
  ['CIWS: 3 lasers', { ciws: { count: 3, kind: 'laser' } }],
  ['Drones: 2 cubes (12 ravens, 12 wolves)', { droneCubes: 2, crew: [] }],
  ['six ravens and six wolves', { droneCubes: 1 }],
  [
    'Frag: 3d10 - 2, Piercer (2D12+3, AP 4)',
    {
      frag: { damage: { dice: 3, sides: 10, bonus: -2 } },
      piercer: { damage: { bonus: 3 }, ap: 4 },
    },
  ],
  ['EM and acoustic sensors', { sensors: ['electromagnetic', 'sound'] }],
  ['2 slingers: Boating d10', { crew: [{ boating: 10, battle: 0 }, { boating: 10 }] }],
  ['Guns: Vex Tarn (WC, d10 Battle)', { crew: [{ name: 'Vex Tarn', wildCard: true, battle: 10 }] }],
  [
    'Nav d6, Wild Card Guns d12',
    {
      crew: [
        { boating: 6, wildCard: false },
        { battle: 12, wildCard: true },
      ],
    },
  ],
])('%s', (text, expected) => {
  expect(understood(text)).toMatchObject(expected);
});

test('what the text leaves open is listed', () => {
  const { design, assumptions } = reader.read(
    'Heron: Light missile walker with 8 tubes and a slinger',
  );
  expect(design).toMatchObject({ name: 'Heron', hull: { size: 6 }, batteries: [{ tubes: 8 }] });
  expect(assumptions.map(uncited)).toEqual([
    'Crew listed with no skills have the suggested dice for their role.',
    'The tubes are taken to be in 1 battery, of 8.',
    'No reactor is given, so it has one that adds the suggested 6.',
    'It has no cloak or shields, as the text mentions none.',
    expect.stringMatching(/^Suggested figures fill the gaps: Size 6, .* and Piercer 6d6 AP 8\.$/),
  ]);
});

test('printed tubes are audited', () => {
  const { design, audit } = reader.read(EXAMPLE.replace('12 tubes', '14 tubes'));
  expect(audit(design)).toMatchObject([{ label: 'Tubes', printed: 14, ours: 12 }]);
});

test('a misspelt word gets suggestions, and a strange one can be kept as a custom part', () => {
  const { design, unknown } = read('Gravimetrik, tea urn');
  expect(unknown[0].suggestions[0]).toBe('Gravimetric');
  expect(unknown[1].keep(design).equipment).toMatchObject([{ part: { name: 'tea urn' } }]);
});

test.each([
  ['Size 12', 'Size is given twice. The first, 10, is used.'],
  ['Light hull, Titan hull', 'Two hull classes are given.'],
  ['Pace 1.5', 'Pace must be a whole number, not 1.5.'],
  ['40 shield layers', 'Shield layers must be from 0 to 20, not 40.'],
  ['Guns (Battle d7)', 'A skill is given once'],
  ['Frag 90d6', 'Use 1 to 40 dice'],
  ['"Flood" 100H', 'A salvo holds at most 99 missiles.'],
  ['custom warhead "Twin" (letter H)', 'needs one letter of its own'],
])('%s is reported', (text, message) => {
  expect(read(text).unknown[0].message).toContain(message);
});

test.each([
  ['Guns (Battle d12+1)', '+1'],
  ['Guns (Notice d6, Battle d8)', 'Notice d6'],
  ['"Odd" H3F2E', '"Odd" H3F2E'],
  ['2 capacitors', '2 capacitors'],
])('in %s, %s is marked as not understood', (items, words) => {
  const text = `Heron: Missile walker, Size 10. ${items}`;
  expect(reader.read(text).unknown.map(({ start, end }) => text.slice(start, end))).toEqual([
    words,
  ]);
});

test('an unknown person’s skills are not given to the one before', () => {
  const { design, unknown } = read('Guns (Battle d8), Cook (Shooting d4)');
  expect(design.crew).toMatchObject([{ battle: 8, shooting: 0 }]);
  expect(unknown).toHaveLength(2);
});

test('blocks are found among prose, and talk after one is left out', () => {
  const text = `I think a missile walker is fun.\n\n${EXAMPLE}\n\nWhat do you think of it?`;
  const [{ start }, ...others] = reader.find(text);
  expect([start, others]).toEqual([text.indexOf('Twelve'), []]);
  expect(reader.read(text.slice(start))).toMatchObject({ unknown: [], prose: [{}] });
});

test.each([
  'Missile walker: Heavy Bot, Cannon, Mace. 20 points',
  'Missile Walker: Small walker, small truck plant, driver, two missile launchers.',
  'My missile walker lost its shields.',
])('“%s” is not claimed', (text) => {
  expect(reader.find(text)).toEqual([]);
});

test('a megabyte of parts is refused', () => {
  expect(() => read('Guns, '.repeat(170_000))).toThrow('A design holds at most 60 crew.');
});

test('mangled text gives a design that can be saved, or a refusal', () => {
  const mangled = fc
    .tuple(
      designs['missile-walker'],
      fc.array(fc.tuple(fc.nat(), fc.nat(), fc.string({ maxLength: 3 }))),
    )
    .map(([design, edits]) => {
      const words = textOf(design).split(/\b/);
      for (const [to, from, noise] of edits)
        words[to % words.length] = words[from % words.length] + noise;
      return words.join('');
    });
  fc.assert(
    fc.property(mangled, (text) => {
      try {
        const { design, unknown } = reader.read(text);
        expect(missileWalkerSchema.parse(design)).toEqual(design);
        for (const { start, end } of unknown) expect(end).toBeGreaterThan(start);
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
      }
    }),
    { numRuns: 300 },
  );
});
