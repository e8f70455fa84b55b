import { useId, type ReactNode } from 'react';
import type { FieldProps } from './field';
import type { Option } from './select-field';

interface ChoiceFieldProps<Value> extends Omit<FieldProps, 'hint'> {
  value: Value;
  options: readonly (Option<Value> & { detail?: string })[];
  onChange: (value: Value) => void;
}

/** A few alternatives side by side, each with its figures. */
export function ChoiceField<Value extends string | number>(
  props: ChoiceFieldProps<Value>,
): ReactNode {
  const { label, field, hideLabel, className = '', value, options, onChange } = props;
  const name = useId();
  return (
    <fieldset data-field={field} className={`min-w-0 ${className}`}>
      <legend className={hideLabel ? 'sr-only' : 'mb-1 text-xs font-medium text-muted'}>
        {label}
      </legend>
      <div className="flex flex-wrap gap-2">
        {options.map((option) => (
          <label
            key={option.value}
            className={`grid min-h-target cursor-pointer grid-cols-[auto_1fr] items-center gap-x-2 rounded-md border border-edge/60 px-2.5 py-1.5 has-checked:border-accent has-checked:bg-tint ${option.detail ? 'flex-1 basis-40 content-start' : 'content-center'}`}
          >
            <input
              type="radio"
              name={name}
              className="size-4 accent-accent"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span className="font-medium">{option.label}</span>
            {option.detail && (
              <span className="col-start-2 text-xs whitespace-pre-line text-muted">
                {option.detail}
              </span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
