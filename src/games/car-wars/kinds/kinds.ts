import type { VehicleRules } from '@/games/car-wars/design/kind';
import { busRules, trailerRules, truckRules } from '@/games/car-wars/kinds/oversized/game';
import type { Oversized } from '@/games/car-wars/kinds/oversized/schema';
import type { Walker } from '@/games/car-wars/kinds/walker/schema';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { walkerRules } from './walker/game';
import { carRules, cycleRules, trikeRules } from './wheeled/game';

type Rules = Record<'walker' | 'car' | 'cycle' | 'trike', VehicleRules<Walker | Wheeled>> &
  Record<'truck' | 'bus' | 'trailer', VehicleRules<Oversized>>;

/** Every kind's rules, for a worker, which is told only an id. */
export const RULES: Readonly<Rules> = {
  walker: walkerRules,
  car: carRules,
  cycle: cycleRules,
  trike: trikeRules,
  truck: truckRules,
  bus: busRules,
  trailer: trailerRules,
};
