import { floorTo, sumBy } from '@/core/numbers';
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
import { has } from './body';
import { accessoryRow, plantRow } from './catalogue';
import { wearsChains } from './handling';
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

function stepsOf(design: Wheeled): AccelerationStep[] {
  if (has(design, 'heavy-duty-transmission')) return [HAULING];
  const bonus = sumBy(design.plant.options, (id) => accessoryRow(id).acceleration ?? 0);
  return (isDragRacer(design) ? [DRAG_RACING, ...STEPS] : STEPS).map(({ mph, pounds }) => ({
    mph: mph + bonus,
    pounds,
  }));
}

export function driveOf(design: Wheeled, body: Body): Drive {
  const { plant, accessories, mounts, streamlined } = design;
  const fittings = [
    ...accessories.map(({ part }) => part),
    ...(streamlined ? ['streamlining'] : []),
  ];
  return {
    powerFactors: powerFactorsOf(body, plant),
    speedFactor: SPEED_FACTORS[plantRow(plant.part).kind],
    speedPct:
      sumBy(fittings, (part) => accessoryRow(part).speedPct ?? 0) -
      (mounts.some(({ part }) => isPod(mountRow(part))) ? POD_DRAG_PCT : 0),
    speedLoss: wearsChains(design) ? CHAINS_MPH : 0,
    steps: stepsOf(design),
  };
}

/** Something that works only some of the time, with the figures that it gives while it does. */
export interface Boost {
  id: string;
  /** As it stands after "with". */
  name: string;
  topSpeed?: number;
  acceleration?: number;
}

export function boostsOf(design: Wheeled, figures: VehicleFigures): Boost[] {
  const { topSpeed, acceleration, weight } = figures;
  if (acceleration === 0) return [];
  const share = (part: number) => floorTo(SPEED_STEP, topSpeed * part);
  const booster = sumBy(design.accessories, ({ part, count, position }) =>
    part === 'rocket-booster' && position !== 'front' ? count * accessoryRow(part).weight : 0,
  );
  const boosts = [
    {
      id: 'overdrive',
      name: 'overdrive',
      topSpeed: topSpeed + 20,
      acceleration: Math.max(2.5, acceleration - 5),
    },
    {
      id: 'high-torque-motors',
      name: 'HTMs',
      topSpeed: share(3 / 4),
      acceleration: acceleration + 5,
    },
    {
      id: 'heavy-duty-high-torque-motors',
      name: 'HDHTMs',
      topSpeed: share(2 / 3),
      acceleration: 2 * acceleration,
    },
    { id: 'turbocharger', name: 'the turbo', acceleration: acceleration + 5 },
    {
      id: 'rocket-booster',
      name: 'the booster',
      acceleration: acceleration + floorTo(1, (1000 * booster) / weight),
    },
    { id: 'nitrous-oxide', name: 'nitrous' },
    { id: 'improved-supercharger-capacitor', name: 'an ISC' },
  ];
  return boosts.filter(({ id }) => design.plant.options.includes(id) || has(design, id));
}

const ELECTRIC_MILES = 200;
const MPG_LOST: Record<string, number> = {
  carburetor: 2,
  'multibarrel-carburetor': 1,
  supercharger: 1,
};

/** In miles, where the tables give it. */
export function rangeOf({ plant, tank, streamlined }: Wheeled): number | undefined {
  const { kind, mpg } = plantRow(plant.part);
  if (kind === 'electric')
    return plant.options.includes('extra-power-cells') ? undefined : ELECTRIC_MILES;
  if (!mpg || !tank) return undefined;
  const economy = mpg - sumBy(plant.options, (id) => MPG_LOST[id] ?? 0);
  return floorTo(1, economy * (streamlined ? 1.1 : 1) * tank.gallons);
}
