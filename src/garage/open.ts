import type { Loaders } from './fights';
import { hasOldKeys } from './migrations/old-keys';
import { allRows, readRecords } from './records';
import { replayJournal, watchStorage } from './shelf';

/** What must happen to storage before any page reads it. Call it once. */
export async function openGarage(loaders: () => Promise<Loaders>): Promise<void> {
  watchStorage();
  await Promise.all([replayJournal(), readRecords()]);
  if (hasOldKeys()) await (await import('./migrations/move-in')).moveIn(loaders);
  if (allRows().some(({ deletedAt }) => deletedAt)) (await import('./deleted')).expireDeleted();
}
