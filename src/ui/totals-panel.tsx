import { ChevronDown } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { Total } from '@/core/game';
import { goToField } from './go-to-field';
import { Meter } from './meter';

interface TotalsPanelProps {
  totals: readonly Total[];
  headroom: string;
  /** How the checks stand, at the end of the headroom line. */
  verdict: ReactNode;
}

export function TotalsPanel({ totals, headroom, verdict }: TotalsPanelProps): ReactNode {
  const [openLabel, setOpenLabel] = useState<string>();
  const open = totals.find((total) => total.label === openLabel);
  return (
    <section
      aria-label="Totals"
      className="panel sticky top-0 z-20 shrink-0 max-lg:-mx-3 max-lg:rounded-none max-lg:border-x-0 max-lg:shadow-sm lg:z-1"
    >
      <div className="grid grid-cols-[5fr_7fr_5fr] sm:grid-cols-3">
        {totals.map((total) => (
          <Tile
            key={total.label}
            total={total}
            open={total === open}
            onToggle={() => setOpenLabel(total === open ? undefined : total.label)}
          />
        ))}
      </div>
      <p className="flex items-center justify-between gap-3 border-t border-line px-3 py-1 text-xs text-muted lg:py-2">
        <span>{headroom}</span>
        {verdict}
      </p>
      {open && <Working total={open} onLeave={() => setOpenLabel(undefined)} />}
    </section>
  );
}

interface TileProps {
  total: Total;
  open: boolean;
  onToggle: () => void;
}

function Tile({ total: { label, value, text, limit, remark }, open, onToggle }: TileProps) {
  const id = useId();
  const over = limit && value > limit.value;
  return (
    <div
      className={`relative grid min-h-11 content-start py-1 pl-3 hover:bg-tint nth-[3n]:pr-3 lg:gap-0.5 lg:rounded-lg lg:py-2 lg:pr-3 ${open ? 'bg-tint' : ''}`}
    >
      <button
        type="button"
        aria-expanded={open}
        onClick={onToggle}
        className="caption flex items-center gap-0.5 text-left after:absolute after:inset-0 max-lg:tracking-normal"
      >
        <span id={id}>{label}</span>
        <ChevronDown aria-hidden size={12} className={`shrink-0 ${open ? 'rotate-180' : ''}`} />
      </button>
      <div className="flex flex-wrap items-baseline gap-x-1.5">
        {/* Six figures that all speak on each keystroke would drown a screen reader. */}
        <output
          aria-labelledby={id}
          aria-live="off"
          className={`text-base leading-tight font-semibold lg:text-xl ${over ? 'text-danger' : ''}`}
        >
          {text}
        </output>
        {(limit ?? remark) && (
          <span
            className={`text-[0.6875rem] leading-tight ${over ? 'font-semibold text-danger' : 'text-muted'}`}
          >
            {over ? `over ${limit.text}` : limit ? `of ${limit.text}` : remark}
          </span>
        )}
      </div>
      {limit && <Meter value={value} max={limit.value} />}
    </div>
  );
}

function Working({ total, onLeave }: { total: Total; onLeave: () => void }) {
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
                onClick={() => {
                  onLeave();
                  goToField(field);
                }}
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
