import type { AccessoryRow, PlantRow, Row } from '@/games/car-wars/design/rows';

// The shapes of the tables in data/car-wars/wheeled.

export const CHASSIS_IDS = ['light', 'standard', 'heavy', 'extra-heavy'] as const;
export const SUSPENSION_IDS = ['light', 'improved', 'heavy', 'off-road', 'racing'] as const;
export const ENDS = ['front', 'back'] as const;

export type ChassisId = (typeof CHASSIS_IDS)[number];
export type SuspensionId = (typeof SUSPENSION_IDS)[number];
export type End = (typeof ENDS)[number];
export type BodyKind = 'car' | 'race-car' | 'cycle' | 'sidecar' | 'trike' | 'reversed-trike';

/** Which bodies may use a row. */
export interface Suited {
  vehicles?: BodyKind[];
  /** Body ids. */
  onlyOn?: string[];
  notOn?: string[];
}

export interface BodyRow extends Row {
  kind: BodyKind;
  cost: number;
  weight: number;
  load: number;
  spaces: number;
  cargoSpaces: number;
  armourCost: number;
  armourWeight: number;
  frontTyres: number;
  backTyres: number;
  sixWheels: 'no' | 'optional' | 'required-if-extra-heavy';
  /** Added to the suspension's, but only above `hcOverWeight` where that is given. */
  hc: number;
  hcOverWeight?: number;
  /** Capacities. With none, it takes no such mount. */
  maxTurret?: number;
  maxEwp?: number;
  maxRocketPlatform?: number;
  builtInMount?: string;
}

/** Its price is a percentage of the body's, as a suspension's is. */
export interface ChassisRow extends Row, Suited {
  id: ChassisId;
  costPct: number;
  loadPct: number;
}

export interface SuspensionRow extends Row, Suited {
  id: SuspensionId;
  costPct: number;
  hc: number;
}

/** One tyre for a car. */
export interface TyreRow extends Row {
  cost: number;
  weight: number;
  dp: number;
}

export interface WheeledPlantRow extends PlantRow, Suited {}

export interface EquipmentRow extends AccessoryRow, Suited {
  /** Priced as so many points of the body's armour. */
  costPoints?: number;
  weightPoints?: number;
  /** Whose factors multiply its figures: a type worn, the metal worn, any plastic, or none. */
  armourType?: 'matching' | 'metal' | 'chosen' | 'plain';
  /** Of one piece. */
  maxWeight?: number;
  hc?: number;
  speedPct?: number;
  acceleration?: number;
  needsPlant?: PlantRow['kind'];
  /** Spaces of cargo. */
  holds?: number;
  /** A vehicle may have more than one. */
  repeats?: boolean;
}
