import { expect, test } from 'vitest';
import { outcomeOf } from './roster';

const rules = { isOut: ({ out }) => out };
/** A letter for each machine's side, in lower case if it is out. */
const fight = (sides: string) => ({
  machines: [...sides].map((letter, id) => ({
    id,
    side: /r/i.test(letter) ? 'Red' : 'Blue',
    out: /[a-z]/.test(letter),
  })),
});

test.each([
  ['RBB', 'RbB', undefined],
  ['RbB', 'Rbb', 'Only Red is left standing.'],
  ['RB', 'rb', 'No side is left standing.'],
  ['RRb', 'Rrb', undefined],
  ['RB', 'R', undefined],
  ['RB', 'RR', undefined],
])('from %s to %s: %s', (before, after, outcome) => {
  expect(outcomeOf(rules, fight(before), fight(after))).toBe(outcome);
});
