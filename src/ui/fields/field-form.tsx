import { createContext, type Context, type ReactNode } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';

/** It holds the text of each typed field, by the field's id. */
export type Form = UseFormReturn<Record<string, string>>;

export const FormContext: Context<Form | undefined> = createContext<Form | undefined>(undefined);

/** One react-hook-form for the typed fields within: it holds their text and their messages. */
export function FieldGroup({ children }: { children: ReactNode }): ReactNode {
  return <FormContext value={useForm({ mode: 'onChange' })}>{children}</FormContext>;
}

/** A group in a `<form>`, without which autofill reads the whole page's fields on each keystroke. */
export function FieldForm(props: { className: string; children: ReactNode }): ReactNode {
  return (
    <FieldGroup>
      <form {...props} onSubmit={(event) => event.preventDefault()} />
    </FieldGroup>
  );
}
