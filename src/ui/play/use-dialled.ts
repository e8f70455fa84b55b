import { useState } from 'react';

/** What a player has dialled in for a roll. It is not part of the game, so it is not saved. */
export interface Dialled<Settings> {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}

export function useDialled<Settings>(initial: Settings): Dialled<Settings> {
  const [settings, setSettings] = useState(initial);
  return { settings, onChange: (changes) => setSettings((old) => ({ ...old, ...changes })) };
}
