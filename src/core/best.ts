import { groupBy } from './parts';

/** The item with the highest score. Of equals, it is the first. */
export function bestBy<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let most = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > most) [best, most] = [item, score];
  }
  return best;
}

/** The first item of each sort. */
export function firstsBy<Item>(items: readonly Item[], sortOf: (item: Item) => unknown): Item[] {
  return [...groupBy(items, sortOf).values()].map(([first]) => first as Item);
}
