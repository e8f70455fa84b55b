import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '@/core/refusal';
import { warbandRules, warbotRules } from '../game';
import { designs } from '../testing/designs';
import { warbandReader, warbotReader } from './reader';

const SIEGE_OX =
  'Siege Ox: Heavy Bot, Cannon, Mace, Machine gun, +1 ARM, Shield (medium cover). 32 points';

const textOf = (game, design) => game.statBlock(design, game.derive(design));

function readWith(reader, game, pasted) {
  const spans = reader.find(pasted);
  expect(spans).toHaveLength(1);
  const text = pasted.slice(spans[0].start);
  const reading = reader.read(text);
  const words = (list) => list.map(({ start, end }) => text.slice(start, end));
  const lines = textOf(game, game.schema.parse(reading.design)).split('\n');
  return {
    reading,
    line: lines[0],
    bots: lines.filter((line) => /^\d+ x /.test(line)),
    unknown: words(reading.unknown),
    prose: words(reading.prose),
    assumptions: reading.assumptions,
    differences: reading
      .audit(reading.design)
      .filter(({ printed, ours }) => printed !== ours)
      .map(({ label, printed, ours }) => `${label} ${printed}, not ${ours}`),
  };
}
const read = (text) => readWith(warbotReader, warbotRules, text);
const readBand = (text) => readWith(warbandReader, warbandRules, text);
const CLEAN = { unknown: [], assumptions: [], differences: [] };

