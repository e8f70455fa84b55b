import { useMemo } from 'react';
import { create, type StoreApi, type UseBoundStore } from 'zustand';

/** Why some work is in memory only. */
export type StorageTrouble = 'full' | 'blocked' | 'stalled';

export interface GarageState {
  /** Goes up whenever anything stored changes, in this tab or another. */
  changes: number;
  /** Goes up whenever two tabs have changed one thing at once, and both versions were kept. */
  conflicts: number;
  /** With localStorage, which holds the designs. */
  trouble?: StorageTrouble;
  /** With IndexedDB, which holds the rest. */
  recordTrouble?: StorageTrouble;
  /** Whether IndexedDB has said what it holds, or refused to. */
  recordsRead: boolean;
}

export const useGarage: UseBoundStore<StoreApi<GarageState>> = create<GarageState>(() => ({
  changes: 0,
  conflicts: 0,
  trouble: isBlocked() ? 'blocked' : undefined,
  recordsRead: false,
}));

export function announce(state: Partial<GarageState> = {}): void {
  useGarage.setState(({ changes }) => ({ ...state, changes: changes + 1 }));
}

export function announceConflict(): void {
  announce({ conflicts: useGarage.getState().conflicts + 1 });
}

/** What `read` finds in storage, read again whenever that changes. Keep `read` stable. */
export function useStored<Value>(read: () => Value): Value {
  const changes = useGarage((garage) => garage.changes);
  return useMemo(() => ({ changes, value: read() }), [read, changes]).value;
}

export function troubleOf(failure: unknown): StorageTrouble {
  return (failure as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

export function isBlocked(): boolean {
  try {
    localStorage.getItem('workshop');
    return false;
  } catch {
    return true;
  }
}

export function readLocal(key: string): string | undefined {
  return isBlocked() ? undefined : (localStorage.getItem(key) ?? undefined);
}

/** Returns why it was refused, if it was. */
export function writeLocal(key: string, text: string): StorageTrouble | undefined {
  try {
    localStorage.setItem(key, text);
    return undefined;
  } catch (refused) {
    return troubleOf(refused);
  }
}

export function removeLocal(key: string): void {
  if (!isBlocked()) localStorage.removeItem(key);
}

/** What follows the prefix in each key that has it. */
export function keysUnder(prefix: string): string[] {
  return (isBlocked() ? [] : Object.keys(localStorage))
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}

/** Settings that the browser refused. They hold until the tab closes, and are worth no warning. */
const unstored = new Map<string, string>();

export function readSetting(key: string): string | undefined {
  return unstored.get(key) ?? readLocal(key);
}

export function writeSetting(key: string, text: string): void {
  if (writeLocal(key, text)) unstored.set(key, text);
  else unstored.delete(key);
  announce();
}
