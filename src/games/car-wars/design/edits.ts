import { joined, listed } from '@/core/format';
import { nextKey, withKey, withoutKey } from '@/core/parts';
import { copied } from '@/core/sharing';
import type { Body } from './body';
import { mountRow, weaponRow } from './catalogue';
import { crewLabel, mountLabel, placeLabel, weaponLabel } from './labels';
import { linkedCount } from './links';
import { isDropped, isPod } from './options';
import { gunnersIn, isEmptyCupola, mountAt, shotCapacity, shotsLoaded, weaponsAt } from './room';
import {
  keyedParts,
  limits,
  partSchemas,
  type Accessory,
  type Ammo,
  type Armament,
  type CrewMember,
  type Hull,
  type Mount,
  type Plant,
  type Powered,
  type Tank,
  type Weapon,
} from './schema';
import { mirrored, type Position, type Role } from './terms';

// Each of these changes a draft in place, and leaves every key pointing at something.

export function newKey(hull: Hull): number {
  return nextKey(keyedParts(hull));
}

export function standardTank(body: Body): Tank {
  return partSchemas.tank.parse({ part: 'heavy-duty-tank', gallons: body.usualGallons });
}

/** Gives a gas engine a tank, and takes away what the new plant cannot use. Returns what to say of that. */
export function setPlant(vehicle: Powered, body: Body, part: Plant['part']): string {
  const { plant, tank } = vehicle;
  const row = body.plantRow(part);
  const suits = (id: string) => body.plantOptions(row).some((option) => option.id === id);
  const lost = plant.options.flatMap((id) =>
    suits(id) ? [] : body.accessoryRow(id).name.toLowerCase(),
  );
  plant.part = part;
  plant.options = plant.options.filter(suits);
  if (row.kind === 'gas') vehicle.tank ??= standardTank(body);
  else delete vehicle.tank;
  if (tank && !vehicle.tank) lost.push('gas tank');
  return joined(' ', [
    lost.length > 0 &&
      `That plant cannot use the ${listed(lost)}, now taken off. Undo brings everything back.`,
    !tank && vehicle.tank && `It comes with a ${vehicle.tank.gallons}-gallon tank.`,
  ]);
}

export function gunnerInBody({ crew }: Hull): CrewMember | undefined {
  return crew.find(({ role, cupola }) => role === 'gunner' && cupola === undefined);
}

/** Seats a gunner from the body, or a new one. */
export function manCupola(hull: Hull, cupola: number): void {
  const gunner = gunnerInBody(hull);
  if (gunner) gunner.cupola = cupola;
  else hull.crew.push(partSchemas.crewMember.parse({ key: newKey(hull), role: 'gunner', cupola }));
}

/** A new gunner takes an empty cupola. */
export function addCrew(hull: Hull, role: Role): void {
  const empty = hull.mounts.find((mount) => isEmptyCupola(hull, mount));
  const seat = role === 'gunner' && empty ? { cupola: empty.key } : {};
  hull.crew.push(partSchemas.crewMember.parse({ key: newKey(hull), role, ...seat }));
}

export function twinOf(hull: Armament, mount: Mount): Mount | undefined {
  return mountAt(hull, mirrored(mount.position));
}

/** Makes the other flank's mount, new if need be, the same as this one, weapons and all. */
export function mirrorMount(hull: Hull, key: number): void {
  const mount = withKey(hull.mounts, key);
  const position = mirrored(mount.position);
  if (!position) return;
  const known = twinOf(hull, mount);
  const twin = partSchemas.mount.parse({ ...mount, position, key: known?.key ?? newKey(hull) });
  if (known) Object.assign(known, twin, { booster: twin.booster });
  else hull.mounts.push(twin);

  // Weapons already there keep their keys, and so their links.
  const [own, others] = [weaponsAt(hull, key), weaponsAt(hull, twin.key)];
  for (const extra of others.slice(own.length)) removeWeapon(hull, extra.key);
  for (const [index, weapon] of own.entries()) {
    const other = others[index];
    if (other) Object.assign(other, copied(weapon), { key: other.key, place: twin.key });
    else putWeapon(hull, { ...weapon, place: twin.key });
  }
}

/** Adds a weapon with these fields, which may be another's, under a new key. */
export function putWeapon(hull: Hull, fields: Partial<Weapon>): Weapon {
  const weapon = partSchemas.weapon.parse({ ...fields, key: newKey(hull) });
  hull.weapons.push(weapon);
  return weapon;
}

/** Where a weapon goes when it leaves its mount: the side that it fired from, or else the front. */
export function placeOutside(mount: Mount, weapon: Weapon): Position {
  const row = mountRow(mount.part);
  if (isPod(row)) return mount.facing;
  if (row.type === 'sponson') return mount.position;
  return isDropped(weaponRow(weapon.part)) ? 'back' : 'front';
}

/** What it held moves into the body. */
export function removeMount(hull: Hull, key: number): void {
  const mount = withKey(hull.mounts, key);
  for (const weapon of weaponsAt(hull, key)) weapon.place = placeOutside(mount, weapon);
  for (const gunner of gunnersIn(hull, mount)) delete gunner.cupola;
  hull.mounts = withoutKey(hull.mounts, key);
}

/** Bought with a full standard load. */
export function addWeapon(hull: Hull, part: Weapon['part'], place: Weapon['place']): Weapon {
  const { defaultAmmo, shots } = weaponRow(part);
  const ammo = defaultAmmo ? [{ part: defaultAmmo, shots, options: [] }] : [];
  return putWeapon(hull, { part, place, ammo });
}

