import { useEffect } from 'react';

/** Ctrl or Cmd with Z undoes; with Shift+Z or Y it redoes. A dialog keeps the keys for its own text. */
export function useUndoKeys(undo: () => void, redo?: () => void): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return;
      if (document.querySelector('[role=dialog]')) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) redo?.();
      else undo();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [undo, redo]);
}
