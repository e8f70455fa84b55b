import { useMemo, type KeyboardEvent, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { readNumber } from '@/core/read-number';
import type { NumberSchema } from '@/core/schema';
import type { FieldProps } from './field';
import { parserOf } from './parser';
import { TypedField } from './typed-field';

const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

const typedNumber = parserOf(readNumber);
const blankAsNone = z.transform((text: string) => text.trim() || undefined);

const plain = (value: number | undefined) => String(value ?? '');

interface NumberFieldProps<Value> extends FieldProps {
  value: Value;
  /** The design's own schema for this value, from `whole` or `decimal`. Keep it stable. */
  schema: NumberSchema;
  onChange: (value: Value) => void;
}

function inputFor(value: number, schema: NumberSchema, onChange: (value: number) => void) {
  return {
    // A phone's number pad has no minus sign.
    inputMode: schema.min < 0 ? ('text' as const) : ('decimal' as const),
    onKeyDown: (event: KeyboardEvent) => {
      const step = ARROW_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const next = value + step * (event.shiftKey ? 10 : 1);
      if (schema.safeParse(next).success) onChange(next);
    },
  };
}

export function NumberField({ value, schema, ...rest }: NumberFieldProps<number>): ReactNode {
  const parser = useMemo(() => z.pipe(typedNumber, schema), [schema]);
  const input = inputFor(value, schema, rest.onChange);
  return <TypedField value={value} format={plain} parser={parser} input={input} {...rest} />;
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
  const input = { ...inputFor(value ?? 0, schema, rest.onChange), placeholder };
  return <TypedField value={value} format={plain} parser={parser} input={input} {...rest} />;
}
