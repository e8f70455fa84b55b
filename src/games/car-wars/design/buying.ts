import type { Body } from './body';
import { mountRow, weaponRow } from './catalogue';
import { addAccessory, gunnerInBody, manCupola, mirrorMount, newKey, twinOf } from './edits';
import { isCupola, isDropped, mountTakes } from './options';
import { capacityUsed, mountAt, weaponsAt } from './room';
import type { AccessoryRow } from './rows';
import { partSchemas, type Hull, type Mount, type Weapon } from './schema';
import { facingAt } from './terms';

// Where a new part goes. Only the picker and Design for me add these, so a builder opens without them.

/** On a body that pairs its side mounts, it adds both. */
export function addMount(hull: Hull, body: Body, part: Mount['part']): void {
  const row = mountRow(part);
  const allowed = body.mountPositions(row);
  // Pods are usually a pair at the sides, which leaves the top for a turret.
  const preferred = (allowed.length > 0 ? allowed : row.positions).toSorted(
    (a, b) => Number(facingAt(a) === 'top') - Number(facingAt(b) === 'top'),
  );
  const position = preferred.find((each) => !mountAt(hull, each)) ?? preferred[0];
  const mount = partSchemas.mount.parse({ key: newKey(hull), part, position });
  hull.mounts.push(mount);
  if (isCupola(row) && gunnerInBody(hull)) manCupola(hull, mount.key);
  if (body.pairsMounts && !twinOf(hull, mount)) mirrorMount(hull, mount.key);
}

/** An empty mount that has room for it; otherwise the back for a dropped weapon, or the front. */
export function likelyPlace(hull: Hull, part: Weapon['part']): Weapon['place'] {
  const row = weaponRow(part);
  if (isDropped(row)) return 'back';
  const waiting = hull.mounts.find((mount) => {
    const holder = mountRow(mount.part);
    const fits = capacityUsed(hull, mount) + row.spaces <= holder.capacity;
    return fits && mountTakes(holder, row) && weaponsAt(hull, mount.key).length === 0;
  });
  return waiting?.key ?? 'front';
}

/** One that goes on a side takes the first of its positions that is free. Any other joins its like. */
export function buyAccessory(hull: Hull, { id, positions = [] }: AccessoryRow): void {
  const taken = hull.accessories.flatMap(({ part, position = positions[0] }) =>
    part === id ? position : [],
  );
  const position = positions.find((facing) => !taken.includes(facing));
  if (position)
    hull.accessories.push(partSchemas.accessory.parse({ key: newKey(hull), part: id, position }));
  else addAccessory(hull, id);
}
