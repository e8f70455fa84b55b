import { optionRow } from '@/games/car-wars/design/catalogue';
import { vehicleFigures, type VehicleFigures } from '@/games/car-wars/design/derive';
import { lineOf } from '@/games/car-wars/design/ledger';
import { roadHull, type RoadHull } from '@/games/car-wars/kinds/road/body';
import { accessoryRow } from '@/games/car-wars/kinds/road/catalogue';
import { sidecarWheelset, wheeledBody, wheelsetsOf } from './body';
import type { BodyRow } from './catalogue';
import { driveOf, handlingOf, type Handling } from './performance';
import type { Sidecar, Wheeled } from './schema';

export type WheeledHull = RoadHull<BodyRow>;

export interface WheeledFigures extends VehicleFigures<WheeledHull> {
  handling: Handling;
}

/** It pays for its own wheel's share of all that its cycle buys by the wheel. */
function sidecarHull(design: Wheeled, sidecar: Sidecar): WheeledHull {
  const perWheel = [
    ...design.plant.options.toSorted(),
    ...design.accessories.map(({ part }) => part),
  ]
    .map(accessoryRow)
    .flatMap((row) => (row.per === 'wheel' ? lineOf(row, { field: 'wheel' }) : []));
  const body = wheeledBody(design, sidecar);
  return roadHull('sidecar', sidecar, body, [sidecarWheelset(sidecar)], perWheel);
}

export function derive(design: Wheeled): WheeledFigures {
  const { sidecar } = design;
  const link = sidecar?.linked ? [lineOf(optionRow('link'), { field: 'sidecar' })] : [];
  const main = roadHull('main', design, wheeledBody(design), wheelsetsOf(design), link);
  const hulls: WheeledFigures['hulls'] = sidecar ? [main, sidecarHull(design, sidecar)] : [main];
  const wheelsets = hulls.flatMap((hull) => hull.wheelsets);
  const figures = vehicleFigures(hulls, driveOf(design, main.body, wheelsets));
  const handling = handlingOf(design, wheelsets, figures);
  return { ...figures, handling, hc: handling.hc };
}
