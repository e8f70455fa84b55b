import { groupBy } from '@/core/parts';
import type { Column, PartChoice, Sort, PickerView } from './part-choice';
import { nearestParts, searchParts } from './part-search';

export function canBeChosen({ banned, elsewhere }: PartChoice): boolean {
  return !banned && !elsewhere;
}

/** Whether it is listed before anything is searched for. */
export function isBrowsed({ rare, elsewhere }: PartChoice): boolean {
  return !rare && !elsewhere;
}

/** The columns in which some part has a figure. */
export function columnsOf(choices: readonly PartChoice[]): Column[] {
  const all = new Set(choices.flatMap(({ cells }) => [...(cells?.keys() ?? [])]));
  return [...all].filter((column) => choices.some(({ cells }) => cells?.get(column) !== undefined));
}

/** Best first, then worst first, then back to the catalogue's order. */
export function nextSort(sort: Sort | undefined, column: Column): Sort | undefined {
  const first = column.mostFirst ?? false;
  if (sort?.column !== column) return { column, descending: first };
  return sort.descending === first ? { column, descending: !first } : undefined;
}

/** Parts with no such figure come last either way. */
function sorted(choices: readonly PartChoice[], sort?: Sort): readonly PartChoice[] {
  if (!sort) return choices;
  const sign = sort.descending ? -1 : 1;
  const rank = ({ cells }: PartChoice) => sign * (cells?.get(sort.column) ?? sign * Infinity);
  return choices.toSorted((a, b) => rank(a) - rank(b) || 0);
}

/** A search looks past the filters, but a part from a book that is left out only says so. */
function searched(choices: readonly PartChoice[], { query, booksLeftOut }: PickerView) {
  const all = choices.map((choice) =>
    choice.book && booksLeftOut.includes(choice.book) && canBeChosen(choice)
      ? { ...choice, elsewhere: `It is in ${choice.book}. Tick that book under Filters to add it.` }
      : choice,
  );
  const matches = searchParts(all, query);
  return matches.length > 0
    ? { heading: 'Matches', found: matches }
    : { heading: 'No match. The nearest', found: nearestParts(all, query) };
}

/** The parts to show, under their headings. */
export function listing(
  choices: readonly PartChoice[],
  view: PickerView,
): Map<string, PartChoice[]> {
  const { query, group, fittingOnly, booksLeftOut, sort } = view;
  if (query) {
    const { heading, found } = searched(choices, view);
    return groupBy(sorted(found, sort), ({ elsewhere }) =>
      elsewhere ? `${heading} elsewhere` : heading,
    );
  }
  const shown = choices.filter(
    (choice) =>
      isBrowsed(choice) &&
      !booksLeftOut.includes(choice.book ?? '') &&
      (!group || choice.group === group) &&
      (!fittingOnly || (canBeChosen(choice) && choice.fit?.fits !== false)),
  );
  return groupBy(sorted(shown, sort), (choice) => (sort ? `By ${sort.column.name}` : choice.group));
}
