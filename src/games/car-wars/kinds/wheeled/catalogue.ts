import bodies from '@data/car-wars/wheeled/bodies.json';
import plants from '@data/car-wars/wheeled/plants.json';
import suspensions from '@data/car-wars/wheeled/suspensions.json';
import { withId } from '@/core/catalogue';
import { lookupsOver } from '@/games/car-wars/design/catalogue';
import type { Plant } from '@/games/car-wars/design/schema';
import { CHASSIS, suits } from '@/games/car-wars/kinds/road/catalogue';
import type { ChassisRow } from '@/games/car-wars/kinds/road/rows';
import type * as Rows from './rows';

// JSON has no literal types. catalogue.test.ts holds the tables to these shapes.
export const BODIES = bodies as Rows.BodyRow[];
export const SUSPENSIONS = suspensions as Rows.SuspensionRow[];
export const PLANTS = plants as Rows.WheeledPlantRow[];

export const plantRow: (part: Plant['part']) => Rows.WheeledPlantRow = lookupsOver(
  PLANTS,
  [],
).plantRow;

export function bodyRow(id: string): Rows.BodyRow {
  return withId(BODIES, id);
}

export function chassisFor(body: Rows.BodyRow): ChassisRow[] {
  return CHASSIS.filter((row) => suits(body, row));
}

export function suspensionsFor(body: Rows.BodyRow): Rows.SuspensionRow[] {
  return SUSPENSIONS.filter((row) => suits(body, row));
}

/** Cars and cycles have a row each for the same grade. One that the body cannot take is a car's. */
export function suspensionRow(body: Rows.BodyRow, id: Rows.SuspensionId): Rows.SuspensionRow {
  return suspensionsFor(body).find((row) => row.id === id) ?? withId(SUSPENSIONS, id);
}

export function takesSidecar({ id }: Rows.BodyRow): boolean {
  return id === 'medium-cycle' || id === 'heavy-cycle';
}
