import { deleteDB, openDB } from 'idb';
import { allLabels, backedUpAt, inNoBackup, noteBackup, type BackupItem } from '../backup';
import { settled } from '../database';
import type { Loaders } from '../fights';
import { entryIn, labelOf, listingOf } from '../listing';
import { fights } from '../drawers';
import { isStored, keyOf, rowAt } from '../records';
import { designs } from '../shelf';
import { keysUnder, readLocal, removeLocal, writeLocal } from '../storage';
import { OLD_KEYS } from './old-keys';
import { playsAsFights } from './plays';

const fightKey = (id: string) => keyOf({ kind: fights.kind, id });

const itemsUnder = (prefix: string): BackupItem[] =>
  keysUnder(prefix).map((id) => ({ id, entry: entryIn(readLocal(prefix + id) ?? '') }));

/** Makes again what a crash lost in the last visit of format 2, and drops its journal. */
async function replayOldJournal(completeTo: number): Promise<void> {
  const database = await openDB('workshop');
  const revisionOf = (text?: string) => (text === undefined ? -1 : listingOf('', text).revision);
  const had = database.objectStoreNames.contains('journal');
  for (const key of (had ? await database.getAllKeys('journal') : []) as string[]) {
    const { text, at } = (await database.get('journal', key)) as { text?: string; at: number };
    const present = readLocal(key);
    if (at <= completeTo) continue;
    if (text !== undefined) {
      if (revisionOf(text) > revisionOf(present)) writeLocal(key, text);
    } else if (listingOf('', present ?? '').savedAt <= at) removeLocal(key);
  }
  database.close();
  void deleteDB('workshop');
}

/** Files a fight unless it is there. A version that an old tab has played on since goes beside it. */
function file({ id, entry }: BackupItem): string {
  const [present, { savedAt }] = [rowAt(fightKey(id)), labelOf(id, entry)];
  if (!present) fights.add(id, entry);
  else if (labelOf(id, present.head).savedAt < savedAt) {
    return file({ id: `${id}-${savedAt.toString(36)}`, entry });
  }
  return fightKey(id);
}

/** Its old id is the time of deletion and the key that it had. */
function fileDeleted(oldId: string): string {
  const [time = '', , kind, was = ''] = oldId.split(':');
  const [id, text] = [`${was}-${time}`, readLocal(OLD_KEYS.deleted + oldId) ?? ''];
  const key = keyOf({ kind: kind === 'design' ? kind : fights.kind, id });
  if (rowAt(key)) return key;
  if (kind === 'design') designs.keepDeleted(was, text, Number(time) || 0, id);
  else fights.add(id, entryIn(text), Number(time) || 0);
  return key;
}

/**
 * Moves fights and "Recently deleted" from localStorage to IndexedDB. Each leaves its old home only
 * once it is in the new. An entry moves as it is, and is brought up to date when it is opened.
 */
export async function moveIn(loaders: () => Promise<Loaders>): Promise<void> {
  const completeTo = readLocal(OLD_KEYS.completeTo);
  if (completeTo) await replayOldJournal(Number(completeTo)).catch(() => undefined);
  removeLocal(OLD_KEYS.completeTo);

  /** Each old key, and the records that must be stored before it goes. */
  const moves = new Map<string, string[]>();
  for (const item of itemsUnder(OLD_KEYS.fights))
    moves.set(OLD_KEYS.fights + item.id, [file(item)]);
  for (const id of keysUnder(OLD_KEYS.deleted)) moves.set(OLD_KEYS.deleted + id, [fileDeleted(id)]);
  const plays = itemsUnder(OLD_KEYS.plays);
  if (plays.length > 0) {
    const carried = await playsAsFights({ plays }, await loaders());
    const unreadable = carried.skipped.filter(({ reason }) => reason);
    [...carried.fights, ...unreadable.map(({ item }) => item as BackupItem)].forEach(file);
    const all = fights.list().map(({ id }) => fightKey(id));
    for (const { id } of plays) moves.set(OLD_KEYS.plays + id, all);
  }

  // These formats knew what was backed up by its date alone.
  const [time, labels] = [backedUpAt() ?? 0, allLabels()];
  if (time > 0 && time <= Date.now() && inNoBackup(labels).length === labels.length) {
    const backedUp = labels.filter(({ savedAt }) => savedAt <= time);
    noteBackup(backedUp, time);
  }

  await settled();
  for (const [key, records] of moves) if (records.every(isStored)) removeLocal(key);
}
