import { roundUp, sumBy, toHundredths } from '@/core/numbers';
import { withKey } from '@/core/parts';
import type { Catalogue } from './body';
import { optionRow, mountRow, weaponRow } from './catalogue';
import { isExternal } from './options';
import type { Armament, CrewMember, Mount, Plant, Plating, Tank, Weapon } from './schema';
import { sidesAt, type Side } from './terms';

const CONCEALED_WITHOUT_SPACE = 2;

/** Spaces as component armour, insulators and concealment count them. */
export function covered(spaces: number): number {
  return Math.max(1, roundUp(toHundredths(spaces)));
}

function platingSpace({ points }: Plating): number {
  return points > 0 ? 1 : 0;
}

export function mountOf(hull: Armament, { place }: Weapon): Mount | undefined {
  return typeof place === 'number' ? withKey(hull.mounts, place) : undefined;
}

/** The side that a weapon or its mount is on. A corner's is its end. */
export function sideOf(hull: Armament, { place }: Weapon): Side {
  return typeof place === 'number' ? withKey(hull.mounts, place).position : sidesAt(place)[0];
}

export function weaponsAt(hull: Armament, place: Weapon['place']): Weapon[] {
  return hull.weapons.filter((weapon) => weapon.place === place);
}

export function quantity(weapon: Weapon, option: string): number {
  return weapon.options[option] ?? 0;
}

/** A pair shares one, and so does a weapon left over. */
export function dualMagazines(weapon: Weapon): number {
  return quantity(weapon, 'dual-weapon-magazine') * Math.ceil(weapon.count / 2);
}

/** The shots that each weapon of a group can hold. */
export function shotCapacity(weapon: Weapon): number {
  const { shots, spaces } = weaponRow(weapon.part);
  const rocketsPerSpace = spaces > 0 ? Math.max(1, Math.round(1 / spaces)) : 1;
  return (
    shots * (1 + quantity(weapon, 'extra-magazine')) +
    Math.floor((shots * dualMagazines(weapon)) / weapon.count) +
    rocketsPerSpace * quantity(weapon, 'rocket-magazine')
  );
}

/** The shots that each weapon of a group carries. A custom weapon comes with one load. */
export function shotsLoaded({ part, ammo }: Weapon): number {
  return (typeof part === 'string' ? 0 : part.shots) + sumBy(ammo, (line) => line.shots);
}

/** The spaces that a group of weapons takes, by kind. */
interface WeaponRoom {
  weapons: number;
  magazines: number;
  /** What one weapon's insulator or concealment covers. */
  coveredEach: number;
  /** The space of one weapon's concealment. */
  concealmentEach: number;
  /** Component armour, insulators and concealment. */
  protection: number;
}

export function weaponRoom(weapon: Weapon): WeaponRoom {
  const { count } = weapon;
  const weapons = count * weaponRow(weapon.part).spaces;
  const magazines =
    count * (quantity(weapon, 'extra-magazine') + quantity(weapon, 'rocket-magazine')) +
    dualMagazines(weapon);
  const coveredEach = covered((weapons + magazines) / count);
  const concealmentEach = Number(
    quantity(weapon, 'concealment') > 0 && coveredEach > CONCEALED_WITHOUT_SPACE,
  );
  const protection =
    platingSpace(weapon.componentArmour) +
    count * (concealmentEach + quantity(weapon, 'fire-retardant-insulator'));
  return { weapons, magazines, coveredEach, concealmentEach, protection };
}

export function seatSpaces({ role }: CrewMember): number {
  return role === 'passenger' ? 1 : 2;
}

/** A person's spaces with their cyberlink. */
export function crewSpaces(member: CrewMember): number {
  return seatSpaces(member) + sumBy(member.options, (id) => optionRow(id).spaces);
}

export function gunnersIn(hull: Armament, mount: Mount): CrewMember[] {
  return hull.crew.filter((member) => member.cupola === mount.key);
}

/** How much of a mount's capacity is taken. */
export function capacityUsed(hull: Armament, mount: Mount): number {
  const magazinesInside = isExternal(mountRow(mount.part));
  const weapons = sumBy(
    weaponsAt(hull, mount.key).map(weaponRoom),
    (room) => room.weapons + room.protection + (magazinesInside ? room.magazines : 0),
  );
  const gunners = sumBy(
    gunnersIn(hull, mount),
    (gunner) => seatSpaces(gunner) + platingSpace(gunner.componentArmour),
  );
  return toHundredths(weapons + gunners);
}

/** Extra power cells add a tenth to a plant's spaces and DP. */
export function plantSize(
  catalogue: Catalogue,
  { part, options }: Plant,
): { spaces: number; dp: number } {
  const { spaces, dp } = catalogue.plantRow(part);
  const cells = options.includes('extra-power-cells') ? 0.1 : 0;
  return { spaces: spaces + roundUp(spaces * cells), dp: dp + roundUp(dp * cells) };
}

export function tankSpaces({ gallons }: Tank): number {
  return Math.floor((gallons + 4) / 10);
}

/** The one-third rule's limit for a catalogue of so many spaces. */
export function thirdOf(spaces: number): number {
  return Math.floor(spaces / 3);
}
