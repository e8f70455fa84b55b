import { useEffect } from 'react';
import { isDialogOpen } from './open-dialogs';

type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A key that types another alphabet stands for the Latin letter in its place, as it does in the browser. */
function letterOf({ key, code }: Keys): string {
  return (/[^\p{ASCII}\p{Script=Latin}]/u.test(key) ? code.replace('Key', '') : key).toLowerCase();
}

/** Ctrl or Cmd with Z undoes; with Shift+Z or Y it redoes. */
export function historyCommand(keys: Keys): 'undo' | 'redo' | undefined {
  const key = letterOf(keys);
  if (!(keys.ctrlKey || keys.metaKey) || keys.altKey || !['z', 'y'].includes(key)) return undefined;
  return key === 'y' || keys.shiftKey ? 'redo' : 'undo';
}

/** A dialog keeps the keys for its own text. */
export function useUndoKeys(undo: () => void, redo?: () => void): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const command = historyCommand(event);
      if (!command || isDialogOpen()) return;
      event.preventDefault();
      if (command === 'redo') redo?.();
      else undo();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [undo, redo]);
}
