import { folded, squashed } from '@/core/notation/spelling';
import { suggester } from '@/core/notation/suggest';

export interface Searchable {
  name: string;
  /** Abbreviations. The first is shown beside the name. */
  aliases?: readonly string[];
  otherNames?: readonly string[];
}

/** 0 for an exact name, more for looser matches, and undefined for none. */
function rank(
  { name, aliases = [], otherNames = [] }: Searchable,
  query: string,
): number | undefined {
  const wanted = squashed(query);
  const singular = wanted.replace(/(?<=..)s$/, '');
  const names = [name, ...aliases, ...otherNames].map(squashed);
  const words = folded(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  const tests = [
    (known: string) => known === wanted,
    (known: string) => known === singular,
    (known: string) => known.startsWith(singular),
    (known: string) => known.includes(singular),
    (known: string) => words.every((word) => known.includes(word)),
  ];
  const best = tests.findIndex((test) => names.some(test));
  return best < 0 ? undefined : best;
}

/** The parts that match, best first, whatever the case, hyphens, plural or spelling. */
export function searchParts<Part extends Searchable>(
  parts: readonly Part[],
  query: string,
): Part[] {
  return parts
    .flatMap((part) => {
      const order = rank(part, query);
      return order === undefined ? [] : [{ part, order }];
    })
    .sort((a, b) => a.order - b.order)
    .map(({ part }) => part);
}

/** For a search that matches nothing: the parts that it may be a slip for. */
export function nearestParts<Part extends Searchable>(
  parts: readonly Part[],
  query: string,
): Part[] {
  const nearest = suggester(parts.map(({ name }) => name))(query);
  return nearest.flatMap((name) => parts.filter((part) => part.name === name));
}
