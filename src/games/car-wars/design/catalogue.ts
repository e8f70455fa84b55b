import accessories from '@data/car-wars/accessories.json';
import ammo from '@data/car-wars/ammo.json';
import armour from '@data/car-wars/armour.json';
import handGear from '@data/car-wars/hand-gear.json';
import mounts from '@data/car-wars/mounts.json';
import weapons from '@data/car-wars/weapons.json';
import { customRow, unknownRow } from '@/core/catalogue';
import { byId } from '@/core/parts';
import type * as Rows from './rows';
import type { Mount } from './schema';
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

export const ZERO_FIGURES: Rows.PartFigures = { cost: 0, weight: 0, spaces: 0, dp: 0 };

/** An accessory that adds nothing. */
export const BLANK_ACCESSORY: Omit<Rows.AccessoryRow, 'id' | 'name'> = {
  ...ZERO_FIGURES,
  fits: ['vehicle'],
  per: 'each',
};

/** A part as a design holds it: an id, or a player's own figures. */
type Part<Row> = string | (Partial<Row> & { name: string });

/**
 * Looks up parts. An unknown id gets the blank row, of noughts, so that the rest still adds up,
 * and a player's own part has that for whatever it does not say.
 */
export function lookup<Row extends Rows.Row>(
  rows: readonly Row[],
  blank: Omit<Row, 'id' | 'name'>,
): (part: Part<Row>) => Row {
  const index = byId(rows);
  return (part) =>
    typeof part === 'string'
      ? (index.get(part) ?? ({ ...blank, ...unknownRow(part) } as Row))
      : ({ ...blank, ...customRow(part) } as Row);
}

export const BLANK_PLANT = { ...ZERO_FIGURES, kind: 'electric', powerFactors: 0 } as const;

export const armourRow = lookup(ARMOUR_TYPES, { layer: 'plastic', costFactor: 0, weightFactor: 0 });
export const weaponRow = lookup(WEAPONS, { ...ZERO_FIGURES, category: 'small-bore', shots: 0 });
export const ammoRow = lookup(AMMO, ZERO_FIGURES);
export const gearRow = lookup(HAND_GEAR, { ...ZERO_FIGURES, category: 'gear' });
/** A link, or an option of a person, weapon, mount or tank: these are the same on every vehicle. */
export const optionRow = lookup(ACCESSORIES, BLANK_ACCESSORY);
/** Its cost and weight are for a gallon. */
export const tankRow = lookup(ACCESSORIES, {
  ...ZERO_FIGURES,
  fits: ['gas-engine'],
  per: 'gallon',
});
const mountById = lookup(MOUNTS, {
  ...ZERO_FIGURES,
  type: 'turret',
  capacity: 0,
  positions: ['top'],
});

export function mountRow(part: Mount['part']): Rows.MountRow {
  if (typeof part === 'string') return mountById(part);
  // It goes where the catalogue's mounts of its type go, and takes what they take.
  const like = MOUNTS.find(({ type }) => type === part.type) as Rows.MountRow;
  const { positions, ownArmour, mayBeUniversal } = like;
  return { ...customRow(part), positions, ownArmour, mayBeUniversal };
}

export function armourTypesOf(layer: Layer): Rows.ArmourRow[] {
  return ARMOUR_TYPES.filter((type) => type.layer === layer);
}

export function ammoFor(weapon: Rows.WeaponRow): Rows.AmmoRow[] {
  return AMMO.filter((row) => row.weapon === weapon.id);
}

/** The abbreviation where there is one. */
export function shortName(row: Rows.Row): string {
  return row.aliases?.[0] ?? row.name;
}

/** Those that are bought for any of these. */
export function boughtFor<Row extends Rows.AccessoryRow>(
  rows: readonly Row[],
  ...hosts: Rows.Host[]
): Row[] {
  return rows.filter(({ fits }) => fits.some((host) => hosts.includes(host)));
}
