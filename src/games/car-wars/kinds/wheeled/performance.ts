import { figure, pounds } from '@/core/format';
import { floorTo, sumBy } from '@/core/numbers';
import { cite } from '@/core/rulings';
import type { Body } from '@/games/car-wars/design/body';
import { mountRow } from '@/games/car-wars/design/catalogue';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import { isPod } from '@/games/car-wars/design/options';
import {
  powerFactorsOf,
  SPEED_STEP,
  type AccelerationStep,
  type Drive,
} from '@/games/car-wars/design/performance';
import { boosterWeight, has } from '@/games/car-wars/design/room';
import { AIRFOILS } from '@/games/car-wars/kinds/road/body';
import { accessoryRow } from '@/games/car-wars/kinds/road/catalogue';
import {
  everyTyreHas,
  outerOf,
  wearsChains,
  type Wheelset,
} from '@/games/car-wars/kinds/road/wheels';
import { bodyRow, plantRow, suspensionRow } from './catalogue';
import type { Wheeled } from './schema';

const SPEED_FACTORS = { electric: 360, gas: 240 };
const POD_DRAG_PCT = 10;
const CHAINS_MPH = 10;

const STEPS = [
  { mph: 15, pounds: 1 },
  { mph: 10, pounds: 2 },
  { mph: 5, pounds: 3 },
];
const DRAG_RACING = { mph: 20, pounds: 0.5 };
const HAULING = { mph: 2.5, pounds: 6 };

export function isDragRacer({ body }: Wheeled): boolean {
  return body === 'dragster' || body === 'funny-car';
}

function accelerationSteps(design: Wheeled): AccelerationStep[] {
  if (has(design, 'heavy-duty-transmission')) return [HAULING];
  const bonus = sumBy(design.plant.options, (id) => accessoryRow(id).acceleration ?? 0);
  const steps = isDragRacer(design) ? [DRAG_RACING, ...STEPS] : STEPS;
  return steps.map(({ mph, pounds }) => ({ mph: mph + bonus, pounds }));
}

export function driveOf(design: Wheeled, body: Body, wheelsets: Wheelset[]): Drive {
  const { plant, accessories, mounts, streamlined } = design;
  const fittings = [
    ...accessories.map(({ part }) => part),
    ...(streamlined ? ['streamlining'] : []),
  ];
  const pods =
    mounts.some(({ part }) => isPod(mountRow(part))) ||
    accessories.some(({ model }) => model?.endsWith('ewp'));
  return {
    powerFactors: powerFactorsOf(body, plant),
    speedFactor: SPEED_FACTORS[plantRow(plant.part).kind],
    speedPct:
      sumBy(fittings, (part) => accessoryRow(part).speedPct ?? 0) - (pods ? POD_DRAG_PCT : 0),
    speedLoss: wearsChains(wheelsets) ? CHAINS_MPH : 0,
    steps: accelerationSteps(design),
  };
}

/** What the parts that work only some of the time give while they do: "15 with overdrive". */
export function boostsOf(
  design: Wheeled,
  figures: VehicleFigures,
): Record<'topSpeed' | 'acceleration', string[]> {
  const { topSpeed, acceleration, weight } = figures;
  const sets = [...design.accessories, ...design.mounts.flatMap(({ booster }) => booster ?? [])];
  const fitted = acceleration > 0 ? [...design.plant.options, ...sets.map(({ part }) => part)] : [];
  const booster = sumBy(sets, (set) =>
    set.part === 'rocket-booster' && set.position !== 'front' ? boosterWeight(set) : 0,
  );
  const share = (part: number) => floorTo(SPEED_STEP, topSpeed * part);
  const boost = (id: string, name: string, rate?: number, speed?: number) =>
    fitted.includes(id) && { name, rate, speed };
  const boosts = [
    boost('overdrive', 'overdrive', Math.max(2.5, acceleration - 5), topSpeed + 20),
    boost('high-torque-motors', 'HTMs', acceleration + 5, share(3 / 4)),
    boost('heavy-duty-high-torque-motors', 'HDHTMs', 2 * acceleration, share(2 / 3)),
    boost('turbocharger', 'the turbo', acceleration + 5),
    boost('rocket-booster', 'the booster', acceleration + floorTo(1, (1000 * booster) / weight)),
    boost('nitrous-oxide', 'nitrous'),
    boost('improved-supercharger-capacitor', 'an ISC'),
  ].filter((each) => each !== false);
  return {
    topSpeed: boosts.flatMap(({ name, speed }) => (speed ? `${figure(speed)} with ${name}` : [])),
    acceleration: boosts.map(({ name, rate }) => `${rate ? figure(rate) : 'more'} with ${name}`),
  };
}

