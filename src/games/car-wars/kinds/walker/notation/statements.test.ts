import { expect, test } from 'vitest';
import { isConfirmed } from '@/core/notation/reader';
import { derive } from '../derive';
import misread from '../fixtures/misread.json';
import { walkerReader } from './reader';
import { statBlock } from '../writer';

const { read } = walkerReader;
const START = 'Case: Large walker, large truck plant, driver, ';
const ARMOUR = 'Armour: F30, B20, L20, R20, T10, U10, legs 20.';
const textOf = (text) => statBlock(read(text).design, derive(read(text).design));
const passages = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

test.each(misread)('$kind: %#', ({ text, sameAs }) => {
  expect(textOf(text)).toBe(textOf(sameAs));
  expect([read(text).unknown, read(sameAs).unknown]).toEqual([[], []]);
});

test.each([
  ['2 sponsons with 2 MGs apiece', '2 MGs (in left sponson), 2 MGs (in right sponson)'],
  ['MG front, RL back, both with extra magazines', 'MG (f, w/mag), RL (b, w/mag)'],
  ['2 MGs front, 2 MGs back, all linked', '2 MGs (f), 2 MGs (b), link (MGs)'],
  ['MD back, MD right, MD left (all linked)', '3 linked MDs (b, r, l)'],
  ['gunner, both with TCs', 'gunner, 2 TCs'],
  ['MG front, SWC linked to MG', 'MG front, SWC for MG'],
  ['4 HRs, one on each side', 'HR (f), HR (b), HR (l), HR (r)'],
  ['RL (10) front', 'RL (f)'],
  ['MGs (2) front', '2 MGs (f)'],
  ['MG (10/HD) back', 'MG (b, w/10 shots HD)'],
  ['Turret Top Back w/RL', 'RL in turret'],
  ['MG front instead of a laser', 'MG (f)'],
  ['Weapons: Front - MG; Rear - SS, OJ', 'MG (f), SS (b), OJ (b)'],
  ['Hand weapons: rocket launcher', 'driver w/portable rocket launcher'],
  ['6 points of armour front and back', 'Armour: F6, B6'],
  ['Armour: F30, T10, U10, Top 70', 'Armour: F30, T10, U10'],
  ['Armor: F3O, BI5, TI.', 'Armour: F30, B15, T1'],
])('%j reads as %j', (items, twin) => {
  expect(textOf(START + items)).toBe(textOf(START + twin));
  expect(read(START + items).unknown).toEqual([]);
});

test.each([
  'Beware of flamethrowers and mines.',
  'Would two lasers in a turret be better?',
  'Option II: two FTs back.',
  'Option I – Replace the MG with a laser. $47,600.',
  'Laser version: $46,000',
  'Tactics: ram, then fire the rockets.\nKeep the smokescreen for last.',
])('%j buys nothing, and is kept as a remark', (remark) => {
  const text = `${START}MG front. ${ARMOUR}\n${remark}`;
  expect(textOf(text)).toBe(textOf(`${START}MG front. ${ARMOUR}`));
  expect([passages(text, read(text).prose), read(text).unknown]).toEqual([[remark], []]);
});

test('a change with no title buys nothing, and is highlighted', () => {
  const text = `${START}MG front. ${ARMOUR}\nAdd a laser for $8,000.`;
  expect(textOf(text)).toBe(textOf(`${START}MG front. ${ARMOUR}`));
  expect(passages(text, read(text).unknown)).toEqual(['Add a laser for $8,000.']);
});

test('a list that runs on into a sentence is read, and highlighted from there', () => {
  const text = `${START}plant and driver each have 10 points of CA`;
  expect(textOf(text)).toBe(textOf(`${START}10-pt CA on plant, 10-pt CA on driver`));
  expect(passages(text, read(text).unknown)).toEqual([text.slice(START.length)]);
});

test('a variant’s own armour and totals are not the design’s', () => {
  const block = `${START}MG front. ${ARMOUR} Accel 10, 7,200 lbs, $41,100.`;
  const reading = read(`${block}\nMark II – RL front. Armour: F40, B30. 9,000 lbs, $50,000.`);
  expect(reading.design).toEqual(read(block).design);
  expect(reading.audit(reading.design).map(({ printed }) => printed)).toEqual([7200, 41_100, 10]);
});

test('a remark among the parts that names one is highlighted', () => {
  const text = `${START}MG front. I never found room for the laser. ${ARMOUR}`;
  expect(passages(text, read(text).unknown)).toEqual(['I never found room for the laser.']);
  expect(read(text).design.weapons).toHaveLength(1);
});

// The bare walker is $36,000 and 6,200 lb; an MG $1,500 and 200 lb; a 2-space turret $1,500 and 200 lb.
test.each([
  ['2 MGs left and right, 6,600 lbs, $39,000', [1, 1]],
  ['2 MGs left and right, 7,000 lbs, $42,000', [2, 2]],
  ['MG (T), 6,400 lbs, $37,500', [1]],
  ['MG (T), 6,550 lbs, $38,500', [1]],
  ['MGs front, 6,800 lbs, $40,500', [3]],
  ['MG in turret, 6,600 lbs, $39,000', [1]],
  ['2 MGs front w/extra magazine, 6,665 lbs, $39,550', [1, 1]],
])('the printed totals choose: %s', (items, counts) => {
  const reading = read(START + items);
  expect(reading.design.weapons.map(({ count }) => count)).toEqual(counts);
  expect(isConfirmed(reading)).toBe(true);
});

test.each([
  ['2 MGs left and right', '2 MGs'],
  ['2 MGs left and right, 9,000 lbs, $50,000', '2 MGs'],
  ['2 EWPs with 2 HRs', '2 HRs'],
  ['MG (2) front', 'MG'],
  ['MG front left', 'front left'],
  ['VMG (T)', 'T'],
  ['optional radar', 'optional radar'],
  ['Armour: F30, U10, Top 70', 'Top 70'],
])('with no totals to choose, %j is highlighted', (items, words) =>
  expect(passages(START + items, read(START + items).unknown)).toEqual([words]),
);

test('each purchase is shown beside the words that bought it', () => {
  const text = `${START}2 linked MGs front, targeting computer. Armour: F30`;
  const words = (label) =>
    passages(
      text,
      read(text).bought.filter((each) => each.label.includes(label)),
    );
  expect(words('Large frame')).toEqual(['Large walker']);
  expect(words('Machine Gun (front)')).toEqual(['2 linked MGs front']);
  expect(words('Targeting computer')).toEqual(['targeting computer']);
  expect(words('armour (30 points)')).toEqual(['Armour: F30']);
});

test.each([
  [
    'Budget $40,000; books: Car Wars Classic and Pyramid; skill limit 2',
    [40_000, ['classic', 'pyramid'], 2],
  ],
  ['Division 25. Books: none', [25_000, [], undefined]],
])('limits are read: %s', (line, limits) => {
  const { design, unknown } = read(`${START}MG front. ${ARMOUR} Cost $41,100\n${line}`);
  expect([design.budget, design.books, design.skillLimit]).toEqual(limits);
  expect(unknown).toEqual([]);
  expect(read(statBlock(design, derive(design))).design).toMatchObject({
    budget: limits[0],
    books: limits[1],
  });
});

test('a printed leg DP is audited against the frame’s', () => {
  const { design, audit } = walkerReader.read(
    'Case: Large walker, large truck plant, driver. Armour: F30, left leg 20. Leg DP 10.',
  );
  expect(audit(design)).toMatchObject([{ label: 'Leg DP', printed: 10, ours: 15 }]);
});
