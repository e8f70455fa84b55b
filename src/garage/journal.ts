import { inTurn, type JournalEntry } from './database';

// Chromium holds localStorage's writes back from the disk for seconds or minutes, and a crash loses
// them. IndexedDB's reach it at once, so each change that localStorage takes is noted there too.

/** Far longer than a browser holds a write back. */
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

type Version = Pick<JournalEntry, 'text' | 'revision'>;

/** A deletion comes after the revision that it deleted. */
export function isLater(one: Version, other: Version | undefined): boolean {
  const rank = ({ text, revision }: Version) => revision + (text === undefined ? 0.5 : 0);
  return !other || rank(one) > rank(other);
}

const waiting = new Map<string, JournalEntry>();

/** Nothing is lost by a failure here alone, and the user could do nothing about it. */
export function note(change: Omit<JournalEntry, 'at'>): void {
  waiting.set(change.id, { ...change, at: Date.now() });
  inTurn(async (database) => {
    const entries = [...waiting.values()];
    if (entries.length === 0) return;
    waiting.clear();
    const { store, done } = database.transaction('journal', 'readwrite', { durability: 'strict' });
    const put = async (entry: JournalEntry) => {
      if (isLater(entry, await store.get(entry.id))) await store.put(entry);
    };
    await Promise.all([...entries.map(put), done]);
  }).catch(() => undefined);
}

/**
 * Gives `replay` the last change to each design. It answers whether localStorage had it already.
 * Returns the ids of the old entries that were then dropped.
 */
export function readJournal(replay: (entry: JournalEntry) => boolean): Promise<string[]> {
  return inTurn(async (database) => {
    const { store, done } = database.transaction('journal', 'readwrite');
    const [spent] = await Promise.all([
      store.getAll().then((entries) => {
        const old = entries.filter((entry) => replay(entry) && Date.now() - entry.at > KEPT_FOR_MS);
        return Promise.all(old.map(({ id }) => store.delete(id).then(() => id)));
      }),
      done,
    ]);
    return spent;
  }).catch(() => []);
}
