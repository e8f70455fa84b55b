import addOns from '@data/warbot/add-ons.json';
import chassis from '@data/warbot/chassis.json';
import weapons from '@data/warbot/weapons.json';
import { customRow, type PartRow, withId } from '@/core/catalogue';
import { byId } from '@/core/parts';
import type { Location } from './locations';
import {
  customAddOnSchema,
  customWeaponSchema,
  type AddOn,
  type CustomAddOn,
  type CustomWeapon,
  type Warbot,
  type Weapon,
} from './schema';

export const STATS = ['ACU', 'AGI', 'POW', 'ARM', 'MOV'] as const;
export type Stat = (typeof STATS)[number];

interface Row extends PartRow {
  aliases?: string[];
  cost: number;
}

export interface ChassisRow extends Row {
  id: Warbot['chassis'];
  stats: Record<Stat, number>;
  wounds: Partial<Record<Location, number>>;
  /** Losing its head costs it a weapon, and not its life. */
  outlivesHead?: boolean;
  /** It takes ranged weapons only, and never moves. */
  emplaced?: boolean;
}

export interface WeaponRow extends Row, CustomWeapon {
  needsRanged?: boolean;
}

export interface AddOnRow extends Row, CustomAddOn {
  repeats?: boolean;
  raises?: Stat;
  moves?: boolean;
  /** A shield's cover, from 1 (light) to 3 (heavy). */
  cover?: number;
}

export const CHASSIS = chassis as readonly ChassisRow[];
export const WEAPONS = weapons as readonly WeaponRow[];
export const ADD_ONS = addOns as readonly AddOnRow[];

const weaponsById = byId(WEAPONS);
const addOnsById = byId(ADD_ONS);

export function chassisRow(id: Warbot['chassis']): ChassisRow {
  return withId(CHASSIS, id);
}

/** An id that this version does not know is kept, as a custom part that costs nothing. */
function unknown<Part>(id: string, schema: { parse(value: unknown): Part }) {
  return { ...schema.parse({ name: id }), id, origin: 'unknown' as const };
}

export function weaponRow(part: Weapon['part']): WeaponRow {
  if (typeof part !== 'string') return customRow(part);
  return weaponsById.get(part) ?? unknown(part, customWeaponSchema);
}

export function addOnRow(part: AddOn['part']): AddOnRow {
  if (typeof part !== 'string') return { ...customRow(part), repeats: true };
  return addOnsById.get(part) ?? { ...unknown(part, customAddOnSchema), repeats: true };
}
