import names from '@data/car-wars/other-names.json';
import type { Row } from './rows';

// Only Import, the picker and the rules page need these, so a builder opens without them.

const BY_ID: Partial<Record<string, string[]>> = names.byId;
const AMMUNITION: Partial<Record<string, string[]>> = names.ammunition;

/** What else players and other designers call a part. Ammunition goes by its name, whatever fires it. */
export function otherNames(row: Row): string[] {
  return (
    ('weapon' in row || 'weapons' in row ? AMMUNITION[row.name] : undefined) ?? BY_ID[row.id] ?? []
  );
}
