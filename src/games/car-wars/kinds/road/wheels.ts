import { counted, joined } from '@/core/format';
import { nearest, sumBy } from '@/core/numbers';
import type { Line, Price } from '@/games/car-wars/design/body';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { layersWorn, layerType, mainLayer } from '@/games/car-wars/design/armour';
import { piecePrice, times } from '@/games/car-wars/design/ledger';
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
  return axle.outer && isDoubled(wheelset) && !tyresAlike(axle, axle.outer)
    ? axle.outer
    : undefined;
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
  const chains = { cost: 0, weight: 0 };
  for (const option of optionsOf(tyre)) {
    if (option.id === 'tyre-chains') {
      Object.assign(chains, { cost: option.cost, weight: option.weight });
      continue;
    }
    const halfPrice = option.id === 'snow-tyre' && tyre.options.includes('off-road');
    cost = cost * (1 + (option.costPct ?? 0) / 100) + option.cost / (halfPrice ? 2 : 1);
    weight = weight * (1 + (option.weightPct ?? 0) / 100) + option.weight;
    dp = option.id === 'steelbelting' ? Math.floor(dp * 1.25) : Math.max(0, dp + option.dp);
  }
  return {
    cost: cost + chains.cost,
    weight: weight / (size === 'cycle' ? 2 : 1) + chains.weight,
    dp,
  };
}

function tyresPrice(tyre: Tyre, count: number, size: TyreSize): Price {
  const { cost, weight } = tyreFigures(tyre, size);
  return { cost: nearest(count * cost), weight: nearest(count * weight) };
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
  if (tyres > 1)
    return {
      row: accessoryRow(guards ? 'wheelguards' : 'armoured-wheel-hubs'),
      pieces: tandem ? 4 : 2,
    };
  const row = accessoryRow(guards ? 'cycle-wheelguards' : 'cycle-wheel-hubs');
  return { row, pieces: guards || id === 'sidecar' ? 1 : 2 };
}

export function wheelLines(wheelset: Wheelset, armour: Armour): Line[] {
  const { id, axle, field, size } = wheelset;
  const end = id !== 'sidecar' && id;
  const wheelArmour = wornOn(axle).map((kind) => {
    const { points, type } = axle[kind];
    const { row, pieces } = wheelArmourOf(wheelset, kind);
    const amounts = times(pieces, piecePrice(row, fittingType(armour, type), points));
    const detail = joined(', ', [counted(points, 'point'), end]);
    return { name: row.name, count: pieces, detail, field, amounts };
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
  return {
    name: 'Spare tyre',
    count,
    detail: joined(', ', [tyreRow(spare.part).name.toLowerCase(), ...optionNames(spare)]),
    field: 'spares',
    amounts: { ...tyresPrice(spare, count, size), spaces: count },
    stowable: true,
  };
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
  return (
    id === fittingType(armour).id ||
    layersWorn(armour).some((layer) => layerType(armour, layer).id === id)
  );
}

/** Where a wheelset's axles are, from the back. */
export function axlesOf({ id, tandem }: Wheelset): string[] {
  return tandem ? [id, 'middle'] : [id];
}

/** A spare is of the back tyres' size. */
export function spareSize(wheelsets: readonly Wheelset[]): TyreSize {
  return wheelsets.at(-1)?.size ?? 'car';
}
