import { sumBy } from '@/core/numbers';
import { withKey } from '@/core/parts';
import type { Catalogue } from './body';
import { mountRow } from './catalogue';
import type { Hull, Link, Vehicle } from './schema';
import { MOUNT_TYPE_NAMES, type MountType } from './terms';

/** The ids of all but weapons that a link in this hull could name. A pop-up mount goes by its type. */
export function equipmentIn(hull: Hull & Partial<Vehicle>): string[] {
  const ids = [
    ...(hull.plant?.options ?? []),
    ...hull.weapons.flatMap(({ options }) => Object.keys(options)),
    ...hull.mounts.flatMap(({ part, options, booster }) => [
      ...options,
      booster?.part,
      /^pop-up.*/.exec(mountRow(part).type)?.[0],
    ]),
    ...hull.accessories.map(({ part }) => part),
  ];
  return [...new Set(ids)].filter((id) => typeof id === 'string');
}

/** Those that can be switched on, and any other that a link already names. */
export function linkableIn(hull: Hull, body: Catalogue): string[] {
  const named = hull.links.flatMap(({ equipment = [] }) => equipment);
  return equipmentIn(hull).filter(
    (id) => named.includes(id) || id in MOUNT_TYPE_NAMES || body.accessoryRow(id).switched,
  );
}

export function equipmentName(body: Catalogue, id: string): string {
  return MOUNT_TYPE_NAMES[id as MountType] ?? body.accessoryRow(id).name;
}

export function linkedEquipment(hull: Hull, { equipment }: Link): string[] {
  return equipment ? equipmentIn(hull).filter((id) => equipment.includes(id)) : [];
}

/** How many things a link joins. */
export function linkedCount(hull: Hull, link: Link): number {
  const weapons = sumBy(link.weapons, (key) => withKey(hull.weapons, key).count);
  return weapons + linkedEquipment(hull, link).length;
}
