import type { Game, Machine, Named } from '@/core/game';
import { ignoreRefusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import { admit, checkVersion, FORMAT, parseJson, type GameLoader } from './format';
import { entryIn, listingOf, newId } from './listing';
import { designs } from './shelf';
import { changesSince, tellOfChanges, totalsOf, totalsSchema } from './totals';

/** A design's place in storage, and the entry that was last seen there. */
export interface Saved {
  id: string;
  text: string;
}

export function entryOf(
  machine: Machine,
  revision: number = 1,
  savedAt: number = Date.now(),
): object {
  const { game, design } = machine;
  return { format: FORMAT, game: game.id, revision, savedAt, totals: totalsOf(machine), design };
}

function store(id: string, machine: Machine, savedAt: number, order: number): Saved {
  const text = JSON.stringify({ ...entryOf(machine, designs.nextRevision(id), savedAt), order });
  designs.write(id, text);
  return { id, text };
}

/**
 * Saves a design over the entry that it was opened from, or as a new one. If that entry has changed
 * meanwhile, both versions are kept, and the id returned is a new one. An edit beats a deletion.
 */
export function saveDesign(machine: Machine, over?: Saved): Saved {
  const inPlace = over && (designs.read(over.id) ?? over.text) === over.text;
  return store(inPlace ? over.id : newId(), machine, Date.now(), designs.nextOrder());
}

/** If its totals have changed, tells the owner and records the new ones. Throws a `Refusal`. */
export async function openDesign<Rules extends Game>(
  { id, text }: Saved,
  loadGame: GameLoader<Rules>,
): Promise<Machine<Rules> & { saved: Saved }> {
  const entry = parseJson(text);
  const machine = await admit(entry, loadGame);
  const changes = await correctionsTo(machine, entry);
  if (changes.length === 0 || designs.read(id) !== text) return { ...machine, saved: { id, text } };
  tellOfChanges(shownName(machine.design.name), changes);
  const { savedAt, order } = listingOf(id, text);
  return { ...machine, saved: store(id, machine, savedAt, order) };
}

/** The design in an entry of a known game, unless this version cannot read it. */
async function designIn(text: string, game: Game): Promise<Named | undefined> {
  const opened = admit(entryIn(text), () => Promise.resolve(game));
  return (await opened.catch(ignoreRefusal))?.design;
}

/**
 * What another tab, or the garage page, has stored in a design's place since it was `saved`.
 * An entry that cannot be read stays untouched: the next edit is saved beside it.
 */
export async function storedSince(
  { id, text: before }: Saved,
  game: Game,
): Promise<{ design: Named; saved: Saved } | undefined> {
  const text = designs.read(id);
  if (text === undefined || text === before) return undefined;
  const design = await designIn(text, game);
  return design && { design, saved: { id, text } };
}

/** The id under which this very design is saved, if it is. */
export async function findSaved({ game, design }: Machine): Promise<string | undefined> {
  // Parsing puts fields in one order, whatever order they were typed in.
  const wanted = JSON.stringify(game.schema.parse(design));
  for (const { id, text, ...label } of designs.list()) {
    if (label.game !== game.id || label.name !== design.name) continue;
    if (JSON.stringify(await designIn(text, game)) === wanted) return id;
  }
  return undefined;
}

/** How a design's totals have changed since it was `stored`, which has its format, design and totals as found. */
export async function correctionsTo(machine: Machine, stored: unknown): Promise<string[]> {
  const { design, totals } = stored as { design: unknown; totals?: unknown };
  if (checkVersion(stored) === FORMAT) return changesSince(machine, totalsSchema.parse(totals));
  const { formerTotals } = await import('./migrations/to-3/former-totals');
  return changesSince(machine, formerTotals(machine.game, design));
}
