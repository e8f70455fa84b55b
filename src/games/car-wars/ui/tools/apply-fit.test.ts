import { expect, test } from 'vitest';
import { fitArmour } from '@/games/car-wars/design/fit-armour';
import { carRules } from '@/games/car-wars/kinds/wheeled/game';
import { build } from '@/games/car-wars/kinds/wheeled/testing/build';
import { losses } from './apply-fit';

test('a fitting tells of the speed, acceleration and HC that it costs', () => {
  // 2,600 PF give 10 mph up to 5,200 lb, and a pickup loses 1 HC above 5,500 lb.
  const pickup = build('pickup', { suspension: 'heavy' });
  const before = carRules.derive(pickup);
  expect(losses(before, carRules.derive(fitArmour(pickup, before)))).toEqual([
    'Top speed falls to 102.5 mph.',
    'Acceleration falls to 5 mph.',
    'HC falls to 2.',
  ]);
});
