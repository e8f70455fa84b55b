import * as z from 'zod/mini';
import type { Named } from '@/core/game';
import { Refusal } from '@/core/refusal';
import { copyName } from '@/core/schema';
import { BACKUP_KIND, backedUpAt, noteBackup, type Stored } from './backup';
import { admitFight, type Loaders } from './fights';
import { admit, checkVersion, parseJson, validate } from './format';
import { admitPlay, carrierOf } from './migrations/plays';
import { fightsOf, type Play } from './migrations/to-2';
import { designs, fights, listingOf, newId, type Shelf } from './shelf';

const backupSchema = z.object({
  savedAt: z.catch(z.number(), 0),
  designs: z.array(z.unknown()),
  fights: z.prefault(z.array(z.unknown()), []),
  plays: z.prefault(z.array(z.unknown()), []),
});
const itemSchema = z.object({ id: z.string(), entry: z.unknown() });

export interface RestoreItem {
  kind: 'design' | 'fight';
  name: string;
  /** `beside`: the garage has another version of it, and both are kept. */
  outcome: 'add' | 'beside' | 'duplicate' | 'unreadable';
  reason?: string;
  /** Stores it. False if storage was full, so that it is in memory only. */
  store?: () => boolean;
}

/** Reads an entry, and returns what it holds in a form that can be compared. */
type Contents = (entry: unknown) => Promise<string>;

/** An entry that is known to be sound, under a name that tells it from the garage's own version. */
function renamed(entry: unknown): unknown {
  const rename = (named: Named) => ({ ...named, name: copyName(named.name, 'from backup') });
  const { design } = entry as { design?: Named };
  return design ? { ...(entry as object), design: rename(design) } : rename(entry as Named);
}

async function planShelf(
  kind: RestoreItem['kind'],
  shelf: Shelf,
  items: readonly unknown[],
  contentsOf: Contents,
): Promise<RestoreItem[]> {
  const present = new Set<string>();
  for (const { text } of items.length > 0 ? shelf.list() : []) {
    try {
      present.add(await contentsOf(parseJson(text)));
    } catch (failure) {
      // An unreadable entry is a duplicate of nothing.
      if (!(failure instanceof Refusal)) throw failure;
    }
  }
  const plan: RestoreItem[] = [];
  for (const [index, item] of items.entries()) {
    let name = `Entry ${index + 1}`;
    try {
      const { id, entry } = validate(itemSchema, item);
      name = listingOf(id, JSON.stringify(entry)).name || name;
      const versions = [await contentsOf(entry), await contentsOf(renamed(entry))];
      const beside = shelf.read(id) !== undefined;
      const free = () => /^[\w-]{1,40}$/.test(id) && shelf.read(id) === undefined;
      const store = () =>
        shelf.write(free() ? id : newId(), JSON.stringify(beside ? renamed(entry) : entry));
      if (versions.some((contents) => present.has(contents)))
        plan.push({ kind, name, outcome: 'duplicate' });
      else plan.push({ kind, name, store, outcome: beside ? 'beside' : 'add' });
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      plan.push({ kind, name, outcome: 'unreadable', reason: failure.message });
    }
  }
  return plan;
}

/** Format 1's plays as the fights that they become, but for those already in a fight. */
async function carried(items: readonly unknown[], known: readonly Stored[], load: Loaders) {
  const [fresh, skipped]: [Play[], RestoreItem[]] = [[], []];
  for (const [index, item] of items.entries()) {
    let name = `Machine in play ${index + 1}`;
    try {
      const { id, entry } = validate(itemSchema, item);
      name = listingOf(id, JSON.stringify(entry)).name || name;
      const play = await admitPlay(id, entry, load);
      if (carrierOf(play, known)) skipped.push({ kind: 'fight', name, outcome: 'duplicate' });
      else fresh.push(play);
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      skipped.push({ kind: 'fight', name, outcome: 'unreadable', reason: failure.message });
    }
  }
  return { items: fightsOf(fresh), skipped };
}

/** What restoring a backup would do. Nothing in the garage is ever overwritten or removed. */
export async function planRestore(text: string, load: Loaders): Promise<RestoreItem[]> {
  const data = parseJson(text.trim());
  if (!z.object({ kind: z.literal(BACKUP_KIND) }).safeParse(data).success) {
    throw new Refusal('It is JSON, but not a Walker Workshop backup.');
  }
  checkVersion(data);
  const backup = validate(backupSchema, data);
  const designContents: Contents = async (entry) => {
    const { game, design } = await admit(entry, load.game);
    return JSON.stringify([game.id, design]);
  };
  const fightContents: Contents = async (entry) =>
    JSON.stringify({ ...(await admitFight(entry, load)), revision: 0, savedAt: 0 });
  const inBackup = backup.fights.map((item) => ({
    id: '',
    text: JSON.stringify(itemSchema.safeParse(item).data?.entry ?? ''),
  }));
  const old = await carried(backup.plays, [...fights.list(), ...inBackup], load);
  const plan = [
    ...(await planShelf('design', designs, backup.designs, designContents)),
    ...(await planShelf('fight', fights, [...backup.fights, ...old.items], fightContents)),
  ];
  const holdsGarage =
    plan.filter(({ outcome }) => outcome === 'duplicate').length >=
    designs.list().length + fights.list().length;
  plan.push(...old.skipped);
  return holdsGarage ? plan.map((item) => countedAsBackup(item, backup.savedAt)) : plan;
}

/** A file that holds all that the garage will then have is its backup. */
function countedAsBackup({ store, ...item }: RestoreItem, savedAt: number): RestoreItem {
  const storeAndNote = () => {
    const latest = Math.min(Math.max(savedAt, backedUpAt() ?? 0), Date.now());
    if (latest !== backedUpAt()) noteBackup(latest);
    return store?.() ?? false;
  };
  return { ...item, store: store && storeAndNote };
}
