import { expect, test } from 'vitest';
import { scenesOf } from '@/core/testing/scenes';
import { missileWalkerRules } from '@/games/missile-walker/rules/game';
import { missileWalkerFightRules as walkerRules } from '@/games/missile-walker/rules/play/rules';
import { shownAfter } from './follow';

const rules = {
  moves: { fire() {}, endTurn() {}, setSpeed: { byHand: true, make() {} } },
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

test('the page stays with a missile walker whose card is changed, though the move passes on', () => {
  const { staged, after } = scenesOf(walkerRules, 'missile-walker');
  const { design } = missileWalkerRules.examples[0];
  const before = staged(
    ...[10, 20, 30].map((card) => ({ design, state: { card, progress: 'acting' } })),
  );
  const action = { move: 'setCard', args: { machine: '3', card: 1 } };
  const { fight } = after(before, [action.move, action.args]);
  expect(walkerRules.toMove(fight)).toEqual(['2']);
  expect(shownAfter(walkerRules, '3', [before.fight, fight], action)).toBe('3');
});
