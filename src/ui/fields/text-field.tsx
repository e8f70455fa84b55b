import { useMemo, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { nameSchema, tidyName } from '@/core/schema';
import type { FieldProps } from './field';
import { TypedField } from './typed-field';

interface TextFieldProps extends FieldProps {
  value: string;
  /** Keep it stable. */
  schema?: z.ZodMiniString<string>;
  placeholder?: string;
  onChange: (value: string) => void;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { value, schema = nameSchema, placeholder, ...rest } = props;
  const parser = useMemo(() => z.pipe(z.transform(tidyName), schema), [schema]);
  return (
    <TypedField value={value} format={String} parser={parser} input={{ placeholder }} {...rest} />
  );
}
