import { counted, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { rounded, type Line, type Price } from '@/games/car-wars/design/body';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { layersWorn, layerType, mainLayer } from '@/games/car-wars/design/armour';
import { lineOf, piecePrice } from '@/games/car-wars/design/ledger';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import type { Armour } from '@/games/car-wars/design/schema';
import {
  accessoryRow,
  TYRE_OPTIONS,
  tyreRow,
  type End,
  type EquipmentRow,
  type TyreSize,
} from './catalogue';
import type { Axle, RoadVehicle, Spare, Tyre } from './schema';

export const WHEEL_ARMOUR = ['guards', 'hubs'] as const;
export type WheelArmourKind = (typeof WHEEL_ARMOUR)[number];

/** The wheels at one end of a vehicle, or a sidecar's one. */
export interface Wheelset {
  id: End | 'sidecar';
  axle: Axle;
  /** Its `data-field` within its hull. */
  field: string;
  tyres: number;
  size: TyreSize;
  /** They are on two axles, each with its own guards. */
  tandem?: boolean;
  /** For a sidecar's, which is otherwise on the right. */
  onLeft?: boolean;
}

type Shod = Pick<RoadVehicle, 'wheels'> & { sidecar?: { wheel: Axle } };

/** Any sidecar's included. */
export function everyAxle({ wheels, sidecar }: Shod): Axle[] {
  return [wheels.front, wheels.back, ...(sidecar ? [sidecar.wheel] : [])];
}

export function wornOn(axle: Axle): WheelArmourKind[] {
  return WHEEL_ARMOUR.filter((kind) => axle[kind].points > 0);
}

export function wheelCount(wheelsets: readonly Wheelset[]): number {
  return sumBy(wheelsets, ({ tyres }) => tyres);
}

export function optionsOf({ options }: Tyre): EquipmentRow[] {
  return TYRE_OPTIONS.filter(({ id }) => options.includes(id));
}

export function optionNames(tyre: Tyre): string[] {
  return optionsOf(tyre).map(({ name }) => name.toLowerCase());
}

export function tyresAlike(...tyres: Tyre[]): boolean {
  const kinds = tyres.map(({ part, options }) => JSON.stringify([part, options.toSorted()]));
  return new Set(kinds).size === 1;
}

export function isDoubled(wheelset: Wheelset): boolean {
  return wheelset.tyres > 2 * axlesOf(wheelset).length;
}

/** The outer tyres of doubled wheels, if they are unlike the inner. */
export function outerOf(wheelset: Wheelset): Tyre | undefined {
  const { axle } = wheelset;
  const { outer } = axle;
  return outer && isDoubled(wheelset) && !tyresAlike(axle, outer) ? outer : undefined;
}

/** Each kind of tyre at one end. */
export function tyresOf(wheelset: Wheelset): { tyre: Tyre; count: number; where: string }[] {
  const [{ id, axle, tyres }, outer] = [wheelset, outerOf(wheelset)];
  if (!outer) return [{ tyre: axle, count: tyres, where: id }];
  return [
    { tyre: axle, count: tyres / 2, where: `${id} inner` },
    { tyre: outer, count: tyres / 2, where: `${id} outer` },
  ];
}

export function everyTyreHas(wheelsets: readonly Wheelset[], option: string): boolean {
  return wheelsets.flatMap(tyresOf).every(({ tyre }) => tyre.options.includes(option));
}

export function wearsChains(wheelsets: readonly Wheelset[]): boolean {
  return wheelsets.flatMap(tyresOf).some(({ tyre }) => tyre.options.includes('tyre-chains'));
}

/** One tyre, unrounded. Its options compound in the table's order, and chains come last. */
export function tyreFigures(tyre: Tyre, size: TyreSize): Price & { dp: number } {
  const row = tyreRow(tyre.part);
  let { cost, weight, dp } = row;
  if (size === 'truck') [cost, weight, dp] = [3 * cost, 2 * weight, row.truckDp ?? 2 * dp];
  const options = optionsOf(tyre);
  const chains = options.find(({ id }) => id === 'tyre-chains');
  for (const option of options.filter((each) => each !== chains)) {
    const halfPrice = option.id === 'snow-tyre' && tyre.options.includes('off-road');
    cost = cost * (1 + (option.costPct ?? 0) / 100) + option.cost / (halfPrice ? 2 : 1);
    weight = weight * (1 + (option.weightPct ?? 0) / 100) + option.weight;
    dp = option.id === 'steelbelting' ? Math.floor(dp * 1.25) : Math.max(0, dp + option.dp);
  }
  if (size === 'cycle') weight /= 2;
  return { cost: cost + (chains?.cost ?? 0), weight: weight + (chains?.weight ?? 0), dp };
}

function tyresPrice(tyre: Tyre, count: number, size: TyreSize): Price {
  const one = tyreFigures(tyre, size);
  return rounded((column) => count * one[column]);
}

/** The type named, or else the vehicle's own: its plastic, unless it wears metal alone. */
export function fittingType(armour: Armour, type?: string): ArmourRow {
  return type ? armourRow(type) : layerType(armour, mainLayer(armour));
}

/** Wheels in pairs take the car's kind, one a side. A lone wheel takes the cycle's. */
export function wheelArmourOf(
  { id, tyres, tandem }: Wheelset,
  kind: WheelArmourKind,
): { row: EquipmentRow; pieces: number } {
  const guards = kind === 'guards';
  const paired = accessoryRow(guards ? 'wheelguards' : 'armoured-wheel-hubs');
  if (tyres > 1) return { row: paired, pieces: tandem ? 4 : 2 };
  const row = accessoryRow(guards ? 'cycle-wheelguards' : 'cycle-wheel-hubs');
  return { row, pieces: guards || id === 'sidecar' ? 1 : 2 };
}

export function wheelLines(wheelset: Wheelset, armour: Armour): Line[] {
  const { id, axle, field, size } = wheelset;
  const end = id !== 'sidecar' && id;
  const wheelArmour = wornOn(axle).map((kind) => {
    const { points, type } = axle[kind];
    const { row, pieces } = wheelArmourOf(wheelset, kind);
    const each = piecePrice(row, fittingType(armour, type), points);
    return lineOf(
      row,
      { field, detail: joined(', ', [counted(points, 'point'), end]) },
      each,
      pieces,
    );
  });
  const tyres = tyresOf(wheelset).map(({ tyre, count, where }) => ({
    name: tyreRow(tyre.part).name.replace(/( tyres?)?$/i, ' tyre'),
    count,
    detail: joined(', ', [...optionNames(tyre), end && where]),
    field,
    amounts: tyresPrice(tyre, count, size),
  }));
  return [...tyres, ...wheelArmour];
}

export function spareLine(spare: Spare, size: TyreSize): Line {
  const { count } = spare;
  const detail = joined(', ', [tyreRow(spare.part).name.toLowerCase(), ...optionNames(spare)]);
  const amounts = { ...tyresPrice(spare, count, size), spaces: count };
  return { name: 'Spare tyre', count, detail, field: 'spares', amounts, stowable: true };
}

/** Puts the same tyre on every wheel, the sidecar's too. Guards and hubs stay as they are. */
export function setTyres(design: Shod, { part, options }: Tyre): void {
  for (const axle of everyAxle(design)) {
    axle.part = typeof part === 'string' ? part : { ...part };
    axle.options = [...options];
  }
}

/** Whether a type is on the vehicle, or is what its fittings get when none is named. */
export function wears(armour: Armour, { id }: ArmourRow): boolean {
  const worn = layersWorn(armour).map((layer) => layerType(armour, layer));
  return [fittingType(armour), ...worn].some((type) => type.id === id);
}

/** Where a wheelset's axles are, from the back. */
export function axlesOf({ id, tandem }: Wheelset): string[] {
  return tandem ? [id, 'middle'] : [id];
}

/** A spare is of the back tyres' size. */
export function spareSize(wheelsets: readonly Wheelset[]): TyreSize {
  return wheelsets.at(-1)?.size ?? 'car';
}
