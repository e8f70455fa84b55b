import { Command } from 'cmdk';
import {
  ArrowDown,
  ArrowUp,
  Ban,
  Check,
  Signpost,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { citationsIn, uncited } from '@/core/rulings';
import type { Column, PartChoice, Sort } from './part-choice';
import { canBeChosen, nextSort } from './part-listing';
import { RuleLink } from './rule-link';

export const ROW =
  'min-h-target data-[selected=true]:bg-tint cursor-pointer border-b border-line px-2 py-1.5';
const CELL = 'w-18 shrink-0 text-right';

interface ColumnHeadingsProps {
  columns: readonly Column[];
  sort?: Sort;
  onSort: (sort?: Sort) => void;
}

/** The table's headings. Below the width of a laptop there is no table. */
export function ColumnHeadings({ columns, sort, onSort }: ColumnHeadingsProps): ReactNode {
  return (
    <div
      role="group"
      aria-label="Sorting"
      className="flex [scrollbar-gutter:stable] items-end overflow-y-hidden border-b border-edge px-2 text-xs font-semibold text-muted max-lg:hidden"
    >
      <span className="grow pb-1.5">Part</span>
      {columns.map((column) => {
        const sorts = sort?.column === column;
        const Arrow = sort?.descending ? ArrowDown : ArrowUp;
        return (
          <button
            key={column.name}
            type="button"
            aria-label={`Sort by ${column.name}`}
            title={`Sort by ${column.name}`}
            aria-pressed={sorts}
            className={`${CELL} flex min-h-target items-end justify-end gap-0.5 pb-1.5 leading-tight whitespace-pre-line -outline-offset-2 hover:text-accent aria-pressed:text-accent`}
            onClick={() => onSort(nextSort(sort, column))}
          >
            {sorts && <Arrow aria-hidden size={12} className="shrink-0" />}
            {column.heading}
          </button>
        );
      })}
    </div>
  );
}

function Remark(props: { icon: LucideIcon; className: string; children: string }) {
  return (
    <p className={`flex gap-1 text-xs ${props.className}`}>
      <props.icon aria-hidden size={12} className="mt-0.5 shrink-0" /> {props.children}
    </p>
  );
}

function Standing({ banned, elsewhere, fit }: PartChoice) {
  if (banned)
    return (
      <Remark icon={Ban} className="text-danger">
        {uncited(banned)}
      </Remark>
    );
  if (elsewhere)
    return (
      <Remark icon={Signpost} className="text-accent">
        {elsewhere}
      </Remark>
    );
  return (
    fit?.fits === false && (
      <Remark icon={TriangleAlert} className="text-caution">
        {fit.text}
      </Remark>
    )
  );
}

const READINGS = [
  ['figures', 'Estimated costs'],
  ['note', 'Suggested effects'],
  ['banned', 'Suggested bans'],
] as const;

/** A press on a row buys its part, so the links for what the rows call ours stand under the list. */
export function Readings({ choices }: { choices: readonly PartChoice[] }): ReactNode {
  return (
    <p className="-my-3 flex shrink-0 flex-wrap gap-x-4 px-2 text-xs empty:hidden">
      {READINGS.map(([line, label]) => {
        const [first] = choices.flatMap((choice) => citationsIn(choice[line] ?? ''));
        return (
          first && (
            <RuleLink
              key={line}
              to={`about/${first.ruling ?? ''}`}
              className="link flex min-h-target items-center"
            >
              {label}
            </RuleLink>
          )
        );
      })}
    </p>
  );
}

interface ChoiceRowProps {
  choice: PartChoice;
  columns: readonly Column[];
  onSelect: () => void;
}

export function ChoiceRow({ choice, columns, onSelect }: ChoiceRowProps): ReactNode {
  const { id, name, aliases, figures, cells, note, fit } = choice;
  const open = canBeChosen(choice);
  return (
    // A row that cannot be chosen takes the highlight, so that Enter adds nothing else instead.
    <Command.Item
      value={id}
      onSelect={open ? onSelect : undefined}
      className={`${ROW} ${open ? '' : 'cursor-not-allowed'}`}
    >
      <div className="flex items-baseline">
        <div className="flex grow items-baseline gap-x-3 max-lg:justify-between">
          <span className="font-medium">
            {name} {aliases?.[0] && <span className="font-normal text-muted">{aliases[0]}</span>}
          </span>
          {open && fit?.fits && (
            <Remark icon={Check} className="shrink-0 text-muted">
              {fit.text}
            </Remark>
          )}
        </div>
        {/* A screen reader gets the line of figures, which names its units. */}
        {cells &&
          columns.map((column) => {
            const value = cells.get(column);
            return (
              <span key={column.name} aria-hidden className={`${CELL} max-lg:hidden`}>
                {value === undefined ? '–' : column.format(value)}
              </span>
            );
          })}
      </div>
      <p className={`text-xs text-muted ${cells ? 'lg:sr-only' : ''}`}>{uncited(figures)}</p>
      {note && <p className="text-xs text-muted">{uncited(note)}</p>}
      <Standing {...choice} />
    </Command.Item>
  );
}
