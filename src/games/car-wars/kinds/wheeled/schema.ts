import * as z from 'zod/mini';
import { idSchema, listOf, nameSchema, withDefault } from '@/core/schema';
import {
  armourField,
  hullFields,
  keysAgree,
  limits,
  optionIds,
  powerFields,
  vehicleFields,
} from '@/games/car-wars/design/schema';
import { WALLS } from '@/games/car-wars/design/terms';
import { BODIES } from './catalogue';
import { CHASSIS_IDS, SUSPENSION_IDS, type BodyKind } from './rows';

const armour = armourField(WALLS);
const off = withDefault(z.boolean(), false);

/** Its figures are for a car's tyre. */
const customTyre = z.strictObject({
  name: nameSchema,
  cost: withDefault(limits.cost, 0),
  weight: withDefault(limits.weight, 0),
  dp: withDefault(limits.points, 0),
});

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
  z.strictObject({ ...tyreFields, guards: wheelArmour, hubs: wheelArmour }),
  {},
);

const spare = z.strictObject({ ...tyreFields, count: withDefault(limits.count, 1) });

const bodyOf = (...kinds: BodyKind[]) =>
  z.enum(BODIES.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id));
const suspension = withDefault(z.enum(SUSPENSION_IDS), 'light');

const sidecar = z
  .strictObject({
    ...hullFields,
    armour,
    body: bodyOf('sidecar'),
    suspension,
    wheel: axle,
    /** A link joins its dropped weapons to the cycle's. */
    linked: off,
  })
  .check(keysAgree);

function schemaOf(...kinds: BodyKind[]) {
  return z
    .strictObject({
      ...vehicleFields,
      ...powerFields,
      armour,
      body: bodyOf(...kinds),
      chassis: withDefault(z.enum(CHASSIS_IDS), 'standard'),
      suspension,
      carbonFrame: off,
      streamlined: off,
      sloped: off,
      sixWheels: off,
      /** Hand gear adds its weight, in place of the limit on grenade equivalents. */
      weighGear: off,
      wheels: withDefault(z.strictObject({ front: axle, back: axle }), {}),
      spares: listOf(spare, 20, 'kinds of spare tyre'),
      sidecar: z.optional(sidecar),
    })
    .check(keysAgree);
}

export type Wheeled = z.infer<ReturnType<typeof schemaOf>>;
export type Sidecar = z.infer<typeof sidecar>;
export type Axle = z.infer<typeof axle>;
export type Tyre = Pick<Axle, 'part' | 'options'>;
export type Spare = z.infer<typeof spare>;

export const carSchema: z.ZodMiniType<Wheeled> = schemaOf('car', 'race-car');
export const cycleSchema: z.ZodMiniType<Wheeled> = schemaOf('cycle');
export const trikeSchema: z.ZodMiniType<Wheeled> = schemaOf('trike', 'reversed-trike');

/** Each part's own schema. Parsing a few fields with one fills in the rest. */
export const wheeledSchemas = { sidecar, axle, spare, customTyre };
