import { Lexicon, phrases } from './lexicon';
import { afterTab, isMark, startsLine, tokenise, wordsOf, type Token } from './tokens';

const UNITS = 'zero one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const NUMBER_WORDS = new Lexicon([
  ...[
    ...UNITS,
    ...TEENS.split(' '),
    ...TENS.flatMap((ten) => [ten, ...UNITS.slice(1).map((unit) => `${ten} ${unit}`)]),
  ].map((name, value) => [name, value] as const),
  ['one hundred', 100],
  ['a hundred', 100],
  ['a dozen', 12],
]);

const COUNT_WORDS = phrases({ 'a pair of|pair of|a brace of': 2, 'a single': 1 });

const keywords = new Map<string, Lexicon<true>>();

// Every game's reader looks through the same paste, and one tokenising serves them all.
let last: { text: string; tokens: readonly Token[] } | undefined;

function tokensOf(text: string): readonly Token[] {
  if (last?.text !== text) last = { text, tokens: tokenise(text) };
  return last.tokens;
}

type Read<Result> = (cursor: Cursor) => Result;

/** A run of tokens, by index. `to` is the one after its last. */
export interface Extent {
  from: number;
  to: number;
}

/** From the first of some runs to the last. */
export function extentOf(runs: readonly Extent[]): Extent {
  return { from: runs[0]?.from ?? 0, to: runs.at(-1)?.to ?? 0 };
}

/**
 * A place in a text's tokens. Each method that reads something moves past it, or returns undefined
 * (or false) and stays put. Line breaks are passed over, as lines may be wrapped anywhere; ask
 * `startsLine` or `token.gap` where they matter.
 */
export class Cursor {
  /** The index of the next token. Set it to go back. */
  at = 0;
  /** Tokens from this index on are out of sight. */
  private end: number;

  constructor(
    readonly text: string,
    readonly tokens: readonly Token[] = tokensOf(text),
  ) {
    this.end = tokens.length;
  }

  get token(): Token | undefined {
    return this.done ? undefined : this.tokens[this.at];
  }

  /** The token that has just been passed. */
  get previous(): Token | undefined {
    return this.tokens[this.at - 1];
  }

  get done(): boolean {
    return this.at >= this.end;
  }

  get startsLine(): boolean {
    return this.token !== undefined && startsLine(this.token);
  }

  /** Whether nothing follows on this line. */
  get endsLine(): boolean {
    return this.done || this.startsLine;
  }

  /** Whether no word follows on this line. */
  get endsWords(): boolean {
    return this.token?.kind !== 'word' || this.startsLine;
  }

  get afterTab(): boolean {
    return afterTab(this.text, this.tokens, this.at);
  }

  /** Whether an item may end here: with the text, with its line, or at one of some marks. */
  endsAt(marks: string): boolean {
    return this.endsLine || isMark(this.token, marks);
  }

  /** Whether one of some marks has just been passed. */
  follows(marks: string): boolean {
    return isMark(this.previous, marks);
  }

  /** Runs `read`, and goes back if it gives undefined or false. */
  attempt<Result>(read: Read<Result>): Result {
    const from = this.at;
    const result = read(this);
    if (result === undefined || result === false) this.at = from;
    return result;
  }

  /** Attempts each of `reads` in turn, and gives the first thing that one of them finds. */
  first<Found>(...reads: Read<Found | false | undefined>[]): Found | undefined {
    for (const read of reads) {
      const found = this.attempt(read);
      if (found !== undefined && found !== false) return found;
    }
  }

  /** Attempts `read` after any run of some marks: `after(':=', …)` between a label and its figure. */
  after<Result>(marks: string, read: Read<Result>): Result {
    return this.attempt(() => {
      this.skip(marks);
      return read(this);
    });
  }

  /** Runs `read`, and goes back whatever it gives. */
  peek<Result>(read: Read<Result>): Result {
    const from = this.at;
    const result = read(this);
    this.at = from;
    return result;
  }

  /** Runs `read` from the start of some tokens, as if the text ended with them. */
  within<Result>({ from, to }: Extent, read: () => Result): Result {
    const { end } = this;
    [this.at, this.end] = [from, to];
    const result = read();
    this.end = end;
    return result;
  }

  /** Passes over one token and the rest of its item: up to a separator, a new line or `stop`. */
  skipItem(stop: () => boolean = () => false): void {
    do this.at++;
    while (!this.endsAt(',;.()|') && !this.peek(stop));
  }

