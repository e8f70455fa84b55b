import { folded, squashed } from './spelling';

/** Longer text is no misspelt name, and would only cost time. */
const LONGEST = 60;

const cell = (row: number[], index: number) => row[index] ?? 0;

/** Edits between two words, a swap of neighbours counting as one. */
function distance(a: string, b: string): number {
  let [older, last] = [[] as number[], Array.from({ length: b.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = swapped
        ? cell(older, j - 2) + 1
        : cell(last, j - 1) + Number(a[i - 1] !== b[j - 1]);
      row.push(Math.min(changed, cell(last, j) + 1, cell(row, j - 1) + 1));
    }
    [older, last] = [last, row];
  }
  return cell(last, b.length);
}

/** From 0 to 1; 0 for anything that is not within a few slips of the keyboard. */
function likeness(a: string, b: string): number {
  const length = Math.max(a.length, b.length);
  if (Math.abs(a.length - b.length) > length * 0.4) return 0;
  const share = 1 - distance(a, b) / length;
  return share >= 0.6 ? share : 0;
}

function comparable(name: string) {
  const words = folded(name).match(/\p{L}{3,}/gu) ?? [];
  return { name, key: squashed(name), words: words.map((word) => word.replace(/s$/, '')) };
}

/** Makes a function that gives up to three of these names, the nearest to some words first. */
export function suggester(names: Iterable<string>): (words: string) => string[] {
  const known = [...new Set(names)].map(comparable);
  return (words) => {
    const typed = comparable(words.slice(0, LONGEST));
    if (!typed.key) return [];
    const scored = known.map(({ name, key, words }) => {
      const shared = words.filter((word) => typed.words.includes(word)).length;
      const overlap = shared && (1.6 * shared) / (words.length + typed.words.length);
      return { name, score: Math.max(likeness(typed.key, key), overlap) };
    });
    return scored
      .filter(({ score }) => score >= 0.3)
      .sort((a, b) => b.score - a.score)
      .slice(0, 3)
      .map(({ name }) => name);
  };
}
