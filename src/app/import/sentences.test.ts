import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isConfirmed } from '@/core/notation/reader';
import { GAMES_UNDER_TEST } from '../testing/games';
import { findDesigns } from './find-designs';
import wordings from './fixtures/prose.json';

async function read(text) {
  const { blocks } = await findDesigns(text);
  expect(blocks, text).toHaveLength(1);
  const [{ reading, start: offset }] = blocks;
  const { game } = GAMES_UNDER_TEST.find(({ id }) => id === blocks[0].game.id);
  return {
    reading,
    block: game.statBlock(reading.design, game.derive(reading.design)),
    marked: reading.unknown.map(({ start, end }) => text.slice(offset + start, offset + end)),
  };
}

// These are model-written, each with a plain twin that means the same.
test.each(wordings)('$id reads as its twin', async ({ text, sameAs }) => {
  const twin = await read(sameAs);
  expect([(await read(text)).block, twin.marked]).toEqual([twin.block, []]);
});

// The bare walker is $36,000 and 6,200 lb; an MG $1,500 and 200 lb; a targeting computer $1,000.
const WALKER = 'Case: Large walker, large truck plant, driver, MG front.';

test.each([
  ['It also has a targeting computer.', '6,400 lbs, $38,500', 1],
  ['It has an MG up front.', '6,400 lbs, $37,500', 0],
  ['I could not afford a targeting computer.', '6,400 lbs, $37,500', 0],
])('a printed price bears out %j', async (sentence, totals, computers) => {
  const { reading, marked } = await read(`${WALKER} ${sentence} ${totals}`);
  expect(reading.design.crew[0].options).toHaveLength(computers);
  expect(reading.design.weapons).toHaveLength(1);
  // Leaving out a sentence that gives a position might lose a move, which costs nothing.
  expect(marked).toEqual(/up front/.test(sentence) ? [sentence] : []);
});

test.each([
  ['It also has a targeting computer.', ''],
  ['It also has a targeting computer.', '6,400 lbs'],
  ['It also has a lazer.', ''],
  ['All of it fireproof.', ''],
  ['Later I moved the MG to the back.', '6,400 lbs, $37,500'],
  ['I swapped the MG for an FG.', '6,400 lbs, $37,500'],
])('%j is highlighted, with totals of %j', async (sentence, totals) =>
  expect((await read(`${WALKER} ${sentence} ${totals}`)).marked).toContain(sentence),
);

test.each([
  'driver, MG, 6,400 lbs, $37,500',
  'driver, MG front, MG back, SWC (front MG, back MG), 6,600 lbs, $39,500',
])('totals do not confirm a choice that is free: %s', async (items) => {
  const { reading } = await read(`Case: Large walker, large truck plant, ${items}`);
  expect(reading.audit(reading.design).map(({ printed, ours }) => printed - ours)).toEqual([0, 0]);
  expect(isConfirmed(reading)).toBe(false);
});

test.each([
  'The laser has an extra magazine.',
  'Link (MG, laser front).',
  'Extra magazine (laser back).',
  'The gunner has body armour.',
])('%j refers to nothing, and buys no part', async (sentence) => {
  const { reading, marked } = await read(`${WALKER} ${sentence}`);
  expect(reading.design).toMatchObject({ weapons: [{ part: 'machine-gun' }], crew: [{}] });
  expect(marked).not.toEqual([]);
});

test('a printed price does not bear out leaving out what is free', async () => {
  const { reading } = await read('Stoat: Gear, Size 6, Armour 15\nTV: 1');
  const [{ ours }] = reading.audit(reading.design);
  const sentence = 'Pilot is a veteran btw';
  const { marked } = await read(`Stoat: Gear, Size 6, Armour 15\nTV: ${ours}\n${sentence}`);
  expect(marked).toEqual([sentence]);
});

test.each([
  [`${WALKER}\nTactics: kick them. `, 'Armour: F30, B20.'],
  ['Stoat: Gear, Size 6, Armour 15\n\nAssault variant:\nWeapons: LAC\n', 'Perks: Airdroppable'],
])('after %j, nothing shows whether %j is the design’s own', async (before, list) =>
  expect((await read(before + list)).marked).toContain(list),
);

const STOAT = 'Stoat: Gear, Size 6, Armour 15\nWeapons: LAC';

