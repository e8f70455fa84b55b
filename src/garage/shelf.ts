import type { JournalEntry } from './database';
import { isLater, note, readJournal } from './journal';
import { entryIn, listingOf, newId, type Listing, type Shelf } from './listing';
import { handOver, hasUnstoredRecords, keyOf, put, takeOver } from './records';
import {
  announce,
  announceConflict,
  isBlocked,
  keysUnder,
  readLocal,
  removeLocal,
  writeLocal,
  type StorageTrouble,
} from './storage';

const PREFIX = 'workshop:design:';
/** The revision at which a design was deleted, so that no older one can bring it back. */
const GONE = 'workshop:gone:';
const PROBE = 'workshop:probe';
/** More writes than a tab makes while another is starting. */
const WRITES_RECALLED = 20;

/** Writes that the browser refused, each with the stored text that it was made over. */
const held = new Map<string, { text: string; base?: string }>();
/** What this tab has lately stored under each id, the last first. */
const written = new Map<string, string[]>();

/** The highest `order` of any design. It is looked for again once another tab has written. */
let lastOrder: number | undefined;

const revisionOf = (text: string) => listingOf('', text).revision;

/** What localStorage has of a design: its entry, or its deletion. */
function versionOf(id: string): Pick<JournalEntry, 'text' | 'revision'> | undefined {
  const [text, gone] = [readLocal(PREFIX + id), readLocal(GONE + id)];
  if (text !== undefined) return { text, revision: revisionOf(text) };
  return gone === undefined ? undefined : { revision: Number(gone) };
}

function setVersion({ id, text, revision }: Omit<JournalEntry, 'at'>): StorageTrouble | undefined {
  if (text === undefined) {
    removeLocal(PREFIX + id);
    return writeLocal(GONE + id, String(revision));
  }
  const trouble = writeLocal(PREFIX + id, text);
  if (!trouble) removeLocal(GONE + id);
  return trouble;
}

/** Stores what is held, where there is room. What another tab has deleted since stays deleted. */
function flush(): void {
  let trouble: StorageTrouble | undefined = isBlocked() ? 'blocked' : undefined;
  for (const [id, { text, base }] of held) {
    const [change, present] = [{ id, text, revision: revisionOf(text) }, versionOf(id)];
    if (present?.text === base && isLater(change, present)) {
      const refused = setVersion(change);
      trouble ??= refused;
      if (refused) continue;
      note(change);
      written.set(id, [text, ...(written.get(id) ?? [])].slice(0, WRITES_RECALLED));
    } else if (present?.text !== undefined && present.text !== text) {
      held.set(newId(), { text });
      queueMicrotask(announceConflict);
    }
    held.delete(id);
  }
  announce({ trouble });
}

function read(id: string): string | undefined {
  return held.get(id)?.text ?? readLocal(PREFIX + id);
}

/** Stores at once, so that closing the tab loses nothing. Its revision must be `nextRevision`. */
function write(id: string, text: string): void {
  const { base } = held.get(id) ?? { base: readLocal(PREFIX + id) };
  held.set(id, { text, base });
  flush();
}

function nextRevision(id: string): number {
  const waiting = held.get(id);
  return Math.max(versionOf(id)?.revision ?? 0, waiting ? revisionOf(waiting.text) : 0) + 1;
}

/** An edit's place among the others: its time, unless the clock has shown a later one before. */
function nextOrder(): number {
  lastOrder ??= list().reduce((most, { order }) => Math.max(most, order), 0);
  return (lastOrder = Math.max(lastOrder + 1, Date.now()));
}

/** Removes a design without keeping it. */
function discard(id: string): void {
  held.delete(id);
  written.delete(id);
  const present = versionOf(id);
  if (present?.text !== undefined) {
    const deletion = { id, revision: present.revision };
    setVersion(deletion);
    note(deletion);
  }
  flush();
}

