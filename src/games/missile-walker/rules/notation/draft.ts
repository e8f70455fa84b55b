import { capitalised, figure } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import type { BlockDraft } from '@/core/notation/draft';
import { whole, type NumberSchema } from '@/core/schema';
import { limits, type MissileWalker } from '../schema';
import { atHeading, LEADERS, UNITS, type Heading } from './vocabulary';

/** A stat block part-way through being read. */
export interface Draft extends BlockDraft<MissileWalker> {
  walker: MissileWalker;
  /** The figures that the text has given, by label. */
  given: Map<string, number>;
  /** The letters of the eight warheads and of the block's own. */
  letters: string;
  /** The heading that the cursor is under. */
  heading: Heading;
}

/** Reads one item and says so, or says that there was none. The caller then goes back. */
export type ItemReader = (draft: Draft) => boolean;

/** How many of one part a stat block may ask for at once. */
export const PART_COUNT: NumberSchema = whole(1, 60);

/** Notes a figure, and says whether to use it. One out of range, or in conflict, is reported. */
export function give(
  { given, unknowns }: Draft,
  from: number,
  label: string,
  value: number,
  schema: NumberSchema,
): boolean {
  const before = given.get(label) ?? value;
  if (before !== value) {
    const message = `${capitalised(label)} is given twice. The first, ${figure(before)}, is kept.`;
    unknowns.reject(from, message);
    return false;
  }
  if (!unknowns.allows(from, capitalised(label), value, schema)) return false;
  given.set(label, value);
  return true;
}

function skipUnits(cursor: Cursor): void {
  while (!atHeading(cursor) && cursor.accept(UNITS));
}

/** The figure after a label: ": 30", " of 30", " (30)", " draws 3 a turn". */
export function figureAfter(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    cursor.skip(`${LEADERS}(`);
    cursor.accept('of|up to|draws|drawing|adds|adding|output|holds|holding');
    const value = cursor.number();
    skipUnits(cursor);
    return value;
  });
}

/**
 * The same for a part that can stand without a figure, where a number that opens the next line
 * ("cloak", then "3 shield layers") is the next part's.
 */
export function optionalFigureAfter(cursor: Cursor): number | undefined {
  const opensItem = cursor.peek(
    () =>
      cursor.startsLine &&
      cursor.number() !== undefined &&
      cursor.token?.kind === 'word' &&
      !cursor.startsLine &&
      !cursor.sees(`${UNITS}|layers`),
  );
  return opensItem ? undefined : figureAfter(cursor);
}

/** "(draw 2)", ", drawing 2 a turn", "at 2 each", "(2 power a layer)". */
export function readDraw({ cursor, unknowns }: Draft): number | undefined {
  const from = cursor.at;
  const draw = cursor.attempt(() => {
    cursor.skip('(,');
    cursor.accept('each');
    const named = cursor.accept('draw|drawing|at');
    cursor.skip(LEADERS);
    const value = cursor.number();
    if (!named && (cursor.startsLine || !cursor.sees(UNITS))) return undefined;
    skipUnits(cursor);
    return value;
  });
  return draw !== undefined && unknowns.allows(from, 'A draw', draw, limits.power)
    ? draw
    : undefined;
}

/** Passes the "2:" of "Battery 2: 6 tubes". */
export function skipOrdinal(cursor: Cursor): boolean {
  return cursor.attempt(() => {
    cursor.mark('#');
    return cursor.number() !== undefined && cursor.mark(':');
  });
}