describe.each([
  [WALKER, 'laser back', 'radar'],
  [STOAT, 'Light Bazooka', 'Vibroblade'],
  ['Ox: Heavy Bot, Cannon', 'Mace', 'Machine gun'],
  ['Heron: Missile walker, 6 tubes', '2 Frag', 'CIWS'],
])('after %j', (block, one, other) => {
  test.each([
    `Optional: ${one}, ${other}`,
    `Optional - ${one}\n${other}`,
    `Possible upgrades: ${one}, ${other}`,
    `Alternatives: ${one}, ${other}`,
    `Optional equipment:\n- ${one}\n- ${other}`,
  ])('%j buys nothing, and is highlighted', async (offer) => {
    const offered = await read(`${block}\n${offer}`);
    expect(offered.block).toBe((await read(block)).block);
    for (const part of [one, other]) expect(offered.marked.join()).toContain(part);
  });
});

test.each([
  ['Optional: targeting computer.', '$38,500', 1],
  ['Optional: targeting computer.', '$37,500', 0],
  ['Options: targeting computer.', '$38,500', 1],
  ['Options: targeting computer.', '$37,500', 0],
])('%j is settled by a price of %s', async (offer, price, computers) => {
  const { reading, marked } = await read(`${WALKER} ${offer} 6,400 lbs, ${price}`);
  expect([reading.design.crew[0].options.length, marked]).toEqual([computers, []]);
});

test.each([
  [`${WALKER}\nOptions: laser back, radar`, ['Options: laser back, radar']],
  [`${STOAT}\nGoodies: Light Bazooka, Vibroblade`, ['Goodies', 'Light Bazooka, Vibroblade']],
  [`${STOAT}, optional: Light Bazooka\nVibroblade`, ['optional', 'Light Bazooka']],
  [`${WALKER}\nGoodies:\n- radar\n- sound system`, ['Goodies', 'radar\n- sound system']],
  ['Ox: Heavy Bot, Cannon\nUpgrades: Mace', []],
])('what %j buys under a doubtful title is highlighted too', async (text, marked) =>
  expect((await read(text)).marked).toEqual(marked),
);

test('“With:” titles no variant, as it names no part', async () =>
  expect((await read('Ox: Heavy Bot\nWith: Cannon, Mace')).block).toContain('Cannon, Mace'));

/** Each is true of any design that has both parts. */
const SENTENCES = [
  (part) => `It has a ${part}.`,
  (part) => `The ${part} is fitted.`,
  (part) => `The ${part} earns its keep`,
  (part) => `${part} included.`,
  (part) => `${part}.`,
  (part) => `Yes, that means the ${part}!`,
  (part, other) => `Both the ${part} and the ${other} are standard.`,
  (part, other) => `I gave it a ${part} and a ${other}.`,
  (part, other) => `The ${part} goes with the ${other}.`,
  (part, other) => `Never go out without a ${part}, or a ${other} for that matter.`,
];

const TOTALS = /, cost \$[\d,]+|\d+ points$|Threat value:? [\d,]+/gim;

describe.each(GAMES_UNDER_TEST)('$id', ({ game, designs }) => {
  const sayings = fc.array(
    fc.tuple(fc.constantFrom(...SENTENCES), fc.nat(), fc.nat(), fc.constantFrom(' ', '\n', '\n\n')),
    { minLength: 1, maxLength: 3 },
  );

  test('true sentences after a design leave it as it was, or are highlighted', () =>
    fc.assert(
      fc.asyncProperty(designs, fc.boolean(), sayings, async (design, priced, said) => {
        const written = game.statBlock(design, game.derive(design));
        const block = (priced ? written : written.replace(TOTALS, '')).replace(/\.?$/, '.');
        const plain = await read(block);
        const parts = plain.reading.bought
          .map(({ label }) => label.replace(/^\d+ × | \(.*/g, ''))
          .filter((name) => /^[a-z -]+$/i.test(name) && !/bot|monster|artillery/i.test(name));
        fc.pre(plain.marked.length === 0 && parts.length > 0);
        const pick = (index) => parts[index % parts.length];
        const text = block + said.map(([say, a, b, gap]) => gap + say(pick(a), pick(b))).join('');
        const chatty = await read(text);
        if (chatty.marked.length === 0) expect(chatty.block, text).toBe(plain.block);
      }),
      { numRuns: 30, endOnFailure: true },
    ));
});
