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

export const GAMES: readonly GameListing[] = [
  {
    id: 'walker',
    noun: 'walker',
    rules: 'Car Wars',
    load: async () => (await import('@/games/car-wars/kinds/walker/walker')).walker,
  },
  {
    id: 'car',
    noun: 'car',
    rules: 'Car Wars',
    load: async () => (await import('@/games/car-wars/kinds/wheeled/wheeled')).car,
  },
  {
    id: 'cycle',
    noun: 'cycle',
    rules: 'Car Wars',
    load: async () => (await import('@/games/car-wars/kinds/wheeled/wheeled')).cycle,
  },
  {
    id: 'trike',
    noun: 'trike',
    rules: 'Car Wars',
    load: async () => (await import('@/games/car-wars/kinds/wheeled/wheeled')).trike,
  },
  ...(['truck', 'bus', 'trailer'] as const).map((id) => ({
    id,
    noun: id,
    rules: 'Car Wars',
    load: async () => (await import('@/games/car-wars/kinds/oversized/oversized'))[id],
  })),
  {
    id: 'warbot',
    noun: 'warbot',
    rules: 'Splinter',
    load: async () => (await import('@/games/warbot/warbot')).warbot,
  },
  {
    id: 'warband',
    noun: 'warband',
    rules: 'Splinter',
    load: async () => (await import('@/games/warbot/warband')).warband,
  },
  {
    id: 'gear',
    noun: 'Gear',
    rules: 'Heavy Gear',
    load: async () => (await import('@/games/gear/gear')).gear,
  },
  {
    id: 'missile-walker',
    noun: 'missile walker',
    rules: 'Savage Worlds',
    load: async () => (await import('@/games/missile-walker/missile-walker')).missileWalker,
  },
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
