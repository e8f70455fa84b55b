import * as z from 'zod/mini';
import { decimal } from '@/core/schema';
import { FORMAT } from './format';

/** What can be told of a stored entry without loading its game. */
export interface DesignLabel {
  id: string;
  game: string;
  name: string;
  revision: number;
  savedAt: number;
  /** Plainly damaged, or from a newer version. */
  suspect: boolean;
}

/** A design's label, with the entry exactly as stored. */
export interface Listing extends DesignLabel {
  text: string;
  /** Higher for what was edited later, whatever the clock has done. */
  order: number;
}

/** The stored entries of one kind, wherever their home is. */
export interface Shelf<Listed extends DesignLabel = DesignLabel> {
  /** "design", "fight". A backup lists them under its plural. */
  kind: string;
  list: () => Listed[];
  /** Throws a `Refusal`. */
  entry(id: string): Promise<unknown>;
  /** Whether the id is in use, if only in "Recently deleted". */
  has(id: string): boolean;
  /** Stores an entry from a backup, under an id that is not in use. */
  add(id: string, entry: unknown): void;
  /** Moves an entry to "Recently deleted", and returns its key there. */
  remove(id: string): string;
}

const LATEST_DATE = 8.64e15;

// Every field has a fallback, so that a damaged entry is still listed and can be downloaded.
const summary = z.object({
  format: z.catch(z.int(), Infinity),
  game: z.catch(z.string(), ''),
  revision: z.catch(z.int(), 0),
  savedAt: z.catch(decimal(0, LATEST_DATE), 0),
  // A fight has a name of its own.
  name: z.catch(z.string(), ''),
  design: z.catch(z.object({ name: z.string() }), { name: '' }),
});

export function labelOf(id: string, entry: unknown): DesignLabel {
  const { design, name, format, ...rest } = summary.safeParse(entry).data ?? summary.parse({});
  return { id, name: name || design.name, suspect: format > FORMAT, ...rest };
}

/** Damaged text is carried as it is: someone may yet mend it. */
export function entryIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function listingOf(id: string, text: string): Listing {
  const entry = entryIn(text);
  const label = labelOf(id, entry);
  const { order } = Object(entry) as { order?: unknown };
  return { ...label, text, order: typeof order === 'number' ? order : label.savedAt };
}

/** Twelve random hex digits. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
