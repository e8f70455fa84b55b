import { expect, test } from 'vitest';
import { shownAfter } from './follow';

const rules = {
  moves: { fire() {}, endTurn() {}, setSpeed() {} },
  legal: { setSpeed: { byHand: true } },
  toMove: ({ moving }) => moving,
  owed: ({ owing }) => owing.map((machine) => ({ machine })),
};
/** Whose move it is and, after a "!", who owes a roll. */
function fight(text: string, ids = 'ABC') {
  const [moving, owing = ''] = text.split('!');
  return { machines: [...ids].map((id) => ({ id })), moving: [...moving], owing: [...owing] };
}
const fire = { move: 'fire', args: { machine: 'A' } };

test.each([
  ['the move passes on', 'A', 'B', fire, 'B'],
  ['a shot out of turn', 'B', 'B', fire, 'A'],
  ['the target owes a roll', 'A', 'A!C', fire, 'C'],
  ['it is still among those to move', 'BCA', 'CA', fire, 'A'],
  ['nobody is left to move', 'A', '', fire, 'A'],
  ['a new turn with the same leader', 'B', 'B', { move: 'endTurn' }, 'B'],
  ['a figure set by hand', 'A', 'B', { move: 'set', args: { machine: 'A' } }, 'A'],
  ['a rule set’s own way to set one', 'A', 'B', { ...fire, move: 'setSpeed' }, 'A'],
  ['Undo gives the move back', 'A', 'C', undefined, 'C'],
])('with A on screen: %s', (_, before, after, action, shown) => {
  expect(shownAfter(rules, 'A', [fight(before), fight(after)], action)).toBe(shown);
});

test('a machine that leaves gives way to the one whose move it is', () => {
  expect(shownAfter(rules, 'A', [fight('C'), fight('C', 'BC')])).toBe('C');
});
