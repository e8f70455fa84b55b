import { createContext, type Context } from 'react';

/** What fields need from the page whose values they edit. A step is one value being typed. */
export interface FieldScope {
  /** Goes up with each change from outside (undo, a cure, another tab): half-typed text goes. */
  resets: number;
  /** Runs a keystroke's change, in place of the earlier ones of its step. */
  inStep: (step: symbol, change: () => void) => void;
  /** Drops a step's change. Unless it answers true, the field hands on its old value instead. */
  takeBack?: (step: symbol) => boolean;
  /** Ctrl+Z in a field is the page's Undo. Otherwise it takes back only the typing. */
  sharesUndo?: boolean;
}

export const FieldScopeContext: Context<FieldScope> = createContext<FieldScope>({
  resets: 0,
  inStep: (_step, change) => change(),
});
