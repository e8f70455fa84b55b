import * as z from 'zod/mini';
import { keysAreUnique } from '@/core/parts';
import {
  decimal,
  idSchema,
  keySchema,
  listOf,
  namedFields,
  nameSchema,
  text,
  whole,
  withDefault,
} from '@/core/schema';
import {
  BOOKS,
  CATEGORIES,
  FACINGS,
  HALVED,
  HALVES,
  INTERIOR,
  MOUNT_TYPES,
  POSITIONS,
  ROLES,
  type Layer,
  type Location,
  type LocationId,
} from './terms';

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
  speed: decimal(0, 400),
  damage: text(30),
  boosterWeight: whole(1, 990),
  cellSets: whole(0, 9),
};

/** What a player may say of a part of their own. */
export const figureFields = {
  name: nameSchema,
  cost: withDefault(limits.cost, 0),
  weight: withDefault(limits.weight, 0),
  spaces: withDefault(limits.spaces, 0),
  dp: withDefault(limits.points, 0),
};

const customPart = z.strictObject(figureFields);

/** Its cost and weight include one load of `shots`. */
const customWeapon = z.strictObject({
  ...figureFields,
  category: withDefault(z.enum(CATEGORIES), 'small-bore'),
  toHit: z.optional(limits.toHit),
  damage: withDefault(limits.damage, ''),
  effect: z.optional(z.enum(['area', 'burst'])),
  shots: withDefault(limits.shots, 0),
});

/** For one shot, or one gallon. */
const unitFields = {
  name: nameSchema,
  cost: withDefault(limits.perShot, 0),
  weight: withDefault(limits.perShot, 0),
};

const customAmmo = z.strictObject({ ...unitFields, damage: withDefault(limits.damage, '') });
const customTank = z.strictObject({ ...unitFields, dp: figureFields.dp });

const customMount = z.strictObject({
  ...figureFields,
  type: withDefault(z.enum(MOUNT_TYPES), 'turret'),
  capacity: withDefault(limits.quantity, 1),
});

const customPlant = z.strictObject({
  ...figureFields,
  kind: withDefault(z.enum(['electric', 'gas']), 'electric'),
  powerFactors: withDefault(limits.powerFactors, 0),
});

/** Its factors multiply the body's figures for plain plastic. */
const customArmour = z.strictObject({
  name: nameSchema,
  costFactor: withDefault(limits.factor, 1),
  weightFactor: withDefault(limits.factor, 1),
  fireproof: withDefault(z.boolean(), false),
  laserReflective: withDefault(z.boolean(), false),
});

export const optionIds = listOf(idSchema, 30, 'options on one part');

const layer = { type: withDefault(idSchema, 'plastic'), points: withDefault(limits.points, 0) };

/** Component armour, or an EWP's own. No points means none, and then no `metal` over it either. */
const plating = withDefault(
  z.strictObject({ ...layer, metal: z.optional(z.strictObject(layer)) }),
  {},
);

/** Any position but a corner. */
const position = z.enum([...FACINGS, ...HALVED]);

const plant = z.strictObject({
  part: z.union([idSchema, customPlant]),
  /** Extra power cells are listed once for each set. */
  options: optionIds,
  componentArmour: plating,
});

const tank = z.strictObject({
  part: z.union([idSchema, customTank]),
  gallons: limits.gallons,
  options: optionIds,
  componentArmour: plating,
});

const rounds = z.strictObject({ part: z.optional(idSchema), shots: limits.shots });

const gear = z.strictObject({
  part: z.union([idSchema, customPart]),
  count: withDefault(limits.count, 1),
  /** How many of each clip, stock or fuse one of them has. */
  options: z.optional(z.record(idSchema, limits.count)),
  /** What one of them is loaded with. Absent means a full standard load, and no part standard rounds. */
  ammo: z.optional(z.array(rounds).check(z.minLength(1), z.maxLength(30))),
});