  /** The value of the longest name in a lexicon. */
  take<Value>(lexicon: Lexicon<Value>): Value | undefined {
    const match = lexicon.match(this.tokens, this.at, this.end);
    if (match) this.at = match.next;
    return match?.value;
  }

  /** Any of some fixed phrases, matched as a lexicon does: `accept('top speed|max speed')`. */
  accept(choices: string): boolean {
    const lexicon = keywords.get(choices) ?? phrases({ [choices]: true });
    keywords.set(choices, lexicon);
    return this.take(lexicon) ?? false;
  }

  /** As `accept`, without moving. */
  sees(choices: string): boolean {
    return this.peek(() => this.accept(choices));
  }

  /** One of some marks: `mark(',;')`. */
  mark(marks: string): boolean {
    const found = isMark(this.token, marks);
    if (found) this.at++;
    return found;
  }

  /** Any run of some marks, or none. */
  skip(marks: string): void {
    while (this.mark(marks));
  }

  /** A quoted string's exact contents, which may be empty. */
  quoted(): string | undefined {
    return this.token?.kind === 'quoted' ? this.tokens[this.at++]?.text : undefined;
  }

  /** "15", "1,200", "2.5", "+1", "+ 1", "−2", "minus 2", "twenty-five". Check its range yourself. */
  number(): number | undefined {
    return this.attempt(() => {
      const sign = this.accept('minus') ? -1 : 1;
      if (sign > 0 && !this.mark('+')) this.accept('plus');
      const value =
        this.token?.kind === 'number'
          ? Number(this.tokens[this.at++]?.text)
          : this.take(NUMBER_WORDS);
      // Adding 0 turns -0 into 0.
      return value === undefined ? undefined : sign * value + 0;
    });
  }

  /** A number that may run to thousands, however grouped: also "10 990", "10.990", "10, 990". */
  amount(): number | undefined {
    const first = this.token;
    let value = this.number();
    if (value === undefined || first?.kind !== 'number') return value;
    const typed = ({ start, end }: Token) => this.text.slice(start, end);
    if (/^[1-9]\d{0,2}\.\d{3}$/.test(typed(first))) return Math.round(value * 1000);
    if (!/^[1-9]\d{0,2}$/.test(typed(first))) return value;
    const group = this.tokens[this.at + (isMark(this.token, ',') ? 1 : 0)];
    if (group?.kind === 'number' && /^\d{3}$/.test(typed(group))) {
      this.at += group === this.token ? 1 : 2;
      value = value * 1000 + Number(group.text);
    }
    return value;
  }

  /** A number and one of some units: "10 points", "6-tube". */
  measure(units: string): number | undefined {
    return this.attempt(() => {
      const value = this.number();
      this.mark('-');
      return value !== undefined && this.accept(units) ? value : undefined;
    });
  }

  /** One of some labels and its number: "range 12", "Ammo: 60". */
  labelled(labels: string): number | undefined {
    return this.first(() => this.accept(labels) && this.after(':=', () => this.number()));
  }

  /** What `read` finds between brackets, if that is all that they hold. */
  bracketed<Value>(read: Read<Value | undefined>): Value | undefined {
    return this.attempt(() => {
      const value = this.mark('([') ? read(this) : undefined;
      return this.mark(')]') ? value : undefined;
    });
  }

  /** A count before a name: "2", "2x", "2 ×", "x2", "two", "a pair of". Never a signed number. */
  count(): number | undefined {
    if (this.token?.kind === 'number' && /^[+-]/.test(this.token.text)) return undefined;
    const count = this.take(COUNT_WORDS) ?? this.times() ?? this.number();
    // The x of "2 X-ray lasers" is no multiplication sign.
    if (count !== undefined && !this.sees('x-ray')) this.accept('x');
    return count;
  }

  /** As `count`, where "a" is one. */
  howMany(): number | undefined {
    return this.count() ?? (this.accept('a|an') ? 1 : undefined);
  }

  /** A count after a name: "x2", "× 2", "(x2)", "(2x)". */
  times(): number | undefined {
    return this.attempt(() => {
      const bracketed = this.mark('([');
      const before = this.accept('x');
      const count = before || bracketed ? this.number() : undefined;
      if (!before && !this.accept('x')) return undefined;
      return !bracketed || this.mark(')]') ? count : undefined;
    });
  }

  /** The tokens from an index up to the cursor, as typed, on one line and without markup. */
  wordsFrom(from: number, to: number = this.at): string {
    return wordsOf(this.text, this.tokens.slice(from, to));
  }
}
