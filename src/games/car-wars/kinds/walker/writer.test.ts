import { expect, test } from 'vitest';
import { walkerRules } from './game';
import { build, example } from '@/games/car-wars/design/testing/vectors';
import { statBlock } from './writer';

const textOf = (walker) => statBlock(walker, walkerRules.derive(walker));

test('Easy Strider is written as players post it', () => {
  expect(textOf(example('easy-strider'))).toBe(
    'Easy Strider:\nLarge walker, medium truck plant, driver, gunner (in cupola, w/cyberlink to VMG), ' +
      'VMG (in 4-space universal cupola), TL (f, w/LGL), ' +
      '2 linked HRs (f, each w/laser-guided ammo and 3-space rocket magazine). ' +
      'Armour: F45, B25, L40, R40, T30, U25, left leg 35, right leg 35, ' +
      'HC 1, accel 5 mph, top speed 70 mph, weight 10,990 lbs, cost $62,850',
  );
});

test('a matching pair on the left and right is one phrase', () => {
  expect(textOf(example('scout-strider'))).toContain(
    '2 smart linked MGs (in left and right 1-space sponsons)',
  );
});

test('a custom part carries its figures', () => {
  expect(textOf(example('long-strider'))).toContain(
    '(custom weapon, $14,950, 550 lbs, 2 spaces, laser)',
  );
});

test('weapons are numbered only where a link could mean either', () => {
  const laser = (key, place) => ({ key, part: 'laser', place });
  const weapons = [laser(2, 'front'), laser(3, 'back'), laser(4, 'top')];
  expect(textOf(build({ weapons, links: [{ key: 5, weapons: [2, 4] }] }))).toContain(
    'laser #1 (f), laser (b), laser #3 (top), link (laser #1, laser #3). No armour',
  );
});
