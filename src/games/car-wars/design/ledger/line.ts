import type { LedgerLine } from '@/core/ledger';
import { nearest } from '@/core/numbers';
import type { Price } from '../body';
import { optionRow, ACCESSORIES, armourRow } from '../catalogue';
import { covered } from '../room';
import type { AccessoryRow } from '../rows';
import type { Plating } from '../schema';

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

/** Component armour or an EWP's armour, at `units` times the plain rate for each point. */
export function platingLines(
  id: 'component-armour' | 'ewp-armour',
  plating: Plating,
  units: number,
  owner: Owner,
  spaces: number,
): Line[] {
  if (plating.points === 0) return [];
  const row = optionRow(id);
  const type = armourRow(plating.type);
  return [
    {
      name: row.name,
      field: `${owner.field}.armour`,
      detail: `${plating.points} ${type.name.toLowerCase()}, ${owner.detail}`,
      amounts: {
        cost: nearest(plating.points * units * row.cost * type.costFactor),
        weight: nearest(plating.points * units * row.weight * type.weightFactor),
        spaces,
      },
    },
  ];
}

export function componentArmourLines(
  plating: Plating,
  spacesCovered: number,
  owner: Owner,
  spaces: number,
): Line[] {
  return platingLines('component-armour', plating, covered(spacesCovered), owner, spaces);
}
