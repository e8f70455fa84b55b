import { memo, useCallback, useState, type CSSProperties, type FC, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { clamp } from '@/core/numbers';
import { Cited } from '../rule-link';
import { useLatest } from '../use-kept';

export interface FieldProps {
  label: string;
  /** What findings, ledger lines and the drawing use to lead here. */
  field?: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  hint?: string;
  className?: string;
}

interface SteadyProps {
  options?: readonly { value: unknown; label: string }[];
  onChange: (value: never) => void;
}

function showSame(
  { options = [], ...rest }: SteadyProps,
  { options: next = [], ...after }: SteadyProps,
) {
  return (
    shallow(rest, after) &&
    options.length === next.length &&
    options.every(({ value, label }, at) => label === next[at]?.label && value === next[at].value)
  );
}

/** A field that renders again only when what it shows changes, so forms may write `onChange` and `options` in place. */
export function steady<Field extends (props: never) => ReactNode>(Field: Field): Field {
  const Memoised = memo(Field as unknown as FC<SteadyProps>, showSame);
  return function Steady(props: SteadyProps) {
    const latest = useLatest(props.onChange);
    const onChange = useCallback((value: never) => latest()(value), [latest]);
    return <Memoised {...props} onChange={onChange} />;
  } as unknown as Field;
}

interface FrameProps extends FieldProps {
  id: string;
  problem?: string;
  children: ReactNode;
}

/** The label above a control and the message below it, whose id is `${id}-message`. */
export function FieldFrame(props: FrameProps): ReactNode {
  const { id, label, field, hideLabel, hint, problem, className = '', children } = props;
  return (
    <div data-field={field} className={`min-w-0 space-y-1 *:block ${className}`}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'text-xs font-medium text-muted'}>
        {label}
      </label>
      {children}
      {problem ? (
        <Problem id={`${id}-message`}>{problem}</Problem>
      ) : (
        hint && (
          <p id={`${id}-message`} className="text-xs text-muted">
            <Cited>{hint}</Cited>
          </p>
        )
      )}
    </div>
  );
}

const PROBLEM_WIDTH = 300;

/** Below a narrow field it spreads sideways, as far as its form or dialog allows. */
function Problem({ id, children }: { id: string; children: string }) {
  const [margins, setMargins] = useState<CSSProperties>();
  const spread = useCallback((message: HTMLElement | null) => {
    const own = message?.parentElement?.getBoundingClientRect();
    const room = message?.closest('form, section, [role=dialog], main')?.getBoundingClientRect();
    if (!own || !room) return;
    const width = Math.max(own.width, Math.min(PROBLEM_WIDTH, room.width));
    const left = clamp(own.left, room.left, room.right - width);
    setMargins({ marginLeft: left - own.left, marginRight: own.right - left - width });
  }, []);
  return (
    <p
      ref={spread}
      id={id}
      role="alert"
      style={margins}
      className="relative rounded-sm border border-danger/40 bg-panel px-1.5 py-0.5 text-xs font-medium text-danger [:focus~&]:z-1"
    >
      {children}
    </p>
  );
}
