import accessories from '@data/car-wars/accessories.json';
import ammo from '@data/car-wars/ammo.json';
import armour from '@data/car-wars/armour.json';
import handGear from '@data/car-wars/hand-gear.json';
import mounts from '@data/car-wars/mounts.json';
import weapons from '@data/car-wars/weapons.json';
import { customRow, unknownRow } from '@/core/catalogue';
import { byId } from '@/core/parts';
import type { Catalogue } from './body';
import type * as Rows from './rows';
import type { Ammo, Gear, Mount, Tank, Weapon } from './schema';
import type { Layer } from './terms';

// JSON has no literal types. catalogue.test.ts holds the tables to these shapes.
export const ARMOUR_TYPES = armour as Rows.ArmourRow[];
export const MOUNTS = mounts as Rows.MountRow[];
export const WEAPONS = weapons as Rows.WeaponRow[];
export const AMMO = ammo as Rows.AmmoRow[];
export const ACCESSORIES = accessories as Rows.AccessoryRow[];
/** What a grenade launcher fires, whether it is mounted or held. */
export const GRENADES: Rows.AmmoRow[] = AMMO.filter(({ weapon }) => weapon === 'grenade-launcher');

/** A thrown grenade has the price and damage of a launched one. */
export function thrown({ id, name, cost, damage, book }: Rows.AmmoRow): Rows.GearRow {
  return {
    id: id.replace(/^grenade-launcher-(.*)/, '$1-grenade'),
    name: name.replace(/s$/, ''),
    category: 'grenade',
    ...{ cost, damage, book, weight: 1, grenadeEquivalents: 1, toHit: 9 },
  };
}

export const HAND_GEAR: Rows.GearRow[] = [...(handGear as Rows.GearRow[]), ...GRENADES.map(thrown)];

const NOTHING: Rows.Figures = { cost: 0, weight: 0, spaces: 0, dp: 0 };

/** An accessory that adds nothing. */
export const BLANK_ACCESSORY: Omit<Rows.AccessoryRow, 'id' | 'name'> = {
  ...NOTHING,
  fits: ['vehicle'],
  per: 'each',
};

/** Looks up ids. One that is unknown gets a row of noughts, so that the rest still adds up. */
export function lookup<Row extends Rows.Row>(
  rows: readonly Row[],
  blank: Omit<Row, 'id' | 'name'>,
): (id: string) => Row {
  const index = byId(rows);
  return (id) => index.get(id) ?? ({ ...blank, ...unknownRow(id) } as Row);
}

const mountById = lookup(MOUNTS, { ...NOTHING, type: 'turret', capacity: 0, positions: ['top'] });
const weaponById = lookup(WEAPONS, { ...NOTHING, category: 'small-bore', shots: 0 });
const ammoById = lookup(AMMO, NOTHING);
const gearById = lookup(HAND_GEAR, { ...NOTHING, category: 'gear' });

/** A kind of vehicle's look-ups, over its plants and the accessories that it adds to the common ones. */
export function lookupsOver(
  plants: readonly Rows.PlantRow[],
  ownAccessories: readonly Rows.AccessoryRow[],
): Pick<Catalogue, 'plantRow' | 'accessoryRow'> {
  const plantById = lookup(plants, { ...NOTHING, kind: 'electric', powerFactors: 0 });
  const accessoryById = lookup([...ACCESSORIES, ...ownAccessories], BLANK_ACCESSORY);
  return {
    plantRow: (part) => (typeof part === 'string' ? plantById(part) : customRow(part)),
    accessoryRow: (part) =>
      typeof part === 'string' ? accessoryById(part) : { ...BLANK_ACCESSORY, ...customRow(part) },
  };
}

export const armourRow = lookup(ARMOUR_TYPES, { layer: 'plastic', costFactor: 0, weightFactor: 0 });

export function armourTypesOf(layer: Layer): Rows.ArmourRow[] {
  return ARMOUR_TYPES.filter((type) => type.layer === layer);
}

export function mountRow(part: Mount['part']): Rows.MountRow {
  if (typeof part === 'string') return mountById(part);
  // It goes where the catalogue's mounts of its type go, and takes what they take.
  const { positions, ownArmour, mayBeUniversal } = MOUNTS.find(
    ({ type }) => type === part.type,
  ) as Rows.MountRow;
  return { ...customRow(part), positions, ownArmour, mayBeUniversal };
}

export function weaponRow(part: Weapon['part']): Rows.WeaponRow {
  return typeof part === 'string' ? weaponById(part) : customRow(part);
}

export function ammoRow(part: Ammo['part']): Rows.AmmoRow {
  return typeof part === 'string' ? ammoById(part) : customRow(part);
}

export function ammoFor(weapon: Rows.WeaponRow): Rows.AmmoRow[] {
  return AMMO.filter((row) => row.weapon === weapon.id);
}

/** A link, or an option of a person, weapon, mount or tank: these are the same on every vehicle. */
export const optionRow = lookup(ACCESSORIES, BLANK_ACCESSORY);

/** Its cost and weight are for a gallon. */
export function tankRow(part: Tank['part']): Rows.AccessoryRow {
  if (typeof part === 'string') return optionRow(part);
  return { ...customRow(part), spaces: 0, fits: ['gas-engine'], per: 'gallon' };
}

export function gearRow(part: Gear['part']): Rows.GearRow {
  return typeof part === 'string' ? gearById(part) : { ...customRow(part), category: 'gear' };
}

/** The abbreviation where there is one. */
export function shortName(row: Rows.Row): string {
  return row.aliases?.[0] ?? row.name;
}
