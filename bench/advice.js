import { winsOf } from '@/core/duel-odds';
import { percent } from '@/core/format';
import { finishShared, shareAmong } from '@/core/job';
import { scoring } from '@/core/trials';
import { eitherDuel } from '@/games/car-wars/kinds/duel';
import { rivalsFor } from '@/games/car-wars/search/brief';
import { ARENA, search } from '@/games/car-wars/search/search';
import oldOffers from './version-2-offers.json';

// Today's best car for a Division, driven against the best that version 2 offered. The search is
// told nothing of that car. It needs no browser.

/** Their seeds count up from 0, and the search's from a million. */
const DUELS = 400;
const LEAST = 0.6;

const asked = process.argv.slice(2);
for (const division of asked.length > 0 ? asked : Object.keys(oldOffers)) {
  const old = oldOffers[division];
  const { budget } = old.design;
  const play = scoring(eitherDuel);
  const brief = { kind: old.game, budget, opponents: rivalsFor(budget) };
  const [best] = (await finishShared(search(brief, shareAmong([play])))).offers;
  const scorecard = play({
    match: { duellists: [best, old], arena: ARENA },
    duels: DUELS,
    from: 0,
  });
  const decided = DUELS - winsOf(scorecard, undefined);
  const share = winsOf(scorecard, 0) / decided;
  if (share < LEAST) process.exitCode = 1;
  console.log(
    `${share < LEAST ? 'MISSED' : 'met   '} Division ${division}: ${best.design.name} wins ${percent(share)} of ${decided} decided duels, at least ${percent(LEAST, 0)}`,
  );
}
