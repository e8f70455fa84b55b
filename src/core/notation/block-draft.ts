import { figure as plain } from '../format';
import { range } from '../numbers';
import { Refusal } from '../refusal';
import type { NumberSchema } from '../schema';
import type { Cursor, Extent } from './cursor';
import { agrees, type AuditLine, type Purchase, type Reading, type Unknown } from './reader';
import { spanOf, type Span } from './tokens';

/** More than anyone would review. It also bounds the time spent on suggestions. */
const MOST_DOUBTS = 100;
const TOO_DOUBTFUL = `More than ${MOST_DOUBTS} passages of this stat block were not understood.`;
const NOT_UNDERSTOOD = 'Not understood.';

/** Some words: a run of tokens, or from a token's index up to the cursor. */
export type Where = Extent | number;

/** A number that a block may give. The object itself is the key under which it is recorded. */
export interface Figure<Design> extends Pick<AuditLine, 'price' | 'tolerance'> {
  label: string;
  schema?: NumberSchema;
  format?: (value: number) => string;
  /** For a figure that follows from the design: it is audited, and buys nothing. */
  ours?(design: Design, printed: number): number;
  /** A `total` can confirm the reading. A `detail` is listed in the audit only if it differs. */
  rank?: 'total' | 'detail';
}

/** One way to read some words. */
export interface Sense {
  /** As it ends "This may mean …": "twenty guns". */
  means: string;
  /** Words that could only mean this, offered in place of the doubtful ones. */
  words?: string;
}

/** Words that allow several readings, and the one that this draft takes. */
interface Fork extends Extent {
  senses: readonly Sense[];
  taken: number;
  /** Its first sense is the convention, which only the totals can overrule. */
  usual: boolean;
}

/** What a draft starts from. `readBlock` makes it. */
export interface Source {
  cursor: Cursor;
  /** What a misspelt word may have been meant for. */
  suggest: (words: string) => string[];
  /** The sense to take at each fork, by its key. The first, where none is set. */
  choices: ReadonlyMap<string, number>;
}

/** What the reading of a block has found so far. A game extends it with the design in hand. */
export class BlockDraft<Design> {
  readonly cursor: Cursor;
  /** By a key that holds from one reading to the next. The same words may fork on two questions. */
  readonly forks: Map<string, Fork> = new Map();
  private readonly purchases: Purchase[] = [];
  private readonly unknown: Unknown<Design>[] = [];
  private readonly assumptions = new Set<string>();
  private guessed = false;
  private readonly figures = new Map<Figure<Design>, { value: number; where: Extent }>();

  constructor(private readonly source: Source) {
    this.cursor = source.cursor;
  }

  private extent(where: Where): Extent {
    return typeof where === 'number' ? { from: where, to: this.cursor.at } : where;
  }

  private span(where: Where): Span {
    const { from, to } = this.extent(where);
    return spanOf(this.cursor.tokens.slice(from, to));
  }

  /** As they were typed, on one line and without markup. */
  words(where: Where): string {
    const { from, to } = this.extent(where);
    return this.cursor.wordsFrom(from, to);
  }

  /** Notes what some words bought, for the review to show beside them. */
  buy(where: Where, label: string): void {
    this.purchases.push({ ...this.span(where), label });
  }

  /** Says how something that the text left open was settled. */
  assume(sentence: string): void {
    this.assumptions.add(sentence);
  }

  /** As `assume`, for a choice that costs nothing: it is reviewed, whatever the totals say. */
  guess(sentence: string): void {
    this.guessed = true;
    this.assume(sentence);
  }

  /** Highlights some words: by default as not understood, and with the nearest names. */
  doubt(where: Where, details: Partial<Unknown<Design>> = {}): void {
    if (this.unknown.length >= MOST_DOUBTS) throw new Refusal(TOO_DOUBTFUL);
    const words = this.words(where);
    let { suggestions } = details;
    const { suggest } = this.source;
    this.unknown.push({
      ...this.span(where),
      message: NOT_UNDERSTOOD,
      ...details,
      // Worked out when shown, as a long text may hold thousands that nobody looks at.
      get suggestions() {
        return (suggestions ??= suggest(words));
      },
    });
  }

  /** Highlights words that were understood but cannot be used, so no other name is suggested. */
  reject(where: Where, message: string = NOT_UNDERSTOOD): void {
    this.doubt(where, { message, suggestions: [] });
  }

  /** Whether a schema takes a number. If not, its words are highlighted, with the limits. */
  allows(where: Where, label: string, value: number, schema: NumberSchema): boolean {
    if (schema.safeParse(value).success) return true;
    const inRange = value >= schema.min && value <= schema.max;
    const limits = inRange ? 'a whole number' : `from ${plain(schema.min)} to ${plain(schema.max)}`;
    this.reject(where, `${label} must be ${limits}, not ${plain(value)}.`);
    return false;
  }

  /** Records a figure, and says whether it stands. One out of range or in conflict is highlighted. */
  record(where: Where, figure: Figure<Design>, value: number): boolean {
    const { label, schema, format = plain } = figure;
    if (schema && !this.allows(where, label, value, schema)) return false;
    const first = this.given(figure);
    if (first === undefined) {
      this.figures.set(figure, { value, where: this.extent(where) });
      if (!figure.ours) this.buy(where, `${label} ${format(value)}`);
    } else if (first !== value) {
      this.reject(where, `${label} is given twice. The first, ${format(first)}, is used.`);
    }
    return (first ?? value) === value;
  }

