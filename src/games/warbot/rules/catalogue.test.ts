import { expect, test } from 'vitest';
import { ADD_ONS, CHASSIS, WEAPONS } from './catalogue';
import { derive } from './derive';
import { distanceText, printedPower } from './labels';
import { botOf } from './testing/bots';

// The figures are the rules' own, and the ids are permanent.

test.each([
  [
    'light',
    4,
    2,
    [2, 3, 3, 4, 8],
    'head 1 life, body 2 life, right-arm 1, left-arm 1, legs 1 movement',
  ],
  [
    'medium',
    6,
    2,
    [3, 2, 4, 5, 6],
    'head 2 life, body 3 life, right-arm 2, left-arm 2, legs 2 movement',
  ],
  [
    'heavy',
    8,
    4,
    [3, 1, 5, 6, 6],
    'head 3 any weapon, body 5 life, right-arm 2, left-arm 2, mount-1 1, mount-2 1, legs 3 movement',
  ],
  [
    'monster',
    6,
    2,
    [1, 4, 2, 3, 8],
    'head 2 life, body 3 life, right-arm 2, left-arm 2, legs 2 movement',
  ],
  ['artillery', 5, 1, [5, 0, 0, 5, 0], 'head 1 life, body 1 life, mount-1 2'],
])('the %s chassis', (id, points, slots, [ACU, AGI, POW, ARM, MOV], locations) => {
  const figures = derive(botOf(id));
  expect(CHASSIS).toHaveLength(5);
  expect(figures).toMatchObject({ points, stats: { ACU, AGI, POW, ARM, MOV } });
  expect(figures.slots).toHaveLength(slots);
  const rows = figures.locations.map(({ id, wounds, loss }) => `${id} ${wounds} ${loss}`);
  expect(rows.join(', ').replaceAll(' its weapon', '')).toBe(locations);
});

test('the weapons: distance, hits or shots, power, hands, type and cost', () => {
  const rows = WEAPONS.map((row) =>
    [
      row.id,
      distanceText(row),
      row.attacks,
      printedPower(row),
      row.hands,
      row.keywords,
      row.cost,
    ].join('|'),
  );
  expect(rows).toEqual([
    'sword|1"|2|X|1|Combo|1',
    'axe|2"|1|X+4|1||3',
    'halberd|3"|1|X+2|2||3',
    'mace|2"|1|X+3|1|Armour breaker|4',
    'spear|3"|1|X+1|1||3',
    'flaming-brand|2"|1|X|1|Flame|4',
    'hammer|1"|1|X+2|1|Armour breaker|4',
    'cleaver|base contact|1|X+2|1|Combo|1',
    'hands|base contact|1|X|1|Combo|0',
    'natural-blades|1"|2|X|0|Combo|2',
    'talon|2"|2|X|1|Combo|2',
    'pistol-whip|base contact|1|X|0||0',
    'rifle|24"|1|4|1|Combo|3',
    'machine-gun|24"|3|3|1|Combo|4',
    'cross-bow|12"|1|4|1|Armour breaker|4',
    'fire-thrower|template|1|4|1|Flame|4',
    'shotgun|12"|2|5|1|Armour breaker|5',
    'cannon|24"|1|6|1|Armour breaker|7',
    'lobber|36"|1|4|1|2" AOE|6',
    'gatling-gun|24"|4|2|1||7',
    'acid|template|1|3|1|Corroder|5',
    'sniper|48"|1|5|1||7',
    'rpg|36"|1|7|1|2" blast|7',
  ]);
});

test('the add-ons: cost, and which repeat', () => {
  const costs = (repeats: boolean) =>
    ADD_ONS.filter((row) => Boolean(row.repeats) === repeats)
      .map(({ id, cost }) => `${id} ${cost}`)
      .join(', ');
  expect(costs(true)).toBe('acu 1, agi 1, pow 2, arm 2, move 2, dam 3, mounting-point 5');
  expect(costs(false)).toBe(
    'magic-node 5, light-shield 5, medium-shield 7, heavy-shield 9, heat-vent 10, move-through-terrain 4, jet-pack 6, self-repair 2, advanced-ai 1, om-nom 4, soul-stealer 3, travel 2',
  );
});
