import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { names } from '../testing/names';
import { findBlocks, openBlock } from './blocks';
import { Cursor } from './cursor';
import { phrases } from './lexicon';
import { quoted, writeName } from './names';
import { passagesOf, sortWords } from './passages';
import { STYLES } from './styles';
import { suggester } from './suggest';
import { tokenise } from './tokens';

const texts = (text) =>
  tokenise(text)
    .map((token) => token.text)
    .join(' ');

describe('tokens', () => {
  test.each([
    ['Size 6, Armor 15', 'size 6 , armour 15'],
    ['+1 ARM ×2, LRP/24 d8 HHHFFE', '+1 arm x 2 , lrp / 24 d 8 hhhffe'],
    ['F45,B25 $62,850. −2, -1 F-4 2.5', 'f 45 , b 25 $ 62850 . -2 , -1 f - 4 2.5'],
    ['[b]VMG’s[/b] &amp; <i>ri\u00adﬂe</i>\u00a0**HR**', 'vmgs and rifle hr'],
    ['> ## Ox\n> - Mace\n[*]Axe\n1. Saw\n2. Gun\n---', 'ox mace axe saw gun'],
    ['\x1b[1;32mSize\x1b[0m 6', 'size 6'],
    ['Size\n6. Armour', 'size 6 . armour'],
    ['1" by 3/4" “Ox”', '1 " by 3 / 4 " Ox'],
  ])('%j', (text, expected) => expect(texts(text)).toBe(expected));

  test('offsets and gaps', () => {
    const text = 'a1 *b*\r\nc\n- d\n> \ne<br>\nf';
    expect(tokenise(text).map(({ start, end, gap }) => text.slice(start, end) + gap)).toEqual(
      'aparagraph 1none bspace cline dbullet eparagraph fline'.split(' '),
    );
  });

  test('any text is read in order, to its end', () =>
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) =>
        tokenise(text).every(
          ({ start, end }, index, all) => start < end && start >= (all[index - 1]?.end ?? 0),
        ),
      ),
    ));
});

describe('a lexicon', () => {
  const parts = phrases({
    'Machine gun|MG': 'mg',
    'Machine gun nest': 'nest',
    'Armour battery': 'battery',
    'Shield (light cover)': 'shield',
    '+1 ARM': 'arm',
    'Natural blades': 'blades',
    LR: 'lr',
  });
  test.each([
    ['MACHINE-GUNS', 'mg'],
    ['machinegun nest', 'nest'],
    ['machine gun, nest', 'mg'],
    ['machine gun\n- nest', 'mg'],
    ['ma-\nchine\ngun', 'mg'],
    ["M.G.'s", 'mg'],
    ['ar-\nmor batteries', 'battery'],
    ['shield light cover', 'shield'],
    ['Shield(light cover)', 'shield'],
    ['+1 arm', 'arm'],
    ['natural blade', 'blades'],
    ['-1 arm', undefined],
    ['L R', undefined],
    ['machine gunner', undefined],
  ])('%j', (text, value) => expect(new Cursor(text).take(parts)).toBe(value));
});

test.each([
  ['number', 'twenty-five', 25],
  ['number', 'minus 2', -2],
  ['number', '+ 1', 1],
  ['amount', '10 990', 10990],
  ['amount', '10.990', 10990],
  ['amount', '10,\n990', 10990],
  ['count', '2x', 2],
  ['count', '2xMG', 2, 'mg'],
  ['count', 'a pair of', 2],
  ['count', '2 X-ray', 2, 'x'],
  ['count', '+1', undefined, '+1'],
  ['times', '(x3)', 3],
  ['times', '× 3', 3],
  ['times', '(3)', undefined, '('],
])('the cursor reads the %s %j', (method, text, value, next = undefined) => {
  const cursor = new Cursor(text);
  expect([cursor[method](), cursor.token?.text]).toEqual([value, next]);
});

describe('blocks', () => {
  const opening = (cursor) => cursor.accept('heavy bot');
  test.each([
    ['Siege Ox: Heavy Bot', 'Siege Ox'],
    ['Hello all.\n\n[b]Widow’s Ox Mk. II[/b]\n\nHeavy Bot', 'Widow’s Ox Mk. II'],
    ['Name: Ox\nHeavy Bot', 'Ox'],
    ['Ox - Heavy Bot', 'Ox'],
    ['Here is my latest, the Siege Ox:\nHeavy Bot', 'Siege Ox'],
    ['Here is my latest:\nHeavy Bot', undefined],
    ['Mace, Axe. 32 points\nHeavy Bot', undefined],
    ['Heavy Bot', undefined],
  ])('the name in %j', (text, name) => {
    const [{ start }] = findBlocks(text, opening);
    expect(openBlock(text.slice(start), opening).name).toBe(name);
  });

  test('any name and quoted string read back, in every style', () =>
    fc.assert(
      fc.property(names, names, (name, part) => {
        for (const { bold, escape } of Object.values(STYLES)) {
          const text = bold(escape(writeName(name))) + escape(`: Heavy Bot ${quoted(part)}`);
          expect(findBlocks(text, opening)).toMatchObject([{ start: 0 }]);
          const { name: read, cursor } = openBlock(text, opening);
          expect([read, opening(cursor), cursor.quoted()]).toEqual([name, true, part]);
        }
      }),
      { numRuns: 500 },
    ));

  test('lists are told from sentences and remarks', () => {
    const text =
      'Heavy Bot, mace,\nzapper. I think it needs a mace.\nIt has a mace\nPoints: 3\n\nBye all';
    const knows = (cursor) =>
      cursor.accept('mace') ? 'part' : cursor.accept('heavy bot|points') && 'known';
    const cursor = new Cursor(text);
    const passages = passagesOf(cursor, sortWords(cursor, knows), false);
    expect(passages.map(({ kind, from, to }) => [kind, cursor.wordsFrom(from, to)])).toEqual([
      ['list', 'Heavy Bot, mace, zapper.'],
      ['remark', 'I think it needs a mace.'],
      ['sentence', 'It has a mace'],
      ['list', 'Points: 3'],
      ['remark', 'Bye all'],
    ]);
  });
});

test('the nearest names come first', () => {
  expect(suggester(['Mace', 'Machine gun', 'Rail gun'])('machnie gun')).toEqual([
    'Machine gun',
    'Rail gun',
  ]);
});