  /** Has a printed figure buy something. It can then bear nothing out, so it is not audited. */
  spend(figure: Figure<Design>, label: string): void {
    const recorded = this.figures.get(figure);
    if (recorded) this.buy(recorded.where, label);
    this.figures.delete(figure);
  }

  given(figure: Figure<Design>): number | undefined {
    return this.figures.get(figure)?.value;
  }

  /**
   * Takes one of several readings of some words, the likeliest first. The block is read once for
   * each, and its printed totals choose; if they cannot, the words are highlighted.
   */
  either<const Choice extends Sense>(
    where: Where,
    senses: readonly [Choice, ...Choice[]],
    usual: boolean = false,
  ): Choice {
    const { from, to } = this.extent(where);
    const key = `${from} ${senses.at(-1)?.means}`;
    const taken = this.source.choices.get(key) ?? 0;
    if (!this.forks.has(key)) this.forks.set(key, { from, to, senses, taken, usual });
    return senses[taken] ?? senses[0];
  }

  /** As `either`, where the first sense is what players mean unless the totals show otherwise. */
  usually<const Choice extends Sense>(
    where: Where,
    senses: readonly [Choice, ...Choice[]],
  ): Choice {
    return this.either(where, senses, true);
  }

  audit(design: Design): AuditLine[] {
    return [...this.figures].flatMap(([figure, { value: printed }]) => {
      const { label, rank, price, tolerance, format = plain } = figure;
      const ours = figure.ours?.(design, printed);
      if (ours === undefined || (rank === 'detail' && ours === printed)) return [];
      return { label, printed, ours, format, price, tolerance, total: rank === 'total' };
    });
  }

  reading(design: Design): Reading<Design> {
    const inOrder = (a: Span, b: Span) => a.start - b.start;
    // Each figure derives the design, and a reading's own audit is asked for many times.
    let own: AuditLine[] | undefined;
    return {
      design,
      bought: this.purchases.toSorted(inOrder),
      unknown: this.unknown.toSorted(inOrder),
      prose: [],
      assumptions: [...this.assumptions],
      guessed: this.guessed,
      audit: (audited) => (audited === design ? (own ??= this.audit(design)) : this.audit(audited)),
    };
  }
}

/** A total that the text does not divide, in shares as even as they go. The first are the larger. */
export function evenShares(total: number, shares: number): number[] {
  return range(1, shares).map((share) => Math.floor((total + shares - share) / shares));
}

/** Each is a whole reading of the block. Five two-way forks are tried in full. */
const MOST_READINGS = 32;

interface Attempt<Design> {
  draft: BlockDraft<Design>;
  design: Design;
}

/**
 * Has `read` make a draft and a design of a block, once for each way of taking its forks.
 * The reading that comes to the printed totals wins.
 */
export function readBlock<Design>(
  block: Omit<Source, 'choices'>,
  read: (source: Source) => Attempt<Design>,
): Reading<Design> {
  const attempts: (Attempt<Design> & { totals: AuditLine[] })[] = [];
  const untried = [new Map<string, number>()];
  let met = false;
  for (const choices of untried) {
    block.cursor.at = 0;
    const { draft, design } = read({ ...block, choices });
    if (choices.size === 0 && draft.forks.size === 0) return draft.reading(design);
    const totals = draft.audit(design).filter(({ total }) => total);
    if (attempts.push({ draft, design, totals }) === MOST_READINGS) break;
    // A convention is not questioned once the totals are met, nor where none is printed.
    met ||= totals.every(agrees);
    const forks = [...draft.forks];
    const later = forks.slice(forks.findLastIndex(([key]) => choices.has(key)) + 1);
    for (const [key, { senses }] of later.filter(([, { usual }]) => !(usual && met))) {
      for (let sense = 1; sense < senses.length; sense++) {
        untried.push(new Map(choices).set(key, sense));
      }
    }
  }

  const agreeing = attempts.filter(({ totals }) => totals.length > 0 && totals.every(agrees));
  const rivals = agreeing.length > 0 ? agreeing : attempts;
  const { draft, design } = rivals[0] as Attempt<Design>;
  const others = rivals.filter((rival) => JSON.stringify(rival.design) !== JSON.stringify(design));
  const unsettled = agreeing.length === 0 && untried.length > attempts.length;
  for (const [key, fork] of draft.forks) {
    const { senses, taken, usual } = fork;
    const isOpen = others.some((other) => (other.draft.forks.get(key)?.taken ?? taken) !== taken);
    const readAs = `is read as ${senses[taken]?.means}`;
    if (!usual && (unsettled || isOpen)) {
      draft.doubt(fork, {
        message: `This may mean ${senses.map(({ means }) => means).join(', or ')}. It ${readAs}.`,
        suggestions: senses.flatMap(({ words }) => words ?? []),
      });
    } else if (agreeing.length > 0 && (!usual || taken > 0)) {
      draft.assume(`“${draft.words(fork)}” ${readAs}, which gives the printed totals.`);
    }
  }
  return draft.reading(design);
}
