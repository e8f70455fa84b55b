import { useMemo } from 'react';
import type { Listing, Shelf } from './shelf';
import { useGarage } from './storage';

/** What is on a shelf, read again whenever storage changes. A builder never pays for the list. */
export function useListings(shelf: Shelf): Listing[] {
  const changes = useGarage((garage) => garage.changes);
  return useMemo(() => ({ changes, listings: shelf.list() }), [shelf, changes]).listings;
}
