import { Command } from 'cmdk';
import { useRef, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { LONGEST_NAME, tidyName } from '@/core/schema';
import { Dialog } from './dialog';
import type { PartChoice, PickerView } from './part-choice';
import { columnsOf, listing } from './part-listing';
import { Filters } from './part-picker-filters';
import { ColumnHeadings, Readings, ChoiceRow, ROW } from './part-picker-rows';
import { useLoaded } from './loading';

export type { PartChoice };

export interface PartPickerProps {
  title: string;
  /** Called once, as the picker opens. It may fetch its code first. */
  choices: () => readonly PartChoice[] | Promise<readonly PartChoice[]>;
  /** Adds a custom part, named by what was searched for. */
  onCustom?: (name: string) => void;
  onClose: () => void;
}

// A table plays with the same books all evening, so that filter outlives the dialog.
const useBooks = create<Pick<PickerView, 'booksLeftOut'>>(() => ({ booksLeftOut: [] }));

export function PartPicker({ choices, ...props }: PartPickerProps): ReactNode {
  const [load] = useState(() => async () => choices());
  const all = useLoaded(load).value;
  return all && <Picker all={all} {...props} />;
}

function Picker(props: Omit<PartPickerProps, 'choices'> & { all: readonly PartChoice[] }) {
  const { all, title, onCustom, onClose } = props;
  const list = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<PickerView>({ query: '', fittingOnly: false, ...useBooks() });
  const typed = tidyName(view.query);
  const groups = listing(all, { ...view, query: typed });
  const columns = columnsOf(all);
  const change = (changed: Partial<PickerView>) => {
    const next = { ...view, ...changed };
    setView(next);
    useBooks.setState({ booksLeftOut: next.booksLeftOut });
    list.current?.scrollTo(0, 0);
  };
  const choose = (add?: () => void) => {
    onClose();
    add?.();
  };

  return (
    <Dialog title={title} wide={columns.length > 3} onClose={onClose}>
      <Command label="Search parts" shouldFilter={false} className="flex min-h-0 flex-col">
        <Command.Input
          autoFocus
          value={view.query}
          onValueChange={(query) => change({ query })}
          maxLength={LONGEST_NAME}
          placeholder="Search by name or abbreviation"
          className="control shrink-0"
        />
        {/* Keys pressed on these are theirs: the list would take Enter as a choice. */}
        <div className="shrink-0" onKeyDown={(event) => event.stopPropagation()}>
          <Filters choices={all} view={view} onChange={change} />
          {columns.length > 0 && (
            <ColumnHeadings
              columns={columns}
              sort={view.sort}
              onSort={(sort) => change({ sort })}
            />
          )}
        </div>
        {groups.size === 0 && <p className="p-2 text-muted">Nothing in the catalogue matches.</p>}
        <Command.List
          ref={list}
          label="Parts"
          className="min-h-24 [scrollbar-gutter:stable] overflow-y-auto **:[[cmdk-group-heading]]:px-2 **:[[cmdk-group-heading]]:pt-3 **:[[cmdk-group-heading]]:pb-1 **:[[cmdk-group-heading]]:text-xs **:[[cmdk-group-heading]]:font-semibold **:[[cmdk-group-heading]]:text-muted"
        >
          {[...groups].map(([group, members]) => (
            <Command.Group key={group} heading={group}>
              {members.map((choice) => (
                <ChoiceRow
                  key={choice.id}
                  choice={choice}
                  columns={columns}
                  onSelect={() => choose(choice.add)}
                />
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
      <Readings choices={[...groups.values()].flat()} />
    </Dialog>
  );
}
