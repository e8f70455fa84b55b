import { useMemo, type FC, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { nameSchema, notesSchema, tidyName } from '@/core/schema';
import { steady, type FieldProps } from './field';
import { TypedField } from './typed-field';

interface TextFieldProps extends FieldProps {
  value: string;
  /** Keep it stable. */
  schema?: z.ZodMiniString<string>;
  placeholder?: string;
  onChange: (value: string) => void;
}

export const TextField: FC<TextFieldProps> = steady(function TextField(
  props: TextFieldProps,
): ReactNode {
  const { value, schema = nameSchema, placeholder, ...rest } = props;
  const parser = useMemo(() => z.pipe(z.transform(tidyName), schema), [schema]);
  return (
    <TypedField value={value} format={String} parser={parser} input={{ placeholder }} {...rest} />
  );
});

const notesParser = z.pipe(
  z.transform((typed: string) => typed.trim()),
  notesSchema,
);

/** Text of several lines. */
export const NotesField: FC<Omit<TextFieldProps, 'schema'>> = steady(function NotesField(
  props: Omit<TextFieldProps, 'schema'>,
): ReactNode {
  const { placeholder, ...rest } = props;
  return (
    <TypedField multiline format={String} parser={notesParser} input={{ placeholder }} {...rest} />
  );
});
