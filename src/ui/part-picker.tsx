import { Command } from 'cmdk';
import { Ban, Check, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { groupBy, toggled } from '@/core/parts';
import { LONGEST_NAME, tidyName } from '@/core/schema';
import { Dialog } from './dialog';
import { CheckField } from './fields/check-field';
import { nearestParts, searchParts, type Searchable } from './part-search';

export interface PartChoice extends Searchable {
  id: string;
  group: string;
  /** Cost, weight and the like, in a line. */
  figures: string;
  /** What it does. */
  note?: string;
  /** The rule book that has it. With several, the picker offers a filter. */
  book?: string;
  /** Whether there is still room. A part that does not fit can be chosen all the same. */
  fit?: { fits: boolean; text: string };
  /** Why it cannot be chosen. It is listed with this, not hidden. */
  banned?: string;
  /** Listed only when searched for. */
  rare?: boolean;
  add: () => void;
}

export interface PartPickerProps {
  title: string;
  /** Called only while the picker is open. */
  choices: () => readonly PartChoice[];
  /** Adds a custom part, named by what was searched for. */
  onCustom?: (name: string) => void;
  onClose: () => void;
}

const ROW = 'min-h-target data-[selected=true]:bg-tint cursor-pointer rounded-md px-2 py-1.5';

// A table plays with the same books all evening, so the filter outlives the dialog.
const useBooksLeftOut = create<string[]>(() => []);

function listing(choices: readonly PartChoice[], query: string): Map<string, PartChoice[]> {
  if (!query)
    return groupBy(
      choices.filter(({ rare }) => !rare),
      ({ group }) => group,
    );
  const matches = searchParts(choices, query);
  return matches.length > 0
    ? groupBy(matches, () => 'Matches')
    : groupBy(nearestParts(choices, query), () => 'No match. The nearest are');
}

export function PartPicker({ title, choices, onCustom, onClose }: PartPickerProps): ReactNode {
  const [query, setQuery] = useState('');
  const leftOut = useBooksLeftOut();
  const [all] = useState(choices);
  const books = [...new Set(all.flatMap((choice) => choice.book ?? []))].sort();
  const inBooks = all.filter((choice) => !choice.book || !leftOut.includes(choice.book));
  const typed = tidyName(query);
  const groups = listing(inBooks, typed);
  const choose = (add: () => void) => {
    onClose();
    add();
  };
  const showBook = (book: string, shown: boolean) =>
    useBooksLeftOut.setState(toggled(leftOut, book, !shown), true);

  return (
    <Dialog title={title} onClose={onClose}>
      <Command label="Search parts" shouldFilter={false} className="flex min-h-0 flex-col gap-1">
        <Command.Input
          autoFocus
          value={query}
          onValueChange={setQuery}
          maxLength={LONGEST_NAME}
          placeholder="Search by name or abbreviation"
          className="control shrink-0"
        />
        {(books.length > 1 || books.some((book) => leftOut.includes(book))) && (
          <div role="group" aria-label="Rule books" className="flex flex-wrap gap-x-4 text-xs">
            {books.map((book) => (
              <CheckField
                key={book}
                label={book}
                checked={!leftOut.includes(book)}
                onChange={(shown) => showBook(book, shown)}
              />
            ))}
          </div>
        )}
        {groups.size === 0 && <p className="p-2 text-muted">Nothing in the catalogue matches.</p>}
        <Command.List
          label="Parts"
          className="min-h-0 overflow-y-auto **:[[cmdk-group-heading]]:px-2 **:[[cmdk-group-heading]]:pt-3 **:[[cmdk-group-heading]]:pb-1 **:[[cmdk-group-heading]]:text-xs **:[[cmdk-group-heading]]:font-semibold **:[[cmdk-group-heading]]:text-muted"
        >
          {[...groups].map(([group, members]) => (
            <Command.Group key={group} heading={group}>
              {members.map((choice) => (
                <Row key={choice.id} choice={choice} onSelect={() => choose(choice.add)} />
              ))}
            </Command.Group>
          ))}
          {onCustom && (
            <Command.Item
              value="(custom part)"
              onSelect={() => choose(() => onCustom(typed || 'Custom part'))}
              className={`${ROW} flex items-center font-medium text-accent`}
            >
              Custom part{typed && `: “${typed}”`}
            </Command.Item>
          )}
        </Command.List>
      </Command>
    </Dialog>
  );
}

function Row({ choice, onSelect }: { choice: PartChoice; onSelect: () => void }): ReactNode {
  const { id, name, aliases, figures, note, fit, banned } = choice;
  return (
    // A banned row can take the highlight, so that Enter on it adds nothing else instead.
    <Command.Item
      value={id}
      onSelect={banned ? undefined : onSelect}
      className={`${ROW} ${banned ? 'cursor-not-allowed' : ''}`}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span className="font-medium">
          {name} {aliases?.[0] && <span className="font-normal text-muted">{aliases[0]}</span>}
        </span>
        {fit && !banned && (
          <span
            className={`flex items-center gap-1 text-xs ${fit.fits ? 'text-muted' : 'text-caution'}`}
          >
            {fit.fits ? <Check aria-hidden size={12} /> : <TriangleAlert aria-hidden size={12} />}
            {fit.text}
          </span>
        )}
      </div>
      <p className="text-xs text-muted">{figures}</p>
      {note && <p className="text-xs text-muted">{note}</p>}
      {banned && (
        <p className="flex gap-1 text-xs text-danger">
          <Ban aria-hidden size={12} className="mt-0.5 shrink-0" /> {banned}
        </p>
      )}
    </Command.Item>
  );
}
