import { expect, test } from 'vitest';
import { readDamage, readMissiles } from './typed';

const LETTERS = [...'HFPESBIN'];

test.each([
  'HHHFFE',
  ' h h h f f e ',
  'E F H F H H',
  'H, H, H, F, F, E',
  'H-H-H–F/F/E',
  'ＨＨＨ\u00a0ＦＦ\u200bＥ',
  '3H 2F E',
  '3h2f1e',
  '3 × Havoc, 2 frags, ECM',
  'Havoc x3, F×2, ecm',
  '“HHHFFE”',
])('“%s” is Bell Ringer', (typed) => {
  expect(readMissiles(typed, LETTERS)).toEqual({ value: 'HHHFFE' });
});

test.each([
  ['HHZ', '“Z” is not a warhead. The letters are H, F, P, E, S, B, I and N.'],
  ['HHX', '“X” is not a warhead'],
  ['H?', '“?” is not a warhead'],
  ['H3F2E', 'Put a count before its letter'],
  ['HH F3E', 'Put a count before its letter'],
  ['H 3', 'Put a count before its letter'],
  ['HF x2', 'Put a count before its letter'],
  ['1.5H', 'Put a count before its letter'],
  ['99H F', 'at most 99'],
  ['99999999999H', 'at most 99'],
])('“%s” is refused with its cause', (typed, problem) => {
  expect(readMissiles(typed, LETTERS)).toEqual({ problem: expect.stringContaining(problem) });
});

test('damage is read as dice', () => {
  expect(readDamage(' 8D6 ')).toEqual({ value: { dice: 8, sides: 6, bonus: 0 } });
  expect(readDamage('d12 − 1')).toEqual({ value: { dice: 1, sides: 12, bonus: -1 } });
  expect(readDamage('2d10+3')).toEqual({ value: { dice: 2, sides: 10, bonus: 3 } });
  for (const typed of ['', '8', '8d', '0d6', '2d1', '1 2d6']) {
    expect(readDamage(typed)).toHaveProperty('problem');
  }
});
