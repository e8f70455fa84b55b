import * as z from 'zod/mini';
import { keysAreUnique } from '@/core/parts';
import {
  idSchema,
  keySchema,
  listOf,
  namedFields,
  nameSchema,
  text,
  whole,
  withDefault,
} from '@/core/schema';
import { locationSchema } from './locations';

export const CHASSIS_IDS = ['light', 'medium', 'heavy', 'monster', 'artillery'] as const;
export const MOST_WEAPONS = 40;
export const MOST_ADD_ONS = 60;
export const MOST_ENTRIES = 40;

/** The limits of each kind of value, shared with the fields that take them. */
export const limits = {
  count: whole(1, 99),
  copies: whole(1, 50),
  cost: whole(0, 9999),
  pointsLimit: whole(1, 999_999),
  inches: whole(0, 999),
  attacks: whole(1, 99),
  power: whole(0, 99),
  hands: whole(0, 2),
  words: text(120),
};

export const customWeaponSchema = z.strictObject({
  name: nameSchema,
  kind: withDefault(z.enum(['close', 'ranged']), 'ranged'),
  /** Reach or range. 0 is base contact in close combat, and the template otherwise. */
  inches: withDefault(limits.inches, 12),
  /** Hits or shots. */
  attacks: withDefault(limits.attacks, 1),
  /** In close combat it adds to the bot's POW. */
  power: withDefault(limits.power, 0),
  hands: withDefault(limits.hands, 1),
  keywords: withDefault(limits.words, ''),
  cost: withDefault(limits.cost, 0),
});

export const customAddOnSchema = z.strictObject({
  name: nameSchema,
  effect: withDefault(limits.words, ''),
  cost: withDefault(limits.cost, 0),
});

const weaponSchema = z.strictObject({
  key: keySchema,
  part: z.union([idSchema, customWeaponSchema]),
  /** The mounting points chosen for it. Without them it takes the first that are free. */
  slots: listOf(locationSchema, limits.hands.max, 'mounting points for one weapon'),
});

const addOnSchema = z.strictObject({
  key: keySchema,
  part: z.union([idSchema, customAddOnSchema]),
  count: withDefault(limits.count, 1),
  /** Where a +1 DAM goes. */
  location: z.optional(locationSchema),
});

/** A repeat is a count, so that each build has one stat block. */
function listedOnce(addOns: readonly AddOn[]): boolean {
  const ids = addOns.flatMap(({ part, location }) =>
    typeof part === 'string' ? `${part} ${location}` : [],
  );
  return new Set(ids).size === ids.length;
}

export const warbotSchema = z
  .strictObject({
    ...namedFields,
    chassis: z.enum(CHASSIS_IDS),
    weapons: listOf(weaponSchema, MOST_WEAPONS, 'weapons on one bot'),
    addOns: listOf(addOnSchema, MOST_ADD_ONS, 'add-ons on one bot'),
  })
  .check(
    z.refine(
      ({ weapons, addOns }) =>
        keysAreUnique(weapons) &&
        keysAreUnique(addOns) &&
        listedOnce(addOns) &&
        addOns.every(({ part, location }) => (part === 'dam') === (location !== undefined)),
    ),
  );

const entrySchema = z.strictObject({
  key: keySchema,
  count: withDefault(limits.copies, 1),
  bot: warbotSchema,
});

export const warbandSchema = z
  .strictObject({
    ...namedFields,
    limit: z.optional(limits.pointsLimit),
    /** The rules give no cost for one, so the player enters it. */
    technologist: z.optional(z.strictObject({ cost: z.optional(limits.cost) })),
    /** The cost that was entered, while the warband goes without one. */
    spareTechnologistCost: z.optional(limits.cost),
    entries: listOf(entrySchema, MOST_ENTRIES, 'different bots'),
  })
  .check(z.refine(({ entries }) => keysAreUnique(entries)));

export type Warbot = z.infer<typeof warbotSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type AddOn = z.infer<typeof addOnSchema>;
export type CustomWeapon = z.infer<typeof customWeaponSchema>;
export type CustomAddOn = z.infer<typeof customAddOnSchema>;
export type Warband = z.infer<typeof warbandSchema>;
/** One kind of bot in a warband, and how many of it. */
export type WarbandEntry = z.infer<typeof entrySchema>;
