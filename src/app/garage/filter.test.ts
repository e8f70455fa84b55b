import { expect, test } from 'vitest';
import { passesFilter, stockFilter, stockRoute } from './filter';

test.each([
  [{ kind: '' }, 'gear', 380, true],
  [{ kind: 'Splinter' }, 'warband', 95, true],
  [{ kind: 'warbot' }, 'warband', 95, false],
  [{ kind: '', division: 40 }, 'walker', 40_000, true],
  [{ kind: '', division: 40 }, 'walker', 40_001, false],
  [{ kind: '', division: 40 }, 'gear', 380, false],
])('%j takes a %s at %i: %s', (filter, game, price, answer) => {
  expect(passesFilter(filter, game, price)).toBe(answer);
});

test.each([{ kind: 'Car Wars', division: 25 }, { kind: 'missile-walker' }, { kind: '' }])(
  '%j survives its route',
  (filter) => {
    const [, , kind, division] = stockRoute(filter.kind, filter.division).split('/');
    expect(stockFilter(kind, division)).toEqual(filter);
  },
);
