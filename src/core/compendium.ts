/** A labelled figure, as it is shown: `['Weight', '150 lb']`. */
export type LabelledFigure = readonly [label: string, text: string];

export interface Part {
  name: string;
  aliases?: readonly string[];
  otherNames?: readonly string[];
  /** Its heading within its list. */
  group?: string;
  /** What it does, or that this is not known. */
  does?: string;
  /** Those that its list has a column for, and then the rest. */
  figures: readonly LabelledFigure[];
  details?: readonly LabelledFigure[];
  /** What is listed under it, such as a weapon's ammunition. */
  related?: PartList;
}

export interface PartList {
  title: string;
  note?: string;
  parts: readonly Part[];
}

export interface RuleTable {
  title: string;
  note?: string;
  head: readonly string[];
  rows: readonly (readonly (string | number)[])[];
}

/** What a rule set gives the rules page. */
export interface Compendium {
  /** Its name in the list of games. */
  rules: string;
  /** Which of the files in docs/ are its own. */
  pages: RegExp;
  lists: readonly PartList[];
  tables: readonly RuleTable[];
}

/** Figures by label, in order, less those that a part does not have. */
export function labelled(
  figures: Record<string, string | number | false | undefined>,
): LabelledFigure[] {
  return Object.entries(figures).flatMap(([label, value]) =>
    value === undefined || value === false || value === '' ? [] : [[label, String(value)] as const],
  );
}

/** A figure that a row may lack, formatted if it has it. */
export function ifGiven<Value>(
  value: Value | undefined,
  format: (value: Value) => string,
): string | undefined {
  return value === undefined ? undefined : format(value);
}

/** "3–4", or "3" where the two are the same. */
export function span(from: number, to: number): string {
  return from === to ? String(from) : `${from}–${to}`;
}
