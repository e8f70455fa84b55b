import { expect, test } from 'vitest';
import { createTyping } from './typing';

/** A list of words, each added by one change. */
function notebook() {
  let words = [];
  const typing = createTyping(
    () => words,
    (before) => (words = before),
  );
  const add = (word) => (words = [...typing.base(), word]);
  const type = (step, ...added) => typing.inStep(step, () => added.forEach(add));
  return { ...typing, add, type, words: () => words };
}

const [one, other] = [Symbol(), Symbol()];

test('a keystroke replaces all that its step did, and nothing else', () => {
  const { add, type, words } = notebook();
  add('first');
  type(one, '4', 'only with 4');
  expect(words()).toEqual(['first', '4', 'only with 4']);
  type(one, '45');
  type(other, '7');
  expect(words()).toEqual(['first', '45', '7']);
});

test('a step can be taken back once', () => {
  const { add, type, takeBack, words } = notebook();
  add('first');
  type(one, '4');
  type(one, '45');
  expect([takeBack(other), takeBack(one), takeBack(one)]).toEqual([false, true, false]);
  expect(words()).toEqual(['first']);
});

test('a change from elsewhere ends the step', () => {
  const { add, type, takeBack, words } = notebook();
  type(one, '4');
  add('between');
  expect(takeBack(one)).toBe(false);
  type(one, '45');
  expect(words()).toEqual(['4', 'between', '45']);
});

test('a field that changes something else has no step to take back', () => {
  const { type, takeBack } = notebook();
  type(one);
  expect(takeBack(one)).toBe(false);
});
