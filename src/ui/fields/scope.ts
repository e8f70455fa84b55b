import { createContext, type Context } from 'react';

/** What fields need from the page whose values they edit. */
export interface FieldScope {
  /** Goes up with each change from outside (undo, a cure, another tab): half-typed text goes. */
  resets: number;
  /** Runs a change. Changes in a row with the same `step` are undone together. */
  inStep: (step: symbol, change: () => void) => void;
}

export const FieldScopeContext: Context<FieldScope> = createContext<FieldScope>({
  resets: 0,
  inStep: (_step, change) => change(),
});
