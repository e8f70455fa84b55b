import { counted, joined } from '@/core/format';
import { nearest, sumBy } from '@/core/numbers';
import type { Price } from '@/games/car-wars/design/body';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { layerType, mainLayer } from '@/games/car-wars/design/ledger/armour';
import { piecePrice, times, type Line } from '@/games/car-wars/design/ledger/line';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import type { Armour } from '@/games/car-wars/design/schema';
import { accessoryRow, bodyRow, TYRE_OPTIONS, tyreRow } from './catalogue';
import { ENDS, type BodyRow, type End, type EquipmentRow } from './rows';
import type { Axle, Sidecar, Spare, Tyre, Wheeled } from './schema';

export const WHEEL_ARMOUR = ['guards', 'hubs'] as const;
export type WheelArmourKind = (typeof WHEEL_ARMOUR)[number];

/** The wheels at one end of a vehicle, or a sidecar's one. */
export interface Wheelset {
  id: End | 'sidecar';
  axle: Axle;
  /** Its `data-field` within its hull. */
  field: string;
  tyres: number;
  /** A cycle's tyres weigh half. */
  cycleTyres: boolean;
}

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
    cycleTyres: !isCar(row) || (row.id === 'dragster' && end === 'front'),
  }));
}

export function sidecarWheelset({ wheel }: Sidecar): Wheelset {
  return { id: 'sidecar', axle: wheel, field: 'wheel', tyres: 1, cycleTyres: true };
}

/** The sidecar's included. */
export function everyAxle({ wheels, sidecar }: Wheeled): Axle[] {
  return [wheels.front, wheels.back, ...(sidecar ? [sidecar.wheel] : [])];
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

/** One tyre, unrounded. Its options compound in the table's order, and chains come last. */
export function tyreFigures(tyre: Tyre, cycleTyre: boolean): Price & { dp: number } {
  let { cost, weight, dp } = tyreRow(tyre.part);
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
  return { cost: cost + chains.cost, weight: weight / (cycleTyre ? 2 : 1) + chains.weight, dp };
}

function tyresPrice(tyre: Tyre, count: number, cycleTyres: boolean): Price {
  const { cost, weight } = tyreFigures(tyre, cycleTyres);
  return { cost: nearest(count * cost), weight: nearest(count * weight) };
}

/** The type named, or else the vehicle's own: its plastic, unless it wears metal alone. */
export function fittingType(armour: Armour, type?: string): ArmourRow {
  return type ? armourRow(type) : layerType(armour, mainLayer(armour));
}

/** Wheels in pairs take the car's kind, one a side. A lone wheel takes the cycle's. */
export function wheelArmourOf(
  { id, tyres }: Wheelset,
  kind: WheelArmourKind,
): { row: EquipmentRow; pieces: number } {
  const guards = kind === 'guards';
  if (tyres > 1)
    return { row: accessoryRow(guards ? 'wheelguards' : 'armoured-wheel-hubs'), pieces: 2 };
  const row = accessoryRow(guards ? 'cycle-wheelguards' : 'cycle-wheel-hubs');
  return { row, pieces: guards || id === 'sidecar' ? 1 : 2 };
}

export function wheelLines(wheelset: Wheelset, armour: Armour): Line[] {
  const { id, axle, field, tyres, cycleTyres } = wheelset;
  const end = id !== 'sidecar' && id;
  const wheelArmour = WHEEL_ARMOUR.filter((kind) => axle[kind].points > 0).map((kind) => {
    const { points, type } = axle[kind];
    const { row, pieces } = wheelArmourOf(wheelset, kind);
    const amounts = times(pieces, piecePrice(row, fittingType(armour, type), points));
    const detail = joined(', ', [counted(points, 'point'), end]);
    return { name: row.name, count: pieces, detail, field, amounts };
  });
  const name = tyreRow(axle.part).name.replace(/( tyres?)?$/i, ' tyre');
  const detail = joined(', ', [...optionNames(axle), end]);
  return [
    { name, count: tyres, detail, field, amounts: tyresPrice(axle, tyres, cycleTyres) },
    ...wheelArmour,
  ];
}

export function spareLine(spare: Spare, body: BodyRow): Line {
  const { count } = spare;
  return {
    name: 'Spare tyre',
    count,
    detail: joined(', ', [tyreRow(spare.part).name.toLowerCase(), ...optionNames(spare)]),
    field: 'spares',
    amounts: { ...tyresPrice(spare, count, !isCar(body)), spaces: count },
    stowable: true,
  };
}
