import { sharing, type Body, type Catalogue } from '@/games/car-wars/design/body';
import type { PlantRow } from '@/games/car-wars/design/rows';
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
  accessoriesFor,
  choicesOf,
  customised,
  plantOptionsOf,
  roadBody,
  type BodyChoices,
} from '@/games/car-wars/kinds/road/body';
import { ENDS, suits, type End, type EquipmentRow } from '@/games/car-wars/kinds/road/catalogue';
import { wheelCount, type Wheelset } from '@/games/car-wars/kinds/road/wheels';
import { BODIES, bodyRow, plantRow, PLANTS, type BodyKind, type BodyRow } from './catalogue';
import type { Sidecar, Wheeled } from './schema';

export function isCar({ kind }: BodyRow): boolean {
  return kind === 'car' || kind === 'race-car';
}

export function tyreCount(
  { body, sixWheels }: Pick<Wheeled, 'body' | 'sixWheels'>,
  end: End,
): number {
  const row = bodyRow(body);
  return end === 'front' ? row.frontTyres : row.backTyres + (sixWheels ? 2 : 0);
}

/** Those of the vehicle itself, without its sidecar. */
export function wheelsetsOf(design: Pick<Wheeled, 'body' | 'sixWheels' | 'wheels'>): Wheelset[] {
  const row = bodyRow(design.body);
  return ENDS.map((end) => ({
    id: end,
    axle: design.wheels[end],
    field: `wheels.${end}`,
    tyres: tyreCount(design, end),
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

/** The 150 cid engine's. */
const LEAST_SUPERCHARGED = 1900;

/** As it stands in a sentence: "sedan", "luxury car", "Can-Am". */
export function bodyName({ id, name, origin }: BodyRow): string {
  return origin || id === 'formula-one' || id === 'can-am'
    ? name
    : name.toLowerCase().replace(/^(mid-sized|luxury|sprint)$/, '$& car');
}

function catalogueOf(row: BodyRow): Catalogue {
  // Cycles and trikes have a stealth mode of their own.
  const takes = (item: EquipmentRow) =>
    suits(row, item) && (isCar(row) || item.id !== 'stealth-mode');
  const options = (kind: PlantRow['kind']) =>
    plantOptionsOf(kind).filter((option) => option.vehicles?.includes('car') ?? true);
  const [electric, gas] = [options('electric'), options('gas')];
  const smallGas = gas.filter(({ id }) => id !== 'supercharger');
  return {
    ...accessoriesFor(bodyName(row), takes),
    plants: PLANTS.filter((plant) => suits(row, plant)),
    plantRow,
    plantOptions({ kind, powerFactors }) {
      if (kind === 'electric') return electric;
      return powerFactors < LEAST_SUPERCHARGED ? smallGas : gas;
    },
  };
}

const CATALOGUES = Object.fromEntries(BODIES.map((row) => [row.id, catalogueOf(row)]));

/** A sidecar shares its cycle's frame and shape. */
export function bodyworkOf(design: Wheeled, hull: Wheeled | Sidecar): Wheeled {
  return hull === design
    ? design
    : { ...design, body: hull.body, customBody: undefined, chassis: 'standard' };
}

/** The body of a car, cycle or trike, or of its sidecar. */
export function wheeledBody(design: Wheeled, hull: Wheeled | Sidecar = design): Body {
  const wheels = hull === design ? wheelCount(wheelsetsOf(design)) : 1;
  const onLeft = hull === design.sidecar && design.sidecar.onLeft;
  return bodyFor({ ...choicesOf(bodyworkOf(design, hull), hull, wheels), onLeft });
}

const bodyFor = sharing((design: BodyChoices & { onLeft?: boolean }) => {
  const row = customised(bodyRow(design.body), design);
  const { noun, locations, places, skill } = LAYOUTS[row.kind];
  const narrow = row.kind === 'cycle' || row.kind === 'sidecar';
  const body = roadBody(design, row, WALLS);
  return {
    ...body,
    ...(CATALOGUES[row.id] as Catalogue),
    ...(narrow && { sideLimit: Infinity, platingSpace: 0.5, dischargersPerSide: 1 }),
    ...(narrow && { counter: { length: 1 / 2, width: 1 / 2 } }),
    noun,
    name: bodyName(row),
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
