import type { PlantRow, Row } from '@/games/car-wars/design/rows';
import type { RoadBodyRow, Suited } from '@/games/car-wars/kinds/road/rows';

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

export interface WheeledPlantRow extends PlantRow, Suited {}
