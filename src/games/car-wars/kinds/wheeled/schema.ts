import * as z from 'zod/mini';
import { withDefault } from '@/core/schema';
import {
  armourField,
  hullFields,
  keysAgree,
  powerFields,
  vehicleFields,
} from '@/games/car-wars/design/schema';
import { WALLS } from '@/games/car-wars/design/terms';
import { off, roadFields, roadSchemas } from '@/games/car-wars/kinds/road/schema';
import { BODIES, SUSPENSION_IDS, type BodyKind } from './catalogue';

const armour = armourField(WALLS);

const bodyOf = (...kinds: BodyKind[]) =>
  z.enum(BODIES.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id));
const suspension = withDefault(z.enum(SUSPENSION_IDS), 'light');

export const sidecarSchema = z
  .strictObject({
    ...hullFields,
    armour,
    body: bodyOf('sidecar'),
    suspension,
    wheel: roadSchemas.axle,
    /** A link joins its dropped weapons to the cycle's. */
    linked: off,
    /** Absent means on the right. */
    onLeft: z.optional(z.literal(true)),
  })
  .check(keysAgree);

function schemaOf(...kinds: BodyKind[]) {
  return z
    .strictObject({
      ...vehicleFields,
      ...powerFields,
      armour,
      body: bodyOf(...kinds),
      ...roadFields,
      suspension,
      sixWheels: off,
      sidecar: z.optional(sidecarSchema),
    })
    .check(keysAgree);
}

export type Wheeled = z.infer<ReturnType<typeof schemaOf>>;
export type Sidecar = z.infer<typeof sidecarSchema>;

export const carSchema: z.ZodMiniType<Wheeled> = schemaOf('car', 'race-car');
export const cycleSchema: z.ZodMiniType<Wheeled> = schemaOf('cycle');
export const trikeSchema: z.ZodMiniType<Wheeled> = schemaOf('trike', 'reversed-trike');
