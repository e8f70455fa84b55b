import type fc from 'fast-check';
import type { Named } from '@/core/game';
import { withWriter } from '@/ui/workshop';
import { loadAllGames } from '../games';

// Each game's folder gives its own arbitrary designs, by game id.
const modules = import.meta.glob<Record<string, fc.Arbitrary<Named>>>(
  '../../games/**/testing/designs.ts',
  {
    eager: true,
    import: 'designs',
  },
);
const designs = Object.assign({}, ...Object.values(modules));

export const GAMES_UNDER_TEST = (await Promise.all((await loadAllGames()).map(withWriter))).map(
  (game) => ({
    id: game.id,
    game,
    designs: designs[game.id] as fc.Arbitrary<Named>,
  }),
);
