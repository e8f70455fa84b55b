import { capitalised, multiple } from '@/core/format';
import { withKey } from '@/core/parts';
import type { Catalogue } from './body';
import { mountRow, weaponRow } from './catalogue';
import { layersWorn, pointsAt } from './armour';
import type { Accessory, Armament, Armour, CrewMember, Mount, Weapon } from './schema';
import {
  MOUNT_TYPE_NAMES,
  positionName,
  type Layer,
  type Location,
  type LocationId,
  type MountType,
} from './terms';

/** "Driver", or "Gunner 2" where there are several. */
export function crewLabel(crew: readonly CrewMember[], member: CrewMember): string {
  const peers = crew.filter(({ role }) => role === member.role);
  const number = peers.findIndex(({ key }) => key === member.key) + 1;
  return capitalised(member.role) + (peers.length > 1 ? ` ${number}` : '');
}

/** "left sponson". */
export function mountLabel({ part, position }: Mount): string {
  return `${positionName(position)} ${MOUNT_TYPE_NAMES[mountRow(part).type]}`;
}

/** "front", "back left" or "left sponson". */
export function placeLabel(hull: Armament, { place }: Weapon): string {
  return typeof place === 'number' ? mountLabel(withKey(hull.mounts, place)) : positionName(place);
}

/** "2 × Heavy Rocket (front)". */
export function weaponLabel(hull: Armament, weapon: Weapon): string {
  return multiple(weapon.count, `${weaponRow(weapon.part).name} (${placeLabel(hull, weapon)})`);
}

/** "35", or "4/12" for metal over plastic. */
export function pointsText(
  armour: Armour,
  location: LocationId,
  points = (layer: Layer): number => pointsAt(armour, layer, location),
): string {
  return layersWorn(armour).map(points).join('/') || '0';
}

/** "F", or "LB" for the back half of the left. */
export function initialsOf({ name }: Location): string {
  return name.replace(/(\w)\w* ?/g, '$1').toUpperCase();
}

/** A fake goes by what it looks like: "Fake Machine Gun", "Fake EWP". */
export function accessoryName(body: Catalogue, { part, model }: Accessory): string {
  if (!model) return body.accessoryRow(part).name;
  return `Fake ${part === 'fake-turret' ? MOUNT_TYPE_NAMES[model as MountType] : weaponRow(model).name}`;
}
