import { createStore, type StoreApi } from 'zustand';

type Close = () => void;

/** How to close each open dialog, the topmost last. */
export const openDialogs: StoreApi<readonly Close[]> = createStore<readonly Close[]>(() => []);

/** Returns the function to call when the dialog has closed. */
export function countAsOpen(close: Close): () => void {
  openDialogs.setState((others) => [...others, close], true);
  return () => openDialogs.setState((all) => all.filter((other) => other !== close), true);
}

export function isDialogOpen(): boolean {
  return openDialogs.getState().length > 0;
}
