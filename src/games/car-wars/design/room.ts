import { roundUp, sumBy, toHundredths } from '@/core/numbers';
import { withKey } from '@/core/parts';
import type { Body } from './body';
import { optionRow, mountRow, weaponRow } from './catalogue';
import { HOUSED_WITH_PLANT, isCupola, isExternal } from './options';
import type {
  Accessory,
  Armament,
  Booster,
  CrewMember,
  Hull,
  Mount,
  Plant,
  Plating,
  Tank,
  Weapon,
} from './schema';
import type { Position } from './terms';

const CONCEALED_WITHOUT_SPACE = 2;
/** What a driver or gunner takes. */
export const CREW_SEAT = 2;

/** Spaces as component armour, insulators and concealment count them. */
export function covered(spaces: number): number {
  return Math.max(1, roundUp(toHundredths(spaces)));
}

function platingSpace({ points }: Plating): number {
  return points > 0 ? 1 : 0;
}

/** Outermost first. */
export function platingLayers({ type, points, metal }: Plating): Omit<Plating, 'metal'>[] {
  if (points === 0) return [];
  return metal?.points ? [metal, { type, points }] : [{ type, points }];
}

export function boosterWeight({ count, short = 0 }: Pick<Booster, 'count' | 'short'>): number {
  return 10 * count - short;
}

/** Boosters are bought by the 10 lb or part. */
export function boosterOf(weight: number): Pick<Booster, 'count' | 'short'> {
  const count = Math.ceil(weight / 10);
  return { count, short: 10 * count - weight || undefined };
}

export function boosterSpaces({ count }: Pick<Booster, 'count'>): number {
  return Math.ceil(count / 10);
}

export function mountOf(hull: Armament, { place }: Weapon): Mount | undefined {
  return typeof place === 'number' ? withKey(hull.mounts, place) : undefined;
}

/** The position of a weapon, or of its mount. */
export function positionOf(hull: Armament, { place }: Weapon): Position {
  return typeof place === 'number' ? withKey(hull.mounts, place).position : place;
}

export function mountAt({ mounts }: Armament, position: Position | undefined): Mount | undefined {
  return mounts.find((mount) => mount.position === position);
}

export function weaponsAt(hull: Armament, place: Weapon['place']): Weapon[] {
  return hull.weapons.filter((weapon) => weapon.place === place);
}

/** Whether a hull has any of these accessories. */
export function has({ accessories }: Hull, ...ids: string[]): boolean {
  return accessories.some(({ part }) => typeof part === 'string' && ids.includes(part));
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
export interface WeaponRoom {
  weapons: number;
  magazines: number;
  /** What one weapon's concealment covers, and the space that it takes. */
  concealed: number;
  concealmentEach: number;
  /** What the group's component armour covers, or its insulators between them. */
  protected: number;
  /** Component armour, insulators and concealment. */
  protection: number;
}

/** Concealment covers the space of an insulator or component armour, and they cover its space in turn. */
export function weaponRoom(weapon: Weapon, spaceOfPlating: number = 1): WeaponRoom {
  const { count } = weapon;
  const weapons = count * weaponRow(weapon.part).spaces;
  const magazines =
    count * (quantity(weapon, 'extra-magazine') + quantity(weapon, 'rocket-magazine')) +
    dualMagazines(weapon);
  const plating = spaceOfPlating * platingSpace(weapon.componentArmour);
  const insulator = quantity(weapon, 'fire-retardant-insulator');
  // A group shares its component armour, which is inside no one weapon's concealment.
  const concealed = covered((weapons + magazines) / count + insulator + (count > 1 ? 0 : plating));
  const concealmentEach = Number(
    quantity(weapon, 'concealment') > 0 && concealed > CONCEALED_WITHOUT_SPACE,
  );
  return {
    weapons,
    magazines,
    concealed,
    concealmentEach,
    protected: weapons + magazines + count * concealmentEach,
    protection: plating + count * (concealmentEach + insulator),
  };
}

export function seatSpaces(body: Body, { role }: CrewMember): number {
  return role === 'passenger' ? body.passengerSpaces : CREW_SEAT;
}

/** A person's spaces with their cyberlink. */
export function crewSpaces(body: Body, member: CrewMember): number {
  return seatSpaces(body, member) + sumBy(member.options, (id) => optionRow(id).spaces);
}

export function gunnersIn(hull: Armament, mount: Mount): CrewMember[] {
  return hull.crew.filter((member) => member.cupola === mount.key);
}

export function isEmptyCupola(hull: Armament, mount: Mount): boolean {
  return isCupola(mountRow(mount.part)) && gunnersIn(hull, mount).length === 0;
}

/** How much of a mount's capacity is taken. */
export function capacityUsed(hull: Armament, mount: Mount): number {
  const magazinesInside = isExternal(mountRow(mount.part));
  const weapons = sumBy(
    weaponsAt(hull, mount.key).map((weapon) => weaponRoom(weapon)),
    (room) => room.weapons + room.protection + (magazinesInside ? room.magazines : 0),
  );
  const gunners = sumBy(
    gunnersIn(hull, mount),
    (gunner) => CREW_SEAT + platingSpace(gunner.componentArmour),
  );
  return toHundredths(weapons + gunners + (mount.booster ? boosterSpaces(mount.booster) : 0));
}

export const CELLS = 'extra-power-cells';

export function cellSets({ options }: Pick<Plant, 'options'>): number {
  return options.filter((id) => id === CELLS).length;
}

/** A plant's spaces or DP, to which each set of extra power cells adds a tenth. */
export function withCells(plant: Plant, figure: number): number {
  return figure + roundUp(figure * (cellSets(plant) / 10));
}

/** A plant's component armour or insulator takes in all that may be housed with it. */
export function isHoused(plant: Plant, { part, withPlant }: Accessory): boolean {
  const enclosed =
    plant.componentArmour.points > 0 || plant.options.includes('fire-retardant-insulator');
  return (withPlant || enclosed) && HOUSED_WITH_PLANT.some((id) => id === part);
}

export function tankSpaces({ gallons }: Tank): number {
  return Math.floor((gallons + 4) / 10);
}

/** The one-third rule's limit for a body of so many spaces. */
export function thirdOf(spaces: number): number {
  return Math.floor(spaces / 3);
}
