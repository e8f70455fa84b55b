import type * as z from 'zod/mini';
import type { Finding } from './findings';
import type { LedgerLine, WorkingLine } from './ledger';

/** A design holds choices only. This is all that the garage knows of one. */
export interface Named {
  name: string;
  author?: string;
  notes?: string;
}

export interface Derived {
  ledger: readonly LedgerLine[];
}

export interface Total {
  label: string;
  value: number;
  /** The figure with its unit. Its first number is `value`. */
  text: string;
  /** What the value may not pass, and that figure as text: "11,000". */
  limit?: { value: number; text: string };
  /** A word under the figure, such as "estimate". */
  remark?: string;
  /** The id of the ruling behind that word. */
  ruling?: string;
  /** How the design's card in the garage shows it, if at all: "$62,850", "TV 380". */
  headline?: string;
  working(): WorkingLine[];
}

/** One row of the comparison table. Designs are lined up by group and label. */
export interface Fact {
  group: string;
  label: string;
  text: string;
}

export type FactRow = [label: string, text: string];

export function factGroup(group: string, rows: readonly FactRow[]): Fact[] {
  return rows.map(([label, text]) => ({ group, label, text }));
}

/** What a card tells of a design beside its totals. */
export interface Outline {
  /** A line for each weapon or group. */
  armament: string[];
  armour: FactRow[];
  /** Its body, power, crew and equipment, a phrase each. */
  build: string[];
}

export interface Example<Design> {
  id: string;
  design: Design;
  /** What a reader should know of its figures. */
  note?: string;
}

export interface WithExamples<Design = Named> {
  examples: readonly Example<Design>[];
}

/**
 * A rule set, as the garage and the pages see it. Its functions are declared as methods so that
 * any game can stand where a plain `Game` is asked for.
 */
export interface Game<Design extends Named = Named, Result extends Derived = Derived> {
  /** Permanent: saves, links and routes hold it. */
  id: string;
  /** Shape and size limits only. Legality is for `check`. */
  schema: z.ZodMiniType<Design>;
  blank: Design;
  derive(design: Design): Result;
  check(design: Design, derived: Result): Finding<Design>[];
  totals(design: Design, derived: Result): Total[];
  /** One line under the totals that says what room is left. */
  headroom(design: Design, derived: Result): string;
}

/** Puts a design into words. The builder does not need it, so it loads on demand. */
export interface Writer<Design extends Named = Named, Result extends Derived = Derived> {
  /** The text that players post. It opens with `writeName(design.name)`. */
  statBlock(design: Design, derived: Result): string;
  /** What to compare beyond the totals. */
  facts(design: Design, derived: Result): Fact[];
}

/** A design together with its rules. */
export interface Machine<Rules extends Game = Game> {
  game: Rules;
  design: Named;
}

export function readExamples<Design>(
  schema: z.ZodMiniType<Design>,
  rows: readonly Example<unknown>[],
): Example<Design>[] {
  return rows.map((row) => ({ ...row, design: schema.parse(row.design) }));
}
