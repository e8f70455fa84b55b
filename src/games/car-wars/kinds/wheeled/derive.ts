import { optionRow } from '@/games/car-wars/design/catalogue';
import {
  hullFigures,
  powerLines,
  vehicleFigures,
  type HullFigures,
  type VehicleFigures,
} from '@/games/car-wars/design/derive';
import { lineOf, type Line } from '@/games/car-wars/design/ledger';
import { bodyLines, customised, roofRackLines } from '@/games/car-wars/kinds/road/body';
import { accessoryRow, chassisRow } from '@/games/car-wars/kinds/road/catalogue';
import { runningLines, wheelLines } from '@/games/car-wars/kinds/road/wheels';
import { bodyworkOf, sidecarWheelset, wheeledBody, wheelsetsOf } from './body';
import { bodyRow, suspensionRow } from './catalogue';
import { driveOf, handlingOf, type Handling } from './performance';
import type { Sidecar, Wheeled } from './schema';

export interface WheeledFigures extends VehicleFigures {
  handling: Handling;
}

/** A sidecar pays on its own figures. */
function baseLines(design: Wheeled, hull: Wheeled | Sidecar): Line[] {
  const bodywork = bodyworkOf(design, hull);
  const row = customised(bodyRow(hull.body), bodywork);
  return bodyLines(bodywork, row, {
    ...('chassis' in hull && { chassis: chassisRow(hull.chassis) }),
    suspension: suspensionRow(row, hull.suspension),
  });
}

function mainFigures(design: Wheeled): HullFigures {
  const body = wheeledBody(design);
  return hullFigures('main', design, body, [
    ...baseLines(design, design),
    ...(design.sixWheels ? [lineOf(accessoryRow('six-wheel-chassis'), { field: 'chassis' })] : []),
    ...powerLines(design, body),
    ...runningLines(design, wheelsetsOf(design)),
    ...(design.sidecar?.linked ? [lineOf(optionRow('link'), { field: 'sidecar' })] : []),
    ...roofRackLines(design),
  ]);
}

function sidecarFigures(design: Wheeled, sidecar: Sidecar): HullFigures {
  const perWheel = [
    ...design.plant.options.toSorted(),
    ...design.accessories.map(({ part }) => part),
  ]
    .map(accessoryRow)
    .filter(({ per }) => per === 'wheel');
  return hullFigures('sidecar', sidecar, wheeledBody(design, sidecar), [
    ...baseLines(design, sidecar),
    ...wheelLines(sidecarWheelset(sidecar), sidecar.armour),
    ...perWheel.map((row) => lineOf(row, { field: 'wheel' })),
  ]);
}

export function derive(design: Wheeled): WheeledFigures {
  const main = mainFigures(design);
  const figures = vehicleFigures(
    design.sidecar ? [main, sidecarFigures(design, design.sidecar)] : [main],
    driveOf(design, main.body),
  );
  const handling = handlingOf(design, figures.weight);
  return { ...figures, handling, hc: handling.hc };
}
