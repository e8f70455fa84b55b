import { inTurn, type Database, type StoredRow } from './database';
import { entryIn, newId } from './listing';
import {
  announce,
  announceConflict,
  keysUnder,
  readLocal,
  removeLocal,
  troubleOf,
  useGarage,
  writeLocal,
  type StorageTrouble,
} from './storage';

// All that lives in IndexedDB. A change shows in its tab at once, and is stored in its turn.
// An entry's `steps` are stored one by one, so that a late step costs what an early one does.

type Steps = readonly unknown[];

interface Change {
  /** Missing if the record is to be erased. */
  row?: StoredRow;
  /** Missing if the entry stays as it is, and only moves to or from "Recently deleted". */
  steps?: Steps;
  /** The stamp of the stored row that it was made over. */
  base?: string;
  /** The stamp of what its tab last sent for the record, which may be stored by now. */
  sent?: string;
}

const stored = new Map<string, StoredRow>();
/** Changes on their way, or refused. They stand in front of what is stored. */
const pending = new Map<string, Change>();
/** The steps of each record that has been read or written, as they were stored under a stamp. */
const logs = new Map<string, { stamp: string; steps: Steps }>();

let channel: BroadcastChannel | undefined;
let storing = false;

const HANDOVER = 'workshop:handover:';

export const keyOf = ({ kind, id }: Pick<StoredRow, 'kind' | 'id'>): string => `${kind}:${id}`;
const stepsFrom = (key: string, first: number) => IDBKeyRange.bound([key, first], [key, Infinity]);

export function rowAt(key: string): StoredRow | undefined {
  return pending.has(key) ? pending.get(key)?.row : stored.get(key);
}

export function allRows(): StoredRow[] {
  return [...new Set([...stored.keys(), ...pending.keys()])].flatMap((key) => rowAt(key) ?? []);
}

export function isStored(key: string): boolean {
  return stored.has(key) && !pending.has(key);
}

/** Whether closing the tab would lose a change. One that is only on its way is handed over. */
export function hasUnstoredRecords(): boolean {
  const { trouble, recordTrouble } = useGarage.getState();
  return pending.size > 0 && (trouble ?? recordTrouble) !== undefined;
}

function remember(key: string, row: StoredRow | undefined): void {
  if (row) stored.set(key, row);
  else stored.delete(key);
  if (logs.get(key)?.stamp !== row?.stamp) logs.delete(key);
}

/** Makes a change, unless another tab has changed the record first. Returns the row that stands. */
async function transact(database: Database, key: string, { row, steps, base, sent }: Change) {
  // A new record may be the only copy of something that is about to leave localStorage.
  const durability = base === undefined ? 'strict' : 'default';
  const transaction = database.transaction(['rows', 'steps'], 'readwrite', { durability });
  const [rows, log] = [transaction.objectStore('rows'), transaction.objectStore('steps')];
  // A request fails only with its transaction, which knows why.
  const send = (request: Promise<unknown>) => void request.catch(() => undefined);
  send(transaction.done);
  const present = await rows.get(key);
  const unchanged = present ? [base, sent].includes(present.stamp) : base === undefined;
  if (!unchanged && (row || present?.deletedAt === undefined)) return present;
  const had = logs.get(key);
  const known = had && had.stamp === present?.stamp ? had.steps : [];
  try {
    send(row ? rows.put(row, key) : rows.delete(key));
    if (steps || !row) send(log.delete(stepsFrom(key, steps?.length ?? 0)));
    steps?.forEach((step, at) => step === known[at] || send(log.put(step, [key, at])));
  } catch (failure) {
    transaction.abort();
    throw failure;
  }
  // The tab may be closing, and must not be needed again.
  transaction.commit();
  await transaction.done;
  return row;
}

/** A change that met another tab's. Both versions are kept, but what was deleted stays deleted. */
function displace({ row, steps }: Change, standing: StoredRow | undefined): void {
  if (!row || !steps || !standing || standing.deletedAt !== undefined) return;
  if (JSON.stringify(row.head) === JSON.stringify(standing.head)) return;
  put({ ...row, id: newId() }, steps);
  announceConflict();
}

