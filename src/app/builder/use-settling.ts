import { useEffect } from 'react';
import type { Editor } from '@/garage/editor';

/** Whatever reads the design comes after one of these, and so does the end of the page. */
const SETTLING_EVENTS = [
  ...['keydown', 'beforeinput', 'pointerdown', 'click', 'change', 'focusout'],
  ...['beforeunload', 'pagehide', 'visibilitychange'],
];

/** Settles a keystroke ahead of its time if more input comes, or the builder is left. */
export function useSettling({ settle }: Editor): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of SETTLING_EVENTS)
      window.addEventListener(type, settle, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      settle();
    };
  }, [settle]);
}
