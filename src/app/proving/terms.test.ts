import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playDuel } from '@/core/duel';
import { listingFor } from '../play/rule-sets';
import { GAMES_UNDER_TEST } from '../testing/games';
import { contendersOf, matchOf, usualTerms } from './terms';

test.each(GAMES_UNDER_TEST.filter(({ game }) => listingFor(game.id).loadDuel))(
  'any two designs, legal or not, duel to an end: $id',
  async ({ game, designs }) => {
    const kit = await listingFor(game.id).loadDuel();
    const pairs = fc.tuple(designs, designs);
    const property = fc.property(
      pairs,
      fc.constantFrom('head-on', 'circling'),
      (pair, approach) => {
        const contenders = contendersOf(
          kit,
          pair.map((design) => ({ game, design })),
        );
        const terms = { ...usualTerms(kit, () => [1]), driven: false, approach };
        const duel = matchOf(contenders, terms);
        expect(duel.duellists.map(({ speed }) => speed)).not.toContain(undefined);
        expect(playDuel(kit.rules, duel, 0).turns).toBeGreaterThan(0);
      },
    );
    fc.assert(property, { numRuns: 30 });
  },
);
