import { edited, errorsIn, type Finding } from '@/core/findings';
import { counted, mph } from '@/core/format';
import type { Job } from '@/core/job';
import { range, toHundredths } from '@/core/numbers';
import type { Body, Price } from '../body';
import { lacksLaserBattery } from '../checks/vehicle';
import { hullOf, weightOn, type VehicleFigures } from '../derive';
import { addAccessory, setPlant } from '../edits';
import { weightLimit } from '../fit-armour';
import type { BodyChoice, VehicleRules } from '../kind';
import { armourPoints } from '../armour';
import { PLANT_OPTIONS } from '../options';
import { acceleration, SPEED_STEP, topSpeed, type Drive } from '../performance';
import type { Armour, Plant, Powered } from '../schema';
import { addPoints, armourOrder, stripped } from '../spread';
import { armoured, type Frontier, type Refit, type Tuning } from './frontier';

/** The same crew, weapons and accessories on some body and plant. Its price leaves out the armour. */
interface Build extends Price {
  /** With the present armour, which some checks ask about. */
  design: Powered;
  body: Body;
  drive: Drive;
  /** Its body, as it stands in a sentence, unless that is the present one. */
  newBody?: string;
  /** For so many points in the present types and proportions, if the body has places for them. */
  armourPrice: (points: number) => Price | undefined;
  /** The load that is left for armour. */
  spareLoad: number;
  spareSpaces: number;
  /** Whether it has the spaces and, with no armour, the load. */
  fits: boolean;
  /** The errors that less armour would not mend. Checked when first asked for. */
  faults: () => string[];
}

function faultsOf(rules: VehicleRules<Powered>, design: Powered): string[] {
  const ofArmour = ({ rule, field }: Finding<Powered>) =>
    rule === 'budget' || rule === 'power' || (rule === 'load' && field === 'armour');
  return errorsIn(rules.check(design, rules.derive(design))).flatMap((error) =>
    ofArmour(error) ? [] : error.message,
  );
}

function subsets(ids: readonly string[]): string[][] {
  return ids.reduce<string[][]>((all, id) => [...all, ...all.map((some) => [...some, id])], [[]]);
}

/** The options that only trade money for power. The rest stay as the designer chose them. */
const TUNED = Object.values(PLANT_OPTIONS)
  .flat()
  .flatMap(({ id, powerPct }) => (powerPct ? id : []));

function refitted(design: Powered, body: Body, part: Plant['part']): Powered {
  const refit = {
    ...design,
    plant: { ...design.plant, options: design.plant.options.filter((id) => !TUNED.includes(id)) },
    accessories: [...design.accessories],
  };
  setPlant(refit, body, part);
  if (lacksLaserBattery(refit, body)) addAccessory(refit, 'laser-battery');
  return refit;
}

function withOptions(design: Powered, options: string[]): Powered {
  return { ...design, plant: { ...design.plant, options: [...options, ...design.plant.options] } };
}

/** Each set of options for a plain plant, with what it adds. That is the same on every body. */
function upgradesOf(rules: VehicleRules<Powered>, plain: Powered, before: VehicleFigures) {
  const { plantOptions, plantRow } = before.body;
  const tuned = plantOptions(plantRow(plain.plant.part)).filter(({ id }) => TUNED.includes(id));
  return subsets(tuned.map(({ id }) => id)).map((options) => {
    const { cost, weight, spaces, powerFactors } = rules.derive(withOptions(plain, options));
    return {
      options,
      powerFactors,
      cost: cost - before.cost,
      weight: weight - before.weight,
      spaces: spaces - before.spaces,
    };
  });
}

/** Some parts need armour: a metal spoiler is fixed to metal at the back. */
function leastArmour(rules: VehicleRules<Powered>, present: Powered): number {
  const { body } = rules.derive(present);
  const known = faultsOf(rules, present);
  const serves = (points: number) =>
    faultsOf(rules, armoured(present, body, points)).every((fault) => known.includes(fault));
  const most = armourPoints(present.armour);
  return range(0, most).find(serves) ?? most;
}

/** Prices an amount when it is first asked for: most that a bare body could carry never are. */
function armourPricer(present: Armour, body: Body): Build['armourPrice'] {
  const armour = stripped(present);
  const order = armourOrder(present, body);
  const prices = [body.armourPrice(armour)];
  return (points) => {
    while (prices.length <= points) {
      const { value: next } = order.next();
      if (!next) break;
      addPoints(armour, next);
      prices.push(body.armourPrice(armour));
    }
    return prices[points];
  };
}

/** For any choice of main body, a build with every plant and set of plant options. */
function buildsOf(
  rules: VehicleRules<Powered>,
  present: Powered,
): (choice: BodyChoice<Powered>) => Generator<Build, void> {
  const custom = typeof present.plant.part === 'string' ? [] : [present.plant.part];
  const otherHulls = rules.derive(present).hulls.slice(1);
  const upgrades = new Map<Plant['part'], ReturnType<typeof upgradesOf>>();
  return function* (choice) {
    const rebodied = edited(present, (draft) => choice.fit(draft));
    if (otherHulls.some(({ id, hull }) => hullOf(rebodied, id) !== hull)) return;
    const { body } = rules.derive(rebodied);
    const worn = body.armourPrice(present.armour);
    const newBody = rebodied === present ? undefined : choice.name;
    const armourPrice = armourPricer(present.armour, body);
    for (const part of [...custom, ...body.plants.map(({ id }) => id)]) {
      const plain = refitted(rebodied, body, part);
      const figures = rules.derive(plain);
      const [main] = figures.hulls;
      if (!upgrades.has(part)) upgrades.set(part, upgradesOf(rules, plain, figures));
      for (const { options, powerFactors, cost, weight, spaces } of upgrades.get(part) ?? []) {
        const design = withOptions(plain, options);
        const spareLoad = body.load - weightOn(figures, main) - weight + worn.weight;
        const spareSpaces = toHundredths(body.spaces - main.spaces - spaces);
        const fits = spareSpaces >= 0 && spareLoad >= 0;
        let faults: string[] | undefined;
        yield {
          design,
          body,
          newBody,
          drive: { ...figures.drive, powerFactors },
          cost: toHundredths(figures.cost + cost - worn.cost),
          weight: toHundredths(figures.weight + weight - worn.weight),
          armourPrice,
          spareLoad,
          spareSpaces,
          fits,
          faults: () => (faults ??= faultsOf(rules, design)),
        };
        // No option makes a plant smaller or lighter.
        if (!fits) break;
      }
    }
  };
}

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
