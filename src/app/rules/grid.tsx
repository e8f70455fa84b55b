import type { ReactNode } from 'react';
import { DataTable } from '@/ui/data-table';

interface GridProps {
  head: readonly string[];
  rows: readonly (readonly ReactNode[])[];
  /** The same cells as plain text. */
  texts: readonly (readonly string[])[];
}

/** In characters. A cell that is longer holds a sentence and not a figure. */
const SENTENCE = 45;

/** A table. On a phone, one of sentences is stacked instead, each under its row's heading. */
export function Grid({ head, rows, texts }: GridProps): ReactNode {
  const wordy = texts.some((row) => row.some((text) => text.length > SENTENCE));
  return (
    <>
      <div
        className={`text-sm [&_tbody_tr]:hover:bg-tint [&_td]:py-1.5 [&_th]:py-1.5 ${wordy ? 'max-sm:hidden [&_tbody_th]:w-1/5' : 'w-fit max-w-full sm:[&_tbody_th]:min-w-24 sm:[&_td]:min-w-16'}`}
      >
        <DataTable label={head.join(', ')} head={head} rows={rows} />
      </div>
      {wordy && (
        <dl className="text-sm sm:hidden">
          {rows.map(([heading, ...cells], row) => (
            <div key={row} className="border-t border-line py-2">
              <dt className="font-semibold">{heading}</dt>
              {cells.map((cell, at) => (
                <dd key={at} hidden={!texts[row]?.[at + 1]}>
                  {cells.length > 1 && <span className="text-muted">{head[at + 1]}: </span>}
                  {cell}
                </dd>
              ))}
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
