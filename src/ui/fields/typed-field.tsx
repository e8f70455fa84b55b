import {
  use,
  useId,
  useLayoutEffect,
  type InputHTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { useFormState } from 'react-hook-form';
import * as z from 'zod/mini';
import { clipped, joined } from '@/core/format';
import type { Typed } from '@/core/read-number';
import { historyCommand } from '../use-undo-keys';
import { FieldFrame, type FieldProps } from './field';
import {
  FieldGroup,
  FieldScopeContext,
  FormContext,
  RefusedContext,
  type Form,
} from './field-form';
import { useTyping } from './use-typing';

type Box = HTMLInputElement | HTMLTextAreaElement;

interface TypedFieldProps<Value> extends FieldProps {
  value: Value;
  /** Turns what is typed into a value, or into the message to show. */
  parser: z.ZodMiniType<Value, string>;
  /** The reverse. */
  format: (value: Value) => string;
  onChange: (value: Value) => void;
  /** The value so many steps up from another, for the arrow keys. */
  stepped?: (from: Value, steps: number) => Value;
  multiline?: boolean;
  input?: InputHTMLAttributes<Box>;
}

/** A reading function as the schema that `TypedField` takes. */
export function parserOf<Value>(
  read: (typed: string) => Typed<Value>,
): z.ZodMiniType<Value, string> {
  return z.transform((typed: string, context) => {
    const reading = read(typed);
    if ('value' in reading) return reading.value;
    context.issues.push({ code: 'custom', input: typed, message: reading.problem });
    return z.NEVER;
  });
}

const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Hands on each value that passes as it is typed. Outside a section or dialog it is its own group. */
export function TypedField<Value>(props: TypedFieldProps<Value>): ReactNode {
  const form = use(FormContext);
  if (form) return <GroupedField {...props} form={form} />;
  return (
    <FieldGroup>
      <TypedField {...props} />
    </FieldGroup>
  );
}

function GroupedField<Value>(props: TypedFieldProps<Value> & { form: Form }) {
  const { form, value, parser, format, onChange, stepped, multiline, input, ...frame } = props;
  const { label, hint } = frame;
  const id = useId();
  const refusal = useFormState({ control: form.control, name: id, exact: true }).errors[id]
    ?.message;
  const { sharesUndo } = use(FieldScopeContext);
  const report = use(RefusedContext);
  const show = (text: string) => {
    if (form.getValues(id) !== text) form.setValue(id, text);
    if (form.getFieldState(id).invalid) form.clearErrors(id);
  };
  const typing = useTyping({ value, format, onChange, show });
  const { onChange: read, ref } = form.register(id, {
    validate: (typed) => {
      const parsed = parser.safeParse(typed);
      if (parsed.success) typing.mean(parsed.data);
      else typing.refuse();
      return parsed.error?.issues[0]?.message;
    },
  });

  useLayoutEffect(() => (refusal ? report?.({ label }) : undefined), [refusal, report, label]);

  // Refused text stays, with its message, to be mended.
  const leave = () => (refusal ? typing.restart() : typing.finish());
  const restartIfAllSelected = ({ currentTarget: box }: SyntheticEvent<Box>) => {
    if (box.value && box.selectionStart === 0 && box.selectionEnd === box.value.length)
      typing.restart();
  };
  const onKeyDown = (event: KeyboardEvent<Box>) => {
    const steps = ARROW_STEPS[event.key];
    const command = historyCommand(event);
    if (command) {
      // Refused text has changed nothing, so the page's Undo would take back some other edit.
      if (sharesUndo && !(refusal && command === 'undo')) return;
      event.preventDefault();
      event.stopPropagation();
      if (command === 'undo') typing.cancel();
    } else if (steps && stepped) {
      event.preventDefault();
      const next = format(stepped(typing.meant(), event.shiftKey ? 10 * steps : steps));
      if (!parser.safeParse(next).success) return;
      // A held key is one undo step.
      if (!event.repeat) typing.restart();
      form.setValue(id, next);
      void read(event);
    } else if (event.key === 'Enter' && !multiline && !event.nativeEvent.isComposing) {
      leave();
    } else if (event.key === 'Backspace' || event.key === 'Delete') {
      restartIfAllSelected(event);
    }
  };

  const Control = multiline ? 'textarea' : 'input';
  const text = format(value);
  const problem = refusal && joined(' ', [refusal, text && `Still using ${clipped(text, 24)}.`]);
  return (
    <FieldFrame id={id} problem={problem} {...frame}>
      <Control
        autoComplete="off"
        {...input}
        id={id}
        name={id}
        ref={ref}
        rows={multiline ? 3 : undefined}
        className={`control ${multiline ? 'field-sizing-content max-h-48 py-[calc((var(--target)-1lh)/2-1px)]' : 'h-target contain-strict'}`}
        aria-invalid={Boolean(problem)}
        aria-describedby={(problem ?? hint) ? `${id}-message` : undefined}
        onChange={(event) => void read(event)}
        // A look at another window does not end the typing.
        onBlur={({ target }) => target !== document.activeElement && leave()}
        onKeyDown={onKeyDown}
        onBeforeInput={restartIfAllSelected}
      />
    </FieldFrame>
  );
}
