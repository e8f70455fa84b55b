import type { Catalogue } from './body';
import { ACCESSORIES, boughtFor } from './catalogue';
import type { AccessoryRow, MountRow, PlantRow, WeaponRow } from './rows';
import type { Role } from './terms';

/** In the accessory table, but bought through fields of their own. */
const OWN_FIELDS = ['link', 'smart-link', 'component-armour', 'ewp-armour', 'fuel'];

const MACHINE_GUNS = /machine-gun$|^autocannon$/;

export const TANKS: AccessoryRow[] = ACCESSORIES.filter(
  ({ per, id }) => per === 'gallon' && id !== 'fuel',
);

const LISTED = ACCESSORIES.filter((row) => !OWN_FIELDS.includes(row.id) && !TANKS.includes(row));

export const VEHICLE_ACCESSORIES: AccessoryRow[] = boughtFor(LISTED, 'vehicle');
export const TANK_OPTIONS: AccessoryRow[] = boughtFor(LISTED, 'gas-tank');
export const PLANT_OPTIONS: Record<PlantRow['kind'], AccessoryRow[]> = {
  electric: boughtFor(LISTED, 'electric-plant'),
  gas: boughtFor(LISTED, 'gas-engine'),
};
const CREW_OPTIONS = boughtFor(LISTED, 'crew');
const MOUNT_OPTIONS = boughtFor(LISTED, 'mount');
const WEAPON_OPTIONS = boughtFor(LISTED, 'weapon', 'laser');
const AMMO_OPTIONS = boughtFor(LISTED, 'ammo');

export const COMPUTERS: AccessoryRow[] = CREW_OPTIONS.filter((row) => row.toHitBonus);
export const SEATS: AccessoryRow[] = CREW_OPTIONS.filter((row) => row.id.includes('seat'));
export const SINGLE_WEAPON_COMPUTERS: string[] = [
  'single-weapon-computer',
  'hi-res-single-weapon-computer',
  'cyberlink',
];
export const SUITS: string[] = ['body-armour', 'improved-body-armour', 'impact-armour'];

/** What may be housed with the plant, inside its component armour. */
export const HOUSED_WITH_PLANT: string[] = [
  'fire-extinguisher',
  'improved-fire-extinguisher',
  'laser-battery',
  'improved-supercharger-capacitor',
  'nitrous-oxide',
];
export const MAGAZINES: string[] = ['extra-magazine', 'dual-weapon-magazine', 'rocket-magazine'];

export function isTargetingLaser({ id }: WeaponRow): boolean {
  return id.endsWith('targeting-laser');
}

export function isCupola({ type }: MountRow): boolean {
  return type === 'cupola' || type === 'pop-up-cupola';
}

export function isDropped({ category }: WeaponRow): boolean {
  return category.startsWith('dropped');
}

/** An EWP of either kind. */
export function isPod({ type }: MountRow): boolean {
  return type === 'ewp' || type === 'rocket-ewp';
}

/** Pods and platforms hang outside: all that they carry must be on them. */
export function isExternal(mount: MountRow): boolean {
  return isPod(mount) || mount.type === 'rocket-platform';
}

export function mountTakes(mount: MountRow, weapon: WeaponRow): boolean {
  const isRocket = weapon.category === 'one-shot-rocket';
  if (weapon.category === 'discharger') return false;
  if (mount.type === 'rocket-ewp') return isRocket;
  if (mount.type === 'rocket-platform') return isRocket || isTargetingLaser(weapon);
  return mount.capacity > 0 || isTargetingLaser(weapon);
}

export function crewOptions(role: Role): AccessoryRow[] {
  return CREW_OPTIONS.filter(({ id }) => id !== 'extra-driver-controls' || role === 'gunner');
}

export function mountOptions(mount: MountRow): AccessoryRow[] {
  return MOUNT_OPTIONS.filter(({ id }) =>
    id === 'universal' ? mount.mayBeUniversal : isPod(mount),
  );
}

export function weaponOptions(weapon: WeaponRow): AccessoryRow[] {
  const oneShot = weapon.category === 'one-shot-rocket';
  return WEAPON_OPTIONS.filter(({ id, fits }) => {
    if (id === 'blue-green' && weapon.id.includes('x-ray')) return false;
    if (fits.includes('laser')) return weapon.category === 'laser';
    if (id === 'rocket-magazine') return oneShot;
    if (MAGAZINES.includes(id)) return weapon.shots > 0 && !oneShot;
    return !id.includes('magazine') || weapon.shots > 0;
  });
}

export function ammoOptions({ id: weapon, category }: WeaponRow): AccessoryRow[] {
  return AMMO_OPTIONS.filter(({ id }) => {
    if (id === 'laser-guided' || id === 'harm') return category.includes('rocket');
    if (id === 'tracer') return MACHINE_GUNS.test(weapon);
    if (id === 'impact-fuse') return weapon.endsWith('grenade-launcher');
    if (id === 'high-velocity') return weapon === 'auto-grenade-launcher';
    return weapon.endsWith('minedropper');
  });
}

/** The boosters and jump jets that a mount may hold. Only a plain EWP takes any. */
export function podBoosters({ accessories }: Catalogue, { type }: MountRow): AccessoryRow[] {
  return accessories.filter(({ per }) => type === 'ewp' && per === '10-lb');
}
