import { describe, expect, test } from 'vitest';
import { edited, isLegal } from '@/core/findings';
import { walkerRules } from '@/games/car-wars/kinds/walker/game';
import { divisionOf } from '../budget';
import { build, example } from '../testing/vectors';

const findingsOf = (walker) => walkerRules.check(walker, walkerRules.derive(walker));
const cureOf = (walker, rule) => findingsOf(walker).find((finding) => finding.rule === rule).cure;
const scout = example('scout-strider');

test('filling an empty tank keeps its type, armour and insulator', () => {
  const tank = {
    part: 'duelling-tank',
    gallons: 0,
    options: ['fire-retardant-insulator'],
    componentArmour: { points: 5 },
  };
  const walker = build({ plant: { part: 'small-truck-engine' }, tank });
  expect(cureOf(walker, 'no-tank').apply(walker)).toEqual({
    ...walker,
    tank: { ...walker.tank, gallons: 15 },
  });
});

test('an oversized empty turret is offered the largest that fits', () => {
  const walker = build({ mounts: [{ key: 2, part: 'turret-4', position: 'top' }] });
  expect(cureOf(walker, 'mount-size').label).toBe('Use a 3-space turret');
});

test('a cure outlasts an edit of another part, and leaves alone one that has taken its part’s place', () => {
  const guns = [2, 3].map((key) => ({ key, part: 'machine-gun' }));
  const walker = build({ weapons: guns });
  const { apply } = cureOf(walker, 'unloaded');
  const renamed = edited(walker, (draft) => (draft.name = 'Renamed'));
  expect(apply(renamed)).toMatchObject({
    name: 'Renamed',
    weapons: [{ ammo: [{ shots: 20 }] }, { ammo: [] }],
  });
  const without = edited(walker, (draft) => draft.weapons.shift());
  expect(apply(without)).toBe(without);
});

describe('a walker that needs the large frame, which its plant could not move', () => {
  const cramped = (weight, front) =>
    build({ cargo: { spaces: 8, weight }, armour: { plastic: { front } } });

  test('is offered the frame with less armour, and told so', () => {
    const walker = cramped(0, 480);
    const { label, apply } = cureOf(walker, 'spaces');
    expect(label).toBe('Use the large frame and trim the armour');
    expect(apply(walker).armour.plastic.front).toBe(400);
    expect(isLegal(findingsOf(apply(walker)))).toBe(true);
  });

  test('is offered nothing if there is no armour to trim', () => {
    expect(cureOf(cramped(4801, 0), 'spaces')).toBeUndefined();
  });
});

describe('a design’s own limits', () => {
  test('the totals show the dollars left', () => {
    const walker = { ...scout, budget: 40_000 };
    const figures = walkerRules.derive(walker);
    expect(walkerRules.headroom(walker, figures)).toMatch(/^\$812 left; /);
    expect(walkerRules.totals(walker, figures)[0].limit).toEqual({
      value: 40_000,
      text: '$40,000',
    });
    expect(findingsOf({ ...scout, budget: 39_188 })).toEqual([]);
  });

  test('passing the budget is cured with less armour or, failing that, more money', () => {
    const walker = { ...scout, budget: 39_000 };
    expect(walkerRules.derive(cureOf(walker, 'budget').apply(walker)).cost).toBe(39_188 - 12 * 16);
    expect(cureOf({ ...scout, budget: 30_000 }, 'budget').label).toBe(
      'Raise the budget to $39,188',
    );
  });

  test('each part from another book is an error, but not the plant that a walker must have', () => {
    const walker = build({ books: ['classic'], accessories: [{ key: 2, part: 'radar' }] });
    expect(findingsOf(walker)).toMatchObject([{ rule: 'book:radar', field: 'accessory.2' }]);
    expect(cureOf(walker, 'book:radar').apply(walker).accessories).toEqual([]);
  });

  test('a skill above the limit is lowered to it', () => {
    const walker = build({
      skillLimit: 1,
      crew: [{ key: 1, role: 'driver', walkerSkill: 3, gunnerSkill: 0 }],
    });
    expect(cureOf(walker, 'skill-limit').apply(walker).crew).toMatchObject([
      { walkerSkill: 1, gunnerSkill: 0 },
    ]);
  });

  test('a Division admits its thousands of dollars', () => {
    expect([0, 5000, 5001, 62_850].map(divisionOf)).toEqual([5, 5, 10, 65]);
  });
});
