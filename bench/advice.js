import { readFileSync } from 'node:fs';
import { createServer } from 'vite';

/** The best car that version 2's search offered, by Division. */
const OLD = JSON.parse(readFileSync(new URL('version-2-offers.json', import.meta.url), 'utf8'));
/** Their seeds count up from 0, and the search's from a million. */
const DUELS = 400;

/** The share of decided driven duels that today's best offer loses to version 2's. */
export async function againstVersion2(division) {
  const vite = await createServer({ server: { middlewareMode: true, watch: null, ws: false } });
  const load = (path) => vite.ssrLoadModule(`/src/${path}.ts`);
  try {
    const { finishShared, shareAmong } = await load('core/job');
    const { scoring } = await load('core/trials');
    const { winsOf } = await load('core/duel-odds');
    const { eitherDuel } = await load('games/car-wars/kinds/duel');
    const { rivalsFor } = await load('games/car-wars/search/brief');
    const { ARENA, search } = await load('games/car-wars/search/search');

    const old = OLD[division];
    const { budget } = old.design;
    const play = scoring(eitherDuel);
    const brief = { kind: old.game, budget, opponents: rivalsFor(budget) };
    const [best] = (await finishShared(search(brief, shareAmong([play])))).offers;
    const tally = play({ duel: { duellists: [best, old], arena: ARENA }, duels: DUELS });
    const [won, lost] = [winsOf(tally, 0), winsOf(tally, 1)];
    return {
      figure: (100 * lost) / (won + lost),
      working: `${best.design.name} won ${won} and lost ${lost} of ${DUELS}`,
    };
  } finally {
    await vite.close();
  }
}
