import { dollars, mph, signed } from '@/core/format';
import type { Body, Price } from '../body';
import type { Goals } from '../fit-armour';
import type { VehicleRules } from '../kind';
import { armourPoints } from '../armour';
import type { Powered } from '../schema';
import { addPoints, armourOrder, evenSides, stripped } from '../spread';

/** A design on another body or plant, still in its present armour. */
export interface Refit {
  design: Powered;
  /** A phrase each. */
  changes: string[];
}

/** A refit with so many points of armour. */
export interface Tuning extends Price {
  refit: Refit;
  points: number;
  topSpeed: number;
  acceleration: number;
}

export interface Frontier {
  /** The legal tunings that nothing beats on cost, armour and top speed, most armour first. */
  tunings: Tuning[];
  /** How little armour one may have: "with no armour". */
  barest: string;
  /** Why there are none. */
  limit?: string;
}

export function withinGoals({ tunings }: Frontier, goals: Goals): Tuning[] {
  const { budget = Infinity, topSpeed: least = 0 } = goals;
  return tunings.filter(({ cost, topSpeed }) => cost <= budget && topSpeed >= least);
}

/** Why no tuning is within the goals. Tune leaves most parts alone, so it speaks only of its own. */
export function limitOf(frontier: Frontier, { topSpeed }: Goals): string {
  const { tunings, barest, limit } = frontier;
  if (limit) return limit;
  const costs = withinGoals(frontier, { topSpeed }).map(({ cost }) => cost);
  if (costs.length > 0)
    return `The budget is the limit: the cheapest tuning with that speed and acceleration costs ${dollars(Math.min(...costs))}, ${barest}.`;
  const fastest = Math.max(...tunings.map((tuning) => tuning.topSpeed));
  return `Top speed is the limit: the fastest tuning does ${mph(fastest)}, ${barest}.`;
}

/** Of a frontier, those that only a slower tuning beats on armour: slowest first. */
export function toughest(tunings: readonly Tuning[]): Tuning[] {
  let fastest = 0;
  return tunings.filter(({ topSpeed }) => topSpeed > fastest && (fastest = topSpeed));
}

/** What a tuning would change, a phrase each. */
export function changesOf({ refit, points }: Tuning): string[] {
  const more = points - armourPoints(refit.design.armour);
  return more === 0 ? refit.changes : [...refit.changes, `${signed(more)} armour`];
}

/** The design with so many points of armour, in its present types and proportions. */
export function armoured(design: Powered, body: Body, points: number): Powered {
  const armour = stripped(design.armour);
  let left = points;
  for (const { layer, location } of armourOrder(design.armour, body)) {
    if (left-- === 0) break;
    addPoints(armour, { layer, location });
  }
  return { ...design, armour: evenSides(armour, design.armour, body) };
}

export function tuned(
  rules: VehicleRules<Powered>,
  { refit: { design }, points }: Tuning,
): Powered {
  return armoured(design, rules.derive(design).body, points);
}
