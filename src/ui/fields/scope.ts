import { createContext, type Context } from 'react';
import type { TypedSteps } from '@/core/typing';

/** What fields need from the page whose values they edit. */
export interface FieldScope extends TypedSteps {
  /** Goes up with each change from outside (undo, a cure, another tab): half-typed text goes. */
  resets: number;
  /** Ctrl+Z in a field is the page's Undo. Otherwise it takes back only the typing. */
  sharesUndo?: boolean;
}

/** For fields whose values are in no undo history. */
export const UNSHARED: FieldScope = {
  resets: 0,
  inStep: (_step, change) => change(),
  takeBack: () => false,
};

export const FieldScopeContext: Context<FieldScope> = createContext(UNSHARED);
