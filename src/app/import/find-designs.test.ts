import { expect, test } from 'vitest';
import { linkCode } from '@/garage/link';
import { GAMES_UNDER_TEST } from '../testing/games';
import { confirmedBlock, findDesigns } from './find-designs';

const examples = GAMES_UNDER_TEST.flatMap(({ game }) =>
  game.examples.map(({ design }) => ({ game, design })),
);
const summary = ({ game, reading }) => [game.id, reading.design.name, reading.unknown.length];
const GNAT = 'Gnat: Light Bot, Rifle. 7 points';
const PICKET = 'Picket: Small walker, small truck plant, driver, MG front.';

test('every example of every game is told apart in one paste', async () => {
  const text = examples
    .map(({ game, design }) => game.statBlock(design, game.derive(design)))
    .join('\r\n\r\n');
  const { blocks, leftOut } = await findDesigns(text);
  expect(blocks.map(summary)).toEqual(
    examples.map(({ game, design }) => [game.id, design.name, 0]),
  );
  expect(leftOut).toEqual([]);
});

test.each([
  ...['Small walker', 'Large walker Mk 2', 'Sedan', 'Heavy cycle', 'Light trike', 'Minibus'],
  ...['Longnose', 'Cabover', 'Van trailer', 'Heavy Bot', 'Gear', 'Missile walker', 'Warband'],
  ...[
    'Laser',
    'Driver and gunner',
    'Carrier',
    'Towed by',
    'Super truck plant',
    'Armour',
    'Raw Power',
  ],
])('the name “%s” neither decides a design’s kind nor buys anything', async (name) => {
  for (const { game } of GAMES_UNDER_TEST) {
    const blockOf = (design) => game.statBlock(design, game.derive(design));
    const text = blockOf({ ...game.examples[0].design, name });
    const { blocks } = await findDesigns(text);
    expect.soft(blocks.map(summary), text).toEqual([[game.id, name, 0]]);
    if (blocks[0]?.game === game) expect.soft(blockOf(blocks[0].reading.design)).toBe(text);
  }
});

test('a name on a line of its own needs no colon, whatever it says', async () => {
  const { blocks } = await findDesigns(
    'Small walker\nMinibus, medium truck plant, 10 solid tires, driver, MG front.',
  );
  expect(blocks.map(summary)).toEqual([['bus', 'Small walker', 0]]);
});

test('a link and a stat block are both found, and the talk round them is reported', async () => {
  const { blocks, leftOut } = await findDesigns(
    `Mine is at https://example.org/#/shared/${linkCode(examples[0])}.\n\n${PICKET}`,
  );
  expect(blocks.map(summary)).toEqual([
    ['walker', 'Easy Strider', 0],
    ['walker', 'Picket', 0],
  ]);
  expect(leftOut).toEqual([expect.stringMatching(/^Mine is at/)]);
});

test('talk does not hold an import up, but what looks like a misspelt design does', async () => {
  expect(
    confirmedBlock(await findDesigns(`Hello all, here is my entry for Division 30:\n\n${GNAT}`)),
  ).toBeDefined();
  expect(
    confirmedBlock(await findDesigns(`Brute: Medum Bot, Sword. 7 points\n\n${GNAT}`)),
  ).toBeUndefined();
});

test.each([
  ['A: Light Bot, Rifle. 7 points', 'B: Medum Bot, Sword, Axe. 10 points'],
  [PICKET, 'Brute: Lrage walker, medium truck plant, driver, laser front.'],
])('a misspelt second design gives none of its parts to %s', async (first, second) => {
  const [alone] = (await findDesigns(first)).blocks;
  const { blocks } = await findDesigns(`${first}\n\n${second}`);
  expect(blocks).toMatchObject([
    { reading: { design: alone.reading.design, unknown: [] } },
    { reason: expect.stringMatching(/another design/) },
  ]);
});

test.each([
  'Gnat: Light Bot, Rifle.',
  'Gnat: Light Bot, Rifle. 8 points',
  'Gnat: Light Bot, Rifle. 7 points, ARM 9',
  'Gnat: Light Bot, Rifle, bayonet. 7 points',
  'Heron: Missile walker, 12 tubes',
  'Asp: Gear, Size 6, Armour 15, Walker 4/7',
])('no total bears out “%s”, so it is reviewed', async (text) => {
  expect(confirmedBlock(await findDesigns(text))).toBeUndefined();
});

test('a byline goes to the block that it touches', async () => {
  const { blocks } = await findDesigns(
    `${GNAT}\nby Ann\n\nAuthor: Bo\n${GNAT}\n\nDesigned by Cy\n\n${GNAT}`,
  );
  expect(blocks.map(({ reading: { design } }) => [design.author, design.notes])).toEqual([
    ['Ann', undefined],
    ['Bo', 'By Cy'],
    [undefined, undefined],
  ]);
});
