import { counted, mph } from '@/core/format';
import type { Job } from '@/core/job';
import { weightLimit } from '../fit-armour';
import type { VehicleRules } from '../kind';
import { acceleration, SPEED_STEP, topSpeed } from '../performance';
import type { Powered } from '../schema';
import { buildsOf, leastArmour, type Build } from './builds';
import type { Frontier, Refit, Tuning } from './frontier';

/** A budget and a least speed are no part of it: each only hides some of the frontier. */
export interface TuneRequest {
  kind: string;
  design: Powered;
  /** The least, in mph. */
  acceleration?: number;
}

/** What sets a build apart from the present design, a phrase each. */
function refitOf(present: Powered, { design, body, newBody }: Build): Refit {
  const { accessoryRow, plantRow } = body;
  const fittings = ({ plant, tank, accessories }: Powered) => [
    ...plant.options.map((id) => accessoryRow(id).name),
    ...accessories.map(({ part }) => accessoryRow(part).name),
    ...(tank ? [`${tank.gallons}-gallon tank`] : []),
  ];
  const [before, after] = [fittings(present), fittings(design)];
  const changes = [
    newBody !== undefined && newBody,
    design.plant.part !== present.plant.part && plantRow(design.plant.part).name.toLowerCase(),
    ...after.map((name) => !before.includes(name) && `add ${name.toLowerCase()}`),
    ...before.map((name) => !after.includes(name) && `drop ${name.toLowerCase()}`),
  ].filter((change) => change !== false);
  return { design, changes };
}

/** For each amount of armour and each top speed, the cheapest legal tuning. */
function cheapestTunings(builds: readonly Build[], request: TuneRequest, leastPoints: number) {
  const table: (Tuning | undefined)[][] = [];
  // Cheapest first, so that most builds never get into the table and need no checking.
  for (const build of builds.filter(({ fits }) => fits).sort((a, b) => a.cost - b.cost)) {
    const { drive } = build;
    const heaviest = Math.min(build.weight + build.spareLoad, weightLimit(drive, request));
    let refit: Refit | undefined;
    for (let points = leastPoints; ; points++) {
      const price = build.armourPrice(points);
      if (!price || build.weight + price.weight > heaviest) break;
      const cost = build.cost + price.cost;
      const weight = build.weight + price.weight;
      const speed = topSpeed(drive, weight);
      const row = (table[points] ??= []);
      if (cost >= (row[speed / SPEED_STEP]?.cost ?? Infinity)) continue;
      if (build.faults().length > 0) break;
      refit ??= refitOf(request.design, build);
      const performance = { topSpeed: speed, acceleration: acceleration(drive, weight) };
      row[speed / SPEED_STEP] = { refit, points, cost, weight, ...performance };
    }
  }
  return table;
}

/** Those that nothing beats on cost, armour and top speed, most armour first. */
function unbeaten(table: readonly (Tuning | undefined)[][]): Tuning[] {
  const tunings: Tuning[] = [];
  /** By speed: the least cost so far, among tunings with at least this much armour. */
  const least: number[] = [];
  for (const row of table.filter(Boolean).reverse()) {
    let toBeat = Infinity;
    for (let step = Math.max(row.length, least.length) - 1; step >= 0; step--) {
      toBeat = Math.min(toBeat, least[step] ?? Infinity);
      const tuning = row[step];
      if (!tuning || tuning.cost >= toBeat) continue;
      tunings.push(tuning);
      toBeat = least[step] = tuning.cost;
    }
  }
  return tunings;
}

function whyNoneIsLegal(builds: readonly Build[]): string {
  const nearest = builds
    .toSorted((a, b) => b.spareSpaces - a.spareSpaces)
    .reduce((best, next) => (next.faults().length < best.faults().length ? next : best));
  const { field, noun } = nearest.body;
  const faults = nearest.faults();
  const reason =
    faults.length > 0
      ? `The nearest still has ${counted(faults.length, 'error')}. ${faults.join(' ')}`
      : 'It is too heavy even with no armour.';
  return `No ${field} and plant make this ${noun} legal. ${reason}`;
}

/** Tries every body, plant and amount of armour for a design of any of these kinds. */
export function tuneJob(kinds: Readonly<Record<string, VehicleRules>>): Job<TuneRequest, Frontier> {
  return function* (request) {
    const { design, acceleration: least } = request;
    const rules = kinds[request.kind] as VehicleRules<Powered>;
    const leastPoints = leastArmour(rules, design);
    const barest = leastPoints ? 'with the least armour that its parts need' : 'with no armour';
    const choices = rules.bodyChoices(design);
    const buildsOn = buildsOf(rules, design);
    const builds: Build[] = [];
    for (const [index, choice] of choices.entries()) {
      // The frontier is as much work again.
      yield { done: index / choices.length / 2, result: { tunings: [], barest } };
      builds.push(...buildsOn(choice));
    }
    const tunings = unbeaten(cheapestTunings(builds, request, leastPoints));
    if (tunings.length > 0) return { tunings, barest };

    const slower = least && cheapestTunings(builds, { ...request, acceleration: 0 }, leastPoints);
    const limit =
      slower && unbeaten(slower).length > 0
        ? `Acceleration is the limit: no plant that fits gives ${mph(least)}, even ${barest}.`
        : whyNoneIsLegal(builds);
    return { tunings, barest, limit };
  };
}
