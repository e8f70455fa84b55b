import { expect, test } from 'vitest';
import { edited } from '@/core/findings';
import { carRules } from '@/games/car-wars/kinds/wheeled/game';
import { addMount } from './edits';
import { weaponLabel } from './labels';
import { addPairedWeapon, moveMount } from './pairs';

const { body } = carRules.derive(carRules.blank);
const guns = (car) => car.weapons.map((weapon) => weaponLabel(car, weapon));
const podded = edited(carRules.blank, (draft) => {
  addMount(draft, body, 'ewp-1');
  addPairedWeapon(draft, body, 'machine-gun', draft.mounts[0].key);
});
const moved = (car, side) =>
  edited(car, (draft) => moveMount(draft, body, draft.mounts[0].key, side));

test('arming one side pod arms both', () => {
  expect(guns(podded)).toEqual(['Machine Gun (left EWP)', 'Machine Gun (right EWP)']);
});

test('a pod moved to the top is single, and back at the side a pair again', () => {
  const onTop = moved(podded, 'top');
  expect([onTop.mounts.length, guns(onTop)]).toEqual([1, ['Machine Gun (top EWP)']]);
  expect(guns(moved(onTop, 'left'))).toEqual(guns(podded));
});
