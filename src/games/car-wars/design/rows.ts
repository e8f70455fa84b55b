import type { PartRow } from '@/core/catalogue';
import type { Book, Category, Facing, Layer, MountType } from './terms';

/** The shapes of the tables in data/car-wars. */
export interface Row extends PartRow {
  /** The first, if any, is the usual abbreviation. */
  aliases?: string[];
  book?: Book;
  military?: boolean;
  /** How many sources agree on its figures, where its id cannot say: see sources.json. */
  sources?: number;
}

export interface PartFigures {
  cost: number;
  weight: number;
  spaces: number;
  dp: number;
}

export interface PlantRow extends Row, PartFigures {
  kind: 'electric' | 'gas';
  powerFactors: number;
  mpg?: number;
}

export interface ArmourRow extends Row {
  layer: Layer;
  costFactor: number;
  weightFactor: number;
  fireproof?: boolean;
  laserReflective?: boolean;
}

export interface MountRow extends Row, Omit<PartFigures, 'dp'> {
  type: MountType;
  capacity: number;
  positions: Facing[];
  ownArmour?: boolean;
  mayBeUniversal?: boolean;
  /** It comes with one body and goes on no other. */
  builtIn?: boolean;
}

/** Cost and weight are for the empty weapon. */
export interface WeaponRow extends Row, PartFigures {
  category: Category;
  toHit?: number;
  damage?: string;
  effect?: 'area' | 'burst';
  shots: number;
  defaultAmmo?: string;
  powerPerShot?: number;
  fireModifier?: number;
  burnDuration?: number;
}

/** Cost and weight are for one shot. */
export interface AmmoRow extends Row {
  weapon?: string;
  damage?: string;
  cost: number;
  weight: number;
  fireModifier?: number;
  burnDuration?: number;
  /** It cannot share a magazine with another type. */
  unmixable?: boolean;
}

export type Host =
  | 'vehicle'
  | 'body'
  | 'tyre'
  | 'wheel'
  | 'crew'
  | 'weapon'
  | 'laser'
  | 'ammo'
  | 'mount'
  | 'plant'
  | 'electric-plant'
  | 'gas-engine'
  | 'gas-tank';

export interface AccessoryRow extends Row, PartFigures {
  fits: Host[];
  /** The unit that its figures are for. */
  per: string;
  /** Percentages of its host's base figure. */
  costPct?: number;
  weightPct?: number;
  powerPct?: number;
  toHitBonus?: number;
  /** Dollars for each power factor that it adds. */
  costPerAddedPf?: number;
  requires?: string[];
  excludes?: string[];
  /** For the few that go on one side: where it may go, the usual place first. */
  positions?: Facing[];
  /** It may ride in a cargo area. */
  stowable?: boolean;
  /** It is switched on or opened, so a link can work it. */
  switched?: boolean;
  /** What an option does, for its tick box. The rest are in descriptions.json, which loads later. */
  note?: string;
}

/** A hand weapon's cost and weight are for the empty weapon. */
export interface GearRow extends Row, Pick<PartFigures, 'cost' | 'weight'> {
  category: 'worn' | 'gear' | 'hand-weapon' | 'grenade';
  grenadeEquivalents?: number;
  dp?: number;
  toHit?: number;
  damage?: string;
  shots?: number;
  costPerShot?: number;
  weightPerShot?: number;
}

/** A special round. It weighs what the weapon's standard one does. */
export interface HandAmmoRow extends Omit<AmmoRow, 'weapon' | 'weight'> {
  weapons: string[];
}

/** A clip, stock, scope, pack or fuse. */
export interface HandOptionRow extends Row, Pick<PartFigures, 'cost' | 'weight'> {
  weapons: string[];
  /** Of the empty weapon. */
  weightPct?: number;
  grenadeEquivalents: number;
  /** The same, on the weapons where it differs. */
  bulkOn?: Partial<Record<string, number>>;
  /** The full loads that it holds. */
  loads?: number;
  toHitBonus?: number;
}
