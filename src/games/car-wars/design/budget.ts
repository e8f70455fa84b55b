import { range } from '@/core/numbers';
import type { Row } from './rows';
import type { Vehicle } from './schema';
import type { Book } from './terms';

export const DOLLARS_PER_DIVISION = 1000;
const DIVISION_STEP = 5;

/** Those that are offered to choose from. */
export const DIVISIONS: readonly number[] = range(1, 20).map((step) => step * DIVISION_STEP);

/** The least Division that admits a vehicle of this cost. They go up in fives. */
export function divisionOf(cost: number): number {
  return Math.max(1, Math.ceil(cost / (DIVISION_STEP * DOLLARS_PER_DIVISION))) * DIVISION_STEP;
}

export function bookOf(row: Row): Book {
  return row.book ?? 'other';
}

/** A player's own parts are in no book, and always allowed. */
export function inBooks({ books }: Pick<Vehicle, 'books'>, row: Row): boolean {
  return !books || row.origin !== undefined || books.includes(bookOf(row));
}
