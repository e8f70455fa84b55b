import { weaponRow } from './catalogue';
import { shotCapacity, shotsLoaded } from './room';
import { limits, partSchemas, type Ammo, type Weapon } from './schema';

// Each of these changes a draft of a weapon in place.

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
