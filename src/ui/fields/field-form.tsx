import { createContext, useCallback, useState, type Context, type ReactNode } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import type { TypedSteps } from '@/core/typing';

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

/** A field reports that its text is refused, and gets the function that withdraws the report. */
type Report = (field: { label: string }) => () => void;

export const RefusedContext: Context<Report | undefined> = createContext<Report | undefined>(
  undefined,
);

/** The label of a field whose text is refused, among those under `<RefusedContext value={report}>`. */
export function useRefused(): [refused: string | undefined, report: Report] {
  const [fields, setFields] = useState<{ label: string }[]>([]);
  const report = useCallback<Report>((field) => {
    setFields((others) => [...others, field]);
    return () => setFields((all) => all.filter((other) => other !== field));
  }, []);
  return [fields[0]?.label, report];
}

/** What fields need from the page whose values they edit. */
export interface FieldScope extends TypedSteps {
  /** Goes up with each change from outside (undo, a cure, another tab): half-typed text goes. */
  resets: number;
  /** Ctrl+Z in a field is the page's Undo. Otherwise it takes back only the typing. */
  sharesUndo?: boolean;
}

/** For fields whose values are in no undo history. */
export const UNSHARED: FieldScope = {
  resets: 0,
  inStep: (_step, change) => change(),
  takeBack: () => false,
};

export const FieldScopeContext: Context<FieldScope> = createContext(UNSHARED);
