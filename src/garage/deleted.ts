import { Refusal } from '@/core/refusal';
import { labelOf, newId, type DesignLabel } from './listing';
import { allRows, erase, keyOf, put, rowAt } from './records';
import { designs } from './shelf';

export const DAYS_KEPT = 30;

const DAY_MS = 24 * 60 * 60 * 1000;

/** An entry in "Recently deleted". Its id is its key there. */
export interface Deleted extends DesignLabel {
  kind: string;
  deletedAt: number;
}

const isOverdue = (deletedAt: number) => Date.now() - deletedAt > DAYS_KEPT * DAY_MS;

/** The latest first. */
export function listDeleted(): Deleted[] {
  return allRows()
    .flatMap(({ deletedAt, ...row }) =>
      deletedAt === undefined || isOverdue(deletedAt)
        ? []
        : { ...labelOf(keyOf(row), row.head), kind: row.kind, deletedAt },
    )
    .sort((a, b) => b.deletedAt - a.deletedAt);
}

export function isDeleted(key: string): boolean {
  return rowAt(key)?.deletedAt !== undefined;
}

/** Puts an entry back where it was, or beside whatever has been saved there since. Throws a `Refusal`. */
export function recover(key: string): void {
  const row = rowAt(key);
  if (row?.deletedAt === undefined) return;
  if (row.was === undefined)
    return void put({ ...row, deletedAt: undefined, overdueAt: undefined });
  if (!designs.hasRoomFor([row.head])) {
    throw new Refusal('There is no room for it. Delete another design first.');
  }
  designs.add(designs.has(row.was) ? newId() : row.was, row.head);
  erase(key);
}

export function deleteForGood(key: string): void {
  if (isDeleted(key)) erase(key);
}

/** The clock may be wrong for a visit, so only what is still overdue on a later day is erased. */
export function expireDeleted(): void {
  const now = Date.now();
  for (const row of allRows()) {
    const { deletedAt, overdueAt } = row;
    if (deletedAt === undefined) continue;
    if (!isOverdue(deletedAt)) {
      if (overdueAt !== undefined) put({ ...row, overdueAt: undefined });
    } else if (overdueAt === undefined || overdueAt > now) put({ ...row, overdueAt: now });
    else if (now - overdueAt > DAY_MS) erase(keyOf(row));
  }
}
