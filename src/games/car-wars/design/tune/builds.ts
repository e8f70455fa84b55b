import { edited, errorsIn, type Finding } from '@/core/findings';
import { range, toHundredths } from '@/core/numbers';
import type { Body, Price } from '../body';
import { lacksLaserBattery } from '../checks/power';
import type { VehicleFigures } from '../derive';
import { addAccessory, setPlant } from '../edits';
import { armourOrder, evenSides, stripped } from '../fit-armour';
import type { VehicleRules } from '../kind';
import { armourPoints } from '../ledger/armour';
import { PLANT_OPTIONS } from '../options';
import type { Drive } from '../performance';
import type { Armour, Plant, Vehicle } from '../schema';

/** The same crew, weapons and accessories on some body and plant. Its price leaves out the armour. */
export interface Build extends Price {
  /** With the present armour, which some checks ask about. */
  design: Vehicle;
  body: Body;
  drive: Drive;
  /** Its body, as it stands in a sentence, unless that is the present one. */
  newBody?: string;
  /** The price of no armour, one point, two and so on, in the present types and proportions. */
  armourPrices: readonly Price[];
  /** The fewest points of armour with which its parts are legal. */
  leastPoints: number;
  /** The load that is left for armour. */
  spareLoad: number;
  spareSpaces: number;
  /** Whether it has the spaces and, with no armour, the load. */
  fits: boolean;
  /** The errors that less armour would not mend. Checked when first asked for. */
  faults: () => string[];
}

function faultsOf(rules: VehicleRules, design: Vehicle): string[] {
  const ofArmour = ({ rule, field }: Finding<Vehicle>) =>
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

function refitted(design: Vehicle, body: Body, part: Plant['part']): Vehicle {
  const refit = {
    ...design,
    plant: { ...design.plant, options: design.plant.options.filter((id) => !TUNED.includes(id)) },
    accessories: [...design.accessories],
  };
  setPlant(refit, body, part);
  if (lacksLaserBattery(refit, body)) addAccessory(refit, 'laser-battery');
  return refit;
}

function withOptions(design: Vehicle, options: string[]): Vehicle {
  return { ...design, plant: { ...design.plant, options: [...options, ...design.plant.options] } };
}

/** Each set of options for a plain plant, with what it adds. That is the same on every body. */
function upgradesOf(rules: VehicleRules, plain: Vehicle, before: VehicleFigures) {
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

/** The design with so many points of armour, in its present types and proportions. */
export function armoured(design: Vehicle, body: Body, points: number): Vehicle {
  const armour = stripped(design.armour);
  let left = points;
  for (const { layer, location } of armourOrder(design.armour, body)) {
    if (left-- === 0) break;
    armour[layer][location]++;
  }
  return { ...design, armour: evenSides(armour, design.armour) };
}

/** Some parts need armour: a metal spoiler is fixed to metal at the back. */
function leastArmour(rules: VehicleRules, present: Vehicle): number {
  const { body } = rules.derive(present);
  const known = faultsOf(rules, present);
  const serves = (points: number) =>
    faultsOf(rules, armoured(present, body, points)).every((fault) => known.includes(fault));
  const most = armourPoints(present.armour);
  return range(0, most).find(serves) ?? most;
}

function armourPrices(present: Armour, body: Body): Price[] {
  const armour = stripped(present);
  const prices = [body.armourPrice(armour)];
  for (const { layer, location } of armourOrder(present, body)) {
    armour[layer][location]++;
    const price = body.armourPrice(armour);
    if (price.weight > body.load) break;
    prices.push(price);
  }
  return prices;
}

/** Every body, plant and set of plant options, one at a time so that the caller can pause. */
export function* builds(rules: VehicleRules, present: Vehicle): Generator<Build, void> {
  const custom = typeof present.plant.part === 'string' ? [] : [present.plant.part];
  const leastPoints = leastArmour(rules, present);
  const upgrades = new Map<Plant['part'], ReturnType<typeof upgradesOf>>();
  for (const choice of rules.bodyChoices(present)) {
    const rebodied = edited(present, (draft) => choice.fit(draft));
    if (rebodied.sidecar !== present.sidecar) continue;
    const { body } = rules.derive(rebodied);
    const worn = body.armourPrice(present.armour);
    const newBody = rebodied === present ? undefined : choice.name;
    const prices = armourPrices(present.armour, body);
    for (const part of [...custom, ...body.plants.map(({ id }) => id)]) {
      const plain = refitted(rebodied, body, part);
      const figures = rules.derive(plain);
      const [main] = figures.hulls;
      if (!upgrades.has(part)) upgrades.set(part, upgradesOf(rules, plain, figures));
      for (const { options, powerFactors, cost, weight, spaces } of upgrades.get(part) ?? []) {
        const design = withOptions(plain, options);
        const spareLoad = body.load - main.weight - weight + worn.weight;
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
          armourPrices: prices,
          leastPoints,
          spareLoad,
          spareSpaces,
          fits,
          faults: () => (faults ??= faultsOf(rules, design)),
        };
        // No option makes a plant smaller or lighter.
        if (!fits) break;
      }
    }
  }
}
