import * as z from 'zod/mini';
import type { Game } from '@/core/game';
import { idSchema, listOf, withDefault } from '@/core/schema';
import { figureFields, limits, optionIds, type Vehicle } from '@/games/car-wars/design/schema';
import { CHASSIS_IDS } from './catalogue';

export const off = withDefault(z.boolean(), false);

const { name, cost, weight, spaces, dp } = figureFields;

/** Its figures are for a car's tyre. */
const customTyre = z.strictObject({ name, cost, weight, dp });

const tyreFields = {
  part: withDefault(z.union([idSchema, customTyre]), 'standard'),
  options: optionIds,
};

/** Each guard's or hub's. No points means none, and no type the vehicle's own. */
const wheelArmour = withDefault(
  z.strictObject({ points: withDefault(limits.points, 0), type: z.optional(idSchema) }),
  {},
);

/** The wheels at one end. The body says how many there are. */
const axle = withDefault(
  z.strictObject({
    ...tyreFields,
    /** The outer tyres, where wheels are doubled and these differ from the inner. */
    outer: z.optional(z.strictObject(tyreFields)),
    guards: wheelArmour,
    hubs: wheelArmour,
  }),
  {},
);

const spare = z.strictObject({ ...tyreFields, count: withDefault(limits.count, 1) });

export type Axle = z.infer<typeof axle>;
export type Tyre = Pick<Axle, 'part' | 'options'>;
export type Spare = z.infer<typeof spare>;

/** Figures in place of those of a body from the catalogue, which it is like in all else. */
const customBody = z.strictObject({
  name,
  cost,
  weight,
  spaces,
  /** Absent where it has no limit of its own. */
  load: z.optional(limits.weight),
  armourCost: withDefault(limits.factor, 1),
  armourWeight: withDefault(limits.factor, 1),
});

export const bodyworkFields = {
  customBody: z.optional(customBody),
  carbonFrame: off,
  streamlined: off,
  sloped: off,
};

/** What every vehicle on tyres has, but for the `body`, whose ids are its kind's. */
export const roadFields = {
  ...bodyworkFields,
  chassis: withDefault(z.enum(CHASSIS_IDS), 'standard'),
  /** Hand gear adds its weight, in place of the limit on grenade equivalents. */
  weighGear: off,
  wheels: withDefault(z.strictObject({ front: axle, back: axle }), {}),
  spares: listOf(spare, 20, 'kinds of spare tyre'),
};

export type Bodywork = z.infer<z.ZodMiniObject<typeof bodyworkFields>> & { body: string };
export type RoadVehicle = Vehicle & Bodywork & z.infer<z.ZodMiniObject<typeof roadFields>>;

/** Each part's own schema. Parsing a few fields with one fills in the rest. */
export const roadSchemas = { axle, spare, customTyre, customBody };

/** A game's id and schema, and the design that its builder starts with. */
export function startingWith<Design extends RoadVehicle>(
  id: string,
  schema: z.ZodMiniType<Design>,
  fields: object,
): Pick<Game<Design>, 'id' | 'schema' | 'blank'> {
  const tyres = { part: 'puncture-resistant' };
  const blank = { name: `New ${id}`, wheels: { front: tyres, back: tyres }, ...fields };
  return { id, schema, blank: schema.parse(blank) };
}
