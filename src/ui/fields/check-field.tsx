import type { FC, ReactNode } from 'react';
import { Cited } from '../rule-link';
import { steady } from './field';

interface CheckFieldProps {
  label: string;
  checked: boolean;
  /** Shown small after the label: a price, an effect. */
  hint?: string;
  field?: string;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export const CheckField: FC<CheckFieldProps> = steady(function CheckField(
  props: CheckFieldProps,
): ReactNode {
  const { label, hint, field, onChange, ...input } = props;
  return (
    <label
      data-field={field}
      className="flex min-h-target cursor-pointer items-center gap-2 py-1 leading-tight has-disabled:cursor-default"
    >
      <input
        type="checkbox"
        className="size-4 shrink-0 accent-accent"
        onChange={({ target }) => onChange(target.checked)}
        {...input}
      />
      <span>
        {label}{' '}
        {hint && (
          <span className="text-xs text-muted">
            <Cited>{hint}</Cited>
          </span>
        )}
      </span>
    </label>
  );
});
