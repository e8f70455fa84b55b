import { expect, test } from 'vitest';
import { computerBonus } from './gunnery';
import { build, example } from './testing/vectors';

const bonuses = (walker, member) =>
  walker.weapons.map((weapon) => computerBonus(walker, member, weapon));
const aiming = ({ crew }, index, more) => ({
  ...crew[index],
  options: ['hi-res-single-weapon-computer'],
  aims: undefined,
  ...more,
});

test('a single-weapon computer serves the weapon chosen, or else the first', () => {
  const scout = example('scout-strider');
  expect(bonuses(scout, scout.crew[0])).toEqual([2, 2, 2]);
  expect(bonuses(scout, aiming(scout, 0))).toEqual([2, 0, 0]);
  expect(bonuses(scout, aiming(scout, 0, { aims: scout.weapons[1].key }))).toEqual([0, 2, 0]);
});

test('the first is one that its owner can fire', () => {
  const easy = example('easy-strider');
  expect(bonuses(easy, aiming(easy, 0))).toEqual([0, 2, 0]);
  expect(bonuses(easy, aiming(easy, 1))).toEqual([2, 0, 0]);
});

test('it passes over what is never aimed, and serves identical weapons in one position', () => {
  const parts = ['smokescreen', 'laser', 'machine-gun', 'laser'];
  const walker = build({ weapons: parts.map((part, index) => ({ key: index + 2, part })) });
  expect(bonuses(walker, aiming(walker, 0))).toEqual([0, 2, 0, 2]);
});