describe('a warbot', () => {
  test.each([
    SIEGE_OX,
    'Siege Ox: heavy bot, cannon, mace, machine gun, +1 arm, shield (medium cover). 32 points',
    'Siege Ox : HEAVY  BOT ; CANNON ; MACE ; MACHINEGUN ; + 1 ARM ; MEDIUM SHIELD ; 32PTS',
    'Siege Ox: Heavy Bot, Shield (medium cover), ARM +1, Cannon, Mace, MG',
    'Siege Ox: Cannon, Mace, Heavy Bot, Machine gun, +1 ARM, Shield (medium cover). 32 points',
    'Siege Ox: +1 ARM, Shield (medium cover), Cannon, Mace, Machine gun, Heavy Bot. 32 points',
    'Siege Ox: Heavy\nBot, Cannon, Mace, Ma-\nchine gun, +1\nARM, Shield (medium\ncover). 32\npoints',
    '[b]Siege Ox[/b]: Heavy Bot, [i]Cannon[/i], Mace, Machine-gun, +1 armor, Shield (medium). 32 pts',
    'Siege Ox – Heavy Bot with a cannon, a mace and one machine gun, +1 ARM, add shield (medium cover)',
    'Siege Ox (32 points)\nHeavy Bot\n- Cannon (7 pts)\n- Mace - 4 points\n- Machine gun\n- +1 ARM\n- Shield (medium cover)',
    'Name: Siege Ox\nChassis: Heavy Bot\nWeapons: Cannon, Mace, Machine gun\nAdd-ons: +1 ARM, Shield (medium cover)\nPoints: 32',
    'Siege Ox: Heavy Bot\nMounting point 1: Machine gun\nLeft arm: Mace\nRight arm: Cannon\nMounting point 2: empty\n+1 ARM, medium shield\nMounting points 4, ACU 3, ARM 7, MOV 6”\nTotal: 32 points',
    '> Siege Ox: Heavy Bot, Cannon, Mace,\r\n> Machine\u00a0gun, +1 ARM, Shield (medium cover). 32 points',
  ])('reads Siege Ox from %j', (text) => {
    expect(read(text)).toMatchObject({ ...CLEAN, line: SIEGE_OX, prose: [] });
  });

  test.each([
    ['two talons, +2 POW', 'Talon x2, +1 POW x2. 14'],
    ['Talon, Talon, +1 POW, +1 POW', 'Talon x2, +1 POW x2. 14'],
    ['2x Talon, 2 × +1 POW', 'Talon x2, +1 POW x2. 14'],
    ['Talon 2x, +1 POW (x2)', 'Talon x2, +1 POW x2. 14'],
    ['RPG, crossbow, wings', 'R.P.G, Cross bow, Jet pack. 23'],
    ['R.P.G., +2” move, +1 MOV', 'R.P.G, +1" Move x3. 19'],
    ['+1 DAM x2 (head), +1 DAM on the legs', '+1 DAM (head) x2, +1 DAM (legs). 15'],
    [
      'add another mounting point, Halberd (both arms), Rifle',
      'Halberd, Rifle, Extra mounting point. 17',
    ],
    ['+1 mounting point, Rifle (MP 1)', 'Rifle (mounting point 1), Extra mounting point. 14'],
    ['Cybernetics, self-repair, om-nom', 'Self repair, Advanced AI, Om nom. 13'],
  ])('reads %j', (items, written) => {
    const line = `Grub: Monster, ${written} points`;
    expect(read(`Grub: Monster, ${items}`)).toMatchObject({ ...CLEAN, line });
  });

  test('leaves prose out, and says so', () => {
    const after = 'I think it could use a jet pack, but what do you think?';
    const text = `Here is what I took to the club.\n\n${SIEGE_OX}\n\n${after}`;
    expect(read(text)).toMatchObject({ ...CLEAN, line: SIEGE_OX, prose: [after] });
  });

  test('audits the points, the profile and each price', () => {
    const text =
      'Ox: Heavy Bot, Mace (5 points). 14 points\nARM 7\nWounds: Head (4)\nAttacks: Mace (power 9)';
    expect(read(text).differences).toEqual([
      'ARM 7, not 6',
      'Head wounds 4, not 3',
      'Mace power 9, not 8',
      'Mace cost 5, not 4',
      'Points 14, not 12',
    ]);
  });

  test('reports unknown words with near matches, and can keep them', () => {
    const { unknown, reading } = read(
      'Ox: Heavy Bot, Canon, Shield, Smoke launcher x2 (3 points), Mace',
    );
    expect(unknown).toEqual(['Canon', 'Shield', 'Smoke launcher']);
    expect(reading.unknown[0].suggestions[0]).toBe('Cannon');
    expect(reading.unknown[1].suggestions).toContain('Shield (light cover)');
    expect(warbotRules.derive(reading.unknown[2].keep(reading.design)).points).toBe(8 + 4 + 2 * 3);
  });

  test.each([
    '0 smokes',
    'Smoke x100',
    '1.5 smokes',
    'Smoke (10000 points)',
    '"Smoke" x100',
    'Smoke'.repeat(25),
  ])('does not offer to keep %s, which no design could hold', (item) => {
    const { reading } = read(`Ox: Heavy Bot, Mace, ${item}, Cannon`);
    expect(reading.unknown.map(({ keep }) => keep)).toEqual([undefined]);
  });

  test.each([
    ['Laser cannon', 'Laser cannon'],
    ['no shield (heavy cover)', 'no shield (heavy cover)'],
    ['Rifle x0', 'Rifle x0'],
    ['1000 rifles', '1000 rifles'],
    ['1.5 rifles', '1.5 rifles'],
    ['-1 ARM', '-1 ARM'],
    ['Rifle\nAttacks: Axe', 'Axe'],
    ['"Ray" (custom ranged weapon, 3 hands)', '"Ray" (custom ranged weapon, 3 hands)'],
  ])('does not buy %j', (items, reported) => {
    const { unknown, line } = read(`Ox: Heavy Bot, ${items}`);
    expect(unknown).toEqual([reported]);
    expect(line).toMatch(/^Ox: Heavy Bot(\. 8|, Rifle\. 11) points$/);
  });

  test('lists its assumptions', () => {
    expect(read('Ox: Light Bot, Rifle (mounting point 3), +1 DAM').assumptions).toEqual([
      '+1 DAM names no location, so it is on the body.',
      'Rifle cannot go just where the text puts it (now: right arm).',
    ]);
  });

  test.each(['Chassis', 'Points', 'Warband', 'Monster Cannon', 'Gnat x2', '"Ox (32 points)"'])(
    'may be called %s, alone or in a warband',
    (name) => {
      const line = `${name}: Monster, Talon. 8 points`;
      expect(read(line)).toMatchObject({ ...CLEAN, line });
      expect(readBand(`Pack: Warband\n\n2 x ${line}`).bots).toEqual([`2 x ${line}`]);
    },
  );

  test.each(["'52 Stomper", '2000 AD', 'Type'])('a lone bot may be called %s', (name) => {
    expect(read(`${name}: Monster, Talon`)).toMatchObject({
      ...CLEAN,
      reading: { design: { name } },
    });
  });

  test('finds each of several, named or not', () => {
    const text = `${SIEGE_OX}\nGnat: Light Bot, Rifle\nArtillery, Lobber. 11 points`;
    const starts = warbotReader.find(text).map(({ start }) => text.slice(start, start + 4));
    expect(starts).toEqual(['Sieg', 'Gnat', 'Arti']);
  });

  test.each([
    'Monster: Small walker, medium truck power plant, driver, machine gun front.',
    'Heavy Bot: Size 6, Armour 15. Perks: Artillery, Backup Sensors.',
    'My warband lost to a monster, and the artillery did nothing.',
  ])('does not claim %j', (text) => {
    expect([...warbotReader.find(text), ...warbandReader.find(text)]).toEqual([]);
  });
});

