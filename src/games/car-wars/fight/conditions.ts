import * as z from 'zod/mini';
import { whole } from '@/core/schema';
import { mapSchema, type FightMap } from './map/schema';

export const PHASES = 5;

interface Condition {
  name: string;
  /** Added to the D of each manoeuvre and hazard. */
  difficulty: number;
  toHit: number;
}

export const WEATHERS = {
  clear: { name: 'Clear', difficulty: 0, toHit: 0 },
  rain: { name: 'Light rain', difficulty: 1, toHit: -2 },
  heavyRain: { name: 'Heavy rain', difficulty: 2, toHit: -3 },
  fog: { name: 'Fog', difficulty: 0, toHit: -3 },
  snow: { name: 'Light snow', difficulty: 2, toHit: 0 },
  heavySnow: { name: 'Heavy snow', difficulty: 3, toHit: 0 },
} satisfies Record<string, Condition>;

/** Off-road adds to manoeuvres alone, and eases crash rolls. */
export const SURFACES = {
  road: { name: 'Road', difficulty: 0, toHit: 0 },
  badRoad: { name: 'Bad road', difficulty: 0, toHit: -1 },
  gravel: { name: 'Gravel', difficulty: 1, toHit: -1 },
  offRoad: { name: 'Off-road', difficulty: 0, toHit: 0 },
  oil: { name: 'Oil', difficulty: 2, toHit: -1 },
  ice: { name: 'Ice', difficulty: 4, toHit: 0 },
} satisfies Record<string, Condition>;

export type Weather = keyof typeof WEATHERS;
export type Surface = keyof typeof SURFACES;

export const surfaceSchema: z.ZodMiniType<Surface> = z.enum(Object.keys(SURFACES) as Surface[]);

/** What holds for the whole table, and outlives a reset. */
export interface Conditions {
  weather: Weather;
  ground: Surface;
  night: boolean;
  /** The optional rule for stunning in collisions. */
  concussion: boolean;
}

export interface Shared extends Conditions {
  phase: number;
  map?: FightMap;
}

export const sharedSchema: z.ZodMiniType<Shared> = z.strictObject({
  phase: whole(1, PHASES),
  weather: z.enum(Object.keys(WEATHERS) as Weather[]),
  ground: surfaceSchema,
  night: z.boolean(),
  concussion: z.boolean(),
  map: z.optional(mapSchema),
});

export function startShared(): Shared {
  return { phase: 1, weather: 'clear', ground: 'road', night: false, concussion: false };
}
