import { expect, test } from 'vitest';
import { gearPrice, handShots, setHandOption } from './hand-weapons';

const SMG = { part: 'submachine-gun', count: 1 };

test.each([
  [SMG, 370, 9],
  [{ ...SMG, options: { 'extended-clip': 1 } }, 690, 12],
  [{ ...SMG, ammo: [{ part: 'submachine-gun-hollow-point', shots: 10 }] }, 490, 9],
  [{ part: 'hand-grenade-launcher', count: 1, options: { 'impact-fuse': 1 } }, 675, 31],
  [{ part: 'explosive-grenade', count: 1, options: { 'impact-fuse': 1 } }, 75, 1],
])('%j costs $%i and weighs %i lb', (gear, cost, weight) =>
  expect(gearPrice(gear)).toEqual({ cost, weight }),
);

test('a full hand weapon stays full as clips come and go', () => {
  const gear = { ...SMG, ammo: [{ part: 'submachine-gun-hollow-point', shots: 10 }] };
  setHandOption(gear, 'extra-clip', 2);
  expect(handShots(gear)).toBe(30);
  setHandOption(gear, 'extra-clip', 0);
  expect([handShots(gear), gear.options]).toEqual([10, undefined]);
});
