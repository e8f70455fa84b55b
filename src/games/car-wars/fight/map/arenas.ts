import arenas from '@data/car-wars/arenas.json';
import type { Pose } from '@/core/geometry/pose';
import type { NewCounter } from './counters';
import type { Wall } from './schema';

/** A map before anything has happened on it. */
export interface Arena {
  id: string;
  name: string;
  text: string;
  width: number;
  depth: number;
  gates: Pose[];
  walls: Wall[];
  counters: NewCounter[];
}

// JSON has no literal types. The tests start a fight in each.
export const ARENAS = arenas as Arena[];
