import { withKey } from '@/core/parts';
import type { Body } from './body';
import { addWeapon, mirrorMount, removeMount, removeWeapon, twinOf } from './edits';
import { weaponsAt } from './room';
import type { Armament, Hull, Mount, Weapon } from './schema';
import type { Side } from './terms';

// Where side mounts come in matched pairs, what is done to one is done to its twin.

type Pairing = Pick<Body, 'pairsMounts'>;

/** The mount that must match the one at this place, if there is one. */
export function partnerAt(
  hull: Armament,
  body: Pairing,
  place: Weapon['place'],
): Mount | undefined {
  if (!body.pairsMounts || typeof place !== 'number') return undefined;
  return twinOf(hull, withKey(hull.mounts, place));
}

/** Call it after changing a mount, or the weapons at a place. */
export function keepPaired(hull: Hull, body: Pairing, place: Weapon['place']): void {
  if (typeof place === 'number' && partnerAt(hull, body, place)) mirrorMount(hull, place);
}

export function addPairedWeapon(
  hull: Hull,
  body: Pairing,
  part: Weapon['part'],
  place: Weapon['place'],
): void {
  addWeapon(hull, part, place);
  keepPaired(hull, body, place);
}

/** A mount that leaves the side loses its twin, and one that comes to the side gains one. */
export function moveMount(hull: Hull, body: Pairing, key: number, position: Side): void {
  const partner = partnerAt(hull, body, key);
  if (partner) {
    for (const weapon of weaponsAt(hull, partner.key)) removeWeapon(hull, weapon.key);
    removeMount(hull, partner.key);
  }
  withKey(hull.mounts, key).position = position;
  if (body.pairsMounts && !partnerAt(hull, body, key)) mirrorMount(hull, key);
}
