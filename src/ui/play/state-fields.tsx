import type { ReactNode } from 'react';
import { yesOrNo } from '@/core/format';
import { CheckField } from '../fields/check-field';
import type { PlayProps } from './kit';
import { Track } from './track';

type KeyOf<State, Value> = {
  [Key in keyof State]-?: State[Key] extends Value ? Key : never;
}[keyof State];

interface StateFieldProps<State, Value> {
  play: Pick<PlayProps<unknown, State, never>, 'state' | 'adjust'>;
  of: KeyOf<State, Value>;
  label: string;
  hint?: string;
}

interface StateTrackProps<State> extends StateFieldProps<State, number> {
  limits: { min: number; max: number };
  full?: number;
}

/** One number of the state, set by hand. */
export function StateTrack<State>({
  play,
  of,
  limits,
  ...track
}: StateTrackProps<State>): ReactNode {
  return (
    <Track
      {...track}
      value={play.state[of] as number}
      min={limits.min}
      max={limits.max}
      onChange={(value, line) => play.adjust(line, (draft) => ((draft[of] as number) = value))}
    />
  );
}

export function StateCheck<State>({
  play,
  of,
  label,
  hint,
}: StateFieldProps<State, boolean>): ReactNode {
  return (
    <CheckField
      label={label}
      hint={hint}
      checked={play.state[of] as boolean}
      onChange={(on) =>
        play.adjust(`${label}: ${yesOrNo(on)}`, (draft) => ((draft[of] as boolean) = on))
      }
    />
  );
}
