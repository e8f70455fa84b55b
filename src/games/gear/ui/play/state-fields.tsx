import type { ComponentProps, ReactNode } from 'react';
import type { NumberSchema } from '@/core/schema';
import { CheckField } from '@/ui/fields/check-field';
import { Track } from '@/ui/play/track';
import type { GearState } from '../../rules/play/state';
import type { GearPlayProps } from './props';

type KeysOf<Value> = {
  [Key in keyof GearState]-?: GearState[Key] extends Value ? Key : never;
}[keyof GearState];

interface StateTrackProps extends Pick<ComponentProps<typeof Track>, 'label' | 'full' | 'hint'> {
  play: GearPlayProps;
  of: KeysOf<number>;
  limits: NumberSchema;
}

/** One number of the state, set by hand. */
export function StateTrack({ play, of, limits, ...track }: StateTrackProps): ReactNode {
  return (
    <Track
      {...track}
      value={play.state[of]}
      min={limits.min}
      max={limits.max}
      onChange={(value, line) => play.adjust(line, (draft) => (draft[of] = value))}
    />
  );
}

interface StateCheckProps {
  play: GearPlayProps;
  of: KeysOf<boolean>;
  label: string;
  hint?: string;
}

export function StateCheck({ play, of, label, hint }: StateCheckProps): ReactNode {
  return (
    <CheckField
      label={label}
      hint={hint}
      checked={play.state[of]}
      onChange={(on) => play.adjust(`${label}: ${on ? 'yes' : 'no'}`, (draft) => (draft[of] = on))}
    />
  );
}
