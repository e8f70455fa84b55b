import { ChevronDown } from 'lucide-react';
import { memo, useEffect, useId, useState, type ReactNode } from 'react';
import type { Total } from '@/core/game';
import { closeBeforeGoing } from './go-to-field';
import { Icon } from './icon';
import { Meter } from './meter';
import { onDemand } from './loading';
import { Cited } from './rule-link';

const Working = onDemand(async () => (await import('./working')).Working);

interface TotalsPanelProps {
  totals: readonly Total[];
  /** The line beneath: the room that is left, how the checks stand, and Undo. */
  children: ReactNode;
}

export function TotalsPanel({ totals, children }: TotalsPanelProps): ReactNode {
  const [openLabel, setOpenLabel] = useState<string>();
  const open = totals.find((total) => total.label === openLabel);
  useEffect(
    () => (openLabel ? closeBeforeGoing(() => setOpenLabel(undefined)) : undefined),
    [openLabel],
  );
  return (
    <section
      aria-label="Totals"
      className="panel sticky top-0 z-20 shrink-0 contain-content max-lg:-mx-3 max-lg:rounded-none max-lg:border-x-0 max-lg:[box-shadow:0_1px_3px_#0002] lg:z-1 cramped:static"
    >
      <div className="grid grid-cols-[repeat(auto-fit,minmax(max(5.75rem,30%),1fr))]">
        {totals.map(({ label, value, text, limit, remark, ruling }) => (
          <Tile
            key={label}
            {...{ label, value, text, remark, ruling }}
            most={limit?.value}
            mostText={limit?.text}
            open={label === openLabel}
            onOpen={setOpenLabel}
          />
        ))}
      </div>
      <div className="flex flex-wrap items-center justify-end gap-x-1 border-t border-line pr-1 pl-3 text-xs text-muted">
        {children}
      </div>
      {open && <Working total={open} />}
    </section>
  );
}

/** In ems, in the heading face. A long figure shrinks to fit its tile. */
const LETTER_WIDTH = 0.52;

/** Plain values, so that a tile whose figure has not changed is not rendered again. */
interface TileProps extends Pick<Total, 'label' | 'value' | 'text' | 'remark' | 'ruling'> {
  most?: number;
  mostText?: string;
  open: boolean;
  onOpen: (label: string | undefined) => void;
}

const Tile = memo(function Tile(props: TileProps) {
  const { label, value, text, remark, ruling, most, mostText, open, onOpen } = props;
  const id = useId();
  const over = most !== undefined && value > most;
  return (
    <div
      className={`relative min-h-11 py-1 pl-3 hover:bg-tint nth-[3n]:pr-3 lg:space-y-0.5 lg:rounded-lg lg:py-2 lg:pr-3 ${open ? 'bg-tint' : ''}`}
    >
      <button
        type="button"
        aria-expanded={open}
        onClick={() => onOpen(open ? undefined : label)}
        className="caption flex w-full items-center gap-0.5 text-left whitespace-nowrap after:absolute after:inset-0 max-lg:tracking-normal max-sm:normal-case"
      >
        <span id={id}>{label}</span>
        <Icon of={ChevronDown} size={12} className={`shrink-0 ${open ? 'rotate-180' : ''}`} />
      </button>
      <div className="@container font-heading text-xl/5 lg:text-2xl/6">
        {/* Its size is fixed, so that a new figure does not lay out the page again. */}
        <output
          aria-labelledby={id}
          // Six figures that all speak on each keystroke would drown a screen reader.
          aria-live="off"
          translate="no"
          className={`block h-lh font-semibold whitespace-nowrap contain-layout contain-size ${over ? 'text-danger' : ''}`}
          style={{ fontSize: `min(1em, 100cqw / ${LETTER_WIDTH * text.length})` }}
        >
          {text}
        </output>
      </div>
      {most !== undefined && (
        <div
          className={`flex items-center gap-1.5 pr-1 text-[0.6875rem] leading-tight whitespace-nowrap ${over ? 'font-semibold text-danger' : 'text-muted'}`}
        >
          <div className="min-w-2 grow">
            <Meter value={value} max={most} />
          </div>
          {`${over ? 'over' : 'of'} ${mostText}`}
        </div>
      )}
      {remark && (
        <p className="pr-1 text-[0.6875rem] leading-tight text-muted">
          <Cited ruling={ruling}>{remark}</Cited>
        </p>
      )}
    </div>
  );
});
