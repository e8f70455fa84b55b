import fc from 'fast-check';
import { expect, test } from 'vitest';
import { APPROACHES, playDuel } from '@/core/duel';
import { usualLength, verdictOf } from '@/core/duel-odds';
import { listingFor } from '../play/rule-sets';
import { GAMES_UNDER_TEST } from '../testing/games';
import { contendersOf, requestFor } from './duel-terms';

test.each(GAMES_UNDER_TEST.filter(({ game }) => listingFor(game.id).loadDuel))(
  'any two designs, legal or not, duel to an end: $id',
  async ({ game, designs }) => {
    const kit = await listingFor(game.id).loadDuel();
    const pairs = fc.tuple(designs, designs);
    const property = fc.property(pairs, fc.constantFrom(...APPROACHES), (pair, approach) => {
      const contenders = contendersOf(
        kit,
        pair.map((design) => ({ game, design })),
      );
      const terms = { places: [0, 1], speeds: {}, range: kit.range.usual, approach };
      const { duel } = requestFor(contenders, terms);
      expect(duel.duellists.map(({ speed }) => speed)).not.toContain(undefined);
      expect(playDuel(kit.rules, duel, 0).turns).toBeGreaterThan(0);
    });
    fc.assert(property, { numRuns: 30 });
  },
);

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
