import type { LedgerLine } from '@/core/ledger';
import { nearest } from '@/core/numbers';
import type { Price } from './body';
import { optionRow, ACCESSORIES, armourRow } from './catalogue';
import { covered, platingLayers } from './room';
import type { AccessoryRow, ArmourRow } from './rows';
import type { Plating } from './schema';

type Column = 'cost' | 'weight' | 'spaces';
export interface Line extends LedgerLine<Column> {
  /** It rides in the cargo area if there is room. */
  stowable?: boolean;
}
export type Amounts = Line['amounts'];

/** Where a line is bought, and what tells it from its like. */
type Owner = Pick<Line, 'field' | 'detail'>;

const CATALOGUE_ORDER = new Map(ACCESSORIES.map(({ id }, index) => [id, index]));

/** Options in the catalogue's order, so that the order of choosing them changes nothing. */
export function optionRows(
  ids: readonly string[],
  rowOf: (id: string) => AccessoryRow = optionRow,
): AccessoryRow[] {
  const order = (id: string) => CATALOGUE_ORDER.get(id) ?? CATALOGUE_ORDER.size;
  return ids.toSorted((a, b) => order(a) - order(b) || a.localeCompare(b)).map((id) => rowOf(id));
}

export function times(
  count: number,
  { cost = 0, weight = 0, spaces = 0 }: Amounts,
): Required<Amounts> {
  return { cost: count * cost, weight: count * weight, spaces: count * spaces };
}

/** One of something, at its listed figures. */
export function lineOf(row: Amounts & { name: string }, owner: Owner): Line {
  return { name: row.name, ...owner, amounts: times(1, row) };
}

/** An option's own price plus its percentages of its host's. */
export function optionAmounts(option: AccessoryRow, host: Price): Required<Amounts> {
  return {
    cost: nearest(option.cost + (host.cost * (option.costPct ?? 0)) / 100),
    weight: nearest(option.weight + (host.weight * (option.weightPct ?? 0)) / 100),
    spaces: option.spaces,
  };
}

/** An insulator or concealment: priced by the space covered. */
export function coveringAmounts(option: AccessoryRow, spacesCovered: number): Amounts {
  return { ...times(covered(spacesCovered), option), spaces: option.spaces };
}

/** One piece of something that is priced by its points of armour. */
export function piecePrice(row: Price, type: ArmourRow, points: number): Price {
  return {
    cost: nearest(points * row.cost * type.costFactor),
    weight: nearest(points * row.weight * type.weightFactor),
  };
}

/** Priced by the spaces that it covers, and taking `spaces` itself. */
export function platingLines(
  plating: Plating,
  spacesCovered: number,
  owner: Owner,
  spaces: number,
  id: 'component-armour' | 'ewp-armour' = 'component-armour',
): Line[] {
  const row = optionRow(id);
  return platingLayers(plating).map((layer, index) => {
    const type = armourRow(layer.type);
    const price = piecePrice(row, type, layer.points * covered(spacesCovered));
    return {
      name: row.name,
      field: `${owner.field}.armour`,
      detail: `${layer.points} ${type.name.toLowerCase()}, ${owner.detail}`,
      // Composite armour's two layers share the one space.
      amounts: { ...price, spaces: index ? 0 : spaces },
    };
  });
}