async function storeChange(database: Database, key: string, change: Change): Promise<void> {
  const sending = { ...change };
  change.sent = change.row?.stamp;
  const standing = await transact(database, key, sending);
  const latest = pending.get(key) ?? change;
  const made = standing === change.row;
  remember(key, standing);
  if (made && latest !== change) latest.base = standing?.stamp;
  else pending.delete(key);
  if (!made) {
    displace(latest, standing);
    return announce();
  }
  if (standing && change.steps) logs.set(key, { stamp: standing.stamp, steps: change.steps });
  channel?.postMessage(key);
}

/** Tries each pending change. Erasures go first, because they make room. */
function storePending(): void {
  if (storing || pending.size === 0) return;
  storing = true;
  const report = (recordTrouble?: StorageTrouble) => {
    if (recordTrouble !== useGarage.getState().recordTrouble) announce({ recordTrouble });
  };
  inTurn(async (database) => {
    storing = false;
    let trouble: StorageTrouble | undefined;
    for (const key of [...pending.keys()].sort((a, b) => +!!rowAt(a) - +!!rowAt(b))) {
      const change = pending.get(key);
      if (!change) continue;
      await storeChange(database, key, change).catch((failure) => (trouble = troubleOf(failure)));
    }
    return trouble;
  }).then(report, (failure) => {
    storing = false;
    report(troubleOf(failure));
  });
}

function change(key: string, row?: StoredRow, steps?: Steps): void {
  const waiting = pending.get(key) ?? { base: stored.get(key)?.stamp };
  pending.set(key, { ...waiting, row, steps: row && (steps ?? waiting.steps) });
  storePending();
  announce();
}

/** Returns the row's new stamp. Without `steps`, those that are stored stay. */
export function put(row: Omit<StoredRow, 'stamp'>, steps?: Steps): string {
  const stamp = newId();
  change(keyOf(row), { ...row, stamp }, steps);
  return stamp;
}

export function erase(key: string): void {
  change(key);
}

/** A closing tab cannot wait for IndexedDB, so it leaves what is on its way for the next to store. */
export function handOver(): void {
  if (pending.size === 0 || useGarage.getState().recordTrouble) return;
  writeLocal(HANDOVER + newId(), JSON.stringify([...pending]));
}

/** Each change is still made only over the version that its own tab saw. */
export function takeOver(): void {
  if (!useGarage.getState().recordsRead) return;
  for (const id of keysUnder(HANDOVER)) {
    const changes = entryIn(readLocal(HANDOVER + id) ?? '');
    removeLocal(HANDOVER + id);
    for (const [key, change] of Array.isArray(changes) ? (changes as [string, Change][]) : []) {
      if (!pending.has(key)) pending.set(key, change);
    }
    storePending();
    announce();
  }
}

/** Reads what is stored, and follows other tabs from then on. Call it once. */
export async function readRecords(): Promise<void> {
  channel = new BroadcastChannel('workshop');
  channel.onmessage = ({ data: key }: MessageEvent<string>) => {
    const follow = async (database: Database) => remember(key, await database.get('rows', key));
    inTurn(follow).then(
      () => announce(),
      () => undefined,
    );
    // The other tab may have made room.
    storePending();
  };
  try {
    await inTurn(async (database) => {
      for (const row of await database.getAll('rows')) remember(keyOf(row), row);
    });
    announce({ recordsRead: true });
    takeOver();
  } catch (failure) {
    announce({ recordsRead: true, recordTrouble: troubleOf(failure) });
  }
}

export async function readSteps(database: Database, key: string): Promise<void> {
  const transaction = database.transaction(['rows', 'steps']);
  const [row, steps] = await Promise.all([
    transaction.objectStore('rows').get(key),
    transaction.objectStore('steps').getAll(stepsFrom(key, 0)),
    transaction.done,
  ]);
  const changed = row?.stamp !== stored.get(key)?.stamp;
  remember(key, row);
  if (row) logs.set(key, { stamp: row.stamp, steps });
  if (changed) announce();
}

/** A record's steps, if they are in memory. */
export function stepsAt(key: string): Steps | undefined {
  return pending.get(key)?.steps ?? logs.get(key)?.steps;
}
