import { expect, test } from 'vitest';
import { readFaces } from './read-faces';

test.each(['6 6 4 1', '6,6,4,1', ' 6, 6, 4, 1. ', '6641', '6+6+4+1'])('%j is four dice', (text) => {
  expect(readFaces(text, 4, 6)).toEqual({ faces: [6, 6, 4, 1] });
});

test('a twelve-sided die takes two digits', () => {
  expect(readFaces('11', 1, 12)).toEqual({ faces: [11] });
});

test.each(['', '7', '3 7', '0 4', '1 2 3', '-1 2', '2.5', 'two'])('%j is not two dice', (text) => {
  expect(readFaces(text, 2, 6)).toEqual({
    problem: 'Enter 2 numbers from 1 to 6, one for each die.',
  });
});
