import { useState, type ReactNode } from 'react';
import { joined } from '@/core/format';
import { toggled } from '@/core/parts';
import { CheckField } from './fields/check-field';
import type { PartChoice, PickerView } from './part-choice';
import { isBrowsed } from './part-listing';
import { Disclosure } from './section';

interface FiltersProps {
  choices: readonly PartChoice[];
  view: PickerView;
  onChange: (change: Partial<PickerView>) => void;
}

export function Filters({ choices, view, onChange }: FiltersProps): ReactNode {
  const { group, fittingOnly, booksLeftOut } = view;
  const [hasRoom] = useState(() => matchMedia('(width >= 64rem)').matches);
  const browsed = choices.filter(isBrowsed);
  const groups = [...new Set(browsed.map((choice) => choice.group))];
  const books = [...new Set(browsed.flatMap(({ book }) => book ?? []))].sort();
  const leftOut = books.filter((book) => booksLeftOut.includes(book));
  const someMisfit = browsed.some(({ fit }) => fit?.fits === false);
  if (groups.length < 2 && books.length < 2 && leftOut.length === 0 && !someMisfit) return null;

  const summary = joined(', ', [
    group,
    fittingOnly && 'only what fits',
    ...leftOut.map((book) => `without ${book}`),
  ]);
  return (
    <Disclosure label="Filters" summary={summary} open={hasRoom}>
      {groups.length > 1 && (
        <div role="group" aria-label="Kinds" className="-mt-2 flex flex-wrap gap-1 text-xs">
          {[undefined, ...groups].map((each) => (
            <button
              key={each ?? ''}
              type="button"
              aria-pressed={each === group}
              className="button px-2 aria-pressed:border-accent aria-pressed:bg-tint aria-pressed:font-semibold"
              onClick={() => onChange({ group: each })}
            >
              {each ?? 'All'}
            </button>
          ))}
        </div>
      )}
      <div className="-my-2 flex flex-wrap justify-between gap-x-6 text-xs">
        <div role="group" aria-label="Rule books" className="flex flex-wrap gap-x-4">
          {books.map((book) => (
            <CheckField
              key={book}
              label={book}
              checked={!leftOut.includes(book)}
              onChange={(on) => onChange({ booksLeftOut: toggled(booksLeftOut, book, !on) })}
            />
          ))}
        </div>
        {someMisfit && (
          <CheckField
            label="Only what fits"
            checked={fittingOnly}
            onChange={(on) => onChange({ fittingOnly: on })}
          />
        )}
      </div>
    </Disclosure>
  );
}
