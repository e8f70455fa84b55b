import { createContext, use, type Context } from 'react';
import { capitalised } from '@/core/format';
import type { Body } from '@/games/car-wars/design/body';
import { fieldIn, wordsIn, type HullId } from '@/games/car-wars/design/derive';

export interface HullScope {
  id: HullId;
  body: Body;
  /** A `data-field` in this hull. */
  fieldOf: (field: string) => string;
  /** "Front armour", after its name in any hull but the main one, so that no two controls share a name. */
  titled: (words: string) => string;
  /** "Add weapon", likewise. */
  adding: (noun: string) => string;
}

export function hullScope(id: HullId, body: Body): HullScope {
  return {
    id,
    body,
    fieldOf: (field) => fieldIn(id, field),
    titled: (words) => capitalised(wordsIn(id, words)),
    adding: (noun) => `Add ${wordsIn(id, noun)}`,
  };
}

export const HullContext: Context<HullScope | undefined> = createContext<HullScope | undefined>(
  undefined,
);

/** The hull whose sections these are. */
export function useHull(): HullScope {
  return use(HullContext) as HullScope;
}
