import { madeOnce } from '@/games/car-wars/design/body';
import { lineOf } from '@/games/car-wars/design/ledger';
import {
  CORNERS,
  FACINGS,
  HALVES,
  WALLS,
  wallsAt,
  type Location,
  type Position,
} from '@/games/car-wars/design/terms';
import {
  bodyLines,
  choicesOf,
  customised,
  roadBody,
  type BodyChoices,
  type RoadBody,
} from '@/games/car-wars/kinds/road/body';
import { accessoryRow, chassisRow, ENDS, suits } from '@/games/car-wars/kinds/road/catalogue';
import { wheelCount, type Wheelset } from '@/games/car-wars/kinds/road/wheels';
import { bodyRow, plantRow, PLANTS, suspensionRow, type BodyKind, type BodyRow } from './catalogue';
import type { Sidecar, Wheeled } from './schema';

export function isCar({ kind }: BodyRow): boolean {
  return kind === 'car' || kind === 'race-car';
}

/** Those of the vehicle itself, without its sidecar. */
export function wheelsetsOf(design: Pick<Wheeled, 'body' | 'sixWheels' | 'wheels'>): Wheelset[] {
  const row = bodyRow(design.body);
  return ENDS.map((end) => ({
    id: end,
    axle: design.wheels[end],
    field: `wheels.${end}`,
    tyres: end === 'front' ? row.frontTyres : row.backTyres + (design.sixWheels ? 2 : 0),
    size: !isCar(row) || (row.id === 'dragster' && end === 'front') ? 'cycle' : 'car',
  }));
}

export function sidecarWheelset({ wheel, onLeft }: Sidecar): Wheelset {
  return { id: 'sidecar', axle: wheel, field: 'wheel', tyres: 1, size: 'cycle', onLeft };
}

interface Layout {
  noun: string;
  locations: readonly Location[];
  places: readonly Position[];
  skill?: string;
}

const CAR: Layout = {
  noun: 'car',
  locations: WALLS,
  places: [...FACINGS, ...CORNERS],
  skill: 'Driver',
};
const TRIKE: Layout = { noun: 'trike', locations: WALLS, places: FACINGS, skill: 'Cyclist' };
const LAYOUTS: Record<BodyKind, Layout> = {
  car: CAR,
  'race-car': CAR,
  trike: TRIKE,
  'reversed-trike': TRIKE,
  cycle: { noun: 'cycle', locations: wallsAt(HALVES), places: HALVES, skill: 'Cyclist' },
  sidecar: { noun: 'sidecar', locations: WALLS, places: [...HALVES, 'right'] },
};

const NARROW = {
  sideLimit: Infinity,
  platingSpace: 0.5,
  dischargersPerSide: 1,
  counter: { length: 1 / 2, width: 1 / 2 },
};

/** The 150 cid engine's. */
const LEAST_SUPERCHARGED = 1900;

/** The body of a car, cycle or trike, or of its sidecar, which shares its cycle's frame and shape. */
export function wheeledBody(design: Wheeled, sidecar?: Sidecar): RoadBody<BodyRow> {
  const { suspension, sixWheels } = design;
  if (!sidecar)
    return bodyFor({
      ...choicesOf(design, wheelCount(wheelsetsOf(design))),
      suspension,
      sixWheels,
    });
  const shared = choicesOf(
    { ...design, ...sidecar, customBody: undefined, chassis: 'standard' },
    1,
  );
  return bodyFor({ ...shared, suspension: sidecar.suspension, onLeft: sidecar.onLeft });
}

type Choices = BodyChoices & Pick<Sidecar, 'suspension' | 'onLeft'> & { sixWheels?: boolean };

const bodyFor = madeOnce((design: Choices): RoadBody<BodyRow> => {
  const row = customised(bodyRow(design.body), design);
  const { noun, locations, places, skill } = LAYOUTS[row.kind];
  const shares = {
    ...(row.kind !== 'sidecar' && { chassis: chassisRow(design.chassis) }),
    suspension: suspensionRow(row, design.suspension),
  };
  const sixWheels = lineOf(accessoryRow('six-wheel-chassis'), { field: 'chassis' });
  const body = roadBody(design, row, {
    noun,
    locations: WALLS,
    lines: [...bodyLines(design, row, shares), ...(design.sixWheels ? [sixWheels] : [])],
    plants: PLANTS.filter((plant) => suits(row, plant)),
    plantRow,
    // Cycles and trikes have a stealth mode of their own.
    takes: (item) => suits(row, item) && (isCar(row) || item.id !== 'stealth-mode'),
    takesOption: ({ id, vehicles = ['car'] }, { powerFactors }) =>
      vehicles.includes('car') && (id !== 'supercharger' || powerFactors >= LEAST_SUPERCHARGED),
  });
  return {
    ...body,
    ...((row.kind === 'cycle' || row.kind === 'sidecar') && NARROW),
    joins: ['sidecar'],
    locations,
    places: design.onLeft ? [...HALVES, 'left'] : places,
    mountPositions: (mount) =>
      body.mountPositions(mount).filter((position) => position !== 'top' || row.kind !== 'cycle'),
    sidesBearForward: noun === 'trike',
    skill: skill ? { name: skill, field: 'driverSkill' } : undefined,
    pillions: Number(row.kind === 'cycle'),
    usualGallons: isCar(row) ? 10 : 5,
  };
});
