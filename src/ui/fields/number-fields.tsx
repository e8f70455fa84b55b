import type { ReactNode } from 'react';
import type { NumberSchema } from '@/core/schema';
import { bound, type Edit } from '../workshop';
import type { FieldProps } from './field';
import { NumberField } from './number-field';

interface NumberFieldsProps<Key extends string> {
  fields: Record<Key, FieldProps & { schema: NumberSchema }>;
  part: Record<NoInfer<Key>, number>;
  edit: Edit<Record<NoInfer<Key>, number>>;
  /** Given this, each is the `data-field` of its key after it. */
  prefix?: string;
}

/** Several numbers of one part, in the order of `fields`. */
export function NumberFields<Key extends string>(props: NumberFieldsProps<Key>): ReactNode {
  const { fields, part, edit, prefix } = props;
  return (Object.keys(fields) as Key[]).map((key) => {
    const field = prefix === undefined ? undefined : prefix + key;
    return <NumberField key={key} field={field} {...fields[key]} {...bound(part, key, edit)} />;
  });
}
