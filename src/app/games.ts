import { Refusal } from '@/core/refusal';
import type { Workshop } from '@/ui/workshop';

export interface GameListing {
  id: string;
  /** The machine, as it stands in a sentence. */
  noun: string;
  rules: string;
  load: () => Promise<Workshop>;
}

const modules = import.meta.glob<Record<string, Workshop>>('../games/*/*.ts');
const from = (path: string, name: string) => async () => {
  const game = (await modules[`../games/${path}.ts`]?.())?.[name];
  if (!game) throw new Refusal('This game is not built yet.');
  return game;
};

export const GAMES: readonly GameListing[] = [
  { id: 'walker', noun: 'walker', rules: 'Car Wars', load: from('walker/walker', 'walker') },
  { id: 'warbot', noun: 'warbot', rules: 'Splinter', load: from('warbot/warbot', 'warbot') },
  { id: 'warband', noun: 'warband', rules: 'Splinter', load: from('warbot/warband', 'warband') },
  { id: 'gear', noun: 'Gear', rules: 'Heavy Gear', load: from('gear/gear', 'gear') },
  {
    id: 'missile-walker',
    noun: 'missile walker',
    rules: 'Savage Worlds',
    load: from('missile-walker/missile-walker', 'missileWalker'),
  },
];

export async function loadGame(id: string): Promise<Workshop> {
  const listing = GAMES.find((game) => game.id === id);
  if (!listing) throw new Refusal(`This version of Walker Workshop has no game called “${id}”.`);
  return listing.load();
}

export async function loadAllGames(): Promise<Workshop[]> {
  const results = await Promise.allSettled(GAMES.map((game) => game.load()));
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}

/** "Car Wars walker", but not "Heavy Gear Gear". */
export function gameTitle(id: string): string {
  const listing = GAMES.find((game) => game.id === id);
  if (!listing) return 'Unknown game';
  return listing.rules.endsWith(listing.noun) ? listing.rules : `${listing.rules} ${listing.noun}`;
}
