import { useEffect, useReducer } from 'react';
import type { Example, Named } from '@/core/game';
import { shownName } from '@/core/schema';
import { designs } from '@/garage/shelf';
import type { Option } from '@/ui/fields/select-field';
import { useLoaded } from '@/ui/loading';
import type { Workshop } from '@/ui/workshop';
import { GAMES } from './games';

export async function examplesAndStock(game: Workshop): Promise<Example<Named>[]> {
  return [...(await game.loadExamples()), ...((await game.loadStock?.()) ?? [])];
}

/** The garage's designs of some games, then the examples and the stock designs, each by its route. */
export async function designOptions(games: readonly string[]): Promise<Option<string>[]> {
  const saved = designs
    .list()
    .filter(({ game }) => games.includes(game))
    .map(({ id, name }) => ({ value: `/design/${id}`, label: shownName(name) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const ready = GAMES.filter(({ id }) => games.includes(id)).map(async ({ load, noun }) => {
    const game = await load();
    return (await examplesAndStock(game)).map(({ id, design }) => ({
      value: `/example/${game.id}/${id}`,
      label: `${design.name} (stock ${noun})`,
    }));
  });
  return [...saved, ...(await Promise.all(ready)).flat()];
}

/** The same, kept up with what other tabs save. */
export function useDesignOptions(games: readonly string[]): Option<string>[] {
  const [saves, noteSave] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    window.addEventListener('storage', noteSave);
    return () => window.removeEventListener('storage', noteSave);
  }, []);
  return useLoaded(designOptions, games, saves).value ?? [];
}
