import type { VehicleRules } from '@/games/car-wars/design/kind';
import type { AnyVehicle } from './anatomy';
import { walkerRules } from './walker/game';
import { carRules, cycleRules, trikeRules } from './wheeled/game';

export const KINDS = ['walker', 'car', 'cycle', 'trike'] as const;
export type Kind = (typeof KINDS)[number];

export const RULES: Readonly<Record<Kind, VehicleRules<AnyVehicle>>> = {
  walker: walkerRules,
  car: carRules,
  cycle: cycleRules,
  trike: trikeRules,
};
