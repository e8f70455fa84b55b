import { floorTo } from '@/core/numbers';
import {
  hullFigures,
  powerLines,
  vehicleFigures,
  type VehicleFigures,
} from '@/games/car-wars/design/derive';
import type { Line } from '@/games/car-wars/design/ledger';
import { NO_DRIVE, powerFactorsOf } from '@/games/car-wars/design/performance';
import { isPowered } from '@/games/car-wars/design/schema';
import { bodyLines, customised, roofRackLines } from '@/games/car-wars/kinds/road/body';
import { chassisRow } from '@/games/car-wars/kinds/road/catalogue';
import { runningLines } from '@/games/car-wars/kinds/road/wheels';
import { carrierBody, oversizedBody, wheelsetsOf } from './body';
import { bodyRow, chassisFor } from './catalogue';
import type { Carrier, Oversized } from './schema';
import { rigOf, type Rig } from './towing';

export interface OversizedFigures extends VehicleFigures {
  /** For a trailer that something tows. */
  rig?: Rig;
}

const SPEED_FACTOR = 200;
const STEPS = [{ mph: 2.5, pounds: 1 }];
/** Our reading of Combat Garage's “2.5/5”. */
export const UNDER_WAY = { from: 25, mph: 5 };

export function wearsChains(design: Oversized): boolean {
  return wheelsetsOf(design).some(({ axle }) => axle.options.includes('tyre-chains'));
}

function bodyLinesOf(hull: Oversized | Carrier): Line[] {
  const row = customised(bodyRow(hull.body), hull);
  const chosen = 'chassis' in hull && (hull.chassis !== 'standard' || chassisFor(row).length > 1);
  return [
    ...bodyLines(hull, row, chosen ? { chassis: chassisRow(hull.chassis) } : {}),
    ...roofRackLines(hull),
  ];
}

export function derive(design: Oversized): OversizedFigures {
  const { plant, carrier } = design;
  const body = oversizedBody(design);
  const main = hullFigures('main', design, body, [
    ...bodyLinesOf(design),
    ...(isPowered(design) ? powerLines(design, body) : []),
    ...runningLines(design, wheelsetsOf(design)),
  ]);
  // Neither pods, streamlining nor chains change a truck's speed.
  const figures = vehicleFigures(
    carrier
      ? [
          main,
          hullFigures(
            'carrier',
            carrier,
            carrierBody(carrier, design.weighGear),
            bodyLinesOf(carrier),
          ),
        ]
      : [main],
    plant && {
      ...NO_DRIVE,
      powerFactors: powerFactorsOf(body, plant),
      speedFactor: SPEED_FACTOR,
      steps: STEPS,
      underWay: UNDER_WAY,
    },
  );
  return {
    ...figures,
    hc: Number(plant !== undefined && !wearsChains(design)),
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
