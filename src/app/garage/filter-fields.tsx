import type { ReactNode } from 'react';
import { capitalised } from '@/core/format';
import { SelectField } from '@/ui/fields/select-field';
import { DIVISIONS } from '@/games/car-wars/design/budget';
import { GAMES_BY_RULES } from '../games';
import { hasDivisions, type Filter } from './filter';

const KINDS = [
  { value: '', label: 'Every kind' },
  ...[...GAMES_BY_RULES].flatMap(([rules, games]) => [
    { value: rules, label: rules },
    ...(games.length > 1 ? games : []).map(({ id, noun }) => ({
      value: id,
      label: `\u2003${capitalised(noun)}s`,
    })),
  ]),
];

const LIMITS = [
  { value: '', label: 'Any Division' },
  ...DIVISIONS.map((division) => ({
    value: String(division),
    label: `Up to Division ${division}`,
  })),
];

interface FilterFieldsProps {
  filter: Filter;
  onChange: (filter: Filter) => void;
}

export function FilterFields({ filter, onChange }: FilterFieldsProps): ReactNode {
  const { kind, division } = filter;
  return (
    <>
      <SelectField
        label="Kind"
        hideLabel
        value={kind}
        options={KINDS}
        onChange={(kind) => onChange({ kind, division: hasDivisions(kind) ? division : undefined })}
      />
      {hasDivisions(kind) && (
        <SelectField
          label="Division"
          hideLabel
          value={String(division ?? '')}
          options={LIMITS}
          onChange={(chosen) => onChange({ kind, division: Number(chosen) || undefined })}
        />
      )}
    </>
  );
}
