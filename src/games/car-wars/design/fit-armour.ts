import { edited } from '@/core/findings';
import { hullOf, type VehicleFigures } from './derive';
import { heaviestForAcceleration, heaviestForSpeed, type Drive } from './performance';
import type { Vehicle } from './schema';
import { mostArmour, type SpreadOptions } from './spread';

/** What a design must keep to, besides the rules. */
export interface Goals {
  budget?: number;
  topSpeed?: number;
  acceleration?: number;
}

export type FitOptions = Goals & SpreadOptions;

/** The most that a vehicle may weigh under these goals. One that cannot move is never legal, unless it is towed. */
export function weightLimit(drive: Drive, goals: Goals): number {
  if (drive.steps.length === 0) return Infinity;
  return Math.min(
    heaviestForSpeed(drive, goals.topSpeed ?? 0),
    heaviestForAcceleration(drive, goals.acceleration ?? 0),
  );
}

/** A tool's own budget may be lower than the design's, but never higher. */
export function budgetWithin({ budget }: Vehicle, asked?: number): number | undefined {
  return budget === undefined ? asked : Math.min(budget, asked ?? budget);
}

/** The design with the most armour that the limits allow, or undefined if they are passed even with none. */
export function fitArmour<Design extends Vehicle>(
  design: Design,
  figures: VehicleFigures,
  options: FitOptions = {},
): Design | undefined {
  const cost = budgetWithin(design, options.budget) ?? Infinity;
  const fitted = mostArmour(
    figures,
    { cost, weight: weightLimit(figures.drive, options) },
    options,
  );
  return (
    fitted &&
    edited(design, (draft) => {
      for (const [id, armour] of fitted) hullOf(draft, id).armour = armour;
    })
  );
}
