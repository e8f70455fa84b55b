import type { WithExamples } from '@/core/game';
import { groupBy } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import type { Workshop } from '@/ui/workshop';

export interface GameListing {
  id: string;
  /** The machine, as it stands in a sentence. */
  noun: string;
  rules: string;
  load: () => Promise<Workshop>;
}

function listing(rules: string, id: string, load: GameListing['load'], noun = id): GameListing {
  return { id, noun, rules, load };
}

const wheeled = () => import('@/games/car-wars/kinds/wheeled/wheeled');
const oversized = () => import('@/games/car-wars/kinds/oversized/oversized');
const walker = async () => (await import('@/games/car-wars/kinds/walker/walker')).walker;
const missileWalker = async () =>
  (await import('@/games/missile-walker/missile-walker')).missileWalker;

export const GAMES: readonly GameListing[] = [
  listing('Car Wars', 'walker', walker),
  ...(['car', 'cycle', 'trike'] as const).map((id) =>
    listing('Car Wars', id, async () => (await wheeled())[id]),
  ),
  ...(['truck', 'bus', 'trailer'] as const).map((id) =>
    listing('Car Wars', id, async () => (await oversized())[id]),
  ),
  listing('Splinter', 'warbot', async () => (await import('@/games/warbot/warbot')).warbot),
  listing('Splinter', 'warband', async () => (await import('@/games/warbot/warband')).warband),
  listing('Heavy Gear', 'gear', async () => (await import('@/games/gear/gear')).gear, 'Gear'),
  listing('Savage Worlds', 'missile-walker', missileWalker, 'missile walker'),
];

/** By the name of their rule set. */
export const GAMES_BY_RULES: ReadonlyMap<string, readonly GameListing[]> = groupBy(
  GAMES,
  (game) => game.rules,
);

export async function loadGame(id: string): Promise<Workshop> {
  const listing = GAMES.find((game) => game.id === id);
  if (!listing) throw new Refusal(`This version of Walker Workshop has no game called “${id}”.`);
  return listing.load();
}

export type ShownGame = Workshop & WithExamples;

export function loadAllGames(): Promise<ShownGame[]> {
  return Promise.all(
    GAMES.map(async ({ load }) => {
      const game = await load();
      return { ...game, examples: await game.loadExamples() };
    }),
  );
}

/** The name of a game's rule set: "Car Wars" for a walker or a trike. */
export function rulesOf(id: string | undefined): string {
  return GAMES.find((game) => game.id === id)?.rules ?? '';
}

/** Whether it can be tested. A trailer cannot fight by itself. */
export function duels(id: string): boolean {
  return id === 'gear' || (rulesOf(id) === 'Car Wars' && id !== 'trailer');
}

/** "Car Wars walker", but not "Heavy Gear Gear". */
export function gameTitle(id: string): string {
  const listing = GAMES.find((game) => game.id === id);
  if (!listing) return 'Unknown game';
  return listing.rules.endsWith(listing.noun) ? listing.rules : `${listing.rules} ${listing.noun}`;
}
