import { useMemo, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { exact } from '@/core/numbers';
import { readNumber } from '@/core/read-number';
import type { NumberSchema } from '@/core/schema';
import type { FieldProps } from './field';
import { parserOf } from './parser';
import { TypedField } from './typed-field';

const typedNumber = parserOf(readNumber);
const blankAsNone = z.transform((text: string) => text.trim() || undefined);

const plain = (value: number | undefined) => String(value ?? '');

interface NumberFieldProps<Value> extends FieldProps {
  value: Value;
  /** The design's own schema for this value, from `whole` or `decimal`. Keep it stable. */
  schema: NumberSchema;
  onChange: (value: Value) => void;
}

function numeric(value: number, schema: NumberSchema, placeholder?: string) {
  return {
    format: plain,
    stepped: (steps: number) => exact(value + steps),
    // A phone's number pad has no minus sign.
    input: { inputMode: schema.min < 0 ? 'text' : 'decimal', placeholder } as const,
  };
}

export function NumberField({ value, schema, ...rest }: NumberFieldProps<number>): ReactNode {
  const parser = useMemo(() => z.pipe(typedNumber, schema), [schema]);
  return <TypedField value={value} parser={parser} {...numeric(value, schema)} {...rest} />;
}

/** A number that may be left blank. */
export function OptionalNumberField(
  props: NumberFieldProps<number | undefined> & { placeholder?: string },
): ReactNode {
  const { value, schema, placeholder, ...rest } = props;
  const parser = useMemo(
    () => z.pipe(blankAsNone, z.optional(z.pipe(typedNumber, schema))),
    [schema],
  );
  return (
    <TypedField
      value={value}
      parser={parser}
      {...numeric(value ?? 0, schema, placeholder)}
      {...rest}
    />
  );
}
