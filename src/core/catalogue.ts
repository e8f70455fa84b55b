import { shownName } from './schema';

export interface PartRow {
  id: string;
  name: string;
  /** Not from the tables: a player's own part, or an id that this version does not know. */
  origin?: 'custom' | 'unknown';
}

/** The row of an id that a schema has already checked. */
export function withId<Row extends { id: string }>(rows: readonly Row[], id: string): Row {
  const row = rows.find((candidate) => candidate.id === id);
  if (!row) throw new Error(`No row has the id ${id}.`);
  return row;
}

/** A player's own part as a row, so that the rules treat it like any other. */
export function customRow<Part extends { name: string }>(part: Part): Part & PartRow {
  return { ...part, id: 'custom', name: shownName(part.name), origin: 'custom' };
}

export function unknownRow(id: string): PartRow {
  return { id, name: `Unknown part “${id}”`, origin: 'unknown' };
}
