import { capitalised, listed, multiple } from '@/core/format';
import { range, sum, sumBy } from '@/core/numbers';
import {
  gearRow,
  mountRow,
  optionRow,
  shortName,
  weaponRow,
} from '@/games/car-wars/design/catalogue';
import type { HullFigures } from '@/games/car-wars/design/derive';
import { ARCS, canFire, fireArc, type Arc } from '@/games/car-wars/design/firepower';
import { fittedTo, handAmmoRow, handLoad } from '@/games/car-wars/design/hand-weapons';
import { bearsOn, computerBonus } from '@/games/car-wars/design/hitting';
import { mountLabel, placeLabel } from '@/games/car-wars/design/labels';
import { isPod, SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import { has, mountOf, quantity } from '@/games/car-wars/design/room';
import type { GearRow } from '@/games/car-wars/design/rows';
import type { Gear, Weapon } from '@/games/car-wars/design/schema';
import {
  costsOf,
  cover,
  idIn,
  nameIn,
  numbered,
  type Component,
  type Gauge,
  type Person,
} from './components';
import { handRoundOf, roundOf, type Round } from './rounds';

/** One kind of ammunition in one weapon. */
export interface Load extends Gauge {
  round: Round;
}

/** Someone who can fire a weapon, and the help that they have with it. */
export interface Firer {
  person: Person;
  computer: number;
  /** A cyberlink, unlike a computer, outlives the plant. */
  needsPlant: boolean;
}

/** What the identical weapons of a group have in common. */
export interface Battery {
  id: string;
  name: string;
  /** Weapons of one type in one position are aimed together. */
  type: string;
  position: string;
  /** Absent for a weapon that makes no roll. */
  toHit?: number;
  /** The arcs that it covers, the one that it faces first. None if it points up or down. */
  arcs: readonly Arc[];
  /** It turns in a mount, and so has no "straight out" for automatic fire. */
  turns: boolean;
  /** What it fires when it needs no ammunition. */
  round: Round;
  /** What each of them carries. It is empty if they need no ammunition. */
  magazine: readonly Omit<Load, 'id' | 'name'>[];
  choosesLoad: boolean;
  /** A laser with a guidance link. */
  guides: boolean;
  /** Absent for a hand weapon. */
  weapon?: Weapon;
  firers: readonly Firer[];
}

/** One weapon by itself. */
export interface Gun extends Component {
  battery: Battery;
  loads: readonly Load[];
}

/** What one firing action sets off: all the weapons on a link, or the next of a group. */
export interface Volley {
  id: string;
  name: string;
  guns: readonly Gun[];
  link?: 'plain' | 'smart';
}

function arcsOf({ hull, body }: HullFigures, weapon: Weapon): Arc[] {
  const covered = fireArc(hull, body, weapon);
  if (!covered) return [];
  const faces = (arc: Arc) => Number(90 * ARCS.indexOf(arc) === covered.centre);
  return ARCS.filter((arc) => bearsOn(covered, arc)).sort((a, b) => faces(b) - faces(a));
}

function firersOf({ hull }: HullFigures, weapon: Weapon, people: readonly Person[]): Firer[] {
  const hasOwn = ({ member }: Person) => member.options.some((id) => optionRow(id).toHitBonus);
  const shared = has(hull, 'vehicular-computer');
  // A vehicular computer is wired to one seat: the first, gunners before drivers, with no other.
  const seats = people.filter(({ member }) => member.role !== 'passenger');
  const wired = shared && gunnersFirst(seats).find((person) => !hasOwn(person));

  return gunnersFirst(seats).flatMap((person) => {
    const { member } = person;
    const aboard = hull.crew.includes(member);
    // The driver can fire another hull's weapons, but nothing tied to one of their own helps.
    if (aboard ? !canFire(hull, member, weapon) : member.role !== 'driver') return [];
    const general = member.options.filter((id) => !SINGLE_WEAPON_COMPUTERS.includes(id));
    const own = computerBonus(hull, aboard ? member : { ...member, options: general }, weapon);
    const computer = person === wired ? (optionRow('vehicular-computer').toHitBonus ?? 0) : own;
    return { person, computer, needsPlant: !member.options.includes('cyberlink') };
  });
}

function gunnersFirst(people: readonly Person[]): Person[] {
  const isDriver = ({ member }: Person) => Number(member.role === 'driver');
  return people.toSorted((a, b) => isDriver(a) - isDriver(b));
}

function batteryOf(figures: HullFigures, weapon: Weapon, people: readonly Person[]): Battery {
  const { hull } = figures;
  const { name, toHit } = weaponRow(weapon.part);
  const mount = mountOf(hull, weapon);
  const inPod = mount !== undefined && isPod(mountRow(mount.part));
  return {
    id: idIn(figures, weapon.key),
    name: nameIn(figures, `${name} (${placeLabel(hull, weapon)})`),
    type: name,
    // Pods that face one way count as one position.
    position: idIn(figures, inPod ? `pod ${mount.facing}` : weapon.place),
    toHit,
    arcs: arcsOf(figures, weapon),
    turns: mount !== undefined && !inPod,
    round: roundOf(weapon),
    magazine: magazineOf(figures, weapon),
    choosesLoad: 'magazine-switch' in weapon.options || 'rotary-magazine' in weapon.options,
    guides: 'laser-guidance-link' in weapon.options,
    weapon,
    firers: firersOf(figures, weapon, people),
  };
}

function magazineOf(figures: HullFigures, weapon: Weapon): Battery['magazine'] {
  const { category, shots, cost } = weaponRow(weapon.part);
  // The weapon's own line comes first, then its ammunition, then its options.
  const [, ...costs] = costsOf(figures, `weapon.${weapon.key}`);
  const bought = weapon.ammo.map((line, at) => ({
    full: line.shots,
    round: roundOf(weapon, line),
    price: (costs[at] ?? 0) / (weapon.count * line.shots || 1),
  }));
  const custom = typeof weapon.part === 'string' ? 0 : shots;
  const [full, price] = category === 'discharger' ? [1, cost] : [custom, 0];
  // A weapon bought empty still has a count of shots, for the referee to fill.
  const standard = full > 0 || (shots > 0 && bought.length === 0);
  return standard ? [{ full, round: roundOf(weapon), price }, ...bought] : bought;
}

function loaded(gun: Omit<Gun, 'kind' | 'loads'>): Gun {
  const { magazine } = gun.battery;
  const loads = magazine.map((load, index) => ({
    id: `${gun.id}.load${index}`,
    name: `${gun.name} shots${magazine.length > 1 ? `, ${load.round.kind}` : ''}`,
    ...load,
  }));
  return { kind: 'weapon', loads, ...gun };
}

/** Every mounted weapon by itself, those with no DP included. */
export function gunsOf(figures: HullFigures, people: readonly Person[]): Gun[] {
  const { hull } = figures;
  const guns = hull.weapons.flatMap((weapon) => {
    const battery = batteryOf(figures, weapon, people);
    const [mount, field] = [mountOf(hull, weapon), `weapon.${weapon.key}`];
    const pod = mount && `${capitalised(mountLabel(mount))} armour`;
    const name = `${battery.type} (${placeLabel(hull, weapon)})`;
    const covers = [
      ...(pod ? cover(figures, `mount.${mount.key}`, pod, mount.armour) : []),
      ...cover(figures, field, `${name} CA`, weapon.componentArmour),
    ];
    const extra = quantity(weapon, 'extra-magazine') * optionRow('extra-magazine').dp;
    // Its ammunition, which the ledger lists straight after it, is priced by the shot.
    const price = sum(costsOf(figures, field).toSpliced(1, weapon.ammo.length)) / weapon.count;
    return range(1, weapon.count).map((number) => ({
      id: `${battery.id}.${number}`,
      name: battery.name,
      full: weaponRow(weapon.part).dp + extra,
      price,
      place: mount ? idIn(figures, mount.key) : String(weapon.place),
      covers,
      volatile: battery.round.volatile,
      battery,
    }));
  });
  return numbered(guns).map(loaded);
}

/** One that has no count of shots is thrown away after one. */
function handMagazineOf(gear: Gear, row: GearRow): Battery['magazine'] {
  if (!row.shots) return [{ full: gear.count, round: handRoundOf(row), price: row.cost }];
  return handLoad(gear).map(({ part, shots }) => {
    const special = part === undefined ? undefined : handAmmoRow(part);
    const price = special?.cost ?? row.costPerShot ?? 0;
    return { full: shots * gear.count, round: handRoundOf(row, special), price };
  });
}

/** Only those with figures to fire by. */
export function handWeaponsOf(person: Person): Gun[] {
  return person.member.gear.flatMap((gear, index) => {
    const row = gearRow(gear.part);
    const scope = sumBy(fittedTo(gear), ({ row: option }) => option.toHitBonus ?? 0);
    if (row.toHit === undefined || !row.damage || row.id === 'bowie-knife') return [];
    const [id, name] = [`${person.id}.hand${index}`, `${row.name} (${person.name.toLowerCase()})`];
    const battery: Battery = {
      id,
      name,
      type: row.name,
      position: id,
      toHit: row.toHit - scope,
      arcs: ARCS,
      turns: true,
      round: handRoundOf(row),
      magazine: handMagazineOf(gear, row),
      choosesLoad: handLoad(gear).length > 1,
      guides: false,
      firers: [{ person, computer: 0, needsPlant: false }],
    };
    return loaded({ id, name, full: 0, place: id, covers: [], battery });
  });
}

/** A camera takes a weapon's place, but has nothing to fire. */
export function fires({ battery: { weapon, toHit } }: Gun): boolean {
  return !weapon || weaponRow(weapon.part).category !== 'mounted-accessory' || toHit !== undefined;
}

export function linksOf(figures: HullFigures, guns: readonly Gun[]): Volley[] {
  const { hull } = figures;
  const brief = (weapon: Weapon) =>
    multiple(weapon.count, `${shortName(weaponRow(weapon.part))} (${placeLabel(hull, weapon)})`);
  return hull.links.flatMap(({ key, smart, weapons }): Volley[] => {
    const groups = hull.weapons.filter((weapon) => weapons.includes(weapon.key));
    const joined = new Set<Weapon | undefined>(groups);
    const linked = guns.filter((gun) => joined.has(gun.battery.weapon) && fires(gun));
    if (linked.length < 2) return [];
    const name = nameIn(figures, `Linked ${listed(groups.map(brief))}`);
    return [
      { id: idIn(figures, `link.${key}`), name, guns: linked, link: smart ? 'smart' : 'plain' },
    ];
  });
}