describe('a warband', () => {
  const line = 'Pack: Warband, limit 50 points, Technologist (10 points). 29 points';
  const bots = ['2 x Gnat: Light Bot, Rifle. 7 points', '1 x Gun: Artillery. 5 points'];

  test.each([
    [line, ...bots].join('\n'),
    'Pack: warband, 29/50 pts, technician 10 pts\n- 2× Gnat: light bot, rifle. 14 points\n- Gun: artillery',
    'Warband: Pack\n50 point limit\n\nGnat x2: Light Bot, Rifle\nGun: Artillery. 5 points\nTechnologist: 10 points\n\nTotal: 29 points',
  ])('reads %j', (text) => {
    expect(readBand(text)).toMatchObject({ ...CLEAN, line, bots, prose: [] });
  });

  test('ends before a lone warbot once its total is reached', () => {
    const band = [line, ...bots].join('\n');
    expect(warbandReader.find(`${band}\n\n${SIEGE_OX}`)[0].end).toBeLessThanOrEqual(band.length);
  });

  test('names the bot that an unknown word or a wrong sum belongs to', () => {
    const { reading, unknown, differences } = readBand(
      'Pack: Warband\n2 x Gnat: Light Bot, Smoke. 5 points',
    );
    expect([unknown, differences]).toEqual([['Smoke'], ['Gnat: Points 5, not 4']]);
    expect(reading.unknown[0].keep(reading.design).entries[0].bot.addOns).toHaveLength(1);
  });

  test.each([
    'Sadly our club bans technologist models outright.',
    'Next week sees our usual 50 point limit lifted again.',
  ])('takes no terms from %j, which is left out and highlighted', (remark) => {
    expect(readBand(`Pack: Warband\n${bots[0]}\n${remark}`)).toMatchObject({
      line: 'Pack: Warband. 14 points',
      prose: [remark],
      unknown: [remark],
    });
  });

  test('highlights a sentence that gives it a technologist, whom no bot’s points bear out', () => {
    const sentence = 'It has a technologist.';
    expect(readBand(`Pack: Warband\n${bots[0]}\n${sentence}`)).toMatchObject({
      line: 'Pack: Warband, Technologist. 14 points',
      unknown: [sentence],
    });
  });

  test('refuses a count beyond the limit, and names it', () => {
    expect(() => readBand('Pack: Warband\n500 x Gnat: Light Bot')).toThrow('from 1 to 50, not 500');
  });
});

describe.each([
  [warbotRules.id, warbotRules, warbotReader],
  [warbandRules.id, warbandRules, warbandReader],
])('any %s', (id, game, reader) => {
  const survives = (text) => {
    for (const { start } of reader.find(text).slice(0, 3)) {
      try {
        const { design, audit } = reader.read(text.slice(start));
        expect(game.schema.safeParse(design).error).toBeUndefined();
        audit(design);
      } catch (failure) {
        if (!(failure instanceof Refusal)) throw failure;
      }
    }
  };

  test('reads the same when its lines are wrapped after commas', () => {
    fc.assert(
      fc.property(designs[id], (design) => {
        const text = textOf(game, design);
        const wrapped = text.replace(/(?<=\),|x\d,|Bot,) (?=[A-Z+])/g, '\n');
        expect(textOf(game, reader.read(wrapped).design)).toBe(text);
      }),
    );
  });

  test('that is mangled gives a sound design or a refusal', () => {
    const scrap = fc.constantFrom(
      '',
      '(',
      ')',
      '"',
      '\n',
      ' x',
      '0',
      '999999',
      '-',
      ': ',
      '.5',
      ' custom ',
    );
    const cuts = fc.array(fc.tuple(fc.nat(600), fc.nat(12), scrap), { maxLength: 6 });
    fc.assert(
      fc.property(designs[id], cuts, (design, edits) =>
        survives(
          edits.reduce(
            (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length),
            textOf(game, design),
          ),
        ),
      ),
      { numRuns: 300 },
    );
  });
});
