import type { Body } from '@/games/car-wars/design/body';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { addLink, newKey, putWeapon } from '@/games/car-wars/design/edits';
import { setOption } from '@/games/car-wars/design/loading';
import { isCupola } from '@/games/car-wars/design/options';
import { CREW_SEAT, mountAt } from '@/games/car-wars/design/room';
import { partSchemas, type Hull, type Weapon } from '@/games/car-wars/design/schema';
import type { MountType, Position } from '@/games/car-wars/design/terms';

const POD_ARMOUR = 10;

/** Where some weapons go: at a position on the body, or in a mount there. */
export type Station = readonly [position: Position, mount?: MountType];

/** Like weapons, so many at each station, that fire as one. */
export interface Arms {
  weapon: Weapon;
  layout: readonly Station[];
  count: number;
  magazines: number;
}

export function isGuided({ ammo }: Weapon): boolean {
  return ammo.some(({ options }) => options.includes('laser-guided'));
}

/** The place for weapons of this size, in the smallest mount that holds them. */
function placeFor(hull: Hull, body: Body, [position, type]: Station, spaces: number) {
  if (!type) return position;
  if (mountAt(hull, position)) return undefined;
  const row = body.mounts.find(
    (mount) => mount.type === type && mount.capacity >= spaces + (isCupola(mount) ? CREW_SEAT : 0),
  );
  if (!row || row.capacity > body.largestMount(row)) return undefined;
  const key = newKey(hull);
  const armour = { points: row.ownArmour ? POD_ARMOUR : 0 };
  hull.mounts.push(partSchemas.mount.parse({ key, part: row.id, position, armour }));
  return key;
}

/** Returns the weapon that is aimed, or nothing if the body has no such stations free. */
export function arm(hull: Hull, body: Body, arms: Arms): Weapon | undefined {
  const { weapon, layout, count, magazines } = arms;
  const groups: Weapon[] = [];
  for (const station of layout) {
    const place = placeFor(hull, body, station, count * weaponRow(weapon.part).spaces);
    if (place === undefined) return undefined;
    const group = putWeapon(hull, { ...weapon, count, place });
    if (group.ammo.length > 0 && magazines > 0) setOption(group, 'extra-magazine', magazines);
    groups.push(group);
  }

  const guided = isGuided(weapon);
  if (count * layout.length > 1) {
    // Pods that face one way are aimed together as they are, and guided rockets need no aiming.
    const smart = layout.length > 1 && !guided && layout.some(([, type]) => type !== 'ewp');
    const keys = groups.map(({ key }) => key);
    addLink(hull, keys, smart);
  }
  if (!guided) return groups[0];
  const options = { 'laser-guidance-link': 1 };
  return putWeapon(hull, { part: 'targeting-laser', place: groups[0]?.place, options });
}
