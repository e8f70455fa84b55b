import type { Walker } from '@/games/car-wars/kinds/walker/schema';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import type { SearchKit } from '@/games/car-wars/search/kit';
import { walkerSearch } from './walker/search';
import { wheeledSearch } from './wheeled/search';

/** The kinds that Design for me offers. */
export const KINDS = ['walker', 'car', 'cycle', 'trike'] as const;
export type SearchedKind = (typeof KINDS)[number];
export type Searched = Walker | Wheeled;

export const KITS: Readonly<Record<SearchedKind, SearchKit<Searched>>> = {
  walker: walkerSearch,
  car: wheeledSearch('car'),
  cycle: wheeledSearch('cycle'),
  trike: wheeledSearch('trike'),
};
