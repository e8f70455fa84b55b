import { zodResolver } from '@hookform/resolvers/zod';
import {
  use,
  useEffect,
  useId,
  useMemo,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { FieldFrame, type FieldProps } from './field';
import { FieldScopeContext } from './scope';

interface TypedFieldProps<Value> extends FieldProps {
  value: Value;
  /** Turns what is typed into a value, or into the message to show. Keep it stable. */
  parser: z.ZodMiniType<Value, string>;
  /** The reverse. Keep it stable too. */
  format: (value: Value) => string;
  onChange: (value: Value) => void;
  input?: ComponentProps<'input'>;
}

/** Holds what is being typed, and hands on each value that passes. Nothing else gets out. */
export function TypedField<Value>(props: TypedFieldProps<Value>): ReactNode {
  const { value, parser, format, onChange, input, ...frame } = props;
  const id = useId();
  const text = format(value);
  const { resets, inStep } = use(FieldScopeContext);
  const [step, setStep] = useState<symbol>(Symbol);
  const resolver = useMemo(
    () => zodResolver(z.object({ typed: parser }), {}, { raw: true }),
    [parser],
  );
  const { register, reset, getValues, formState } = useForm({
    mode: 'onChange',
    resolver,
    defaultValues: { typed: text },
  });

  useEffect(() => {
    const typed = getValues('typed');
    if (typed === text) return;
    // "1,200" stays as it is under the caret when 1200 comes back.
    const parsed = parser.safeParse(typed);
    if (!parsed.success || format(parsed.data) !== text) reset({ typed: text });
  }, [text, resets, parser, format, reset, getValues]);

  const commit = () => {
    const parsed = parser.safeParse(getValues('typed'));
    if (parsed.success) inStep(step, () => onChange(parsed.data));
  };
  const leave = () => {
    const typed = getValues('typed');
    if (typed !== text && parser.safeParse(typed).success) reset({ typed: text });
    setStep(Symbol());
  };

  const problem = formState.errors.typed?.message;
  return (
    <FieldFrame id={id} problem={problem} {...frame}>
      <input
        autoComplete="off"
        {...input}
        {...register('typed', { onChange: commit, onBlur: leave })}
        id={id}
        className="control"
        aria-invalid={Boolean(problem)}
        aria-describedby={(problem ?? frame.hint) ? `${id}-message` : undefined}
        onBeforeInput={({ currentTarget: box }) => {
          // Typing over the whole value starts a new one.
          if (box.selectionStart === 0 && box.selectionEnd === box.value.length) setStep(Symbol());
        }}
      />
    </FieldFrame>
  );
}
