import { useId, type ReactNode } from 'react';
import { capitalised } from '@/core/format';
import { FieldFrame, steady, type FieldProps } from './field';

export interface Option<Value> {
  value: Value;
  label: string;
}

export interface SelectFieldProps<Value> extends FieldProps {
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
}

export const SelectField: <Value extends string | number | undefined>(
  props: SelectFieldProps<Value>,
) => ReactNode = steady(function SelectField<Value extends string | number | undefined>(
  props: SelectFieldProps<Value>,
): ReactNode {
  const { value, options, onChange, ...frame } = props;
  const id = useId();
  // A value that is not on offer is shown as it is, not as the first option.
  const all = options.some((option) => option.value === value)
    ? options
    : [...options, { value, label: String(value) }];
  return (
    <FieldFrame id={id} {...frame}>
      <select
        id={id}
        className="control"
        value={value ?? ''}
        aria-describedby={frame.hint ? `${id}-message` : undefined}
        onChange={({ target }) => {
          const option = all[target.selectedIndex];
          if (option) onChange(option.value);
        }}
      >
        {all.map((option) => (
          <option key={option.value ?? ''} value={option.value ?? ''}>
            {option.label}
          </option>
        ))}
      </select>
    </FieldFrame>
  );
});

/** Words of the game as options, labelled from `names` or else by the words themselves. */
export function wordOptions<Word extends string>(
  words: readonly Word[],
  names?: Record<Word, string>,
): Option<Word>[] {
  return words.map((value) => ({ value, label: capitalised(names?.[value] ?? value) }));
}

export function rowOptions(rows: readonly { id: string; name: string }[]): Option<string>[] {
  return rows.map(({ id, name }) => ({ value: id, label: name }));
}
