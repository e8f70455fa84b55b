import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited } from '@/core/findings';
import { addMount, likelyPlace } from './buying';
import { WEAPONS } from './catalogue';
import { WALKER_MOUNTS } from '@/games/car-wars/kinds/walker/catalogue';
import { derive, walkerBody } from '@/games/car-wars/kinds/walker/derive';
import { LOCATIONS, walkerSchema } from '@/games/car-wars/kinds/walker/schema';
import { addCrew, addWeapon, removeMount, removeWeapon, setOption, setPlant } from './edits';
import { LAYERS, ROLES } from './terms';
import { walkers } from '@/games/car-wars/kinds/walker/testing/designs';
import { example } from './testing/vectors';

const additions = fc.oneof(
  fc.constantFrom(...WEAPONS).map(
    ({ id }) =>
      (draft) =>
        addWeapon(draft, id, likelyPlace(draft, id)),
  ),
  fc.constantFrom(...WALKER_MOUNTS).map(
    ({ id }) =>
      (draft) =>
        addMount(draft, walkerBody(draft), id),
  ),
  fc.constantFrom(...ROLES).map((role) => (draft) => addCrew(draft, role)),
  fc.tuple(fc.constantFrom(...LAYERS), fc.constantFrom(...LOCATIONS.map(({ id }) => id))).map(
    ([layer, location]) =>
      (draft) =>
        draft.armour[layer][location]++,
  ),
);

test('adding a weapon, mount, crew member or armour point never lowers cost or weight', () => {
  fc.assert(
    fc.property(walkers, additions, (walker, add) => {
      const [before, after] = [derive(walker), derive(walkerSchema.parse(edited(walker, add)))];
      expect(after.cost).toBeGreaterThanOrEqual(before.cost);
      expect(after.weight).toBeGreaterThanOrEqual(before.weight);
    }),
    { numRuns: 500 },
  );
});

test('removing a weapon or a mount drops no other part and leaves no key dangling', () => {
  const kept = (walker) => [walker.weapons.length + walker.mounts.length, walker.crew.length];
  fc.assert(
    fc.property(walkers, (walker) => {
      const removals = [
        ...walker.weapons.map(
          ({ key }) =>
            (draft) =>
              removeWeapon(draft, key),
        ),
        ...walker.mounts.map(
          ({ key }) =>
            (draft) =>
              removeMount(draft, key),
        ),
      ];
      for (const remove of removals) {
        expect(kept(walkerSchema.parse(edited(walker, remove)))).toEqual([
          removals.length - 1,
          walker.crew.length,
        ]);
      }
    }),
  );
});

test('a full weapon stays full as its magazine grows and shrinks', () => {
  const shotsWith = (size) =>
    edited(example('easy-strider'), (draft) => setOption(draft.weapons[2], 'rocket-magazine', size))
      .weapons[2].ammo[0].shots;
  expect([0, 1, 4].map(shotsWith)).toEqual([1, 2, 5]);
});

test('a gas engine comes with a tank and loses the electric options', () => {
  const walker = edited(example('scout-strider'), (draft) =>
    setPlant(draft, walkerBody(draft), 'small-truck-engine'),
  );
  expect(walker).toMatchObject({ plant: { options: [] }, tank: { gallons: 15 } });
});

test.each([
  ['easy-strider', ['front']],
  ['scout-strider', ['left']],
])('a weapon whose mount is removed from %s goes to a side that it can fire from', (id, places) => {
  const walker = example(id);
  const [{ key }] = walker.mounts;
  const { weapons } = edited(walker, (draft) => removeMount(draft, key));
  const moved = weapons.filter((_, index) => walker.weapons[index].place === key);
  expect(moved.map(({ place }) => place)).toEqual(places);
});
