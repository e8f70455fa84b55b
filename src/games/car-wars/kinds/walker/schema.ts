import * as z from 'zod/mini';
import { withDefault } from '@/core/schema';
import { keysAgree, limits, vehicleFields } from '@/games/car-wars/design/schema';

export const FRAME_IDS = ['small', 'standard', 'large'] as const;
export type FrameId = (typeof FRAME_IDS)[number];

const shape = z.strictObject({
  ...vehicleFields,
  frame: z.enum(FRAME_IDS),
  /** Pounds of personal gear allowed for in each person's weight. */
  gearAllowance: withDefault(limits.weight, 50),
});

export type Walker = z.infer<typeof shape>;

export const walkerSchema: z.ZodMiniType<Walker> = shape.check(keysAgree);
