import { floorTo, sumBy, toHundredths } from '@/core/numbers';
import type { Catalogue } from './body';
import type { Plant } from './schema';

export const SPEED_STEP = 2.5;

export interface AccelerationStep {
  mph: number;
  /** The most weight that one power factor moves at this rate. */
  pounds: number;
}

/** How a vehicle moves, whatever it weighs. */
export interface Drive {
  powerFactors: number;
  /** The top speed that it would near if it weighed nothing. */
  speedFactor: number;
  /** What streamlining, pods and the like add, as a percentage. */
  speedPct: number;
  /** Taken off last, in mph. */
  speedLoss: number;
  /** Best first. Too heavy for the last, it cannot move. */
  steps: readonly AccelerationStep[];
  /** The acceleration that takes the place of its step's, once it has reached a speed. */
  underWay?: { from: number; mph: number };
}

/** That of a vehicle which is towed. */
export const NO_DRIVE: Drive = {
  powerFactors: 0,
  speedFactor: 0,
  speedPct: 0,
  speedLoss: 0,
  steps: [],
};

/** The options' percentages add; they never compound. */
export function powerBonus(catalogue: Catalogue, { options }: Plant): number {
  return sumBy(options, (id) => catalogue.accessoryRow(id).powerPct ?? 0);
}

export function powerFactorsOf(catalogue: Catalogue, plant: Plant): number {
  return toHundredths(
    catalogue.plantRow(plant.part).powerFactors * (1 + powerBonus(catalogue, plant) / 100),
  );
}

export function acceleration({ powerFactors, steps }: Drive, weight: number): number {
  return steps.find(({ pounds }) => weight <= powerFactors * pounds)?.mph ?? 0;
}

function fastest({ speedFactor, speedPct }: Drive): number {
  return speedFactor * (1 + speedPct / 100);
}

export function unroundedSpeed(drive: Drive, weight: number): number {
  return (fastest(drive) * drive.powerFactors) / (drive.powerFactors + weight);
}

/** Rounded down to 2.5 mph, as for every Car Wars vehicle. */
export function topSpeed(drive: Drive, weight: number): number {
  if (acceleration(drive, weight) === 0) return 0;
  return Math.max(0, floorTo(SPEED_STEP, unroundedSpeed(drive, weight)) - drive.speedLoss);
}

/** The most that it can weigh and still accelerate at this rate; given 0, and still move. */
export function heaviestForAcceleration({ powerFactors, steps }: Drive, least: number): number {
  return floorTo(1, powerFactors * (steps.findLast(({ mph }) => mph >= least)?.pounds ?? 0));
}

/** The most that it can weigh and still reach this speed. */
export function heaviestForSpeed(drive: Drive, least: number): number {
  if (least <= 0) return Infinity;
  const speed = Math.ceil(least / SPEED_STEP) * SPEED_STEP + drive.speedLoss;
  return Math.min(
    floorTo(1, (fastest(drive) * drive.powerFactors) / speed - drive.powerFactors),
    heaviestForAcceleration(drive, 0),
  );
}
