import type { AccessoryRow, PlantRow, Row } from '@/games/car-wars/design/rows';

// The shapes of the tables that every vehicle on tyres draws on.

export const CHASSIS_IDS = ['light', 'standard', 'heavy', 'extra-heavy'] as const;
export const ENDS = ['front', 'back'] as const;

export type ChassisId = (typeof CHASSIS_IDS)[number];
export type End = (typeof ENDS)[number];
/** Which bodies may use a row. */
export interface Suited {
  /** Kinds of body. */
  vehicles?: string[];
  /** Body ids. */
  onlyOn?: string[];
  notOn?: string[];
}

/** Its price is a percentage of the body's, as a suspension's is. */
export interface ChassisRow extends Row, Suited {
  id: ChassisId;
  costPct: number;
  loadPct: number;
}

/** One tyre for a car. */
export interface TyreRow extends Row {
  cost: number;
  weight: number;
  dp: number;
  /** In a truck’s size, where that is not double. */
  truckDp?: number;
}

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
  /** The heaviest trailer that a hitch bears. */
  towLimit?: number;
  /** Spaces of cargo. */
  holds?: number;
  /** It is added to a hitch. */
  onHitch?: boolean;
  /** A vehicle may have more than one. */
  repeats?: boolean;
}

export interface RoadBodyRow extends Row {
  kind: string;
  cost: number;
  weight: number;
  /** Infinity where it has no limit of its own. */
  load: number;
  spaces: number;
  cargoSpaces: number;
  armourCost: number;
  armourWeight: number;
  frontTyres: number;
  backTyres: number;
  /** Capacities. With none, it takes no such mount. */
  maxTurret?: number;
  maxEwp?: number;
  maxRocketPlatform?: number;
  builtInMount?: string;
}

export type TyreSize = 'cycle' | 'car' | 'truck';
