import { expect, test } from 'vitest';
import { carWarsFights } from './car-wars-fights';

test('blindness and a magazine switch move from the dials to the state', () => {
  const machines = [
    { state: { thisTurn: {} }, dials: { circumstances: ['lit', 'blinded'], loads: { 2: 1 } } },
    { state: { thisTurn: {} }, dials: { circumstances: [], loads: {}, volley: '2' } },
  ];
  carWarsFights.snapshot({ machines });
  expect(machines).toEqual([
    { state: { thisTurn: { blinded: true }, loads: { 2: 1 } }, dials: { circumstances: ['lit'] } },
    { state: { thisTurn: {} }, dials: { circumstances: [] } },
  ]);
});
