import type { ReactNode } from 'react';
import { capitalised } from '@/core/format';
import type { Machine } from '@/core/game';
import { DIVISIONS, DOLLARS_PER_DIVISION } from '@/games/car-wars/design/budget';
import { SelectField } from '@/ui/fields/select-field';
import { GAMES, GAMES_BY_RULES, rulesOf } from '../games';

/** The rule set whose designs are matched by cost. */
const PLAYED_IN_DIVISIONS = 'Car Wars';

export interface Filter {
  /** A game's id, the name of a rule set, or empty for all. */
  kind: string;
  division?: number;
}

/** What a design is matched by, which is its first total: dollars, points, Threat Value or tubes. */
export function priceOf({ game, design }: Machine): number {
  return game.totals(design, game.derive(design))[0]?.value ?? 0;
}

function hasDivisions(kind: string): boolean {
  return ['', PLAYED_IN_DIVISIONS].includes(rulesOf(kind) || kind);
}

export function passesFilter({ kind, division }: Filter, game: string, price?: number): boolean {
  const admitted =
    division === undefined ||
    (rulesOf(game) === PLAYED_IN_DIVISIONS &&
      price !== undefined &&
      price <= DOLLARS_PER_DIVISION * division);
  return admitted && ['', game, rulesOf(game)].includes(kind);
}

const slug = (kind: string) => kind.toLowerCase().replaceAll(' ', '-');

export function stockRoute(kind: string, division?: number): string {
  return `/stock/${slug(kind) || 'all'}${division ? `/${division}` : ''}`;
}

/** The filter that a `stockRoute` names. */
export function stockFilter(kind?: string, division?: string): Filter {
  const kinds = GAMES.flatMap(({ id, rules }) => [id, rules]);
  return {
    kind: kinds.find((known) => slug(known) === kind) ?? '',
    division: DIVISIONS.find((known) => String(known) === division),
  };
}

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
  { value: undefined, label: 'Any Division' },
  ...DIVISIONS.map((value) => ({ value, label: `Up to Division ${value}` })),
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
          value={division}
          options={LIMITS}
          onChange={(division) => onChange({ kind, division })}
        />
      )}
    </>
  );
}
