import { ifGiven, type Part, type PartList } from '@/core/compendium';
import { capitalised, counted, dollars, joined, mph, pounds, signed } from '@/core/format';
import { cite } from '@/core/rulings';
import { ACCESSORIES } from '@/games/car-wars/design/catalogue';
import type { Host } from '@/games/car-wars/design/rows';
import { description } from '../form/descriptions';
import { walkerCatalogue } from '@/games/car-wars/kinds/walker/catalogue';
import { accessoryRow, bodyRow, EQUIPMENT } from '@/games/car-wars/kinds/wheeled/catalogue';
import type { EquipmentRow } from '@/games/car-wars/kinds/wheeled/rows';
import { partOf, percentage, spaced } from './part';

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

const ARMOUR_TYPES = {
  matching: 'One that the vehicle wears',
  metal: 'The vehicle’s metal',
  chosen: 'Any plastic',
  plain: 'Plain plastic',
};

const names = (nameOf: (id: string) => string) => (ids: string[]) =>
  capitalised(ids.map(nameOf).join(', '));
const partNames = names((id) => accessoryRow(id).name);
const bodyNames = names((id) => bodyRow(id).name);
export const kindNames: (kinds: string[]) => string = names(spaced);

/** A flat amount, a share of its host's and so many points of armour: whichever it has. */
function amount(flat: number, format: (flat: number) => string, share?: number, points?: number) {
  const others = [
    ifGiven(share, percentage),
    ifGiven(points, (count) => `as ${counted(count, 'point')} of armour`),
  ];
  return joined(', ', [(flat > 0 || !others.some(Boolean)) && format(flat), ...others]);
}

function accessory(row: EquipmentRow): Part {
  const hosts = row.fits.map((host) => HOSTS[host]);
  const ban = walkerCatalogue.banOf(row.id);
  return partOf(row, {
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
      HC: ifGiven(row.hc, signed),
      'Power factors': ifGiven(row.powerPct, percentage),
      'Top speed': ifGiven(row.speedPct, percentage),
      Acceleration: ifGiven(row.acceleration, (gain) => signed(gain, mph)),
      Holds: ifGiven(row.holds, (spaces) => counted(spaces, 'space')),
      'Most weight, each': ifGiven(row.maxWeight, pounds),
      'Armour type': row.armourType && ARMOUR_TYPES[row.armourType],
      Positions: ifGiven(row.positions, kindNames),
      Plant: ifGiven(row.needsPlant, capitalised),
      Needs: ifGiven(row.requires, partNames),
      'Not with': ifGiven(row.excludes, partNames),
      Vehicles: ifGiven(row.vehicles, kindNames),
      'Only on': ifGiven(row.onlyOn, bodyNames),
      'Not on': ifGiven(row.notOn, bodyNames),
      Stowage: row.stowable && 'May ride in a cargo area',
      Walkers: ban && cite('walker-bans', `Not allowed: ${ban}`),
    },
  });
}

const note = 'A percentage is of the figure of the part that it is bought for.';

export const ACCESSORY_LISTS: PartList[] = [
  { title: 'Accessories', note, parts: ACCESSORIES.map(accessory) },
  { title: 'Wheeled equipment', note, parts: EQUIPMENT.map(accessory) },
];
