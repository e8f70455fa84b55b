import { Refusal } from '@/core/refusal';
import { inTurn, type StoredRow } from './database';
import { labelOf, type DesignLabel, type Shelf } from './listing';
import { allRows, keyOf, put, readSteps, rowAt, stepsAt } from './records';
import { useGarage } from './storage';

const UNREACHABLE = 'This browser’s database is not answering. Reload the page, or try later.';

/** A record's label, with all of its entry but the steps. */
export interface Filed extends DesignLabel {
  head: unknown;
}

/** The records of one kind. */
export class Drawer implements Shelf<Filed> {
  constructor(readonly kind: string) {}

  private key(id: string): string {
    return keyOf({ kind: this.kind, id });
  }

  /** The one that was changed last comes first. */
  list = (): Filed[] =>
    allRows()
      .filter(({ kind, deletedAt }) => kind === this.kind && deletedAt === undefined)
      .sort((a, b) => b.order - a.order)
      .map(({ id, head }) => ({ ...labelOf(id, head), head }));

  has(id: string): boolean {
    return rowAt(this.key(id)) !== undefined;
  }

  /** Changes whenever the record does. One that is deleted or missing has none. */
  stamp(id: string): string | undefined {
    const row = rowAt(this.key(id));
    return row?.deletedAt === undefined ? row?.stamp : undefined;
  }

  /** Throws a `Refusal`. */
  async read(id: string): Promise<{ entry: unknown; stamp: string }> {
    const key = this.key(id);
    if (!stepsAt(key)) {
      if (useGarage.getState().recordTrouble === 'stalled') throw new Refusal(UNREACHABLE);
      await inTurn((database) => readSteps(database, key)).catch(() => {
        throw new Refusal(UNREACHABLE);
      });
    }
    const [row, steps] = [rowAt(key), stepsAt(key)];
    if (!row || row.deletedAt !== undefined) {
      throw new Refusal(`That ${this.kind} is not in this browser.`);
    }
    if (!steps) return this.read(id);
    const entry = row.hasSteps ? { ...(row.head as object), steps } : row.head;
    return { entry, stamp: row.stamp };
  }

  async entry(id: string): Promise<unknown> {
    return (await this.read(id)).entry;
  }

  private file(id: string, entry: unknown, rest: Pick<StoredRow, 'order' | 'deletedAt'>): string {
    const { steps, ...head } = Object(entry) as { steps?: unknown };
    const hasSteps = Array.isArray(steps);
    const row = { kind: this.kind, id, head: hasSteps ? head : entry, hasSteps, ...rest };
    return put(row, hasSteps ? steps : []);
  }

  /** Stores an entry as the latest of its kind, and returns its stamp. Never change it afterwards. */
  write(id: string, entry: object): string {
    const order = allRows().reduce((most, row) => Math.max(most, row.order + 1), Date.now());
    return this.file(id, entry, { order });
  }

  add(id: string, entry: unknown, deletedAt?: number): void {
    this.file(id, entry, { order: Math.min(labelOf(id, entry).savedAt, Date.now()), deletedAt });
  }

  remove(id: string): string {
    const row = rowAt(this.key(id));
    if (row) put({ ...row, deletedAt: Date.now() });
    return this.key(id);
  }
}

export const fights: Drawer = new Drawer('fight');
export const events: Drawer = new Drawer('event');
