import { withKey } from '@/core/parts';
import { copied } from '@/core/sharing';
import type { Body } from './body';
import {
  addWeapon,
  keepingFull,
  mirrorMount,
  putWeapon,
  removeMount,
  removeWeapon,
  twinOf,
} from './edits';
import { weaponsAt } from './room';
import type { Armament, Hull, Mount, Weapon } from './schema';
import type { Position } from './terms';

// Where side mounts come in matched pairs, what is done to one is done to its twin, and no more.

type Pairing = Pick<Body, 'pairsMounts'>;

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The mount that must match the one at this place, if there is one. */
export function partnerAt(
  hull: Armament,
  body: Pairing,
  place: Weapon['place'],
): Mount | undefined {
  if (!body.pairsMounts || typeof place !== 'number') return undefined;
  return twinOf(hull, withKey(hull.mounts, place));
}

/** The weapon that matches this one in the partner of its mount. */
export function twinWeapon(hull: Armament, body: Pairing, weapon: Weapon): Weapon | undefined {
  const partner = partnerAt(hull, body, weapon.place);
  const alikeAt = (place: Weapon['place']) =>
    weaponsAt(hull, place).filter(({ part }) => same(part, weapon.part));
  return partner && alikeAt(partner.key)[alikeAt(weapon.place).indexOf(weapon)];
}

/** Makes a change to a part, and returns a copy of the fields that it altered. */
function altered<Part extends object>(part: Part, change: (part: Part) => void): Partial<Part> {
  const before = copied(part);
  change(part);
  const after = copied(part);
  const fields = Object.keys({ ...before, ...after }) as (keyof Part)[];
  const changed = fields.filter((field) => !same(after[field], before[field]));
  return Object.fromEntries(changed.map((field) => [field, after[field]])) as Partial<Part>;
}

export function changeMount(
  hull: Hull,
  body: Pairing,
  key: number,
  change: (mount: Mount) => void,
): void {
  const fields = altered(withKey(hull.mounts, key), change);
  Object.assign(partnerAt(hull, body, key) ?? {}, fields);
}

/** Twins may be loaded differently. Only those loaded alike stay so. */
export function changeWeapon(
  hull: Hull,
  body: Pairing,
  key: number,
  change: (weapon: Weapon) => void,
): void {
  const weapon = withKey(hull.weapons, key);
  const twin = twinWeapon(hull, body, weapon);
  const loadedAlike = same(weapon.ammo, twin?.ammo);
  const { ammo, ...fields } = altered(weapon, change);
  if (!twin) return;
  if (loadedAlike) Object.assign(twin, fields, ammo && { ammo });
  else if (Object.keys(fields).length > 0) keepingFull(twin, () => Object.assign(twin, fields));
}

function addTwin(hull: Hull, body: Pairing, weapon: Weapon): void {
  const partner = partnerAt(hull, body, weapon.place);
  if (partner && !twinWeapon(hull, body, weapon))
    putWeapon(hull, { ...weapon, place: partner.key });
}

export function addPairedWeapon(
  hull: Hull,
  body: Pairing,
  part: Weapon['part'],
  place: Weapon['place'],
): void {
  addTwin(hull, body, addWeapon(hull, part, place));
}

export function removePairedWeapon(hull: Hull, body: Pairing, key: number): void {
  const twin = twinWeapon(hull, body, withKey(hull.weapons, key));
  if (twin) removeWeapon(hull, twin.key);
  removeWeapon(hull, key);
}

/** A weapon that leaves a pair of mounts loses its twin, and one that comes to a pair gains one. */
export function moveWeapon(hull: Hull, body: Pairing, key: number, place: Weapon['place']): void {
  const weapon = withKey(hull.weapons, key);
  const twin = twinWeapon(hull, body, weapon);
  weapon.place = place;
  addTwin(hull, body, weapon);
  if (twin) removeWeapon(hull, twin.key);
}

export function removePairedMount(hull: Hull, body: Pairing, key: number): void {
  const partner = partnerAt(hull, body, key);
  removeMount(hull, key);
  if (partner) removeMount(hull, partner.key);
}

/** A mount that leaves the side loses its twin, and one that comes to the side gains one. */
export function moveMount(hull: Hull, body: Pairing, key: number, position: Position): void {
  const partner = partnerAt(hull, body, key);
  if (partner) {
    for (const weapon of weaponsAt(hull, partner.key)) removeWeapon(hull, weapon.key);
    removeMount(hull, partner.key);
  }
  withKey(hull.mounts, key).position = position;
  if (body.pairsMounts && !partnerAt(hull, body, key)) mirrorMount(hull, key);
}
