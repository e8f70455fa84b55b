import { use, useEffectEvent, useLayoutEffect, useReducer, useRef } from 'react';
import { FieldScopeContext } from './field-form';

interface TypingOptions<Value> {
  value: Value;
  format: (value: Value) => string;
  onChange: (value: Value) => void;
  /** Puts text in the field, in place of what was typed. */
  show: (text: string) => void;
}

export interface FieldTyping<Value> {
  /** What the field's text stands for. The `value` prop may be a keystroke behind it. */
  meant: () => Value;
  /** The text now reads as this value. */
  mean: (value: Value) => void;
  /** The text cannot be used, so it stands for the value from before the typing. */
  refuse: () => void;
  /** The next keystroke begins a new step. */
  restart: () => void;
  /** Ends the step, and shows the value as the page has it. */
  finish: () => void;
  /** Takes back the step and its text. */
  cancel: () => void;
}

/** Keeps a field's text and its value together. One value being typed is one undo step. */
export function useTyping<Value>(options: TypingOptions<Value>): FieldTyping<Value> {
  const { value, format, onChange, show } = options;
  const { resets, inStep, takeBack } = use(FieldScopeContext);
  const [finishes, finish] = useReducer((count: number) => count + 1, 0);
  const meant = useRef(value);
  const entry = useRef<{ step: symbol; before: Value }>(undefined);
  const text = format(value);

  const adopt = useEffectEvent(() => {
    entry.current = undefined;
    meant.current = value;
    show(text);
  });
  // "1,200" stays as it is under the caret when 1200 comes back, and so does refused text.
  const follow = useEffectEvent(() => text !== format(meant.current) && adopt());
  useLayoutEffect(() => adopt(), [resets, finishes]);
  useLayoutEffect(() => void follow(), [text]);

  function mean(next: Value): void {
    const { step, before } = (entry.current ??= { step: Symbol(), before: meant.current });
    if (format(next) === format(meant.current)) return;
    meant.current = next;
    if (format(next) === format(before) && takeBack(step)) return;
    inStep(step, () => onChange(next));
  }

  function refuse(): void {
    if (entry.current) mean(entry.current.before);
  }

  return {
    meant: () => meant.current,
    mean,
    refuse,
    restart: () => (entry.current = undefined),
    finish,
    cancel: () => {
      refuse();
      finish();
    },
  };
}
