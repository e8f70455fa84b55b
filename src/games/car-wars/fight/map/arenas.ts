import arenas from '@data/car-wars/arenas.json';
import type { NewCounter } from './counters';
import type { FightMap, Wall } from './schema';

/** A map before anything has happened on it. */
interface Arena extends Pick<FightMap, 'width' | 'depth' | 'gates'> {
  id: string;
  name: string;
  text: string;
  walls: Wall[];
  counters: NewCounter[];
}

// JSON has no literal types. The tests start a fight in each.
export const ARENAS = arenas as Arena[];
