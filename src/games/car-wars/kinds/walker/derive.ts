import { hullFigures, vehicleFigures, type VehicleFigures } from '@/games/car-wars/design/derive';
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
  const [frame, body] = [frameRow(walker.frame), walkerBody(walker)];
  const drive = walkerDrive(powerFactorsOf(body, walker.plant));
  return { ...vehicleFigures([hullFigures('main', walker, body)], drive), frame, hc: frame.hc };
}