/** Every kind stores both driving skills, and its body says which one moves it. */
const crewMember = z.strictObject({
  key: keySchema,
  role: z.enum(ROLES),
  /** Null for someone who has not learnt it at all. Only the driver's counts. */
  walkerSkill: withDefault(z.nullable(limits.skill), 0),
  /** For whatever has wheels. Absent means 0. */
  driverSkill: z.optional(limits.skill),
  gunnerSkill: withDefault(limits.skill, 0),
  options: optionIds,
  /** The weapon that a cyberlink or single-weapon computer serves. */
  aims: z.optional(keySchema),
  /** The cupola that a gunner sits in. */
  cupola: z.optional(keySchema),
  gear: listOf(gear, 50, 'kinds of gear for one person'),
  componentArmour: plating,
});

/** The pounds that boosters or jump jets fall short of their `count`, which is in tens of pounds. */
const short = z.optional(whole(1, 9));

const mount = z.strictObject({
  key: keySchema,
  part: z.union([idSchema, customMount]),
  position,
  /** Which way a pod points. Other mounts turn. */
  facing: withDefault(z.enum(HALVES), 'front'),
  options: optionIds,
  armour: plating,
  /** A set of boosters or jump jets in a pod. */
  booster: z.optional(
    z.strictObject({ part: idSchema, count: limits.count, short, position: z.enum(FACINGS) }),
  ),
});

const ammo = z.strictObject({
  part: z.union([idSchema, customAmmo]),
  shots: limits.shots,
  options: optionIds,
});

/** A group of identical weapons. Ammunition and options are for each; component armour is shared. */
const weapon = z.strictObject({
  key: keySchema,
  part: z.union([idSchema, customWeapon]),
  count: withDefault(limits.count, 1),
  /** A position on the body, or a mount's key. */
  place: withDefault(z.union([z.enum(POSITIONS), keySchema]), 'front'),
  ammo: listOf(ammo, 30, 'kinds of ammunition for one weapon'),
  /** How many of each. A rocket magazine's number is its size in spaces. */
  options: withDefault(z.record(idSchema, limits.count), {}),
  componentArmour: plating,
});

const link = z.strictObject({
  key: keySchema,
  smart: withDefault(z.boolean(), false),
  weapons: listOf(keySchema, 100, 'weapons on one link'),
  /** The ids of what else it sets off. One that is no longer fitted is passed over. */
  equipment: z.optional(z.array(idSchema).check(z.maxLength(30))),
});

const accessory = z.strictObject({
  key: keySchema,
  part: z.union([idSchema, customPart]),
  count: withDefault(limits.count, 1),
  /** Housed with the plant even when nothing covers that. */
  withPlant: withDefault(z.boolean(), false),
  /** For the few that go on one side, such as bumper spikes, and for fakes. */
  position: z.optional(z.enum(POSITIONS)),
  short,
  /** What a fake looks like: a weapon's id, or a type of mount. */
  model: z.optional(idSchema),
  /** For those made of armour. Absent means the vehicle's own. */
  armourType: z.optional(idSchema),
});

const armourTypes = {
  plasticType: withDefault(z.union([idSchema, customArmour]), 'plastic'),
  metalType: withDefault(z.union([idSchema, customArmour]), 'metal'),
};

export type Armour = z.infer<z.ZodMiniObject<typeof armourTypes>> &
  Record<Layer, Record<LocationId, number>>;

/** A hull's armour, with points for every location that a body of its kind may have. */
export function armourField(locations: readonly Location[]): z.ZodMiniType<Armour> {
  const points = Object.fromEntries(locations.map(({ id }) => [id, withDefault(limits.points, 0)]));
  const layer = withDefault(z.strictObject(points), {});
  return withDefault(z.strictObject({ ...armourTypes, plastic: layer, metal: layer }), {});
}

