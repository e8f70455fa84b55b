import { nearest, sumBy } from '@/core/numbers';
import { optionRow } from '@/games/car-wars/design/catalogue';
import {
  hullFigures,
  powerLines,
  vehicleFigures,
  type HullFigures,
  type VehicleFigures,
} from '@/games/car-wars/design/derive';
import { lineOf, type Line } from '@/games/car-wars/design/ledger/line';
import { bodyPrice, wheeledBody } from './body';
import { accessoryRow, bodyRow, chassisRow, suspensionRow } from './catalogue';
import { driveOf, handlingOf, type Handling } from './performance';
import type { Sidecar, Wheeled } from './schema';
import { sidecarWheelset, spareLine, wheelLines, wheelsetsOf } from './wheels';

export interface WheeledFigures extends VehicleFigures {
  handling: Handling;
}

/** The body and all that is a percentage of its price. A sidecar pays on its own figures. */
function bodyLines(design: Wheeled, hull: Wheeled | Sidecar): Line[] {
  const row = bodyRow(hull.body);
  const price = bodyPrice(design, row);
  const share = (field: string, { name, costPct = 0 }: { name: string; costPct?: number }) => ({
    name,
    field,
    amounts: { cost: nearest((price.cost * costPct) / 100) },
  });
  const detail = design.carbonFrame ? 'carbon-aluminium frame' : undefined;
  return [
    { name: row.name, detail, field: 'body', amounts: price },
    ...('chassis' in hull ? [share('chassis', chassisRow(hull.chassis))] : []),
    share('suspension', suspensionRow(row, hull.suspension)),
    ...(design.streamlined ? [share('body', accessoryRow('streamlining'))] : []),
  ];
}

/** Reserved cargo rides on a car-top carrier before it takes any space inside. */
function carrierLines({ accessories, cargo }: Wheeled): Line[] {
  const room = sumBy(accessories, ({ part }) => accessoryRow(part).holds ?? 0);
  const spaces = -Math.min(room, cargo.spaces);
  return spaces < 0
    ? [{ name: 'On the carrier', field: 'cargo', amounts: { spaces }, stowable: true }]
    : [];
}

function mainFigures(design: Wheeled): HullFigures {
  const body = wheeledBody(design);
  return hullFigures('main', design, body, [
    ...bodyLines(design, design),
    ...(design.sixWheels ? [lineOf(accessoryRow('six-wheel-chassis'), { field: 'chassis' })] : []),
    ...powerLines(design, body),
    ...wheelsetsOf(design).flatMap((wheelset) => wheelLines(wheelset, design.armour)),
    ...design.spares.map((spare) => spareLine(spare, bodyRow(design.body))),
    ...(design.sidecar?.linked ? [lineOf(optionRow('link'), { field: 'sidecar' })] : []),
    ...carrierLines(design),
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
    ...bodyLines(design, sidecar),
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
