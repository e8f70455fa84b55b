import { weightLimit, type Goals } from '../fit-armour';
import { SPEED_STEP, topSpeed } from '../performance';
import type { Vehicle } from '../schema';
import { armoured, type Build } from './builds';

/** A build with so many points of armour. */
export interface Tuning {
  build: Build;
  points: number;
  cost: number;
  weight: number;
  topSpeed: number;
}

/** For each amount of armour and each top speed, the cheapest tuning that meets the goals. */
function cheapestTunings(builds: readonly Build[], goals: Goals) {
  const table: (Tuning | undefined)[][] = [];
  // Cheapest first, so that most builds never get into the table and need no checking.
  for (const build of builds.filter(({ fits }) => fits).sort((a, b) => a.cost - b.cost)) {
    const { drive } = build;
    const heaviest = Math.min(build.weight + build.spareLoad, weightLimit(drive, goals));
    for (const [points, price] of build.armourPrices.entries()) {
      const cost = build.cost + price.cost;
      const weight = build.weight + price.weight;
      if (weight > heaviest || cost > (goals.budget ?? Infinity)) break;
      const speed = topSpeed(drive, weight);
      const row = (table[points] ??= []);
      if (points < build.leastPoints) continue;
      if (cost >= (row[speed / SPEED_STEP]?.cost ?? Infinity)) continue;
      if (build.faults().length > 0) break;
      row[speed / SPEED_STEP] = { build, points, cost, weight, topSpeed: speed };
    }
  }
  return table;
}

/** The legal tunings that nothing beats on cost, armour and top speed, most armour first. */
export function frontier(builds: readonly Build[], goals: Goals): Tuning[] {
  const unbeaten: Tuning[] = [];
  /** By speed: the least cost so far, among tunings with at least this much armour. */
  const least: number[] = [];
  for (const row of cheapestTunings(builds, goals).toReversed()) {
    let toBeat = Infinity;
    for (let step = Math.max(row.length, least.length) - 1; step >= 0; step--) {
      toBeat = Math.min(toBeat, least[step] ?? Infinity);
      const tuning = row[step];
      if (!tuning || tuning.cost >= toBeat) continue;
      unbeaten.push(tuning);
      toBeat = least[step] = tuning.cost;
    }
  }
  return unbeaten;
}

export function tuned({ build, points }: Pick<Tuning, 'build' | 'points'>): Vehicle {
  return armoured(build.design, build.body, points);
}

/** Of a frontier, those that only a slower tuning beats on armour: slowest first. */
export function toughest(tunings: readonly Tuning[]): Tuning[] {
  let fastest = 0;
  return tunings.filter(({ topSpeed }) => topSpeed > fastest && (fastest = topSpeed));
}