/** A link that would join nothing without this weapon goes. */
export function unlink(hull: Hull, key: number): void {
  const { count } = withKey(hull.weapons, key);
  hull.links = hull.links.filter(
    (link) => !link.weapons.includes(key) || linkedCount(hull, link) - count > 1,
  );
  for (const link of hull.links) link.weapons = link.weapons.filter((other) => other !== key);
}

export function removeWeapon(hull: Hull, key: number): void {
  unlink(hull, key);
  for (const member of hull.crew) if (member.aims === key) delete member.aims;
  hull.weapons = withoutKey(hull.weapons, key);
}

export function addLink(hull: Hull, weapons: number[], smart: boolean = false): void {
  hull.links.push({ key: newKey(hull), smart, weapons });
}

/** It joins its like, if the hull has one. */
export function addAccessory(hull: Hull, part: Accessory['part']): void {
  const alike = hull.accessories.find((accessory) => accessory.part === part && !accessory.model);
  if (alike) alike.count++;
  else hull.accessories.push(partSchemas.accessory.parse({ key: newKey(hull), part }));
}

/** Each part but an accessory, by its key, as it stands in a sentence. */
function partNames(hull: Hull): Map<number, string> {
  return new Map([
    ...hull.mounts.map((mount) => [mount.key, `the ${mountLabel(mount)}`] as const),
    ...hull.weapons.map((weapon) => [weapon.key, `the ${weaponLabel(hull, weapon)}`] as const),
    ...hull.links.map(({ key, smart }) => [key, smart ? 'a smart link' : 'a link'] as const),
    ...hull.crew.map(({ key, role }) => [key, `a ${role}`] as const),
  ]);
}

/** Makes a change to the part with this key, and says what it did to any other. */
export function sideEffects(hull: Hull, key: number | undefined, change: () => void): string {
  const before = copied(hull);
  change();
  const onlyIn = (one: Hull, other: Hull) => {
    const others = partNames(other);
    return [...partNames(one)].flatMap(([own, name]) =>
      own === key || others.has(own) ? [] : name,
    );
  };
  const differs = <Part extends { key: number }>(old: Part[], part: Part, field: keyof Part) =>
    old.some((was) => was.key === part.key && was.key !== key && was[field] !== part[field]);
  const moved = hull.weapons
    .filter((weapon) => differs(before.weapons, weapon, 'place'))
    .map(
      (weapon) => `The ${weaponRow(weapon.part).name} is now at the ${placeLabel(hull, weapon)}.`,
    );
  const crew = hull.crew.flatMap((member) => {
    const name = crewLabel(hull.crew, member);
    const seat = member.cupola ? mountLabel(withKey(hull.mounts, member.cupola)) : 'body';
    return [
      differs(before.crew, member, 'cupola') && `${name} now sits in the ${seat}.`,
      differs(before.crew, member, 'aims') &&
        `${name}’s computer has lost the weapon chosen for it.`,
    ];
  });
  const [removed, added] = [onlyIn(before, hull), onlyIn(hull, before)];
  return joined(' ', [
    removed.length > 0 && `Also removed: ${listed(removed)}.`,
    added.length > 0 && `Also added: ${listed(added)}.`,
    ...new Set([...moved, ...crew]),
    removed.length > 0 && 'Undo brings everything back.',
  ]);
}

function spareShots(weapon: Weapon): number {
  return shotCapacity(weapon) - shotsLoaded(weapon);
}

/** Takes shots off the last kinds of ammunition until the load fits. A kind left with none goes. */
export function trimAmmo(weapon: Weapon): void {
  for (const line of weapon.ammo.toReversed()) {
    if (spareShots(weapon) >= 0) return;
    line.shots = Math.max(0, line.shots + spareShots(weapon));
    if (line.shots === 0) weapon.ammo.pop();
  }
}

/** Tops it up with its last kind of ammunition, or else the standard kind. */
export function fillUp(weapon: Weapon): void {
  if (spareShots(weapon) <= 0) return;
  const last = weapon.ammo.at(-1);
  // Only its owner knows what a custom weapon's reloads cost, so they get a line to fill in.
  const { defaultAmmo = partSchemas.customAmmo.parse({ name: 'Reload' }) } = weaponRow(weapon.part);
  if (last) last.shots = Math.min(last.shots + spareShots(weapon), limits.shots.max);
  else addAmmo(weapon, defaultAmmo);
}

/** Makes a change that may alter a weapon's capacity or load. A weapon that was full stays full. */
export function keepingFull(weapon: Weapon, change: () => void): void {
  const wasFull = spareShots(weapon) === 0;
  change();
  if (!wasFull) return;
  trimAmmo(weapon);
  fillUp(weapon);
}

/** The new kind takes whatever room there is. */
export function addAmmo(weapon: Weapon, part: Ammo['part']): void {
  const shots = Math.min(Math.max(0, spareShots(weapon)), limits.shots.max);
  weapon.ammo.push({ part, shots, options: [] });
}

/** Its shots go to the kind that is left, if the weapon was full. */
export function removeAmmo(weapon: Weapon, index: number): void {
  const remove = () => weapon.ammo.splice(index, 1);
  if (weapon.ammo.length > 1) keepingFull(weapon, remove);
  else remove();
}

export function setOption(weapon: Weapon, id: string, quantity: number): void {
  keepingFull(weapon, () => {
    const others = Object.entries(weapon.options).filter(([other]) => other !== id);
    weapon.options = Object.fromEntries(quantity > 0 ? [...others, [id, quantity]] : others);
  });
}
