import type { Searchable } from './part-search';

/** A column of the picker's table. */
export interface Column {
  heading: string;
  /** The heading in full, as it stands in "Sort by …". */
  name: string;
  format: (value: number) => string;
  /** More is better, so a sort starts from the top. */
  mostFirst?: boolean;
}

export interface PartChoice extends Searchable {
  id: string;
  group: string;
  /** Cost, weight and the like, in a line. */
  figures: string;
  /** The same figures as a row of a table, where the screen has room for one. */
  cells?: ReadonlyMap<Column, number | undefined>;
  /** What it does. */
  note?: string;
  /** The rule book that has it. With several, the picker offers a filter. */
  book?: string;
  /** Whether there is still room. A part that does not fit can be chosen all the same. */
  fit?: { fits: boolean; text: string };
  /** Why it cannot be chosen. It is listed with this, not hidden. */
  banned?: string;
  /** Where it is bought, if not here. It is listed only when searched for. */
  elsewhere?: string;
  /** Listed only when searched for. */
  rare?: boolean;
  add?: () => void;
}

export interface Sort {
  column: Column;
  descending: boolean;
}

/** What the picker has been asked to show. */
export interface PickerView {
  query: string;
  group?: string;
  fittingOnly: boolean;
  booksLeftOut: readonly string[];
  sort?: Sort;
}
