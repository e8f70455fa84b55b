import { expect, test } from 'vitest';
import { missileWalker } from './missile-walker';

test('a skipped automatic step stays skipped', () => {
  const machines = [true, false].map((layer) => ({
    state: { charge: 9 },
    dials: { ap: 2, steps: { reactors: true, layer } },
  }));
  missileWalker.snapshot({ machines });
  expect(machines).toEqual([
    { state: { charge: 9 }, dials: { ap: 2 } },
    { state: { charge: 9, skips: { reactors: false, layer: true } }, dials: { ap: 2 } },
  ]);
});
