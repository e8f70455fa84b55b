import fc from 'fast-check';

export const oneOf = <Item>(items: readonly Item[]) => fc.constantFrom(...items);

export const idOf = (rows: readonly { id: string }[]) => oneOf(rows.map(({ id }) => id));

export const upTo = (max: number, min = 0) => fc.integer({ min, max });

/** Gives parts the keys 1, 2, 3 and so on. */
export const withKeys = <Part>(parts: Part[]) =>
  parts.map((part, index) => ({ ...part, key: index + 1 }));
