import type { Cursor } from './cursor';
import type { Reading } from './reader';
import { Unknowns } from './unknowns';

/** What any reader holds part-way through a stat block. Each game adds what it has read so far. */
export interface BlockDraft<Design> {
  cursor: Cursor;
  unknowns: Unknowns<Design>;
  assumptions: Set<string>;
}

export function startDraft<Design>(
  cursor: Cursor,
  suggest: (words: string) => string[],
): BlockDraft<Design> {
  return { cursor, unknowns: new Unknowns(cursor, suggest), assumptions: new Set() };
}

export function remarksOf<Design>(
  draft: BlockDraft<Design>,
): Pick<Reading<Design>, 'unknown' | 'assumptions'> {
  return { unknown: draft.unknowns.list, assumptions: [...draft.assumptions] };
}
