import { roundUp } from '@/core/numbers';
import { sharing, type Body, type Catalogue } from '@/games/car-wars/design/body';
import { lookupsOver } from '@/games/car-wars/design/catalogue';
import type { HullFigures } from '@/games/car-wars/design/derive';
import type { PlantRow } from '@/games/car-wars/design/rows';
import { facingAt, FACINGS, HALVED, wallsAt, type Location } from '@/games/car-wars/design/terms';
import {
  accessoriesFor,
  choicesOf,
  customised,
  plantOptionsOf,
  roadBody,
  type BodyChoices,
} from '@/games/car-wars/kinds/road/body';
import { ENDS } from '@/games/car-wars/kinds/road/catalogue';
import { wheelCount, type Wheelset } from '@/games/car-wars/kinds/road/wheels';
import { bodyRow, PLANTS, suitsTruckPlant, takes, type BodyKind, type BodyRow } from './catalogue';
import { BEDS, type Carrier, type Oversized } from './schema';
import { towOf, USUAL_SEMI_TRAILER } from './towing';

const NOUNS: Record<BodyKind, string> = {
  cab: 'ten-wheeler',
  carrier: 'carrier',
  tractor: 'tractor',
  bus: 'bus',
  'semi-trailer': 'semi-trailer',
  'car-trailer': 'trailer',
};

/** The regular plant's load. A tractor takes no smaller electric one. */
const LEAST_FOR_TRACTOR = 40_000;
const LUGGAGE = 50;
const FEET_AN_INCH = 15;

/** In inches (suggested). A ten-wheeler's cab and carrier share one counter. */
export function counterLength({ kind, feet }: BodyRow): number {
  return kind === 'cab' || kind === 'carrier' ? 2 : roundUp((4 * feet) / FEET_AN_INCH) / 4;
}

export function wheelsetsOf({
  body,
  wheels,
  frontTyres,
}: Pick<Oversized, 'body' | 'wheels' | 'frontTyres'>): Wheelset[] {
  const row = bodyRow(body);
  const tyres = {
    front: row.frontTyres || (row.kind === 'semi-trailer' && frontTyres) || 0,
    back: row.backTyres,
  };
  return ENDS.filter((end) => tyres[end] > 0).map((end) => ({
    id: end,
    axle: wheels[end],
    field: `wheels.${end}`,
    tyres: tyres[end],
    size: row.tyreSize,
    tandem: end === 'back' && tyres.back > 2,
  }));
}

function locationsOf({ halved, style, beds = [] }: BodyRow): Location[] {
  const walls = (halved ? HALVED : FACINGS).filter(
    (at) => style !== 'dumper' || facingAt(at) !== 'top',
  );
  return [...wallsAt(walls), ...BEDS.filter(({ id }) => beds.includes(id))];
}

/** As it stands in a sentence. */
export function bodyName({ name, origin }: BodyRow): string {
  return origin ? name : name.toLowerCase();
}

function catalogueOf(row: BodyRow): Catalogue {
  const options = {
    electric: plantOptionsOf('electric'),
    gas: plantOptionsOf('gas').filter(suitsTruckPlant),
  };
  const tooSmall = ({ kind, powerFactors }: PlantRow) =>
    row.kind === 'tractor' && kind === 'electric' && powerFactors < LEAST_FOR_TRACTOR;
  return {
    ...accessoriesFor(bodyName(row), (item) => takes(row, item)),
    plants: PLANTS.filter((plant) => !tooSmall(plant)),
    plantRow,
    plantOptions: ({ kind }) => options[kind],
  };
}

const { plantRow } = lookupsOver(PLANTS, []);

/** The most that a trailer should weigh for what tows it. */
function towedWeight(design: Oversized): number | undefined {
  const tow = design.tower && towOf(design, design.tower);
  if (tow?.coupling) return tow.most;
  return bodyRow(design.body).kind === 'semi-trailer'
    ? USUAL_SEMI_TRAILER + design.cargo.weight
    : undefined;
}

export function oversizedBody(design: Oversized): Body {
  return bodyFor({
    ...choicesOf(design, design, wheelCount(wheelsetsOf(design))),
    fitWithin: towedWeight(design),
  });
}

export function carrierBody(carrier: Carrier, weighGear: boolean = false): Body {
  return bodyFor(choicesOf({ ...carrier, chassis: 'standard', weighGear }, carrier, 0));
}

const bodyFor = sharing((design: BodyChoices & Pick<Body, 'fitWithin'>) => {
  const row = customised(bodyRow(design.body), design);
  const { kind, box, beds } = row;
  const body = roadBody(
    design,
    row,
    locationsOf(row),
    box && Object.fromEntries(FACINGS.map((at) => [at, box])),
  );
  const small = beds !== undefined || row.id.includes('mini-');
  return {
    ...body,
    ...catalogueOf(row),
    noun: NOUNS[kind],
    name: bodyName(row),
    fitWithin: design.fitWithin,
    counter: { ...body.counter, length: counterLength(row) },
    bearsAll: kind === 'cab',
    joins: ['carrier'],
    openCargo: beds !== undefined,
    sideLimit: Math.max(body.sideLimit, small ? body.spaces : 0),
    dischargersPerSide: row.dischargers,
    cornerSpaces: row.cornerSpaces,
    skill: row.frontTyres > 0 ? { name: 'Trucker', field: 'driverSkill' } : undefined,
    passengerSpaces: kind === 'bus' || kind === 'tractor' || kind === 'semi-trailer' ? 2 : 1,
    personWeight: (gear, role) =>
      body.personWeight(gear) + (kind === 'bus' && role === 'passenger' ? LUGGAGE : 0),
    usualGallons: 25,
  };
});

/** The catalogue's row for any hull of an oversized vehicle. */
export function rowOf({ hull }: HullFigures): BodyRow {
  return bodyRow((hull as Oversized | Carrier).body);
}
