import accessories from '@data/car-wars/wheeled/accessories.json';
import bodies from '@data/car-wars/wheeled/bodies.json';
import chassis from '@data/car-wars/wheeled/chassis.json';
import plants from '@data/car-wars/wheeled/plants.json';
import suspensions from '@data/car-wars/wheeled/suspensions.json';
import tyres from '@data/car-wars/wheeled/tyres.json';
import { customRow, withId } from '@/core/catalogue';
import { lookup, lookupsOver } from '@/games/car-wars/design/catalogue';
import type { Accessory, Plant } from '@/games/car-wars/design/schema';
import type * as Rows from './rows';

// JSON has no literal types. catalogue.test.ts holds the tables to these shapes.
export const BODIES = bodies as Rows.BodyRow[];
export const CHASSIS = chassis as Rows.ChassisRow[];
export const SUSPENSIONS = suspensions as Rows.SuspensionRow[];
export const TYRES = tyres as Rows.TyreRow[];
export const PLANTS = plants as Rows.WheeledPlantRow[];
/** Every accessory and option that only a wheeled vehicle may have. */
export const EQUIPMENT = accessories as Rows.EquipmentRow[];
/** In the order in which they compound. */
export const TYRE_OPTIONS: Rows.EquipmentRow[] = EQUIPMENT.filter(({ fits }) =>
  fits.includes('tyre'),
);

/** A design's flags, each with the part that it buys. */
export const BODYWORK = [
  ['carbonFrame', 'carbon-aluminium-frame'],
  ['streamlined', 'streamlining'],
  ['sloped', 'sloped-armour'],
  ['sixWheels', 'six-wheel-chassis'],
] as const;

const lookups = lookupsOver(PLANTS, EQUIPMENT);
const tyreById = lookup(TYRES, { cost: 0, weight: 0, dp: 0 });

export const plantRow: (part: Plant['part']) => Rows.WheeledPlantRow = lookups.plantRow;
export const accessoryRow: (part: Accessory['part']) => Rows.EquipmentRow = lookups.accessoryRow;

export function suits(body: Rows.BodyRow, { vehicles, onlyOn, notOn }: Rows.Suited): boolean {
  return (
    (vehicles?.includes(body.kind) ?? true) &&
    (onlyOn?.includes(body.id) ?? true) &&
    !notOn?.includes(body.id)
  );
}

export function bodyRow(id: string): Rows.BodyRow {
  return withId(BODIES, id);
}

export function chassisRow(id: Rows.ChassisId): Rows.ChassisRow {
  return withId(CHASSIS, id);
}

export function chassisFor(body: Rows.BodyRow): Rows.ChassisRow[] {
  return CHASSIS.filter((row) => suits(body, row));
}

export function suspensionsFor(body: Rows.BodyRow): Rows.SuspensionRow[] {
  return SUSPENSIONS.filter((row) => suits(body, row));
}

/** Cars and cycles have a row each for the same grade. One that the body cannot take is a car's. */
export function suspensionRow(body: Rows.BodyRow, id: Rows.SuspensionId): Rows.SuspensionRow {
  return suspensionsFor(body).find((row) => row.id === id) ?? withId(SUSPENSIONS, id);
}

export function tyreRow(part: string | Omit<Rows.TyreRow, 'id'>): Rows.TyreRow {
  return typeof part === 'string' ? tyreById(part) : customRow(part);
}

export function tyreOptions({ id }: Rows.TyreRow): Rows.EquipmentRow[] {
  const onPlasticore = ['snow-tyre', 'fireproofing', 'tyre-chains'];
  return TYRE_OPTIONS.filter((option) => id !== 'plasticore' || onPlasticore.includes(option.id));
}

export function takesSidecar({ id }: Rows.BodyRow): boolean {
  return id === 'medium-cycle' || id === 'heavy-cycle';
}
