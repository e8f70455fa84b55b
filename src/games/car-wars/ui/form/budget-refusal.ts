import { create, type StoreApi, type UseBoundStore } from 'zustand';

/** Whether the form's Budget holds text that cannot be used. Fit armour, in the toolbar, asks. */
export const useBudgetRefused: UseBoundStore<StoreApi<boolean>> = create<boolean>(() => false);

/** For a `RefusedContext` round that field. */
export function reportBudgetRefused(): () => void {
  useBudgetRefused.setState(true, true);
  return () => useBudgetRefused.setState(false, true);
}
