import { floorTo } from '@/core/numbers';
import { vehicleFigures, type VehicleFigures } from '@/games/car-wars/design/derive';
import { NO_DRIVE, powerFactorsOf } from '@/games/car-wars/design/performance';
import { roadHull, type RoadHull } from '@/games/car-wars/kinds/road/body';
import { wearsChains } from '@/games/car-wars/kinds/road/wheels';
import { carrierBody, oversizedBody, wheelsetsOf } from './body';
import type { BodyRow } from './catalogue';
import type { Oversized } from './schema';
import { rigOf, type Rig } from './towing';

export type OversizedHull = RoadHull<BodyRow>;

export interface OversizedFigures extends VehicleFigures<OversizedHull> {
  /** For a trailer that something tows. */
  rig?: Rig;
}

/** Our reading of Combat Garage's “2.5/5”. */
export const UNDER_WAY = { from: 25, mph: 5 };

/** Neither pods, streamlining nor chains change a truck's speed. */
const DRIVE = {
  ...NO_DRIVE,
  speedFactor: 200,
  steps: [{ mph: 2.5, pounds: 1 }],
  underWay: UNDER_WAY,
};

export function derive(design: Oversized): OversizedFigures {
  const { plant, carrier, weighGear } = design;
  const main = roadHull('main', design, oversizedBody(design), wheelsetsOf(design));
  const figures = vehicleFigures(
    carrier ? [main, roadHull('carrier', carrier, carrierBody(carrier, weighGear), [])] : [main],
    plant && { ...DRIVE, powerFactors: powerFactorsOf(main.body, plant) },
  );
  return {
    ...figures,
    hc: plant && !wearsChains(main.wheelsets) ? 1 : 0,
    rig: rigOf(design, figures.weight),
  };
}

/** The heaviest trailer that a truck's plant pulls. */
export function heaviestTrailer({ powerFactors, weight }: VehicleFigures): number {
  return Math.max(0, floorTo(1, powerFactors - weight));
}

/** The heaviest carrier that a cab and its plant bear. */
export function heaviestCarrier({ powerFactors, body, hulls }: VehicleFigures): number {
  return Math.max(0, floorTo(1, Math.min(powerFactors, body.load) - hulls[0].weight));
}
