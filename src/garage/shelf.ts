import * as z from 'zod/mini';
import { decimal } from '@/core/schema';
import { FORMAT, parseJson } from './format';
import * as storage from './storage';

/** What can be told of a stored entry without loading its game. */
export interface Listing {
  id: string;
  /** The entry exactly as stored. */
  text: string;
  game: string;
  name: string;
  revision: number;
  savedAt: number;
  /** Plainly damaged, or from a newer version. */
  suspect: boolean;
}

const LATEST_DATE = 8.64e15;

// Every field has a fallback, so that a damaged entry is still listed and can be downloaded.
const summary = z.object({
  format: z.catch(z.int(), Infinity),
  game: z.catch(z.string(), ''),
  revision: z.catch(z.int(), 0),
  savedAt: z.catch(decimal(0, LATEST_DATE), 0),
  design: z.catch(z.object({ name: z.string() }), { name: '' }),
});

export function listingOf(id: string, text: string): Listing {
  try {
    const { design, format, ...rest } = summary.parse(parseJson(text));
    return { id, text, name: design.name, suspect: format > FORMAT, ...rest };
  } catch {
    return { id, text, name: '', game: '', revision: 0, savedAt: 0, suspect: true };
  }
}

/** Twelve random hex digits. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The stored entries of one kind, one key each. */
export class Shelf {
  /** What this tab last wrote under each id. */
  private readonly written = new Map<string, string>();

  constructor(private readonly prefix: string) {}

  read(id: string): string | undefined {
    return storage.read(this.prefix + id);
  }

  write(id: string, text: string): boolean {
    this.written.set(id, text);
    return storage.write(this.prefix + id, text);
  }

  /** Returns the function that puts the entry back, unless it has been saved again since. */
  remove(id: string): () => void {
    const text = this.read(id);
    this.written.delete(id);
    storage.remove(this.prefix + id);
    return () => {
      if (text !== undefined && this.read(id) === undefined) this.write(id, text);
    };
  }

  list(): Listing[] {
    return storage
      .keysUnder(this.prefix)
      .map((key) => listingOf(key.slice(this.prefix.length), storage.read(key) ?? ''));
  }

  /**
   * If another tab's write has displaced one of ours that it never saw, stores ours again under a
   * new id and returns true. Reading before writing cannot rule this out: storage has no lock.
   */
  rescue({ key, text, displaced }: storage.OutsideChange): boolean {
    if (!key.startsWith(this.prefix)) return false;
    const id = key.slice(this.prefix.length);
    const ours = this.written.get(id);
    if (ours === undefined || ours === this.read(id)) return false;
    this.written.delete(id);
    const builtOnOurs =
      displaced === undefined && listingOf(id, text).revision > listingOf(id, ours).revision;
    if (!builtOnOurs) this.write(newId(), ours);
    return !builtOnOurs;
  }
}

export const designs: Shelf = new Shelf('workshop:design:');
export const plays: Shelf = new Shelf('workshop:play:');
