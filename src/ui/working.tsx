import type { ReactNode } from 'react';
import type { Total } from '@/core/game';
import { goToField } from './go-to-field';

/** How a total comes about, line by line. */
export function Working({ total }: { total: Total }): ReactNode {
  const row = 'flex w-full justify-between gap-4 px-3 py-1 text-left max-lg:py-3';
  return (
    <ul
      tabIndex={0}
      aria-label="Working"
      className="max-h-[42dvh] overflow-y-auto border-t border-line pt-1"
    >
      {total.working().map(({ label, value, field }, index) => {
        const content = (
          <>
            <span>{label}</span>
            <span className="max-w-[60%] shrink-0 text-right font-medium">{value}</span>
          </>
        );
        return (
          <li key={index} className={field ? '' : row}>
            {field ? (
              <button
                type="button"
                className={`${row} -outline-offset-2 hover:bg-tint`}
                onClick={() => goToField(field)}
              >
                {content}
              </button>
            ) : (
              content
            )}
          </li>
        );
      })}
      <li
        className={`${row} sticky bottom-0 rounded-b-lg border-t border-line bg-panel font-semibold`}
      >
        <span>{total.label}</span>
        <span>{total.text}</span>
      </li>
    </ul>
  );
}
