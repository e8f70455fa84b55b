import { zodResolver } from '@hookform/resolvers/zod';
import {
  use,
  useEffect,
  useId,
  useMemo,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { clipped, joined } from '@/core/format';
import { historyCommand } from '../use-undo-keys';
import { FieldFrame, type FieldProps } from './field';
import { FieldScopeContext } from './scope';

interface TypedFieldProps<Value> extends FieldProps {
  value: Value;
  /** Turns what is typed into a value, or into the message to show. Keep it stable. */
  parser: z.ZodMiniType<Value, string>;
  /** The reverse. Keep it stable too. */
  format: (value: Value) => string;
  onChange: (value: Value) => void;
  /** The value so many steps up from the present one, for the arrow keys. */
  stepped?: (steps: number) => Value;
  input?: ComponentProps<'input'>;
}

/** One value being typed, which is one undo step. */
interface Entry<Value> {
  step: symbol;
  before: Value;
  /** It was left unusable, and `before` was put back. */
  abandoned?: boolean;
}

const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Holds what is being typed, and hands on each value that passes. Nothing else gets out. */
export function TypedField<Value>(props: TypedFieldProps<Value>): ReactNode {
  const { value, parser, format, onChange, stepped, input, ...frame } = props;
  const id = useId();
  const text = format(value);
  const { resets, inStep } = use(FieldScopeContext);
  const entry = useRef<Entry<Value>>(undefined);
  const box = useRef<HTMLInputElement>(null);
  const resolver = useMemo(
    () => zodResolver(z.object({ typed: parser }), {}, { raw: true }),
    [parser],
  );
  const { register, reset, getFieldState, formState } = useForm({
    mode: 'onChange',
    resolver,
    defaultValues: { typed: text },
  });

  useEffect(() => {
    const typed = box.current?.value;
    if (typed === text) return;
    // "1,200" stays as it is under the caret when 1200 comes back, and so does an abandoned entry.
    const parsed = parser.safeParse(typed);
    const { abandoned, before } = entry.current ?? {};
    const stays = parsed.success
      ? format(parsed.data) === text
      : abandoned && format(before as Value) === text;
    if (!stays) reset({ typed: text });
    if (!stays || abandoned) entry.current = undefined;
  }, [text, resets, parser, format, reset]);

  const { onChange: validate, ref: adopt, name } = register('typed');
  const commit = ({ currentTarget: target }: SyntheticEvent<HTMLInputElement>) => {
    const parsed = parser.safeParse(target.value);
    // The resolver would parse it again, so it runs only to put up or take down a message.
    if (!parsed.success || getFieldState('typed').invalid) void validate({ target });
    if (!parsed.success) return;
    entry.current ??= { step: Symbol(), before: value };
    inStep(entry.current.step, () => onChange(parsed.data));
  };
  const leave = ({ currentTarget: { value: typed } }: SyntheticEvent<HTMLInputElement>) => {
    const usable = parser.safeParse(typed).success;
    const last = entry.current;
    entry.current = undefined;
    if (usable && typed !== text) reset({ typed: text });
    if (usable || !last || format(last.before) === text) return;
    // The 4500 on the way to a refused 45000 was never meant.
    entry.current = { ...last, abandoned: true };
    inStep(last.step, () => onChange(last.before));
  };
  const startAfreshIfAllSelected = ({ currentTarget }: SyntheticEvent<HTMLInputElement>) => {
    const { value: typed, selectionStart, selectionEnd } = currentTarget;
    if (typed && selectionStart === 0 && selectionEnd === typed.length) entry.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    startAfreshIfAllSelected(event);
    const steps = ARROW_STEPS[event.key];
    if (steps && stepped) {
      event.preventDefault();
      const next = format(stepped(event.shiftKey ? 10 * steps : steps));
      if (!parser.safeParse(next).success) return;
      // A held key is one undo step.
      if (!event.repeat) entry.current = undefined;
      event.currentTarget.value = next;
      commit(event);
    } else if (event.key === 'Enter' && !event.nativeEvent.isComposing) {
      leave(event);
    } else if (
      historyCommand(event) === 'undo' &&
      !entry.current &&
      getFieldState('typed').invalid
    ) {
      // Nothing typed here was handed on, so an undo would take back some other edit.
      event.preventDefault();
      event.stopPropagation();
      reset({ typed: text });
    }
  };

  const refusal = formState.errors.typed?.message;
  const problem = refusal && joined(' ', [refusal, text && `Still using ${clipped(text, 24)}.`]);
  return (
    <FieldFrame id={id} problem={problem} {...frame}>
      <input
        autoComplete="off"
        {...input}
        name={name}
        ref={(element) => adopt((box.current = element))}
        id={id}
        className="control h-target contain-strict"
        aria-invalid={Boolean(problem)}
        aria-describedby={(problem ?? frame.hint) ? `${id}-message` : undefined}
        onChange={commit}
        onBlur={leave}
        onKeyDown={onKeyDown}
        onBeforeInput={startAfreshIfAllSelected}
      />
    </FieldFrame>
  );
}
