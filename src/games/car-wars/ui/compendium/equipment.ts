import { ifGiven, type Part, type PartList } from '@/core/compendium';
import { capitalised, counted, dollars, joined, pounds, signed } from '@/core/format';
import type { AccessoryRow, Host } from '@/games/car-wars/design/rows';
import { description } from '../form/descriptions';
import { namesOf, rowAsPart, percentage, spaced, type Labels } from './part';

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

function accessory(row: Priced, nameOf: (id: string) => string, details: Labels): Part {
  const hosts = row.fits.map((host) => HOSTS[host]);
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
      Needs: ifGiven(row.requires, (ids) => namesOf(ids, nameOf)),
      'Not with': ifGiven(row.excludes, (ids) => namesOf(ids, nameOf)),
      Stowage: row.stowable && 'May ride in a cargo area',
      ...details,
    },
  });
}

export function accessoryList<Row extends Priced>(
  title: string,
  rows: readonly Row[],
  nameOf: (id: string) => string,
  detailsOf: (row: Row) => Labels,
): PartList {
  return {
    title,
    note: 'A percentage is of the figure of the part that it is bought for.',
    parts: rows.map((row) => accessory(row, nameOf, detailsOf(row))),
  };
}
