import truckAccessories from '@data/car-wars/oversized/accessories.json';
import accessories from '@data/car-wars/wheeled/accessories.json';
import chassis from '@data/car-wars/wheeled/chassis.json';
import tyres from '@data/car-wars/wheeled/tyres.json';
import { withId } from '@/core/catalogue';
import type { Price } from '@/games/car-wars/design/body';
import { ACCESSORIES, BLANK_ACCESSORY, boughtFor, lookup } from '@/games/car-wars/design/catalogue';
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
  /** On a flatbed, whose decks take the figures above: what a point costs on its box. */
  box?: Price;
}

export type TyreSize = 'cycle' | 'car' | 'truck';

// JSON has no literal types. Each kind's catalogue.test.ts holds the tables to these shapes.
export const CHASSIS = chassis as ChassisRow[];
export const TYRES = tyres as TyreRow[];
/** Every accessory and option that only a vehicle on tyres may have. */
export const EQUIPMENT = [...accessories, ...truckAccessories] as EquipmentRow[];
/** In the order in which they compound. */
export const TYRE_OPTIONS: EquipmentRow[] = boughtFor(EQUIPMENT, 'tyre');

/** A design's flags, each with the part that it buys. */
export const BODYWORK = [
  ['carbonFrame', 'carbon-aluminium-frame'],
  ['streamlined', 'streamlining'],
  ['sloped', 'sloped-armour'],
] as const;

export const tyreRow = lookup(TYRES, { cost: 0, weight: 0, dp: 0 });
export const accessoryRow = lookup<EquipmentRow>([...ACCESSORIES, ...EQUIPMENT], BLANK_ACCESSORY);

export function suits(body: RoadBodyRow, { vehicles, onlyOn, notOn }: Suited): boolean {
  return (
    (vehicles?.includes(body.kind) ?? true) &&
    (onlyOn?.includes(body.id) ?? true) &&
    !notOn?.includes(body.id)
  );
}

export function chassisRow(id: ChassisId): ChassisRow {
  return withId(CHASSIS, id);
}

export function tyreOptions({ id }: TyreRow, size: TyreSize): EquipmentRow[] {
  const barred = [
    ...(id === 'plasticore' ? ['steelbelting', ...(size === 'truck' ? ['fireproofing'] : [])] : []),
    ...(id === 'plasticore' || size === 'truck' ? ['radial', 'off-road', 'racing-slick'] : []),
  ];
  return TYRE_OPTIONS.filter((option) => !barred.includes(option.id));
}
