import { folded } from './spelling';
import { isMark, startsLine, tokenise, type Token } from './tokens';

interface Entry<Value> {
  value: Value;
  /** A short word or abbreviation, which a space may not split: "L R" is not "LR". */
  short: boolean;
}

interface Match<Value> {
  value: Value;
  /** The index of the token after the name. */
  next: number;
}

const keyOf = ({ kind, text }: Token): string => (kind === 'number' ? text.replace('+', '') : text);

/** A name with its marks and without: "Shield (light)" is also "shield light". */
function keysOf(tokens: readonly Token[]): string[] {
  const marked = tokens.filter((token) => !isMark(token, '-') || token.gap === 'space');
  const bare = marked.filter(({ kind }) => kind !== 'mark');
  return [marked, bare].map((some) => some.map(keyOf).join('')).filter(Boolean);
}

function otherNumbers(key: string): string[] {
  if (!/[a-z]{2}$/.test(key)) return [];
  if (/[^aeiou]y$/.test(key)) return [key.replace(/y$/, 'ies')];
  if (/[a-z]{3}[^s]s$/.test(key)) return [key.slice(0, -1), key.replace(/ies$/, 'y')];
  return /(s|x|ch|sh|o)$/.test(key) ? [`${key}s`, `${key}es`] : [`${key}s`];
}

/**
 * Names and what they stand for. Matching takes the longest name, and ignores case, accents,
 * hyphens, spacing, plurals, US spelling, full stops ("V.M.G.") and words split across lines. Where
 * two entries share a name the first wins, and any name beats another's plural. A name never runs
 * across a comma that it does not have, a bullet, a blank line or a quoted string.
 */
export class Lexicon<Value> {
  private readonly entries = new Map<string, Entry<Value>>();
  private readonly prefixes = new Set<string>();

  /** A value may have several names, in a list or parted by bars: "back|rear|b". */
  constructor(entries: readonly (readonly [names: string | readonly string[], value: Value])[]) {
    const named = entries.flatMap(([names, value]) =>
      [names].flat().flatMap((some) => some.split('|').map((name) => ({ name, value }))),
    );
    const keyed = named.flatMap(({ name, value }) => {
      const tokens = tokenise(name);
      const short = tokens.length === 1 && name.length <= 4;
      return keysOf(tokens).map((key) => ({ key, entry: { value, short } }));
    });
    for (const { key, entry } of keyed) this.add(key, entry);
    for (const { key, entry } of keyed) for (const form of otherNumbers(key)) this.add(form, entry);
  }

  private add(key: string, entry: Entry<Value>): void {
    if (this.entries.has(key)) return;
    this.entries.set(key, entry);
    for (let length = 1; length <= key.length; length++) this.prefixes.add(key.slice(0, length));
  }

  /** The longest name that starts at a token, and stops short of `end`. */
  match(tokens: readonly Token[], at: number, end = tokens.length): Match<Value> | undefined {
    const first = tokens[at];
    if (!first || !this.prefixes.has(keyOf(first))) return undefined;
    let best: Match<Value> | undefined;
    let [key, spaced, joined] = ['', false, false];
    for (let index = at; index < end; index++) {
      const token = tokens[index] as Token;
      if (token.kind === 'quoted') break;
      if (index > at) {
        if (token.gap === 'bullet' || token.gap === 'paragraph') break;
        if (!joined && token.gap === 'none' && isMark(token, '-')) {
          joined = true;
          continue;
        }
        const dotted = isMark(token, '.') && tokens[index + 1]?.gap === 'none';
        if (!joined && dotted && tokens[index - 1]?.text.length === 1 && /\D$/.test(key)) continue;
        spaced ||= token.gap !== 'none' && !joined;
      }
      key += keyOf(token);
      // A word split across lines shows its US spelling only once it is whole again.
      if (index > at && (joined || startsLine(token))) key = folded(key);
      joined = false;
      if (!this.prefixes.has(key)) break;
      const entry = this.entries.get(key);
      if (entry && !(entry.short && spaced)) best = { value: entry.value, next: index + 1 };
    }
    return best;
  }
}

/** Makes a function that gives some names in every way that their words are shortened. */
export function shortener(forms: Record<string, string>): (names: readonly string[]) => string[] {
  const rules = Object.entries(forms).map(([word, short]) => ({
    word: new RegExp(`\\b${word}\\b`),
    shorts: short.split('|'),
  }));
  return (names) =>
    rules.reduce(
      (all, { word, shorts }) =>
        all.flatMap((name) =>
          word.test(name) ? [name, ...shorts.map((short) => name.replace(word, short))] : name,
        ),
      names.map((name) => name.toLowerCase()),
    );
}

/** A lexicon of a catalogue's rows, by their names and aliases, and by `others` for some ids. */
export function lexiconOf<Row extends { id?: string; name: string; aliases?: readonly string[] }>(
  rows: readonly Row[],
  others: Record<string, string> = {},
): Lexicon<Row> {
  const namesOf = ({ id, name, aliases = [] }: Row) => [name, ...aliases, others[id ?? name] ?? ''];
  return new Lexicon(rows.map((row) => [namesOf(row), row]));
}

/** A lexicon from a table of phrases: `phrases({ 'front|f': 'front', 'back|rear|b': 'back' })`. */
export function phrases<const Value>(table: Record<string, Value>): Lexicon<Value> {
  return new Lexicon(Object.entries(table));
}
