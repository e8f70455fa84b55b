import type { ReactNode } from 'react';
import { signed } from '@/core/format';
import { range } from '@/core/numbers';
import { SelectField } from '@/ui/fields/select-field';
import { MOST_ACTIONS } from '../../rules/play/state';
import { multiActionPenalty } from '../../rules/traits';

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

export function Buttons({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap gap-2">{children}</div>;
}
