import type { Knows } from './passages';
import type { Span } from './tokens';

/** Words that were not understood, or that could mean two things. */
export interface Unknown<Design> extends Span {
  message: string;
  /** What may have been meant. Choosing one puts it in the text in place of the span. */
  suggestions: string[];
  /** Adds the words to the design as a custom part, where they could be one. */
  keep?(design: Design): Design;
}

/** One thing that the design has, and the words that bought it. */
export interface Purchase extends Span {
  label: string;
}

/** A figure that the text printed, beside ours. */
export interface AuditLine {
  label: string;
  printed: number;
  ours: number;
  format: (value: number) => string;
  /** It sums the whole design, so that its agreeing confirms the reading. */
  total?: boolean;
  /** It is a total that hardly a part escapes, as a weight is not. */
  price?: boolean;
  /** How far the two may differ and still agree, as others round fractions differently. */
  tolerance?: number;
}

export interface Reading<Design> {
  design: Design;
  /** In the order of the text. */
  bought: Purchase[];
  unknown: Unknown<Design>[];
  /** Remarks and variants. They buy nothing, and Import keeps them as the design's notes. */
  prose: Span[];
  /** What the text left open and how it was settled, a sentence each. */
  assumptions: string[];
  /** One of them is a guess at something that costs nothing, which no total can confirm. */
  guessed?: boolean;
  /** The printed figures against those of a design: this one, or this one with parts kept. */
  audit(design: Design): AuditLine[];
}

export interface Reader<Design> {
  /** The word that ends a block's first item, as in "Large walker". It gives a misspelt one away. */
  noun?: string;
  /**
   * Finds this game's stat blocks in a text that may hold several, and prose. A span runs from a
   * block's start, name included, as far as is surely its own: no other block starts inside it.
   */
  find(text: string): Span[];
  /** Rival claims to a passage are settled by the share of its words that each game knows. */
  knows: Knows;
  /** Reads from one block's start up to the next. Throws a `Refusal` for what it cannot take. */
  read(text: string): Reading<Design>;
}

export const agrees = ({ printed, ours, tolerance = 0 }: AuditLine): boolean =>
  Math.abs(printed - ours) <= tolerance;

export function totalsIn<Design>(reading: Reading<Design>): AuditLine[] {
  return reading.audit(reading.design).filter(({ total }) => total);
}

/** Whether the text prints a total, and every total that it prints is the design's. */
export function totalsAgree<Design>(reading: Reading<Design>): boolean {
  const totals = totalsIn(reading);
  return totals.length > 0 && totals.every(agrees);
}

/** Whether a reading needs no review: all of it understood, and borne out by its printed figures. */
export function isConfirmed<Design>(reading: Reading<Design>): boolean {
  const { unknown, guessed, design } = reading;
  return !unknown[0] && !guessed && totalsAgree(reading) && reading.audit(design).every(agrees);
}
