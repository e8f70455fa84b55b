import { joined } from '@/core/format';
import { columnTotal } from '@/core/ledger';
import { sumBy, toHundredths } from '@/core/numbers';
import type { Body, Line } from './body';
import { contentLines, powerLines } from './ledger';
import { acceleration, NO_DRIVE, topSpeed, type Drive } from './performance';
import { isHoused } from './room';
import type { Accessory, Hull, Vehicle } from './schema';

/** "main", or the design's field that holds another hull, which is also its name in a sentence. */
export type HullId = string;

interface Sums {
  ledger: Line[];
  cost: number;
  weight: number;
  /** Those used in the body. What rides in a cargo area is left out. */
  spaces: number;
}

export interface HullFigures extends Sums {
  id: HullId;
  hull: Hull;
  body: Body;
  /** The spaces used in the cargo area. */
  stowed: number;
  /** The accessories that are housed with the plant. */
  housed: Accessory[];
}

/** The sums are of all its hulls, and the body is the main one's. With no plant, it has no speed. */
export interface VehicleFigures<Each extends HullFigures = HullFigures> extends Sums {
  body: Each['body'];
  hulls: [Each, ...Each[]];
  drive: Drive;
  powerFactors: number;
  topSpeed: number;
  acceleration: number;
  hc: number;
}

export function hullOf(vehicle: Vehicle, id: HullId): Hull {
  return (vehicle as unknown as Record<HullId, Hull | undefined>)[id] ?? vehicle;
}

/** A `data-field` in a hull, as one of the whole vehicle. */
export function fieldIn(id: HullId, field: string): string {
  return id === 'main' ? field : `${id}.${field}`;
}

/** "front armour" in the main hull, and in any other the same after that hull's name. */
export function wordsIn(id: HullId, words: string): string {
  return id === 'main' ? words : `${id} ${words}`;
}

/** The weight that counts against a hull's load. */
export function weightOn(figures: VehicleFigures, hull: HullFigures): number {
  return (hull.body.bearsAll ? figures : hull).weight;
}

export function hullFiguresOf({ hulls }: VehicleFigures, id: HullId): HullFigures {
  return hulls.find((each) => each.id === id) ?? hulls[0];
}

/** Adds up a hull: its body and any plant, its kind's `own` lines, then all that it holds. */
export function hullFigures(
  id: HullId,
  hull: Hull & Partial<Vehicle>,
  body: Body,
  own: readonly Line[] = [],
): HullFigures {
  const { plant } = hull;
  const lines = [...body.lines, ...powerLines(hull, body), ...own, ...contentLines(hull, body)];
  const stowable = sumBy(lines, (line) =>
    line.stowable && (!body.openCargo || line.field === 'cargo') ? (line.amounts.spaces ?? 0) : 0,
  );
  const stowed = Math.min(body.cargoSpaces, toHundredths(stowable));
  if (stowed > 0) {
    lines.push({ name: 'In the cargo area', field: 'cargo', amounts: { spaces: -stowed } });
  }
  const ledger =
    id === 'main'
      ? lines
      : lines.map((line) => ({
          ...line,
          field: fieldIn(id, line.field),
          detail: joined(', ', [line.detail, line.field !== body.field && id]),
        }));
  return {
    id,
    hull,
    body,
    ledger,
    stowed,
    housed: hull.accessories.filter((accessory) => plant && isHoused(plant, accessory)),
    cost: columnTotal(ledger, 'cost'),
    weight: columnTotal(ledger, 'weight'),
    spaces: columnTotal(ledger, 'spaces'),
  };
}

/** All but the handling class, which may turn on the weight. */
export function vehicleFigures<Each extends HullFigures>(
  hulls: [Each, ...Each[]],
  drive: Drive = NO_DRIVE,
): Omit<VehicleFigures<Each>, 'hc'> {
  const total = (column: 'cost' | 'weight' | 'spaces') =>
    toHundredths(sumBy(hulls, (hull) => hull[column]));
  const weight = total('weight');
  return {
    body: hulls[0].body,
    hulls,
    ledger: hulls.flatMap(({ ledger }) => ledger),
    cost: total('cost'),
    weight,
    spaces: total('spaces'),
    drive,
    powerFactors: drive.powerFactors,
    topSpeed: topSpeed(drive, weight),
    acceleration: acceleration(drive, weight),
  };
}
