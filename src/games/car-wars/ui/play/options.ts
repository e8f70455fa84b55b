import { wordOptions } from '@/ui/fields/options';
import type { Option } from '@/ui/fields/select-field';
import { SIDES, type Side } from '@/games/car-wars/design/terms';

export const SIDE_OPTIONS: Option<Side>[] = wordOptions(SIDES);

/** The rows of a table, by their keys. */
export function namedOptions<Key extends string>(
  rows: Record<Key, string | { name: string }>,
): Option<Key>[] {
  return (Object.keys(rows) as Key[]).map((value) => {
    const row: string | { name: string } = rows[value];
    return { value, label: typeof row === 'string' ? row : row.name };
  });
}
