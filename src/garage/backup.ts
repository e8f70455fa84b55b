import * as z from 'zod/mini';
import { ignoreRefusal } from '@/core/refusal';
import { FORMAT } from './format';
import { entryIn, type DesignLabel, type Shelf } from './listing';
import { events, fights } from './drawers';
import { designs } from './shelf';
import { readSetting, useGarage, writeSetting } from './storage';

export const BACKUP_KIND = 'walker-workshop-backup';
/** restore.ts says how the entries of each are checked. */
export const SHELVES: readonly Shelf[] = [designs, fights, events];

const BACKED_UP_AT = 'workshop:backed-up-at';
/** The revision of each entry that a backup holds. Dates would mislead: clocks go wrong. */
const BACKED_UP = 'workshop:backed-up';

export const itemSchema = z.object({ id: z.string(), entry: z.unknown() });

export type BackupItem = z.infer<typeof itemSchema>;

/** By the plural of each kind: `{ designs: [...] }`. */
export function backupText(lists: Readonly<Record<string, readonly BackupItem[]>>): string {
  const head = { kind: BACKUP_KIND, format: FORMAT, savedAt: Date.now() };
  return JSON.stringify({ ...head, designs: [], ...lists });
}

/** Everything within reach, whatever is held in memory included, and whether that is all. */
export async function backUpGarage(): Promise<{ text: string; whole: boolean }> {
  const lists: Record<string, BackupItem[]> = {};
  const taken: DesignLabel[] = [];
  let whole = useGarage.getState().recordsRead;
  for (const shelf of SHELVES) {
    const items: BackupItem[] = (lists[`${shelf.kind}s`] = []);
    for (const label of shelf.list()) {
      const entry = await shelf.entry(label.id).catch(ignoreRefusal);
      whole &&= entry !== undefined;
      if (entry === undefined) continue;
      items.push({ id: label.id, entry });
      taken.push(label);
    }
  }
  noteBackup(taken, Date.now());
  return { text: backupText(lists), whole };
}

export function backedUpAt(): number | undefined {
  return Number(readSetting(BACKED_UP_AT)) || undefined;
}

export function allLabels(): DesignLabel[] {
  return SHELVES.flatMap((shelf) => shelf.list());
}

function revisionsBackedUp(): Record<string, number> {
  const noted = entryIn(readSetting(BACKED_UP) ?? '');
  return z.record(z.string(), z.number()).safeParse(noted).data ?? {};
}

export function inNoBackup(labels: readonly DesignLabel[]): DesignLabel[] {
  const revisions = revisionsBackedUp();
  return labels.filter(({ id, revision }) => revisions[id] !== revision);
}

/** Notes that a file holds these entries. Its date is the garage's once nothing is in no backup. */
export function noteBackup(held: readonly DesignLabel[], time: number): void {
  const all = allLabels();
  const atRisk = new Set(inNoBackup(all));
  const safe = [...all.filter((label) => !atRisk.has(label)), ...held];
  const revisions = Object.fromEntries(safe.map(({ id, revision }) => [id, revision]));
  writeSetting(BACKED_UP, JSON.stringify(revisions));
  if (inNoBackup(all).length > 0) return;
  writeSetting(BACKED_UP_AT, String(Math.min(Math.max(time, backedUpAt() ?? 0), Date.now())));
}

export function looksLikeBackup(text: string): boolean {
  return /^\s*\{\s*"/.test(text);
}
