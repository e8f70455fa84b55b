import { createContext, use } from 'react';
import { capitalised } from '@/core/format';
import { within, type Edit, type FormProps } from '@/ui/workshop';
import type { Body } from '@/games/car-wars/design/body';
import {
  fieldIn,
  hullOf,
  wordsIn,
  type HullId,
  type VehicleFigures,
} from '@/games/car-wars/design/derive';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import type { Row } from '@/games/car-wars/design/rows';
import type { Armament, Hull, Vehicle } from '@/games/car-wars/design/schema';

export interface VehicleProps<Design extends Vehicle = Vehicle> extends FormProps<
  Design,
  VehicleFigures
> {
  rules: VehicleRules<Design>;
}

/** Cards take this slice and not the design, so that typing armour does not render them again. */
export interface ArmamentProps {
  armament: Armament;
}

/** Parts, and where in the form they are bought. */
export interface Signpost {
  rows: readonly Row[];
  where: string;
}

/** What a picker needs in order to try each part on the design. */
export interface Shop extends VehicleProps {
  id: HullId;
  /** For the parts that only this kind of vehicle has. */
  signposts?: readonly Signpost[];
}

interface HullScope {
  id: HullId;
  body: Body;
  edit: Edit<Hull>;
  /** Only a picker that opens asks for the design, so no button renders again when it changes. */
  shop: () => Shop;
  /** A `data-field` in this hull. */
  fieldOf: (field: string) => string;
  /** "Front armour", after its name in any hull but the main one, so that no two controls share a name. */
  titled: (words: string) => string;
  /** "Add weapon", likewise. */
  adding: (noun: string) => string;
}

export function hullScope(id: HullId, body: Body, shop: () => Shop): HullScope {
  return {
    id,
    body,
    edit: (recipe) => within(shop().edit, (draft) => hullOf(draft, id))(recipe),
    shop,
    fieldOf: (field) => fieldIn(id, field),
    titled: (words) => capitalised(wordsIn(id, words)),
    adding: (noun) => `Add ${wordsIn(id, noun)}`,
  };
}

export const HullContext = createContext<HullScope | undefined>(undefined);

/** The hull whose sections these are. */
export function useHull(): HullScope {
  return use(HullContext) as HullScope;
}
