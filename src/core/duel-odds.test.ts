import { expect, test } from 'vitest';
import { playDuel } from './duel';
import {
  favouriteOf,
  marginOfError,
  outcomesOf,
  turnsFor,
  winsOf,
  usualLength,
  verdictOf,
} from './duel-odds';
import { shareAmong } from './job';
import { playTrials, scoring } from './trials';

/** The stronger wins on a d6 of 1 to 3, the weaker on a 4, and the duel lasts that many turns. */
const rules = ({ duellists: [first, second] }, step) => {
  const turns = step().total(1, 6, 'luck');
  const stronger = Number(second.speed > first.speed);
  if (turns > 4) return { turns, cause: 'time' };
  return { winner: turns < 4 ? stronger : 1 - stronger, turns, cause: turns > 1 ? 'leg' : 'fire' };
};
const duel = { duellists: [2, 1].map((speed) => ({ design: { name: '' }, speed })) };
const scorecardOf = (duels) => scoring(rules)({ match: duel, duels, from: 0 });

test('the shares, causes and lengths are those of the dice', () => {
  const scorecard = scorecardOf(6000);
  for (const [winner, chance] of [
    [0, 3 / 6],
    [1, 1 / 6],
    [undefined, 2 / 6],
  ]) {
    expect(Math.abs(winsOf(scorecard, winner) / 6000 - chance)).toBeLessThan(0.02);
  }
  expect(outcomesOf(scorecard, 0).map(({ cause }) => cause)).toEqual(['leg', 'fire']);
  expect([turnsFor(scorecard, 0.25), turnsFor(scorecard, 0.75)]).toEqual([2, 5]);
});

test('each outcome’s seed plays a duel that ends that way', () => {
  for (const { seed, winner, cause } of scorecardOf(100).outcomes) {
    const ending = playDuel(rules, duel, seed);
    expect([ending.winner, ending.cause]).toEqual([winner, cause]);
  }
});

test('it reports after the first batch', async () => {
  const steps = playTrials({ matches: [duel], duels: 10 }, shareAmong([scoring(rules)]), 1);
  expect((await steps.next()).value).toMatchObject({ done: 0.1, result: [{ duels: 1 }] });
});

test.each([
  [500, 1000, 0.0309],
  [0, 1000, 0.0038],
  [1000, 1000, 0.0038],
])('%i of %i has a margin of %f', (count, duels, margin) => {
  expect(marginOfError(count, duels)).toBeCloseTo(margin, 4);
});

test.each([
  [530, 470, undefined],
  [532, 468, 0],
  [0, 4, 1],
  [0, 0, undefined],
])('with %i wins to %i the favourite is %s', (first, second, favourite) => {
  const outcomes = [first, second].map((duels, winner) => ({ winner, duels }));
  expect(favouriteOf({ outcomes })).toBe(favourite);
});

test.each([
  [620, 300, 80, 'Anvil wins 62% of duels'],
  [200, 400, 400, 'Bolt wins 40% of duels'],
  [480, 470, 50, 'Too close to call'],
  [40, 10, 950, 'A draw, in 95% of duels'],
])('%i wins, %i losses and %i draws: %s', (wins, losses, draws, verdict) => {
  const outcomes = [{ winner: 0, duels: wins }, { winner: 1, duels: losses }, { duels: draws }];
  expect(verdictOf({ duels: 1000, outcomes }, ['Anvil', 'Bolt'])).toBe(verdict);
});

test('the usual length is the median, with the middle half', () => {
  expect(usualLength({ duels: 5, lengths: [0, 5] })).toBe('The usual length is 1 turn.');
  expect(usualLength({ duels: 10, lengths: [0, 1, 2, 3, 2, 2] })).toBe(
    'The usual length is 3 turns; half last 2 to 4.',
  );
});