/** What one body holds, but for its `armourField`. Each hull has keys of its own. */
export const hullFields = {
  crew: listOf(crewMember, 40, 'people'),
  /** One set of component armour round everyone in the body. */
  crewArmour: plating,
  mounts: listOf(mount, 30, 'mounts'),
  weapons: listOf(weapon, 100, 'weapons'),
  links: listOf(link, 100, 'links'),
  accessories: listOf(accessory, 200, 'accessories'),
  /** What is reserved. Whatever else is left over can carry cargo too. */
  cargo: withDefault(
    z.strictObject({ spaces: figureFields.spaces, weight: figureFields.weight }),
    {},
  ),
  /** From front to back. */
  interior: withDefault(
    z
      .array(z.enum(INTERIOR))
      .check(z.refine((order) => order.length === 3 && new Set(order).size === 3)),
    [...INTERIOR],
  ),
};

export const vehicleFields = {
  ...namedFields,
  allowMilitary: withDefault(z.boolean(), false),
  /** In dollars. */
  budget: z.optional(limits.cost),
  /** Those that its parts may come from. Absent means all. */
  books: z.optional(z.array(z.enum(BOOKS)).check(z.maxLength(BOOKS.length))),
  /** The highest level that anyone may have in any skill. */
  skillLimit: z.optional(limits.skill),
  ...hullFields,
};

/** What a vehicle has unless it is towed. */
export const powerFields = { plant, tank: z.optional(tank) };

type Fields<Shape extends z.core.$ZodShape> = z.infer<z.ZodMiniObject<Shape>>;

export type Hull = Fields<typeof hullFields> & { armour: Armour };
/** Its own fields are its main hull. Any other hull is in the field that is named by its id. */
export type Vehicle = Hull & Fields<typeof vehicleFields> & Partial<Fields<typeof powerFields>>;
export type Powered = Vehicle & Fields<typeof powerFields>;
export type Plant = z.infer<typeof plant>;
export type Tank = z.infer<typeof tank>;
export type CrewMember = z.infer<typeof crewMember>;
export type DrivingSkill = 'walkerSkill' | 'driverSkill';
export type Gear = z.infer<typeof gear>;
export type Mount = z.infer<typeof mount>;
export type Weapon = z.infer<typeof weapon>;
export type Ammo = z.infer<typeof ammo>;
export type Link = z.infer<typeof link>;
export type Accessory = z.infer<typeof accessory>;
export type Booster = NonNullable<Mount['booster']>;
export type Plating = z.infer<typeof plating>;
/** The parts that refer to one another. */
export type Armament = Pick<Hull, 'crew' | 'mounts' | 'weapons' | 'links'>;
export type CustomPart = z.infer<typeof customPart>;

export function isPowered<Design extends Vehicle>(vehicle: Design): vehicle is Design & Powered {
  return vehicle.plant !== undefined;
}

export function keyedParts({ crew, mounts, weapons, links, accessories }: Hull): { key: number }[] {
  return [...crew, ...mounts, ...weapons, ...links, ...accessories];
}

/** The check that every hull's schema ends with. */
export const keysAgree: z.core.$ZodCheck<Hull> = z.refine<Hull>(
  (hull) => {
    const among = (parts: { key: number }[]) => (key: unknown) =>
      typeof key !== 'number' || parts.some((part) => part.key === key);
    const [isMount, isWeapon] = [among(hull.mounts), among(hull.weapons)];
    return (
      keysAreUnique(keyedParts(hull)) &&
      hull.weapons.every(({ place }) => isMount(place)) &&
      hull.crew.every(({ cupola, aims }) => isMount(cupola) && isWeapon(aims)) &&
      hull.links.every(({ weapons }) => weapons.every(isWeapon))
    );
  },
  { error: 'A part refers to another that is not there.' },
);

/** Each part's own schema. Parsing a few fields with one fills in the rest. */
export const partSchemas = {
  ...{ plant, tank, crewMember, gear, mount, weapon, accessory },
  ...{ customPart, customWeapon, customAmmo, customMount, customPlant, customTank, customArmour },
};
