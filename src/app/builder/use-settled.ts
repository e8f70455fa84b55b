import { useCallback, useSyncExternalStore } from 'react';
import type { Editor, EditorState } from '@/garage/editor';

const FRAME_MS = 16;
const INPUT_EVENTS = ['keydown', 'beforeinput', 'pointerdown', 'focusout'];

/** Calls back a frame after the next one is painted, or sooner if there is more input to handle. */
function afterPaint(callback: () => void, signal: AbortSignal): void {
  const call = () => signal.aborted || callback();
  requestAnimationFrame(() => setTimeout(call, FRAME_MS));
  for (const type of INPUT_EVENTS) window.addEventListener(type, call, { capture: true, signal });
}

/**
 * The editor's state, a frame late while a value is being typed, so that the totals are painted
 * before the form and the drawing are worked out. No event handler ever sees it out of date.
 */
export function useSettled({ store }: Editor): EditorState {
  const subscribe = useCallback(
    (render: () => void) => {
      let waiting: AbortController | undefined;
      const catchUp = () => {
        waiting?.abort();
        waiting = undefined;
        render();
      };
      const unsubscribe = store.subscribe(({ typing }) => {
        if (!typing) catchUp();
        else if (!waiting) afterPaint(catchUp, (waiting = new AbortController()).signal);
      });
      return () => {
        waiting?.abort();
        unsubscribe();
      };
    },
    [store],
  );
  return useSyncExternalStore(subscribe, store.getState);
}
