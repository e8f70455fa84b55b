import bodies from '@data/car-wars/oversized/bodies.json';
import conversions from '@data/car-wars/oversized/conversions.json';
import plants from '@data/car-wars/walker/plants.json';
import { withId } from '@/core/catalogue';
import { floorTo, nearest } from '@/core/numbers';
import type { PlantRow } from '@/games/car-wars/design/rows';
import type { LocationId } from '@/games/car-wars/design/terms';
import {
  CHASSIS,
  type ChassisRow,
  type EquipmentRow,
  type RoadBodyRow,
  type TyreSize,
} from '@/games/car-wars/kinds/road/catalogue';

export type BodyKind = 'cab' | 'carrier' | 'tractor' | 'semi-trailer' | 'bus' | 'car-trailer';
type Style = 'cabover' | 'longnose' | 'bus' | 'flatbed' | 'van' | 'reefer' | 'tanker' | 'dumper';

export interface BodyRow extends RoadBodyRow {
  kind: BodyKind;
  style: Style;
  /** Its length. Ours, where its name gives none. */
  feet: number;
  /** Its sides, top and underbody are each in two halves. */
  halved?: boolean;
  /** A flatbed's decks. */
  beds?: LocationId[];
  tyreSize: TyreSize;
  /** On each of the left, right, top and underbody. */
  dischargers: number;
  cornerSpaces: number;
  tongueDp?: number;
}

/** A van trailer, and the same converted. A conversion changes its price before any chassis does. */
function withConversions(row: BodyRow): BodyRow[] {
  if (row.kind !== 'car-trailer' || row.style !== 'van') return [row];
  const changed = (figure: number, pct: number) => (figure * (100 + pct)) / 100;
  const converted = conversions.map(({ id: style, costPct, weightPct, spacesPct }) => ({
    ...row,
    id: row.id.replace('van', style),
    name: row.name.replace('van', style),
    style: style as Style,
    cost: nearest(changed(row.cost, costPct)),
    weight: nearest(changed(row.weight, weightPct)),
    spaces: floorTo(1, changed(row.spaces, spacesPct)),
  }));
  return [row, ...converted];
}

// JSON has no literal types, and no Infinity. The tests build every body.
export const BODIES: BodyRow[] = bodies.flatMap((row) =>
  withConversions({ ...row, load: row.load ?? Infinity } as BodyRow),
);

/** Each pound of a truck plant's load is a power factor. */
export const PLANTS = plants.map(({ maxLoad, ...row }) => ({
  ...row,
  powerFactors: maxLoad,
})) as PlantRow[];

export function bodyRow(id: string): BodyRow {
  return withId(BODIES, id);
}

export function bodiesOf(...kinds: BodyKind[]): BodyRow[] {
  return BODIES.filter(({ kind }) => kinds.includes(kind));
}

export function isTrailer({ kind }: BodyRow): boolean {
  return kind === 'semi-trailer' || kind === 'car-trailer';
}

export function chassisFor({ kind }: BodyRow): ChassisRow[] {
  if (kind === 'car-trailer') return CHASSIS;
  const fixed = kind === 'carrier' || kind === 'semi-trailer';
  return CHASSIS.filter(({ id }) => (fixed ? id === 'standard' : id !== 'light'));
}

const NEVER = [
  'active-suspension',
  'convertible-hardtop',
  'amphibious-modifications',
  'antilock-brakes',
];
const NOT_BEHIND = [
  'ramplate',
  'fake-ramplate',
  'brushcutter',
  'heavy-duty-transmission',
  'overdrive',
];
const NOT_TOWED = ['spoiler', 'airdam', 'metal-spoiler', 'metal-airdam', 'stealth-mode'];

/** Whether a body may have an accessory. What suits a car suits it, unless it is said otherwise. */
export function takes(row: BodyRow, { id, per, vehicles = ['car'] }: EquipmentRow): boolean {
  const { kind, style } = row;
  const behind = kind === 'carrier' || isTrailer(row);
  const barred = [...NEVER, ...(behind ? NOT_BEHIND : []), ...(isTrailer(row) ? NOT_TOWED : [])];
  if (barred.includes(id) || (kind === 'carrier' && per === 'wheel')) return false;
  if (id === 'side-door') return (behind || kind === 'bus') && style !== 'flatbed';
  if (id === 'assault-ramp') return style === 'bus' || style === 'van';
  if (id === 'wheel-ramps') return style === 'flatbed' || style === 'van';
  if (id === 'sunroof') return style !== 'flatbed' && style !== 'dumper';
  const own = vehicles.some((each) => BODIES.some((body) => body.kind === each));
  return vehicles.includes(own ? kind : 'car');
}

/** A truck engine takes a turbocharger of its own, and none of a car engine's other additions. */
export function suitsTruckPlant({ fits, vehicles }: EquipmentRow): boolean {
  return !fits.includes('gas-engine') || (vehicles?.includes('tractor') ?? true);
}
