import { roundUp } from '@/core/numbers';
import { madeOnce, type Body } from '@/games/car-wars/design/body';
import { BLANK_PLANT, lookup } from '@/games/car-wars/design/catalogue';
import type { PlantRow } from '@/games/car-wars/design/rows';
import { facingAt, FACINGS, HALVED, wallsAt, type Location } from '@/games/car-wars/design/terms';
import {
  bodyLines,
  choicesOf,
  customised,
  roadBody,
  type BodyChoices,
  type RoadBody,
} from '@/games/car-wars/kinds/road/body';
import { chassisRow, ENDS } from '@/games/car-wars/kinds/road/catalogue';
import { wheelCount, type Wheelset } from '@/games/car-wars/kinds/road/wheels';
import {
  bodyRow,
  chassisFor,
  PLANTS,
  suitsTruckPlant,
  takes,
  type BodyKind,
  type BodyRow,
} from './catalogue';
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

export function wheelsetsOf(design: Pick<Oversized, 'body' | 'wheels' | 'frontTyres'>): Wheelset[] {
  const { body, wheels, frontTyres } = design;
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

const plantRow = lookup(PLANTS, BLANK_PLANT);

/** The most that a trailer should weigh for what tows it. */
function towedWeight(design: Oversized): number | undefined {
  const tow = design.tower && towOf(design, design.tower);
  if (tow?.coupling) return tow.most;
  return bodyRow(design.body).kind === 'semi-trailer'
    ? USUAL_SEMI_TRAILER + design.cargo.weight
    : undefined;
}

export function oversizedBody(design: Oversized): RoadBody<BodyRow> {
  const choices = choicesOf(design, wheelCount(wheelsetsOf(design)));
  return bodyFor({ ...choices, fitWithin: towedWeight(design) });
}

export function carrierBody(carrier: Carrier, weighGear: boolean = false): RoadBody<BodyRow> {
  return bodyFor(choicesOf({ ...carrier, chassis: 'standard', weighGear }, 0));
}

const bodyFor = madeOnce((design: BodyChoices & Pick<Body, 'fitWithin'>): RoadBody<BodyRow> => {
  const row = customised(bodyRow(design.body), design);
  const { kind, beds } = row;
  const chosen = design.chassis !== 'standard' || chassisFor(row).length > 1;
  const tooSmall = (plant: PlantRow) =>
    kind === 'tractor' && plant.kind === 'electric' && plant.powerFactors < LEAST_FOR_TRACTOR;
  const body = roadBody(design, row, {
    noun: NOUNS[kind],
    locations: locationsOf(row),
    lines: bodyLines(design, row, chosen ? { chassis: chassisRow(design.chassis) } : {}),
    plants: PLANTS.filter((plant) => !tooSmall(plant)),
    plantRow,
    takes: (item) => takes(row, item),
    takesOption: suitsTruckPlant,
  });
  const small = beds !== undefined || row.id.includes('mini-');
  return {
    ...body,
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
