import type { Book } from '@/games/car-wars/design/terms';
import type { AnyVehicle } from '@/games/car-wars/kinds/anatomy';
import type { Kind } from '@/games/car-wars/kinds/search';

/** The most designs that a search offers. */
export const OFFERS = 5;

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
