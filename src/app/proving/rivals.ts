import type { Machine } from '@/core/game';
import { groupBy } from '@/core/parts';
import type { DuelKit } from '@/ui/play/duel-kit';
import { errorsOf } from '../compare/comparison';
import { examplesAndStock } from '../design-options';
import { duels, loadGame } from '../games';
import { priceOf } from '../garage/filter';
import { listingFor } from '../play/rule-sets';
import type { OpenedAt } from '../use-opened';

const RIVALS = 5;

/** All that Test needs for a game, but for the design. */
export interface Ground {
  kit: DuelKit;
  /** Those whose designs it can meet. */
  games: string[];
  stock: OpenedAt[];
}

export async function loadGround(id: string): Promise<Ground> {
  const listing = listingFor(id);
  const games = listing?.games.filter(duels) ?? [];
  const stock = games.map(async (each) => {
    const game = await loadGame(each);
    const all = await examplesAndStock(game);
    return all.map(({ id, design }) => ({ game, design, route: `/example/${each}/${id}` }));
  });
  const [kit, ...byGame] = await Promise.all([listing?.loadDuel?.(), ...stock]);
  return { kit: kit as DuelKit, games, stock: byGame.flat() };
}

/** A Division admits cheaper designs and not dearer ones, so those count as farther off. */
function distanceOf(ratio: number): number {
  return Math.log(ratio) * (ratio > 1 ? 2 : -1);
}

export interface Rivals {
  routes: string[];
  /** What they are: "the stock of Division 30". */
  title: string;
}

/**
 * The stock designs of its Division, made up with the nearest of the others. Where there are too
 * many, each kind of machine has its turn. Its own original, and any that is flawed, are passed over.
 */
export function rivalsOf({ kit, stock }: Ground, machine: Machine): Rivals {
  const classOf = (each: Machine, price = priceOf(each)) =>
    Math.max(1, kit.divisionOf?.(each.design, price) ?? price);
  const own = classOf(machine);
  const distances = stock.map((rival) => ({ rival, distance: distanceOf(classOf(rival) / own) }));
  const sorts = groupBy(distances, ({ rival, distance }) => rival.game.id + distance);
  const nearest = [...sorts.values()]
    .flatMap((alike) => alike.map((each, turn) => ({ ...each, turn })))
    .sort((a, b) => a.distance - b.distance || a.turn - b.turn);
  const chosen: typeof nearest = [];
  for (const each of nearest) {
    const { rival } = each;
    if (chosen.length === RIVALS || rival.design.name === machine.design.name) continue;
    if (!errorsOf(rival)[0] && !kit.idleWeaponsOf?.(rival.design)[0]) chosen.push(each);
  }
  const exact = chosen.every(({ distance }) => distance === 0);
  return {
    routes: (chosen.length > 0 ? chosen : nearest.slice(0, 1)).map(({ rival }) => rival.route),
    title: kit.divisionOf
      ? `the stock ${exact ? 'of' : 'nearest to'} Division ${own}`
      : 'the stock nearest to it in value',
  };
}
