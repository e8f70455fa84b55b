import * as z from 'zod/mini';
import { decimal, nameSchema, text, whole, withDefault } from '@/core/schema';
import { CATEGORIES, MOUNT_TYPES } from './terms';

/** The limits of each kind of number, shared with the fields that take them. */
export const limits = {
  points: whole(0, 9999),
  count: whole(1, 99),
  quantity: whole(0, 99),
  shots: whole(0, 9999),
  skill: whole(0, 9),
  gallons: whole(0, 9999),
  cost: whole(0, 9_999_999),
  weight: whole(0, 99_999),
  spaces: decimal(0, 99),
  perShot: decimal(0, 99_999),
  toHit: whole(2, 20),
  powerFactors: whole(0, 999_999),
  factor: decimal(0.1, 99),
  damage: text(30),
};

const figures = {
  name: nameSchema,
  cost: withDefault(limits.cost, 0),
  weight: withDefault(limits.weight, 0),
  spaces: withDefault(limits.spaces, 0),
  dp: withDefault(limits.points, 0),
};

export const customPart = z.strictObject(figures);

/** Its cost and weight include one load of `shots`. */
export const customWeapon = z.strictObject({
  ...figures,
  category: withDefault(z.enum(CATEGORIES), 'small-bore'),
  toHit: z.optional(limits.toHit),
  damage: withDefault(limits.damage, ''),
  effect: z.optional(z.enum(['area', 'burst'])),
  shots: withDefault(limits.shots, 0),
});

export const customAmmo = z.strictObject({
  name: nameSchema,
  cost: withDefault(limits.perShot, 0),
  weight: withDefault(limits.perShot, 0),
  damage: withDefault(limits.damage, ''),
});

export const customMount = z.strictObject({
  ...figures,
  type: withDefault(z.enum(MOUNT_TYPES), 'turret'),
  capacity: withDefault(limits.quantity, 1),
});

export const customPlant = z.strictObject({
  ...figures,
  kind: withDefault(z.enum(['electric', 'gas']), 'electric'),
  powerFactors: withDefault(limits.powerFactors, 0),
});

/** Its cost and weight are for a gallon. */
export const customTank = z.strictObject({
  name: nameSchema,
  cost: withDefault(limits.perShot, 0),
  weight: withDefault(limits.perShot, 0),
  dp: figures.dp,
});

/** Its factors multiply the body's figures for plain plastic. */
export const customArmour = z.strictObject({
  name: nameSchema,
  costFactor: withDefault(limits.factor, 1),
  weightFactor: withDefault(limits.factor, 1),
  fireproof: withDefault(z.boolean(), false),
  laserReflective: withDefault(z.boolean(), false),
});
