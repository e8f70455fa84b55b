import type { VehicleRules } from '@/games/car-wars/design/kind';
import { busRules, trailerRules, truckRules } from '@/games/car-wars/kinds/oversized/game';
import type { AnyVehicle } from './anatomy';
import { walkerRules } from './walker/game';
import { carRules, cycleRules, trikeRules } from './wheeled/game';

type Id = 'walker' | 'car' | 'cycle' | 'trike' | 'truck' | 'bus' | 'trailer';

/** Every kind's rules, for a worker, which is told only an id. */
export const RULES: Readonly<Record<Id, VehicleRules<AnyVehicle>>> = {
  walker: walkerRules,
  car: carRules,
  cycle: cycleRules,
  trike: trikeRules,
  truck: truckRules,
  bus: busRules,
  trailer: trailerRules,
};
