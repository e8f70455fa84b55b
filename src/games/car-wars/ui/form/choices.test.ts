import { expect, test } from 'vitest';
import descriptions from '@data/car-wars/descriptions.json';
import { edited, isLegal } from '@/core/findings';
import { listing } from '@/ui/part-listing';
import { searchParts } from '@/ui/part-search';
import { addMount } from '@/games/car-wars/design/buying';
import { ACCESSORIES, AMMO, WEAPONS } from '@/games/car-wars/design/catalogue';
import { HAND_OPTIONS } from '@/games/car-wars/design/hand-weapons';
import { addPairedWeapon } from '@/games/car-wars/design/pairs';
import { EQUIPMENT } from '@/games/car-wars/kinds/road/catalogue';
import { walkerRules } from '@/games/car-wars/kinds/walker/game';
import { carRules, cycleRules, trikeRules } from '@/games/car-wars/kinds/wheeled/game';
import { walkerExamples } from '@/games/car-wars/kinds/walker/examples';
import { wheeledExamples } from '@/games/car-wars/kinds/wheeled/examples';
import { accessoryChoices, ammoChoices, mountChoices, weaponChoices } from './choices';

function shopFor(rules, design, id = 'main') {
  const shop = { rules, design, derived: rules.derive(design), id, bought: design };
  return Object.assign(shop, { edit: (recipe) => (shop.bought = edited(design, recipe)) });
}
const found = (choices, query) =>
  [...listing(choices, { query, fittingOnly: false, booksLeftOut: [] }).values()][0][0];
const blank = shopFor(walkerRules, walkerRules.blank);

test.each([walkerRules, carRules, cycleRules, trikeRules])(
  'on a $id, a part fits exactly when buying it leaves the design legal',
  (rules) => {
    for (const design of [
      rules.blank,
      ...(wheeledExamples[rules.id] ?? walkerExamples).map((example) => example.design),
    ]) {
      for (const { id } of rules.derive(design).hulls) {
        const shop = shopFor(rules, design, id);
        const choices = [weaponChoices, mountChoices, accessoryChoices].flatMap((of) => of(shop));
        for (const { name, fit, add } of choices.filter((choice) => choice.add)) {
          add();
          const bought = rules.schema.parse(shop.bought);
          expect(fit.fits, name).toBe(isLegal(rules.check(bought, rules.derive(bought))));
        }
      }
    }
  },
  30_000,
);

test.each([
  ['LGL', 'a laser’s card'],
  ['universal', 'a mount’s card'],
  ['rocket magazine', 'a one-shot rocket’s card'],
  ['body armor', 'a person’s card'],
])('a search for %s leads to %s', (query, where) => {
  for (const choices of [weaponChoices, mountChoices, accessoryChoices])
    expect(found(choices(blank), query).elsewhere).toContain(where);
});

test('a part outside the design’s books cannot be chosen, and says why', () => {
  const choices = weaponChoices(shopFor(walkerRules, { ...walkerRules.blank, books: ['classic'] }));
  expect(found(choices, 'LMG').banned).toContain('Uncle Albert’s');
  expect(found(choices, 'MG').banned).toBeUndefined();
});

test('a machine gun hits 21 times in 36 for 3.5, at $1,500, 200 lb and 1 space', () => {
  const damage = (21 / 36) * 3.5;
  const expected = [1500, 200, 1, 7, damage, damage / 1.5, damage / 200, damage];
  expect([...found(weaponChoices(blank), 'MG').cells.values()]).toEqual(
    expected.map((value) => expect.closeTo(value, 6)),
  );
});

test('every description is of a known part, and no part has two', () => {
  const known = [...WEAPONS, ...AMMO, ...ACCESSORIES, ...EQUIPMENT, ...HAND_OPTIONS].map(
    ({ id }) => id,
  );
  const described = descriptions.flatMap(({ ids }) => ids);
  expect(described.filter((id) => !known.includes(id))).toEqual([]);
  expect(new Set(described).size).toBe(described.length);
  expect(found(accessoryChoices(blank), 'Bollix').note).toContain('not known');
});

test.each([
  ['1-space EWP', 'ewp-1'],
  ['identify friend or foe', 'identification-friend-or-foe'],
  ['toxin gas', 'toxin-gas-ejector'],
  ['power backpack', 'power-pack'],
])('a search for %j finds the part by its other name', (query, id) =>
  expect(searchParts(accessoryChoices(blank), query)[0].id).toBe(id),
);

test('ammunition for one of a pair fits only if there is load for its twin’s too', () => {
  const pair = edited(carRules.blank, (draft) => {
    const { body } = carRules.derive(draft);
    addMount(draft, body, 'sponson-1');
    addPairedWeapon(draft, body, 'machine-gun', draft.mounts[0].key);
    for (const weapon of draft.weapons) weapon.ammo = [];
    // A machine gun's 20 standard shots weigh 50 lb.
    draft.cargo.weight = body.load - carRules.derive(draft).weight - 50;
  });
  const { fit } = found(ammoChoices(shopFor(carRules, pair), pair.weapons[0]), 'standard');
  expect(fit).toMatchObject({ fits: false, text: expect.stringContaining('50 lb over') });
});
