import { columnTotal, type LedgerLine } from '@/core/ledger';
import { range, sumBy } from '@/core/numbers';
import {
  ADD_ONS,
  addOnRow,
  chassisRow,
  STATS,
  weaponRow,
  type AddOnRow,
  type ChassisRow,
  type Stat,
  type WeaponRow,
} from './catalogue';
import { byLocation, holdsWeapon, locationName, mountNumber, type Location } from './locations';
import type { AddOn, Warbot, Weapon } from './schema';

export interface HitLocation {
  id: Location;
  wounds: number;
  /** What goes with its last wound. */
  loss: 'life' | 'movement' | 'its weapon' | 'any weapon';
}

/** A weapon where it really sits. One that needs mounting points and has none does not fit. */
export interface Carried extends Weapon {
  row: WeaponRow;
  /** With X worked out. */
  power: number;
}

export interface Fitted extends AddOn {
  row: AddOnRow;
}

export interface WarbotFigures {
  chassis: ChassisRow;
  stats: Record<Stat, number>;
  locations: HitLocation[];
  /** Every mounting point, arms first. */
  slots: Location[];
  /** In slot order, then those that take no slot, then those that do not fit. */
  weapons: Carried[];
  /** In the catalogue's order, then the custom ones. */
  addOns: Fitted[];
  ledger: LedgerLine<'points'>[];
  points: number;
}

/** How many of an add-on the bot has. */
export function bought({ addOns }: Pick<Warbot, 'addOns'>, id: string): number {
  return sumBy(addOns, ({ part, count }) => (part === id ? count : 0));
}

export function fits({ row, slots }: Carried): boolean {
  return slots.length === row.hands;
}

/** An emplaced chassis takes ranged weapons only. */
export function isBarred({ chassis }: WarbotFigures, { kind }: WeaponRow): boolean {
  return Boolean(chassis.emplaced) && kind === 'close';
}

/** Whether it needs a ranged weapon beside it, and there is none. */
export function lacksRanged({ needsRanged }: WeaponRow, beside: readonly Carried[]): boolean {
  return Boolean(needsRanged) && beside.every(({ row }) => row.kind !== 'ranged');
}

export function weaponOn({ weapons }: WarbotFigures, slot: Location): Carried | undefined {
  return weapons.find(({ slots }) => slots.includes(slot));
}

export function freeSlots(figures: WarbotFigures): Location[] {
  return figures.slots.filter((slot) => !weaponOn(figures, slot));
}

function lossOf(chassis: ChassisRow, location: Location): HitLocation['loss'] {
  if (holdsWeapon(location)) return 'its weapon';
  if (location === 'legs') return 'movement';
  return location === 'head' && chassis.outlivesHead ? 'any weapon' : 'life';
}

function hitLocations(bot: Warbot, chassis: ChassisRow): HitLocation[] {
  const own = Object.keys(chassis.wounds) as Location[];
  const last = Math.max(...own.map(mountNumber));
  const added = range(1, bought(bot, 'mounting-point')).map((n): Location => `mount-${last + n}`);
  return [...own, ...added].sort(byLocation).map((id) => ({
    id,
    wounds:
      (chassis.wounds[id] ?? 1) +
      sumBy(bot.addOns, ({ location, count }) => (location === id ? count : 0)),
    loss: lossOf(chassis, id),
  }));
}

/** In close combat a weapon's power adds to the bot's POW. */
export function powerOf({ kind, power }: WeaponRow, pow: number): number {
  return power + (kind === 'close' ? pow : 0);
}

/** Each weapon takes the mounting points chosen for it if it can, and else the first free. */
function carry(weapons: readonly Weapon[], slots: readonly Location[], pow: number): Carried[] {
  const free = new Set(slots);
  const take = (offered: readonly Location[], hands: number) => {
    const taken = [...new Set(offered)].filter((slot) => free.has(slot)).slice(0, hands);
    if (taken.length < hands) return [];
    for (const slot of taken) free.delete(slot);
    return taken.sort(byLocation);
  };
  const place = (weapon: Carried) =>
    weapon.slots[0] ? slots.indexOf(weapon.slots[0]) : slots.length + Number(!fits(weapon));
  return weapons
    .map((weapon) => {
      const row = weaponRow(weapon.part);
      return { ...weapon, row, power: powerOf(row, pow), slots: take(weapon.slots, row.hands) };
    })
    .map((weapon) => (fits(weapon) ? weapon : { ...weapon, slots: take(slots, weapon.row.hands) }))
    .sort((a, b) => place(a) - place(b));
}

function inCatalogueOrder(addOns: readonly AddOn[]): Fitted[] {
  const place = ({ row }: Fitted) => (row.origin ? ADD_ONS.length : ADD_ONS.indexOf(row));
  return addOns
    .map((addOn) => ({ ...addOn, row: addOnRow(addOn.part) }))
    .sort((a, b) => place(a) - place(b) || byLocation(a.location ?? 'body', b.location ?? 'body'));
}

export function derive(bot: Warbot): WarbotFigures {
  const chassis = chassisRow(bot.chassis);
  const addOns = inCatalogueOrder(bot.addOns);
  const stats = { ...chassis.stats };
  for (const stat of STATS) {
    stats[stat] += sumBy(addOns, ({ row, count }) => (row.raises === stat ? count : 0));
  }
  const locations = hitLocations(bot, chassis);
  const slots = locations.map(({ id }) => id).filter(holdsWeapon);
  const weapons = carry(bot.weapons, slots, stats.POW);
  const ledger: LedgerLine<'points'>[] = [
    { name: chassis.name, field: 'chassis', amounts: { points: chassis.cost } },
    ...weapons.map(({ key, row, slots: held }) => ({
      name: row.name,
      detail: held.map(locationName).join(' and ') || undefined,
      field: `weapons.${key}`,
      amounts: { points: row.cost },
    })),
    ...addOns.map(({ key, row, count, location }) => ({
      name: row.name,
      count,
      detail: location && locationName(location),
      field: `add-ons.${key}`,
      amounts: { points: count * row.cost },
    })),
  ];
  const points = columnTotal(ledger, 'points');
  return { chassis, stats, locations, slots, weapons, addOns, ledger, points };
}
