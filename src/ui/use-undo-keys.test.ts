import { expect, test } from 'vitest';
import { historyCommand } from './use-undo-keys';

test.each([
  ['English', 'z', 'KeyZ', 'undo'],
  ['English', 'y', 'KeyY', 'redo'],
  ['Russian', 'я', 'KeyZ', 'undo'],
  ['Russian', 'н', 'KeyY', 'redo'],
  ['Russian', 'ч', 'KeyX', undefined],
  ['Greek', 'ζ', 'KeyZ', 'undo'],
  ['Thai', 'ั', 'KeyY', 'redo'],
  ['German', 'z', 'KeyY', 'undo'],
  ['French', 'w', 'KeyZ', undefined],
  ['Bépo', 'à', 'KeyZ', undefined],
  ['Dvorak', ';', 'KeyZ', undefined],
])('on the %s keyboard, Ctrl with %s at %s is %s', (_, key, code, command) => {
  expect(historyCommand({ key, code, ctrlKey: true })).toBe(command);
});
