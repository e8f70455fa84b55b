import type { Game, Machine, Named } from '@/core/game';
import { Refusal } from '@/core/refusal';
import { admit, FORMAT, parseJson } from './format';
import { designs, listingOf, newId } from './shelf';

/** A design's place in storage, and the entry that was last seen there. */
export interface Saved {
  id: string;
  text: string;
  revision: number;
}

export function savedAs(id: string, text: string): Saved {
  return { id, text, revision: listingOf(id, text).revision };
}

export function entryText({ game, design }: Machine, revision: number = 1): string {
  return JSON.stringify({ format: FORMAT, game: game.id, revision, savedAt: Date.now(), design });
}

/**
 * Saves a design over the entry that it was opened from, or as a new one. If that entry has changed
 * meanwhile, both versions are kept, and the id returned is a new one. An edit beats a deletion.
 */
export function saveDesign(machine: Machine, over?: Saved): Saved {
  const stored = over && designs.read(over.id);
  const base = stored === undefined || stored === over?.text ? over : undefined;
  const id = base?.id ?? newId();
  const revision = (base?.revision ?? 0) + 1;
  const text = entryText(machine, revision);
  designs.write(id, text);
  return { id, text, revision };
}

/** Takes back a design's first save. */
export function discardDesign({ id }: Saved): void {
  designs.discard(id);
}

/** What another tab, or the garage page, has stored in a design's place since it was `saved`. */
export async function storedSince(
  saved: Saved,
  game: Game,
): Promise<{ design: Named; saved: Saved } | undefined> {
  const text = designs.read(saved.id);
  if (text === undefined || text === saved.text) return undefined;
  try {
    const { design } = await admit(parseJson(text), () => Promise.resolve(game));
    return { design, saved: savedAs(saved.id, text) };
  } catch (failure) {
    // An entry that this version cannot read stays untouched: the next edit is saved beside it.
    if (failure instanceof Refusal) return undefined;
    throw failure;
  }
}

/** The id under which this very design is saved, if it is. */
export function findSaved({ game, design }: Machine): string | undefined {
  // An entry ends with its design.
  const ending = `"design":${JSON.stringify(design)}}`;
  return designs.list().find((entry) => entry.game === game.id && entry.text.endsWith(ending))?.id;
}
