import type { SearchKit } from '@/games/car-wars/search/kit';
import type { AnyVehicle } from './anatomy';
import { walkerSearch } from './walker/search';
import { wheeledSearch } from './wheeled/search';

/** The kinds that Design for me offers. */
export const KINDS = ['walker', 'car', 'cycle', 'trike'] as const;
export type Kind = (typeof KINDS)[number];

export const KITS: Readonly<Record<Kind, SearchKit<AnyVehicle>>> = {
  walker: walkerSearch,
  car: wheeledSearch('car'),
  cycle: wheeledSearch('cycle'),
  trike: wheeledSearch('trike'),
};
