import bodies from '@data/car-wars/wheeled/bodies.json';
import plants from '@data/car-wars/wheeled/plants.json';
import suspensions from '@data/car-wars/wheeled/suspensions.json';
import { withId } from '@/core/catalogue';
import { BLANK_PLANT, lookup } from '@/games/car-wars/design/catalogue';
import type { PlantRow, Row } from '@/games/car-wars/design/rows';
import {
  CHASSIS,
  suits,
  type ChassisRow,
  type RoadBodyRow,
  type Suited,
} from '@/games/car-wars/kinds/road/catalogue';

// The shapes of the tables in data/car-wars/wheeled.

export const SUSPENSION_IDS = ['light', 'improved', 'heavy', 'off-road', 'racing'] as const;

export type SuspensionId = (typeof SUSPENSION_IDS)[number];
export type BodyKind = 'car' | 'race-car' | 'cycle' | 'sidecar' | 'trike' | 'reversed-trike';

export interface BodyRow extends RoadBodyRow {
  kind: BodyKind;
  sixWheels: 'no' | 'optional' | 'required-if-extra-heavy';
  /** Added to the suspension's, but only above `hcOverWeight` where that is given. */
  hc: number;
  hcOverWeight?: number;
}

export interface SuspensionRow extends Row, Suited {
  id: SuspensionId;
  costPct: number;
  hc: number;
}

// JSON has no literal types. catalogue.test.ts holds the tables to these shapes.
export const BODIES = bodies as BodyRow[];
export const SUSPENSIONS = suspensions as SuspensionRow[];
export const PLANTS = plants as (PlantRow & Suited)[];

export const plantRow = lookup(PLANTS, BLANK_PLANT);

export function bodyRow(id: string): BodyRow {
  return withId(BODIES, id);
}

export function chassisFor(body: BodyRow): ChassisRow[] {
  return CHASSIS.filter((row) => suits(body, row));
}

export function suspensionsFor(body: BodyRow): SuspensionRow[] {
  return SUSPENSIONS.filter((row) => suits(body, row));
}

/** Cars and cycles have a row each for the same grade. One that the body cannot take is a car's. */
export function suspensionRow(body: BodyRow, id: SuspensionId): SuspensionRow {
  return suspensionsFor(body).find((row) => row.id === id) ?? withId(SUSPENSIONS, id);
}

export function takesSidecar({ id }: BodyRow): boolean {
  return id === 'medium-cycle' || id === 'heavy-cycle';
}
