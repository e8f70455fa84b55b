import * as z from 'zod/mini';
import type { Named } from '@/core/game';
import { ignoreRefusal, reasonOf, Refusal } from '@/core/refusal';
import { copyName } from '@/core/schema';
import { allLabels, BACKUP_KIND, itemSchema, noteBackup, SHELVES } from './backup';
import { settled } from './database';
import { admitEvent } from './events';
import { admitFight, type Loaders } from './fights';
import { admit, checkVersion, parseJson, validate } from './format';
import { labelOf, newId, type Shelf } from './listing';
import { playsAsFights } from './migrations/plays';
import { fights } from './drawers';
import { erase, isStored, keyOf } from './records';
import { designs } from './shelf';
import { useGarage } from './storage';

const backupSchema = z.looseObject({
  savedAt: z.catch(z.number(), 0),
  designs: z.array(z.unknown()),
});
const listSchema = z.prefault(z.array(z.unknown()), []);

export interface RestoreItem {
  kind: string;
  name: string;
  /** `beside`: the garage has another version of it, and both are kept. */
  outcome: 'add' | 'beside' | 'duplicate' | 'unreadable';
  reason?: string;
  /** What would be stored. */
  addition?: { shelf: Shelf; id: string; entry: unknown };
}

export interface RestorePlan {
  items: RestoreItem[];
  /** When the backup was made. */
  savedAt: number;
  /** Why it cannot be restored, if it cannot. */
  problem?: string;
}

/** Reads an entry, and returns what tells it from others. Throws a `Refusal`. */
type Contents = (entry: unknown, load: Loaders) => Promise<unknown>;

/** By kind. */
const CONTENTS: Readonly<Record<string, Contents>> = {
  async design(entry, load) {
    const { game, design } = await admit(entry, load.game);
    return [game.id, design];
  },
  async fight(entry, load) {
    const { name, fight, steps, done, earlier } = await admitFight(entry, load);
    return [name, fight, steps, done, earlier];
  },
  async event(entry, load) {
    const event = admitEvent(entry);
    await load.ruleSet(event.rules.ruleSet);
    return { ...event, revision: 0 };
  },
};

const noRoom = (what: string) =>
  `This browser has no room for its ${what}, so nothing is restored. To make room, delete some ${what} and empty “Recently deleted”.`;

/** An entry that is known to be sound, under a name that tells it from the garage's own version. */
function renamed(entry: unknown): unknown {
  const rename = (named: Named) => ({ ...named, name: copyName(named.name, 'from backup') });
  const { design } = entry as { design?: Named };
  return design ? { ...(entry as object), design: rename(design) } : rename(entry as Named);
}

async function planShelf(shelf: Shelf, items: readonly unknown[], load: Loaders) {
  const { kind } = shelf;
  const contentsOf = async (entry: unknown) => JSON.stringify(await CONTENTS[kind]?.(entry, load));
  const ids = new Set(items.length > 0 ? shelf.list().map(({ id }) => id) : []);
  // An unreadable entry is a duplicate of nothing.
  const present = new Set<string | undefined>();
  for (const id of ids) present.add(await shelf.entry(id).then(contentsOf).catch(ignoreRefusal));
  const plan: RestoreItem[] = [];
  for (const [index, item] of items.entries()) {
    let name = `Entry ${index + 1}`;
    try {
      const { id, entry } = validate(itemSchema, item);
      name = labelOf(id, entry).name || name;
      const versions = [await contentsOf(entry), await contentsOf(renamed(entry))];
      const addition = { shelf, id, entry: ids.has(id) ? renamed(entry) : entry };
      if (versions.some((contents) => present.has(contents)))
        plan.push({ kind, name, outcome: 'duplicate' });
      else plan.push({ kind, name, addition, outcome: ids.has(id) ? 'beside' : 'add' });
    } catch (failure) {
      plan.push({ kind, name, outcome: 'unreadable', reason: reasonOf(failure) });
    }
  }
  return plan;
}

function additionsIn(items: readonly RestoreItem[]) {
  const all = items.flatMap(({ addition }) => addition ?? []);
  return {
    local: all.filter(({ shelf }) => shelf === designs),
    records: all.filter(({ shelf }) => shelf !== designs),
  };
}

async function problemWithRoom(items: readonly RestoreItem[]): Promise<string | undefined> {
  const { local, records } = additionsIn(items);
  if (!designs.hasRoomFor(local.map(({ entry }) => entry))) return noRoom('designs');
  if (records.length === 0) return undefined;
  // There is no storage manager on a plain http origin.
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate()) ?? {};
  const size = JSON.stringify(records.map(({ entry }) => entry)).length;
  return usage + size > quota ? noRoom('fights') : undefined;
}

/** What restoring a backup would do. Nothing in the garage is ever overwritten or removed. */
export async function planRestore(text: string, load: Loaders): Promise<RestorePlan> {
  const data = parseJson(text.trim());
  if (!z.object({ kind: z.literal(BACKUP_KIND) }).safeParse(data).success) {
    throw new Refusal('It is JSON, but not a Walker Workshop backup.');
  }
  checkVersion(data);
  const backup = validate(backupSchema, data);
  const old = await playsAsFights(backup, load);
  const items: RestoreItem[] = [];
  for (const shelf of SHELVES) {
    const listed = validate(listSchema, backup[`${shelf.kind}s`]);
    const all = shelf === fights ? [...listed, ...old.fights] : listed;
    items.push(...(await planShelf(shelf, all, load)));
  }
  for (const { name, reason } of old.skipped) {
    items.push({ kind: 'fight', name, reason, outcome: reason ? 'unreadable' : 'duplicate' });
  }
  return { items, savedAt: backup.savedAt, problem: await problemWithRoom(items) };
}

function added({ shelf, id, entry }: NonNullable<RestoreItem['addition']>) {
  const free = /^[\w-]{1,40}$/.test(id) && !shelf.has(id) ? id : newId();
  shelf.add(free, entry);
  return { kind: shelf.kind, id: free };
}

/** Stores all of a plan or none of it. Throws a `Refusal`. */
export async function restore({ items, savedAt }: RestorePlan): Promise<void> {
  const { local, records } = additionsIn(items);
  const filed = records.map(added);
  if (filed.length > 0) await settled();
  const refused =
    useGarage.getState().recordTrouble === 'full' && !filed.map(keyOf).every(isStored);
  if (refused || !designs.hasRoomFor(local.map(({ entry }) => entry))) {
    filed.map(keyOf).forEach(erase);
    throw new Refusal(noRoom(refused ? 'fights' : 'designs'));
  }
  const ids = new Set([...filed, ...local.map(added)].map(({ id }) => id));
  const restored = allLabels().filter(({ id }) => ids.has(id));
  noteBackup(restored, savedAt);
}
