import type { VehicleRules } from '@/games/car-wars/design/kind';
import type { Book } from '@/games/car-wars/design/terms';
import { walkerRules } from '@/games/car-wars/kinds/walker/game';
import { carRules, cycleRules, trikeRules } from '@/games/car-wars/kinds/wheeled/game';
import type { AnyVehicle } from '@/games/car-wars/kinds/anatomy';

export const KINDS = ['walker', 'car', 'cycle', 'trike'] as const;
export type Kind = (typeof KINDS)[number];

export const RULES: Readonly<Record<Kind, VehicleRules<AnyVehicle>>> = {
  walker: walkerRules,
  car: carRules,
  cycle: cycleRules,
  trike: trikeRules,
};

/** A design and its kind. */
export interface Contender {
  game: Kind;
  design: AnyVehicle;
}

/** What a player asks for. */
export interface Brief {
  kind: Kind;
  budget: number;
  /** The least top speed, in mph. */
  speed?: number;
  /** Absent means all. */
  books?: Book[];
  /** At least one. The duels are shared evenly among them. */
  opponents: Contender[];
  /** A design of this kind, and the ids of its `keepableParts` that must stay. */
  keep?: { design: AnyVehicle; parts: string[] };
}
