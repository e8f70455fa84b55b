import type { ReactNode } from 'react';
import type { Total } from '@/core/game';
import { Cited } from '@/ui/rule-link';

/** A design's totals, to be read and not opened. */
export function TotalFigures({ totals }: { totals: readonly Total[] }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(5.75rem,1fr))] gap-x-1.5 gap-y-1.5 px-4 py-2">
      {totals.map(({ label, text, remark, ruling }) => (
        <p key={label} className="grid content-start">
          <span aria-hidden className="caption">
            {label}
          </span>
          <output
            aria-label={label}
            className="font-heading text-xl leading-7 font-semibold sm:text-2xl"
          >
            {text}
          </output>
          {remark && (
            <span className="text-xs text-muted">
              <Cited ruling={ruling}>{remark}</Cited>
            </span>
          )}
        </p>
      ))}
    </div>
  );
}
