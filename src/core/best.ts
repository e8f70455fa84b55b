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
