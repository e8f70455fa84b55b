import { Minus, Plus } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { figure } from '@/core/format';
import { whole } from '@/core/schema';
import { IconButton } from '../button';
import { NumberField } from '../fields/number-field';
import { Meter } from '../meter';
import { Cited } from '../rule-link';

interface TrackProps {
  /** "Left leg DP". It names the field, and the line in the log. */
  label: string;
  value: number;
  min?: number;
  /** The most that can be entered. */
  max: number;
  /** The undamaged value, if there is one: it gives the track a bar. */
  full?: number;
  /** What the present value means: "Weapon lost". */
  hint?: string;
  onChange: (value: number) => void;
}

/** A tracked value that the referee can set by hand. */
export function Track(props: TrackProps): ReactNode {
  const { label, value, min = 0, max, full, hint, onChange } = props;
  const schema = useMemo(() => whole(min, max), [min, max]);
  // The buttons are short cuts for a finger. The field is the one control that others meet.
  const shortCut = {
    tabIndex: -1,
    'aria-hidden': true,
    'data-stepper': true,
    className: 'border-edge/60!',
  };
  return (
    <div className="grid min-w-0 content-start gap-1">
      <div className="relative flex items-start gap-1 [&>button]:mt-5">
        <IconButton
          label="One less"
          icon={Minus}
          disabled={value <= min}
          onClick={() => onChange(value - 1)}
          {...shortCut}
        />
        <NumberField
          {...{ label, value, schema, onChange }}
          className="grow pt-5 [&>input]:px-0 [&>input]:text-center [&>input]:font-semibold [&>label]:absolute [&>label]:inset-x-0 [&>label]:top-0 [&>label]:truncate"
        />
        <IconButton
          label="One more"
          icon={Plus}
          disabled={value >= max}
          onClick={() => onChange(value + 1)}
          {...shortCut}
        />
      </div>
      {full !== undefined && <Meter value={Math.min(value, full)} max={full} />}
      {(full !== undefined || hint) && (
        <p className="flex justify-between gap-2 text-xs text-muted">
          <span className="font-medium text-ink">{hint && <Cited>{hint}</Cited>}</span>
          {full !== undefined && (
            <span className={`shrink-0 ${value > full ? 'font-semibold text-caution' : ''}`}>
              {value > full ? 'above its' : 'of'} {figure(full)}
            </span>
          )}
        </p>
      )}
    </div>
  );
}

/** Tracks in as many columns as fit. */
export function Tracks({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] items-start gap-3">
      {children}
    </div>
  );
}
