interface Keyed {
  key: number;
}

/** A key that none of the parts has. */
export function nextKey(parts: readonly Keyed[]): number {
  return parts.reduce((highest, part) => Math.max(highest, part.key), 0) + 1;
}

/** The part with a key that is known to be there, as in a form's own row. */
export function withKey<Part extends Keyed>(parts: readonly Part[], key: number): Part {
  const part = parts.find((candidate) => candidate.key === key);
  if (!part) throw new Error(`No part has the key ${key}.`);
  return part;
}

export function withoutKey<Part extends Keyed>(parts: readonly Part[], key: number): Part[] {
  return parts.filter((part) => part.key !== key);
}

export function keysAreUnique(parts: readonly Keyed[]): boolean {
  return new Set(parts.map((part) => part.key)).size === parts.length;
}

export function byId<Row extends { id: string }>(rows: readonly Row[]): ReadonlyMap<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

/** The list with an item put in or taken out. */
export function toggled<Item>(items: readonly Item[], item: Item, on: boolean): Item[] {
  const others = items.filter((other) => other !== item);
  return on ? [...others, item] : others;
}

/** The items under each heading, in order of first appearance. */
export function groupBy<Item, Heading>(
  items: readonly Item[],
  headingOf: (item: Item) => Heading,
): Map<Heading, Item[]> {
  const groups = new Map<Heading, Item[]>();
  for (const item of items) {
    const heading = headingOf(item);
    const group = groups.get(heading);
    if (group) group.push(item);
    else groups.set(heading, [item]);
  }
  return groups;
}
