import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { Listing } from '@/garage/shelf';
import { gameTitle } from '../games';

const collator = new Intl.Collator('en-GB', { numeric: true });
const byName = (a: Listing, b: Listing): number => collator.compare(a.name, b.name);

export const ORDERS: Record<string, (a: Listing, b: Listing) => number> = {
  'Last edited': (a, b) => b.savedAt - a.savedAt,
  'Oldest first': (a, b) => a.savedAt - b.savedAt,
  'A to Z': byName,
  'By game': (a, b) => collator.compare(gameTitle(a.game), gameTitle(b.game)) || byName(a, b),
};

interface View {
  query: string;
  order: string;
  /** The routes of the ticked designs. */
  ticked: string[];
}

/** It outlives the page, so that Back finds the garage as it was left. */
export const useView: UseBoundStore<StoreApi<View>> = create<View>(() => ({
  query: '',
  order: 'Last edited',
  ticked: [],
}));
