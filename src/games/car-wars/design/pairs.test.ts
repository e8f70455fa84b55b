import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited } from '@/core/findings';
import { carRules } from '@/games/car-wars/kinds/wheeled/game';
import { cars } from '@/games/car-wars/kinds/wheeled/testing/designs';
import { addMount } from './buying';
import { addLink, newKey, sideEffects } from './edits';
import { weaponLabel } from './labels';
import {
  addPairedWeapon,
  changeMount,
  changeWeapon,
  moveMount,
  moveWeapon,
  partnerAt,
  removePairedMount,
  removePairedWeapon,
  twinWeapon,
} from './pairs';
import { keyedParts } from './schema';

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

/** The car after an edit of one part, and what the player is told. */
function told(car, key, recipe) {
  let text;
  const after = edited(car, (draft) => (text = sideEffects(draft, key, () => recipe(draft))));
  return { after, text };
}

test('moving a pod or its weapon says that the twin and their link went', () => {
  const linked = edited(podded, (draft) =>
    addLink(
      draft,
      draft.weapons.map(({ key }) => key),
    ),
  );
  const [pod, gun] = [linked.mounts[0].key, linked.weapons[0].key];
  expect(told(linked, pod, (draft) => moveMount(draft, body, pod, 'top')).text).toMatch(
    'Also removed: the right EWP, the Machine Gun (right EWP) and a link.',
  );
  expect(told(linked, gun, (draft) => moveWeapon(draft, body, gun, 'front')).text).toMatch(
    'Also removed: the Machine Gun (right EWP) and a link.',
  );
});

test('twins that are loaded differently stay so', () => {
  const mixed = edited(
    podded,
    (draft) => (draft.weapons[1].ammo[0].part = 'machine-gun-high-density'),
  );
  const after = edited(mixed, (draft) => {
    changeMount(draft, body, draft.mounts[0].key, (mount) => (mount.facing = 'back'));
    changeWeapon(draft, body, draft.weapons[0].key, (weapon) => (weapon.count = 2));
  });
  expect(after.mounts[1].facing).toBe('back');
  expect(after.weapons[1]).toEqual({ ...mixed.weapons[1], count: 2 });
});

test('an edit changes only the part that it names and that part’s twin, or says what else', () => {
  const withPods = cars.map((car) =>
    edited(car, (draft) => {
      const pod = newKey(draft);
      addMount(draft, body, 'ewp-2');
      addPairedWeapon(draft, body, 'machine-gun', pod);
      addLink(
        draft,
        draft.weapons.slice(-2).map(({ key }) => key),
      );
    }),
  );
  fc.assert(
    fc.property(withPods, fc.nat(), fc.nat(), (car, first, second) => {
      const mount = car.mounts[first % car.mounts.length];
      const weapon = car.weapons[first % car.weapons.length];
      const other = car.mounts[second % car.mounts.length];
      const edits = [
        [
          mount.key,
          partnerAt(car, body, mount.key),
          (draft) => changeMount(draft, body, mount.key, (own) => (own.options = ['universal'])),
        ],
        [
          weapon.key,
          twinWeapon(car, body, weapon),
          (draft) => changeWeapon(draft, body, weapon.key, (own) => own.count++),
        ],
        [
          mount.key,
          undefined,
          (draft) => moveMount(draft, body, mount.key, second % 2 ? 'top' : 'left'),
        ],
        [mount.key, undefined, (draft) => removePairedMount(draft, body, mount.key)],
        [
          weapon.key,
          undefined,
          (draft) => moveWeapon(draft, body, weapon.key, second % 2 ? 'back' : other.key),
        ],
        [weapon.key, undefined, (draft) => removePairedWeapon(draft, body, weapon.key)],
        [newKey(car), undefined, (draft) => addPairedWeapon(draft, body, 'laser', other.key)],
        [
          newKey(car),
          undefined,
          (draft) => addMount(draft, body, second % 2 ? 'sponson-1' : 'cupola-3'),
        ],
      ];
      for (const [key, twin, recipe] of edits) {
        const { after, text } = told(car, key, recipe);
        // A link that lets go of the named weapon is otherwise as it was.
        const rest = (hull) =>
          keyedParts(hull)
            .filter((part) => part.key !== key && part.key !== twin?.key)
            .map((part) => ({ ...part, weapons: part.weapons?.filter((each) => each !== key) }));
        if (!text) expect(rest(after)).toEqual(rest(car));
      }
    }),
    { numRuns: 60 },
  );
});