function add(id: string, entry: unknown): void {
  const text = typeof entry === 'string' ? entry : JSON.stringify(entry);
  const [{ revision, suspect }, least] = [listingOf(id, text), nextRevision(id)];
  lastOrder = undefined;
  // An entry that cannot be read is never altered, so it cannot outrank its own deletion.
  if (suspect) write(newId(), text);
  else write(id, JSON.stringify({ ...(entry as object), revision: Math.max(revision, least) }));
}

/** Puts a design's entry in "Recently deleted", and returns its key there. */
function keepDeleted(was: string, text: string, deletedAt: number, id: string = newId()): string {
  const row = { kind: 'design', id, was, head: entryIn(text), hasSteps: false, order: 0 };
  put({ ...row, deletedAt }, []);
  return keyOf(row);
}

function remove(id: string): string {
  const text = read(id);
  const key = text === undefined ? '' : keepDeleted(id, text, Date.now());
  discard(id);
  return key;
}

/** localStorage tells its limit only by refusing. Where it is blocked, memory serves. */
function hasRoomFor(entries: readonly unknown[]): boolean {
  if (entries.length === 0) return true;
  const withKey = (entry: unknown) => PREFIX + newId() + JSON.stringify(entry);
  const trouble = writeLocal(PROBE, entries.map(withKey).join(''));
  removeLocal(PROBE);
  return trouble !== 'full';
}

function list(): Listing[] {
  const ids = new Set([...keysUnder(PREFIX), ...held.keys()]);
  return [...ids].map((id) => listingOf(id, read(id) ?? ''));
}

/**
 * Mends what another tab's write did to one of ours that it never saw. Reading before writing
 * cannot rule this out: localStorage has no lock, and each tab's view of it lags.
 */
function rescue(id: string): void {
  const [[ours, ...earlier] = [], theirs] = [written.get(id), readLocal(PREFIX + id)];
  if (ours === undefined || ours === theirs) return;
  written.delete(id);
  if (theirs === undefined || revisionOf(theirs) > revisionOf(ours)) return;
  // A tab that was starting took one of our own earlier writes from the journal.
  if (earlier.includes(theirs)) return write(id, ours);
  write(newId(), ours);
  announceConflict();
}

const shelf = {
  kind: 'design',
  entry: (id: string): Promise<unknown> => Promise.resolve(entryIn(read(id) ?? '')),
  has: (id: string): boolean => read(id) !== undefined,
  ...{ list, read, write, add, remove, discard, keepDeleted, hasRoomFor, rescue },
  ...{ nextRevision, nextOrder },
} satisfies Shelf<Listing> & Record<string, unknown>;

/** The designs, whose home is localStorage, one key each. */
export const designs: typeof shelf = shelf;

/** Makes a change again, if a crash lost it. True if there was no need. */
function replay(entry: JournalEntry): boolean {
  const present = versionOf(entry.id);
  if (!isLater(entry, present)) return true;
  const listing = present?.text === undefined ? undefined : listingOf(entry.id, present.text);
  if (listing?.suspect && entry.text !== undefined) return true;
  // It was edited after the crash, while the journal was out of reach.
  if (listing && listing.savedAt > entry.at && listing.savedAt <= Date.now()) {
    write(newId(), listing.text);
  }
  setVersion(entry);
  return false;
}

export async function replayJournal(): Promise<void> {
  for (const id of await readJournal(replay)) removeLocal(GONE + id);
  flush();
}

/** Follows other tabs, and guards unstored work against closing. Call it once. */
export function watchStorage(): void {
  window.addEventListener('storage', ({ key }) => {
    if (key === PROBE) return;
    lastOrder = undefined;
    if (key?.startsWith(PREFIX)) rescue(key.slice(PREFIX.length));
    takeOver();
    flush();
  });
  window.addEventListener('pagehide', handOver);
  window.addEventListener('pageshow', takeOver);
  window.addEventListener('beforeunload', (event) => {
    if (held.size > 0 || hasUnstoredRecords()) event.preventDefault();
  });
}
