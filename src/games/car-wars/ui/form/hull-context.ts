import { createContext, use, useState, type Context } from 'react';
import { capitalised } from '@/core/format';
import type { Body, Catalogue } from '@/games/car-wars/design/body';
import { fieldIn, type HullId } from '@/games/car-wars/design/derive';

/** What a body allows, whatever is put in it. */
export type Fittings = Catalogue &
  Pick<
    Body,
    'name' | 'locations' | 'places' | 'mountPositions' | 'pairsMounts' | 'platingSpace' | 'skill'
  >;

/** Each edit derives a new body. This keeps one until another is chosen, so that cards can be memoised. */
export function useFittings(body: Body): Fittings {
  const [kept, keep] = useState(body);
  if (kept.name !== body.name) keep(body);
  return kept;
}

export interface HullScope {
  id: HullId;
  body: Fittings;
  /** A `data-field` in this hull. */
  fieldOf: (field: string) => string;
  /** "Front armour" or "Sidecar front armour", so that no two controls share a name. */
  titled: (words: string) => string;
  /** "Add weapon" or "Add sidecar weapon". */
  adding: (noun: string) => string;
}

export function hullScope(id: HullId, body: Fittings): HullScope {
  const owned = (words: string) => (id === 'main' ? words : `${id} ${words}`);
  return {
    id,
    body,
    fieldOf: (field) => fieldIn(id, field),
    titled: (words) => capitalised(owned(words)),
    adding: (noun) => `Add ${owned(noun)}`,
  };
}

export const HullContext: Context<HullScope | undefined> = createContext<HullScope | undefined>(
  undefined,
);

/** The hull whose sections these are. */
export function useHull(): HullScope {
  return use(HullContext) as HullScope;
}
