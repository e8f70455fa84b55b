import { folded, squashed } from '@/core/notation/spelling';
import { nearestParts, searchParts } from '@/ui/part-search';
import { ENTRIES } from './entries';
import type { Entry } from './entry';

export interface SearchHit {
  entry: Entry;
  /** The passage that has most of the words. */
  passage: string;
}

/** With a space before each word, so that a search can ask for the start of one. */
function spacedWords(text: string): string {
  return ` ${folded(text).replace(/[^\p{L}\p{N}]+/gu, ' ')}`;
}

/** The starts of words to look for. A plural finds its singular. */
export function stemsOf(query: string): string[] {
  return (spacedWords(query).match(/\S+/g) ?? []).map((word) => word.replace(/(?<=...)s$/, ''));
}

export function hasStem(word: string, stems: readonly string[]): boolean {
  return stems.some((stem) => folded(word).startsWith(stem));
}

function indexed(entry: Entry) {
  const { name, aliases = [], otherNames = [], rules, chapter, under } = entry;
  const title = spacedWords([name, ...aliases, ...otherNames].join(' '));
  const heading = title + spacedWords([rules, chapter?.name, under].join(' '));
  const passages = entry.passages.map(spacedWords);
  return { entry, name, aliases, otherNames, title, heading, passages };
}

/** So few letters are an abbreviation, and would be found inside many unrelated names. */
const SHORT = 3;

let index: ReturnType<typeof indexed>[] | undefined;

/**
 * Best first: by name as in the pickers, then by name and place ("gear autocannon"), by the words
 * as a phrase, by the words in one passage, and by the words anywhere in the entry.
 */
export function searchRules(query: string): SearchHit[] {
  const stems = stemsOf(query).map((stem) => ` ${stem}`);
  if (stems.length === 0) return [];
  const all = (index ??= ENTRIES.map(indexed));
  const count = (text: string) => stems.filter((stem) => text.includes(stem)).length;
  const hasAll = (text: string) => count(text) === stems.length;
  const phrase = spacedWords(query).trimEnd();

  const anywhere = all.filter(({ heading, passages }) => hasAll(heading + passages.join('')));
  const named = searchParts(all, query);
  const ranked = new Set([
    ...named.filter(({ title }) => squashed(query).length > SHORT || hasAll(title)),
    ...anywhere.filter(({ title, heading }) => count(title) > 0 && hasAll(heading)),
    ...anywhere.filter(({ passages }) => passages.some((text) => text.includes(phrase))),
    ...anywhere.filter(({ passages }) => passages.some(hasAll)),
    ...anywhere,
  ]);
  return [...ranked].map(({ entry, title, passages }) => {
    const scores = passages.map((text) => count(title + text) + Number(text.includes(phrase)));
    const best = hasAll(title) ? 0 : scores.indexOf(Math.max(...scores));
    return { entry, passage: entry.passages[best] ?? '' };
  });
}

/** For a search that finds nothing: the entries that it may be a slip for. */
export function nearestEntries(query: string): SearchHit[] {
  return nearestParts(ENTRIES, query).map((entry) => ({ entry, passage: entry.passages[0] ?? '' }));
}
