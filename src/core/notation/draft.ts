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

/** Reports words that were understood but cannot be used, so no other name is suggested. */
export function reject<Design>(unknowns: Unknowns<Design>, from: number, message: string): void {
  unknowns.add(from, { message, suggestions: [] });
}

export function remarksOf<Design>(
  draft: BlockDraft<Design>,
): Pick<Reading<Design>, 'unknown' | 'assumptions'> {
  return { unknown: draft.unknowns.list, assumptions: [...draft.assumptions] };
}
