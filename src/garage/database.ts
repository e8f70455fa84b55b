import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { announce, useGarage } from './storage';

/** A record, without its steps. */
export interface StoredRow {
  kind: string;
  id: string;
  /** New at each write, which is made only over the stamp that its tab last saw. */
  stamp: string;
  /** Higher for what was changed later, whatever the clock has done. */
  order: number;
  head: unknown;
  hasSteps: boolean;
  /** It is in "Recently deleted". */
  deletedAt?: number;
  /** When it was first found to have been there too long. */
  overdueAt?: number;
  /** The id that a deleted design had. */
  was?: string;
}

/** A design as localStorage took it, or with no text its deletion at that revision. */
export interface JournalEntry {
  id: string;
  text?: string;
  revision: number;
  at: number;
}

interface Stores extends DBSchema {
  rows: { key: string; value: StoredRow };
  steps: { key: [row: string, index: number]; value: unknown };
  journal: { key: string; value: JournalEntry };
}

export type Database = IDBPDatabase<Stores>;

const STALLED_AFTER_MS = 4000;

let connection: Promise<Database> | undefined;
let queue: Promise<unknown> = Promise.resolve();

function disconnect(): void {
  void connection?.then((database) => database.close());
  connection = undefined;
}

function connect(): Promise<Database> {
  return openDB<Stores>('walker-workshop', 1, {
    upgrade(database) {
      database.createObjectStore('rows');
      database.createObjectStore('steps');
      database.createObjectStore('journal', { keyPath: 'id' });
    },
    // A newer version must not wait for this tab, and the browser may close a connection itself.
    blocking: disconnect,
    terminated: disconnect,
  });
}

async function watched<Result>(task: (database: Database) => Promise<Result>): Promise<Result> {
  const timer = setTimeout(() => announce({ recordTrouble: 'stalled' }), STALLED_AFTER_MS);
  try {
    // An open that failed, as on a full disk, is tried again by the next task.
    connection = connection?.catch(connect) ?? connect();
    return await task(await connection);
  } finally {
    clearTimeout(timer);
    if (useGarage.getState().recordTrouble === 'stalled') announce({ recordTrouble: undefined });
  }
}

/** Runs a task once this tab's earlier ones are over, so that none sees another half done. */
export function inTurn<Result>(task: (database: Database) => Promise<Result>): Promise<Result> {
  const result = queue.then(() => watched(task));
  queue = result.catch(() => undefined);
  return result;
}

/** Resolves when all that has been asked of IndexedDB is over, or it has stalled. */
export async function settled(): Promise<void> {
  let last;
  while (last !== queue && useGarage.getState().recordTrouble !== 'stalled') {
    const waited = (last = queue);
    await new Promise<void>((resolve) => {
      const end = () => resolve(stop());
      const stop = useGarage.subscribe(({ recordTrouble }) => recordTrouble === 'stalled' && end());
      void waited.then(end);
    });
  }
}
