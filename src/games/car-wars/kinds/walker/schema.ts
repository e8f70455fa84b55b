import * as z from 'zod/mini';
import { withDefault } from '@/core/schema';
import {
  armourField,
  keysAgree,
  limits,
  powerFields,
  vehicleFields,
} from '@/games/car-wars/design/schema';
import { WALLS, type Location } from '@/games/car-wars/design/terms';

export const FRAME_IDS = ['small', 'standard', 'large'] as const;
export type FrameId = (typeof FRAME_IDS)[number];

export const LEGS = [
  { id: 'leftLeg', name: 'Left leg', facing: 'left', opposite: 'rightLeg', apart: true },
  { id: 'rightLeg', name: 'Right leg', facing: 'right', opposite: 'leftLeg', apart: true },
] as const satisfies Location[];
export type Leg = (typeof LEGS)[number];

export const LOCATIONS: readonly Location[] = [...WALLS, ...LEGS];

const shape = z.strictObject({
  ...vehicleFields,
  ...powerFields,
  armour: armourField(LOCATIONS),
  frame: z.enum(FRAME_IDS),
  /** Pounds of personal gear allowed for in each person's weight. */
  gearAllowance: withDefault(limits.weight, 50),
});

export type Walker = z.infer<typeof shape>;

export const walkerSchema: z.ZodMiniType<Walker> = shape.check(keysAgree);
