import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { armourRow, ARMOUR_TYPES } from '@/games/car-wars/design/catalogue';
import type { ArmourRow } from '@/games/car-wars/design/rows';

export const POINTS = 'points|pts|pt';

/** Each word, as the words of the catalogue's ids that it stands for. */
const TYPE_WORDS = phrases({
  'plastic|ablative': 'plastic',
  'metal|steel': 'metal',
  'laser-reflective|reflective|LR|laser-proof': 'laser reflective',
  'fireproof|FP|fireproofed': 'fireproof',
  'radarproof|RP': 'radarproof',
  'LRFP|FPLR|LR/FP|FP/LR|RFP': 'laser reflective fireproof',
  'RPFP|RP/FP': 'radarproof fireproof',
});

const keyOf = (words: string[]) =>
  [...new Set(words)]
    .filter((word) => word !== 'plastic')
    .sort()
    .join();

const BY_WORDS = new Map(ARMOUR_TYPES.map((row) => [keyOf(row.id.split('-')), row]));

/** One type, with its words in any order: "LR fireproof plastic". */
export function armourType(cursor: Cursor): ArmourRow | undefined {
  return cursor.attempt(() => {
    const words: string[] = [];
    while (words.length < 9 && !/plastic|metal/.test(words.at(-1) ?? '')) {
      const next = cursor.take(TYPE_WORDS);
      if (!next) break;
      words.push(...next.split(' '));
    }
    return words[0] ? BY_WORDS.get(keyOf(words)) : undefined;
  });
}

/** The layers of a heading, in the order of its figures: "FP", "metal/plastic", "M/P". */
export function layerTypes(cursor: Cursor): ArmourRow[] {
  const composite = [armourRow('metal'), armourRow('plastic')];
  const said = cursor.accept('composite');
  if (cursor.accept('M/P|M/P composite')) return composite;
  const first = armourType(cursor);
  if (!first) return said ? composite : [];
  const second = cursor.attempt(() => (cursor.accept('/|and|over|+|-'), armourType(cursor)));
  cursor.accept('composite');
  return second ? [first, second] : [first];
}

export function bracketed<Value>(cursor: Cursor, read: () => Value | undefined): Value | undefined {
  return cursor.attempt(() => {
    const value = cursor.mark('([') ? read() : undefined;
    return cursor.mark(')]') ? value : undefined;
  });
}
