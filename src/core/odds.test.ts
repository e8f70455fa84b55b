import { expect, test } from 'vitest';
import { DiceNeeded, scriptedDice } from './dice';
import { sum } from './numbers';
import { chance, expected } from './odds';

test('two dice reach 7 in 21 of 36 throws', () => {
  expect(chance((roll) => sum(roll(2, 6, '')) >= 7)).toBeCloseTo(21 / 36, 12);
});

test('a roll that depends on an earlier one is weighted by its chance', () => {
  const average = expected((roll) => (sum(roll(1, 6, '')) === 6 ? sum(roll(2, 4, '')) : 0));
  expect(average).toBeCloseTo(5 / 6, 12);
});

test('scripted dice that run out say what is wanted next', () => {
  const roll = scriptedDice([3]);
  expect(roll(1, 6, 'Control')).toEqual([3]);
  expect(() => roll(2, 6, 'Crash')).toThrow(new DiceNeeded(2, 6, 'Crash'));
});