/** One thing that adds to the handling class, or takes from it. */
export interface HandlingStep {
  label: string;
  hc: number;
  field: string;
  /** It does not count off-road. */
  roadOnly?: boolean;
}

export interface Handling {
  steps: HandlingStep[];
  /** On the road, at 60 mph or less, with the guards down. */
  hc: number;
  above60: number;
  offRoad: number;
  guardsRaised: number;
}

/** By its body's noun. */
const OFF_ROAD_LOSS: Record<string, number> = { car: 3, cycle: 2, trike: 1 };

function* handlingSteps(
  design: Wheeled,
  wheelsets: Wheelset[],
  weight: number,
): Generator<HandlingStep> {
  const { sidecar } = design;
  const row = bodyRow(design.body);
  const { name, hc } = suspensionRow(row, design.suspension);
  yield { label: name, hc, field: 'suspension' };
  if (row.hc !== 0 && weight > (row.hcOverWeight ?? 0)) {
    const over = row.hcOverWeight ? ` over ${pounds(row.hcOverWeight)}` : '';
    yield { label: row.name + over, hc: row.hc, field: 'body' };
  }
  if (wheelsets.some(outerOf)) {
    const label = cite('outer-tyres', 'Unlike inner and outer tyres (suggested)');
    yield { label, hc: -1, field: 'wheels.back' };
  }
  const field = 'wheels.front';
  if (wearsChains(wheelsets)) yield { label: 'Tyre chains', hc: -1, field };
  else {
    if (everyTyreHas(wheelsets, 'radial'))
      yield { label: 'Radials all round', hc: 1, field, roadOnly: true };
    for (const set of wheelsets)
      if (set.id !== 'sidecar' && everyTyreHas([set], 'racing-slick'))
        yield { label: `Slicks at the ${set.id}`, hc: 1, field: set.field };
  }
  const active = design.accessories.find(({ part }) => part === 'active-suspension');
  if (active)
    yield { label: 'Active suspension', hc: 1, field: `accessory.${active.key}`, roadOnly: true };
  if (hasFrontGuards(design)) yield { label: 'Front wheelguards', hc: -1, field };
  if (sidecar) {
    const own = suspensionRow(bodyRow(sidecar.body), sidecar.suspension);
    yield { label: `Sidecar’s ${own.name.toLowerCase()}`, hc: own.hc, field: 'sidecar.suspension' };
  }
}

function hasFrontGuards({ body, wheels }: Wheeled): boolean {
  return wheels.front.guards.points > 0 && bodyRow(body).frontTyres > 1;
}

/** `wheelsets` has the sidecar's too. */
export function handlingOf(
  design: Wheeled,
  wheelsets: Wheelset[],
  { body, weight }: Pick<VehicleFigures, 'body' | 'weight'>,
): Handling {
  const steps = [...handlingSteps(design, wheelsets, weight)];
  const hc = sumBy(steps, (step) => step.hc);
  return {
    steps,
    hc,
    above60: hc + Number(has(design, ...AIRFOILS)),
    offRoad:
      sumBy(steps, (step) => (step.roadOnly ? 0 : step.hc)) +
      Number(everyTyreHas(wheelsets, 'off-road')) -
      (design.suspension === 'off-road' ? 0 : (OFF_ROAD_LOSS[body.noun] ?? 0)),
    guardsRaised: hc + Number(hasFrontGuards(design) && has(design, 'retractable-wheelguards')),
  };
}
