import type { ReactNode } from 'react';

interface DataTableProps {
  label: string;
  head: readonly ReactNode[];
  /** The first cell of a row is its heading. */
  rows: readonly (readonly ReactNode[])[];
  /** The columns of figures, counted from 0, which are set to the right. */
  figures?: readonly number[];
}

/** A table for the screen or a record sheet. Too wide for a phone, it scrolls by itself. */
export function DataTable({ label, head, rows, figures = [] }: DataTableProps): ReactNode {
  const cell = (column: number) =>
    `px-1.5 py-[0.3em] align-top first:pl-0 last:pr-0 ${figures.includes(column) ? 'text-right' : 'text-left'}`;
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto print:overflow-visible"
    >
      <table className="w-full border-collapse">
        <thead>
          <tr className="text-[0.85em] text-muted">
            {head.map((heading, column) => (
              <th key={column} scope="col" className={`font-semibold ${cell(column)}`}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row} className="break-inside-avoid border-t border-line">
              <th scope="row" className={`font-medium ${cell(0)}`}>
                {heading}
              </th>
              {cells.map((content, index) => (
                <td key={index} className={cell(index + 1)}>
                  {content}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
