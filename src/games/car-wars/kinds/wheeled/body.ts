import { madeOnce, type Body } from '@/games/car-wars/design/body';
import { lineOf } from '@/games/car-wars/design/ledger';
import { FACINGS, HALVES, WALLS, wallsAt } from '@/games/car-wars/design/terms';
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

/** How a kind of body differs from any other on tyres. */
type Layout = Pick<Body, 'noun'> & Partial<Body>;

const CYCLIST: Body['skill'] = { name: 'Cyclist', field: 'driverSkill' };
const CAR: Layout = { noun: 'car', skill: { name: 'Driver', field: 'driverSkill' } };
const TRIKE: Layout = {
  noun: 'trike',
  skill: CYCLIST,
  places: FACINGS,
  sidesBearForward: true,
  usualGallons: 5,
};
const NARROW = {
  sideLimit: Infinity,
  platingSpace: 0.5,
  dischargersPerSide: 1,
  counter: { length: 1 / 2, width: 1 / 2 },
  usualGallons: 5,
};
const LAYOUTS: Record<BodyKind, Layout> = {
  car: CAR,
  'race-car': CAR,
  trike: TRIKE,
  'reversed-trike': TRIKE,
  cycle: {
    ...NARROW,
    noun: 'cycle',
    skill: CYCLIST,
    locations: wallsAt(HALVES),
    places: HALVES,
    pillions: 1,
  },
  sidecar: { ...NARROW, noun: 'sidecar', places: [...HALVES, 'right'] },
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
  const layout = LAYOUTS[row.kind];
  const shares = {
    ...(row.kind !== 'sidecar' && { chassis: chassisRow(design.chassis) }),
    suspension: suspensionRow(row, design.suspension),
  };
  const sixWheels = lineOf(accessoryRow('six-wheel-chassis'), { field: 'chassis' });
  const body = roadBody(design, row, {
    noun: layout.noun,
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
    ...layout,
    ...(design.onLeft && { places: [...HALVES, 'left'] }),
    joins: ['sidecar'],
    mountPositions: (mount) =>
      body.mountPositions(mount).filter((position) => position !== 'top' || row.kind !== 'cycle'),
  };
});
