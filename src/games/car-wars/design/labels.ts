import { capitalised, multiple } from '@/core/format';
import { mountRow, weaponRow } from './catalogue';
import { layerPoints } from './ledger/armour';
import { mountOf } from './room';
import type { Armament, Armour, CrewMember, Mount, Weapon } from './schema';
import { LAYERS, MOUNT_TYPE_NAMES, type Layer, type Location } from './terms';

/** "Driver", or "Gunner 2" where there are several. */
export function crewLabel(crew: readonly CrewMember[], member: CrewMember): string {
  const peers = crew.filter(({ role }) => role === member.role);
  const number = peers.findIndex(({ key }) => key === member.key) + 1;
  return capitalised(member.role) + (peers.length > 1 ? ` ${number}` : '');
}

/** "left sponson". */
export function mountLabel({ part, position }: Mount): string {
  return `${position} ${MOUNT_TYPE_NAMES[mountRow(part).type]}`;
}

/** "front", "back left" or "left sponson". */
export function placeLabel(hull: Armament, weapon: Weapon): string {
  const mount = mountOf(hull, weapon);
  return mount ? mountLabel(mount) : String(weapon.place).replace('-', ' ');
}

/** "2 × Heavy Rocket (front)". */
export function weaponLabel(hull: Armament, weapon: Weapon): string {
  return multiple(weapon.count, `${weaponRow(weapon.part).name} (${placeLabel(hull, weapon)})`);
}

/** "35", or "4/12" for metal over plastic. */
export function armourText(
  armour: Armour,
  location: Location,
  points = (layer: Layer): number => armour[layer][location],
): string {
  const used = LAYERS.filter((layer) => layerPoints(armour, layer) > 0);
  return used.map(points).join('/') || '0';
}
