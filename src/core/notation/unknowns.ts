import { figure } from '../format';
import { Refusal } from '../refusal';
import type { NumberSchema } from '../schema';
import type { Cursor } from './cursor';
import type { Unknown } from './reader';
import { isMark } from './tokens';

/** More than anyone would review. It also bounds the time spent on suggestions. */
const MOST = 100;

/** Collects what a reader did not understand. Each method reports from a token up to the cursor. */
export class Unknowns<Design> {
  readonly list: Unknown<Design>[] = [];

  constructor(
    private readonly cursor: Cursor,
    private readonly suggest: (words: string) => string[],
  ) {}

  /** Reports tokens, by default as not understood and with the nearest names. */
  add(from: number, details: Partial<Unknown<Design>> = {}): void {
    if (this.list.length >= MOST) {
      throw new Refusal(`More than ${MOST} passages of this stat block were not understood.`);
    }
    const words = this.cursor.wordsFrom(from);
    let suggestions = details.suggestions;
    const suggest = () => (suggestions ??= this.suggest(words));
    this.list.push({
      ...this.cursor.spanFrom(from),
      message: 'Not understood.',
      ...details,
      // Worked out when shown, as a long text may hold thousands that nobody looks at.
      get suggestions() {
        return suggest();
      },
    });
  }

  /** Reports words that were understood but cannot be used, so no other name is suggested. */
  reject(from: number, message: string): void {
    this.add(from, { message, suggestions: [] });
  }

  /** Passes over one token and the rest of its item: up to a separator, a new line or `stop`. */
  skipItem(stop: () => boolean = () => false): void {
    const { cursor } = this;
    do cursor.at++;
    while (
      !cursor.done &&
      !cursor.startsLine &&
      !isMark(cursor.token, ',;.()|') &&
      !cursor.peek(stop)
    );
  }

  /** Whether a schema takes a number. If not, reports it, with the limits. */
  allows(from: number, label: string, value: number, schema: NumberSchema): boolean {
    if (schema.safeParse(value).success) return true;
    const inRange = value >= schema.min && value <= schema.max;
    const limits = inRange
      ? 'a whole number'
      : `from ${figure(schema.min)} to ${figure(schema.max)}`;
    this.reject(from, `${label} must be ${limits}, not ${figure(value)}.`);
    return false;
  }
}
