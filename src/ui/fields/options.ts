import { capitalised } from '@/core/format';
import type { Option } from './select-field';

/** Words of the game as options, labelled from `names` or else by the words themselves. */
export function wordOptions<Word extends string>(
  words: readonly Word[],
  names?: Record<Word, string>,
): Option<Word>[] {
  return words.map((value) => ({ value, label: capitalised(names?.[value] ?? value) }));
}

export function rowOptions(rows: readonly { id: string; name: string }[]): Option<string>[] {
  return rows.map(({ id, name }) => ({ value: id, label: name }));
}
