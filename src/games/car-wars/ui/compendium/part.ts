import agreement from '@data/car-wars/sources.json';
import { ifGiven, labelled, type Part, type PartList, type RuleTable } from '@/core/compendium';
import { capitalised, counted, dollars, figure, joined, pounds, signed } from '@/core/format';
import type { Body } from '@/games/car-wars/design/body';
import { otherNames } from '@/games/car-wars/design/names';
import { BOOK_NAMES } from '@/games/car-wars/design/terms';
import type { AccessoryRow, PartFigures, Host, PlantRow, Row } from '@/games/car-wars/design/rows';
import { description } from '../form/descriptions';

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

export function bulk({ cost, weight, spaces, dp }: Partial<PartFigures>): Labels {
  return {
    Cost: ifGiven(cost, dollars),
    Weight: ifGiven(weight, pounds),
    Spaces: ifGiven(spaces, figure),
    DP: dp,
  };
}

type Bearer = Pick<PartFigures, 'cost' | 'weight'> &
  Pick<Body, 'load' | 'spaces' | 'armourCost' | 'armourWeight'>;

export function carrying(row: Bearer): Labels {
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
const spaced = (id: string): string => id.replaceAll('-', ' ');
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

const HOSTS: Record<Host, string> = {
  vehicle: 'the vehicle',
  body: 'the body',
  tyre: 'tyres',
  wheel: 'wheels',
  crew: 'the crew',
  weapon: 'weapons',
  laser: 'lasers',
  ammo: 'ammunition',
  mount: 'mounts',
  plant: 'any plant',
  'electric-plant': 'electric plants',
  'gas-engine': 'gas engines',
  'gas-tank': 'gas tanks',
};

const UNITS: Record<string, string> = {
  'magazine-space': 'space of magazine',
  'loaded-lb': 'lb of the loaded weapon',
  'covered-space': 'space covered',
  'point-per-covered-space': 'point and space covered',
  '10-lb': '10 lb',
};

/** A flat amount, a share of its host's and so many points of armour: whichever it has. */
function amount(flat: number, format: (flat: number) => string, share?: number, points?: number) {
  const others = [
    ifGiven(share, percentage),
    ifGiven(points, (count) => `as ${counted(count, 'point')} of armour`),
  ];
  return joined(', ', [(flat > 0 || !others.some(Boolean)) && format(flat), ...others]);
}

/** Some are priced as so many points of the body's armour. */
type Priced = AccessoryRow & { costPoints?: number; weightPoints?: number };

/** `rowOf` finds the parts that it needs or rules out. */
export function accessoryPart(row: Priced, rowOf: (id: string) => Row, details: Labels): Part {
  const hosts = row.fits.map((host) => HOSTS[host]);
  const named = (ids: string[]) => namesOf(ids, (id) => rowOf(id).name);
  return rowAsPart(row, {
    group: `For ${hosts[0]}`,
    does: description(row),
    figures: {
      Cost:
        ifGiven(row.costPerAddedPf, (cost) => `${dollars(cost)} a power factor added`) ??
        amount(row.cost, dollars, row.costPct, row.costPoints),
      Weight: amount(row.weight, pounds, row.weightPct, row.weightPoints),
      Spaces: row.spaces,
      DP: row.dp || '',
      Priced: row.per !== 'each' && `per ${UNITS[row.per] ?? spaced(row.per)}`,
    },
    details: {
      'Bought for': capitalised(hosts.join(', ')),
      'To hit': ifGiven(row.toHitBonus, signed),
      'Power factors': ifGiven(row.powerPct, percentage),
      Positions: ifGiven(row.positions, namesOf),
      Needs: ifGiven(row.requires, named),
      'Not with': ifGiven(row.excludes, named),
      Stowage: row.stowable && 'May ride in a cargo area',
      ...details,
    },
  });
}

export function accessoryList(title: string, parts: Part[]): PartList {
  return { title, note: 'A percentage is of the figure of the part that it is bought for.', parts };
}
