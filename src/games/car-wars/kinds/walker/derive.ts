import {
  hullFigures,
  powerLines,
  vehicleFigures,
  type VehicleFigures,
} from '@/games/car-wars/design/derive';
import { powerFactorsOf, type Drive } from '@/games/car-wars/design/performance';
import { walkerBody } from './body';
import { frameRow, type Frame } from './catalogue';
import type { Walker } from './schema';

export interface WalkerFigures extends VehicleFigures {
  frame: Frame;
}

const STEPS = [
  { mph: 10, pounds: 1 },
  { mph: 5, pounds: 2 },
];

export function walkerDrive(powerFactors: number): Drive {
  return { powerFactors, speedFactor: 150, speedPct: 0, speedLoss: 0, steps: STEPS };
}

export function derive(walker: Walker): WalkerFigures {
  const frame = frameRow(walker.frame);
  const body = walkerBody(walker);
  const { cost, weight, hc } = frame;
  const hull = hullFigures('main', walker, body, [
    { name: `${frame.name} frame`, field: 'frame', amounts: { cost, weight } },
    ...powerLines(walker, body),
  ]);
  return { ...vehicleFigures([hull], walkerDrive(powerFactorsOf(body, walker.plant))), frame, hc };
}
