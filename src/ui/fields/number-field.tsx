import { useMemo, type FC, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { exact } from '@/core/numbers';
import { readNumber } from '@/core/read-number';
import type { NumberSchema } from '@/core/schema';
import { steady, type FieldProps } from './field';
import { parserOf, TypedField } from './typed-field';
import { bound, type Edit } from '../workshop';

function typedNumber(schema: NumberSchema) {
  const isWhole = 'format' in schema.def;
  return z.pipe(
    parserOf((typed) => readNumber(typed, !isWhole)),
    schema,
  );
}

const blankAsNone = z.transform((text: string) => text.trim() || undefined);

const plain = (value: number | undefined) => String(value ?? '');

interface NumberFieldProps<Value> extends FieldProps {
  value: Value;
  /** The design's own schema for this value, from `whole` or `decimal`. Keep it stable. */
  schema: NumberSchema;
  onChange: (value: Value) => void;
}

function numeric(schema: NumberSchema, placeholder?: string) {
  return {
    format: plain,
    stepped: (from: number | undefined, steps: number) => exact((from ?? 0) + steps),
    // A phone's number pad has no minus sign.
    input: { inputMode: schema.min < 0 ? 'text' : 'decimal', placeholder } as const,
  };
}

export const NumberField: FC<NumberFieldProps<number>> = steady(function NumberField({
  value,
  schema,
  ...rest
}: NumberFieldProps<number>): ReactNode {
  const parser = useMemo(() => typedNumber(schema), [schema]);
  return <TypedField value={value} parser={parser} {...numeric(schema)} {...rest} />;
});

type OptionalProps = NumberFieldProps<number | undefined> & { placeholder?: string };

/** A number that may be left blank. */
export const OptionalNumberField: FC<OptionalProps> = steady(function OptionalNumberField(
  props: OptionalProps,
): ReactNode {
  const { value, schema, placeholder, ...rest } = props;
  const parser = useMemo(() => z.pipe(blankAsNone, z.optional(typedNumber(schema))), [schema]);
  return <TypedField value={value} parser={parser} {...numeric(schema, placeholder)} {...rest} />;
});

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
