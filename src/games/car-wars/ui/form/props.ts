import { createContext, use, useMemo } from 'react';
import { capitalised } from '@/core/format';
import { useLatest } from '@/ui/use-kept';
import type { Edit, FormProps, ToolsProps } from '@/ui/workshop';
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
import type {
  Armament,
  CrewMember,
  Hull,
  Mount,
  Vehicle,
  Weapon,
} from '@/games/car-wars/design/schema';

export interface VehicleProps<Design extends Vehicle = Vehicle> extends FormProps<
  Design,
  VehicleFigures
> {
  rules: VehicleRules<Design>;
}

export interface ToolDialogProps extends ToolsProps<VehicleProps> {
  onClose: () => void;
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

export interface HullProps extends VehicleProps {
  id: HullId;
  /** For the picker: the parts that only this kind of vehicle has. */
  loadSignposts?: () => Promise<readonly Signpost[]>;
}

/** What a picker is opened to buy. */
export type Wanted =
  | { part: 'accessory' }
  | { part: 'mount' }
  | { part: 'weapon'; mount?: Mount }
  | { part: 'ammo'; weapon: Weapon }
  | { part: 'gear'; member: CrewMember };

interface HullScope {
  id: HullId;
  body: Body;
  edit: Edit<Hull>;
  /** Only a picker that opens asks for the design, so no button renders again when it changes. */
  form: () => HullProps;
  /** A `data-field` in this hull. */
  fieldOf: (field: string) => string;
  /** "Front armour", after its name in any hull but the main one, so that no two controls share a name. */
  titled: (words: string) => string;
  /** "Add weapon", likewise. */
  adding: (noun: string) => string;
}

/** It stays the same for as long as the body does. */
export function useHullScope(props: HullProps, body: Body): HullScope {
  const { id } = props;
  const form = useLatest(props);
  return useMemo(
    () => ({
      id,
      body,
      edit: (recipe) => form().edit((draft) => recipe(hullOf(draft, id))),
      form,
      fieldOf: (field) => fieldIn(id, field),
      titled: (words) => capitalised(wordsIn(id, words)),
      adding: (noun) => `Add ${wordsIn(id, noun)}`,
    }),
    [id, body, form],
  );
}

export const HullContext = createContext<HullScope | undefined>(undefined);

/** The hull whose sections these are. */
export function useHull(): HullScope {
  return use(HullContext) as HullScope;
}
