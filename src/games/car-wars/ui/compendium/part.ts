import agreement from '@data/car-wars/sources.json';
import { ifGiven, labelled, type Part, type PartList, type RuleTable } from '@/core/compendium';
import { capitalised, counted, dollars, figure, joined, pounds, signed } from '@/core/format';
import type { Body } from '@/games/car-wars/design/body';
import { otherNames } from '@/games/car-wars/design/names';
import { BOOK_NAMES } from '@/games/car-wars/design/terms';
import type { Figures, PlantRow, Row } from '@/games/car-wars/design/rows';

export type Labels = Parameters<typeof labelled>[0];

/** What a kind's `ui/compendium.ts` exports as `compendium`. Lists or tables of one title are joined. */
export interface KindCompendium {
  /** Its file in docs/. */
  page: string;
  /** `standing` says what every kind makes of an accessory. */
  lists(standing: (id: string) => Labels): PartList[];
  tables: RuleTable[];
  standingOf?: (id: string) => Labels;
}

const SOURCES = new Map(agreement.flatMap(({ sources, ids }) => ids.map((id) => [id, sources])));

/** A row as a part, with what every Car Wars row says of where it comes from. */
export function rowAsPart(
  row: Row,
  { figures, details, ...rest }: Partial<Omit<Part, 'figures' | 'details'>> & Shown,
): Part {
  const { name, aliases, book, military, sources = SOURCES.get(row.id) } = row;
  return {
    name,
    aliases,
    otherNames: otherNames(row),
    ...rest,
    figures: labelled(figures),
    details: labelled({
      ...details,
      Restriction: military && 'Military equipment',
      Book: book && BOOK_NAMES[book],
      Sources: ifGiven(sources, (count) => (count > 1 ? `${count} agree` : '1, unconfirmed')),
    }),
  };
}

interface Shown {
  figures: Labels;
  details?: Labels;
}

export function bulk({ cost, weight, spaces, dp }: Partial<Figures>): Labels {
  return {
    Cost: ifGiven(cost, dollars),
    Weight: ifGiven(weight, pounds),
    Spaces: ifGiven(spaces, figure),
    DP: dp,
  };
}

type Carrier = Pick<Figures, 'cost' | 'weight'> &
  Pick<Body, 'load' | 'spaces' | 'armourCost' | 'armourWeight'>;

export function carrying(row: Carrier): Labels {
  return {
    Cost: dollars(row.cost),
    Weight: pounds(row.weight),
    Load: pounds(row.load),
    Spaces: row.spaces,
    'Armour, a point': `${dollars(row.armourCost)}, ${pounds(row.armourWeight)}`,
  };
}

export function plantPart(row: PlantRow, group: string, details?: Labels): Part {
  return rowAsPart(row, {
    group,
    figures: { ...bulk(row), 'Power factors': figure(row.powerFactors), MPG: row.mpg },
    details: { Kind: capitalised(row.kind), ...details },
  });
}

export function targetingTable(
  rows: readonly { text: string; side: number; frontOrBack: number }[],
): RuleTable {
  return {
    title: 'Targeting modifiers',
    head: ['Target', 'From the side', 'From front or back'],
    rows: rows.map(({ text, side, frontOrBack }) => [text, signed(side), signed(frontOrBack)]),
  };
}

export function fireText(row: { fireModifier?: number; burnDuration?: number }): string {
  const { fireModifier, burnDuration } = row;
  return joined(', ', [
    ifGiven(fireModifier, (modifier) => `fire modifier ${modifier}`),
    ifGiven(burnDuration, (turns) => `burn duration ${counted(turns, 'turn')}`),
  ]);
}

export const percentage = (change: number): string => `${signed(change)}%`;
export const spacesText = (count: number): string => counted(count, 'space');
export const spaced = (id: string): string => id.replaceAll('-', ' ');
export const namesOf = (ids: string[], nameOf: (id: string) => string = spaced): string =>
  capitalised(ids.map(nameOf).join(', '));

export function mountLimits(row: {
  maxTurret?: number;
  maxEwp?: number;
  maxRocketPlatform?: number;
}): Labels {
  return {
    'Largest turret': ifGiven(row.maxTurret, spacesText),
    'Largest EWP': ifGiven(row.maxEwp, spacesText),
    'Largest rocket platform': ifGiven(row.maxRocketPlatform, spacesText),
  };
}
