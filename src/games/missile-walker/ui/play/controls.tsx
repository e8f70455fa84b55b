import type { ReactNode } from 'react';
import { signed } from '@/core/format';
import { range } from '@/core/numbers';
import { CheckField } from '@/ui/fields/check-field';
import { SelectField } from '@/ui/fields/select-field';
import { Track } from '@/ui/play/track';
import { MOST_ACTIONS, playLimits, type State } from '../../rules/play/state';
import { multiActionPenalty } from '../../rules/traits';
import type { ScreenProps } from './props';

type KeyOf<Value> = { [Key in keyof State]: State[Key] extends Value ? Key : never }[keyof State];

interface StateControlProps<Value> {
  play: ScreenProps;
  of: KeyOf<Value>;
  label: string;
  hint?: string;
}

/** A number of the state, set by hand. */
export function StateTrack(
  props: StateControlProps<number> & { max?: number; full?: number },
): ReactNode {
  const { play, of, max = playLimits.count.max, ...track } = props;
  return (
    <Track
      {...track}
      max={max}
      value={play.state[of]}
      onChange={(value, line) => play.adjust(line, (draft) => (draft[of] = value))}
    />
  );
}

export function StateCheck({ play, of, label, hint }: StateControlProps<boolean>): ReactNode {
  return (
    <CheckField
      label={label}
      hint={hint}
      checked={play.state[of]}
      onChange={(on) => play.adjust(`${label}: ${on ? 'yes' : 'no'}`, (draft) => (draft[of] = on))}
    />
  );
}

const ACTION_OPTIONS = range(1, MOST_ACTIONS).map((value) => ({
  value,
  label: value > 1 ? `${value}, at ${signed(multiActionPenalty(value))}` : '1',
}));

export function MultiActionField(props: {
  label: string;
  hint?: string;
  value: number;
  onChange: (actions: number) => void;
}): ReactNode {
  return <SelectField options={ACTION_OPTIONS} {...props} />;
}

export function Pairs({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-2 items-start gap-3">{children}</div>;
}

export function Buttons({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap gap-2">{children}</div>;
}
