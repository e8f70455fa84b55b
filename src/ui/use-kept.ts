import { useCallback, useLayoutEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';

// Two ways to hand something down without making all below render again on each edit.

/** The same object as last time, for as long as its fields are the same. */
export function useKept<Value extends object>(value: Value): Value {
  return useShallow((latest: Value) => latest)(value);
}

/** A function that never changes and gives the latest value. It is for handlers, not for rendering. */
export function useLatest<Value>(value: Value): () => Value {
  const latest = useRef(value);
  useLayoutEffect(() => void (latest.current = value));
  return useCallback(() => latest.current, []);
}
