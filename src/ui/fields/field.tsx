import type { ReactNode } from 'react';

export interface FieldProps {
  label: string;
  /** What findings, ledger lines and the drawing use to lead here. */
  field?: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  hint?: string;
  className?: string;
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
        <p id={`${id}-message`} role="alert" className="text-xs font-medium text-danger">
          {problem}
        </p>
      ) : (
        hint && (
          <p id={`${id}-message`} className="text-xs text-muted">
            {hint}
          </p>
        )
      )}
    </div>
  );
}
