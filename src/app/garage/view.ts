import { useCallback } from 'react';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { toggled } from '@/core/parts';
import { ignoreRefusal } from '@/core/refusal';
import type { Listing } from '@/garage/shelf';
import { useLoaded } from '@/ui/use-loaded';
import { gameTitle, rulesOf } from '../games';
import { openSaved } from '../sources';
import { priceOf, type Filter } from './filter';

type Priced = Listing & { price?: number };
type Order = (a: Priced, b: Priced) => number;

const { compare } = new Intl.Collator('en-GB', { numeric: true });
const byName: Order = (a, b) => compare(a.name, b.name);
/** Dollars, points and Threat Value do not compare, so each rule set keeps together. */
const byPrice =
  (sign: number): Order =>
  (a, b) =>
    compare(rulesOf(a.game), rulesOf(b.game)) || sign * ((a.price ?? 0) - (b.price ?? 0));

export const PRICE_ORDERS: Record<string, Order> = {
  'Lowest cost': byPrice(1),
  'Highest cost': byPrice(-1),
};

export const ORDERS: Record<string, Order> = {
  'Last edited': (a, b) => b.order - a.order,
  'Oldest first': (a, b) => a.order - b.order,
  'A to Z': byName,
  'By game': (a, b) => compare(gameTitle(a.game), gameTitle(b.game)) || byName(a, b),
  ...PRICE_ORDERS,
};

/** Cards drawn at a time. Each one validates and derives its design. */
export const PAGE = 40;

interface View {
  /** How many cards are drawn. */
  shown: number;
  query: string;
  order: string;
  filter: Filter;
  /** The routes of the ticked designs. */
  ticked: string[];
}

/** It outlives the page, so that Back finds the garage as it was left. */
export const useView: UseBoundStore<StoreApi<View>> = create<View>(() => ({
  shown: PAGE,
  query: '',
  order: 'Last edited',
  filter: { kind: '' },
  ticked: [],
}));

/** The designs ticked for a fight, printing or comparing. */
export interface Selection {
  routes: string[];
  /** The game of each. */
  games: string[];
  set: (route: string, on: boolean) => void;
  clear: () => void;
}

/** One selection serves the garage and the stock, so that a fight can take from both. */
export function useSelection(listings: readonly Listing[]): Selection {
  const gameOf = (route: string) => {
    const [, kind, first] = route.split('/');
    return kind === 'example' ? first : listings.find(({ id }) => id === first)?.game;
  };
  // A deleted design has no game, and so is ticked no longer.
  const routes = useView((view) => view.ticked).filter(gameOf);
  return {
    routes,
    games: routes.flatMap((route) => gameOf(route) ?? []),
    set: (route, on) => useView.setState({ ticked: toggled(routes, route, on) }),
    clear: () => useView.setState({ ticked: [] }),
  };
}

/** By design id. An entry that cannot be read has none. */
export type Prices = ReadonlyMap<string, number>;

async function pricesOf(listings: readonly Listing[]): Promise<Prices> {
  const prices = new Map<string, number>();
  for (const { id, text } of listings) {
    const machine = await openSaved(id, text).catch(ignoreRefusal);
    if (machine) prices.set(id, priceOf(machine));
  }
  return prices;
}

/** Pricing opens every design, so it is done only when `wanted`. */
export function usePrices(listings: readonly Listing[], wanted: boolean): Prices {
  const load = useCallback(() => pricesOf(wanted ? listings : []), [listings, wanted]);
  return useLoaded(load).value ?? new Map();
}
