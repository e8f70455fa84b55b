import { describe, expect, test } from 'vitest';
import { WEAPONS } from '@/games/car-wars/design/catalogue';
import { loadedFigures } from '@/games/car-wars/design/ledger';
import { FRAMES } from '@/games/car-wars/kinds/walker/catalogue';
import { check } from '@/games/car-wars/kinds/walker/game';
import { walkerDrive, derive } from '@/games/car-wars/kinds/walker/derive';
import { acceleration, topSpeed } from '@/games/car-wars/design/performance';
import loadedWeapons from '@/games/car-wars/kinds/walker/fixtures/loaded-weapons.json';
import loadouts from '@/games/car-wars/kinds/walker/fixtures/loadouts.json';
import statBlocks from '@/games/car-wars/kinds/walker/fixtures/stat-blocks.json';
import {
  armourOf,
  build,
  designOf,
  example,
  fieldsOf,
} from '@/games/car-wars/design/testing/vectors';
import { headroom } from '@/games/car-wars/design/totals';

/** What some fields add to a walker that has a weightless plant and nothing else. */
function added(fields: object, frame = 'large') {
  const bare = { frame, crew: [], plant: { part: { name: 'None' } } };
  const [before, after] = [derive(build(bare)), derive(build({ ...bare, ...fields }))];
  return {
    cost: after.cost - before.cost,
    weight: after.weight - before.weight,
    spaces: after.spaces,
  };
}

describe('the reference vectors', () => {
  test('are all here', () => {
    expect([loadouts.length, statBlocks.length]).toEqual([40, 15]);
  });

  test.each(loadouts)('$id: $title', ({ parts, expect: roundedUp, ifRoundedToNearest }) => {
    const [{ layers, costPerPoint }] = parts;
    const result = layers
      ? added(
          { armour: armourOf(layers.map(({ id, points }) => ({ id, front: points }))) },
          FRAMES.find((frame) => frame.armourCost === costPerPoint).id,
        )
      : added(fieldsOf(parts));
    expect(result).toEqual(ifRoundedToNearest ?? roundedUp);
  });

  test.each(statBlocks)('$id adds up and is legal', ({ design, expect: expected }) => {
    const walker = designOf(design);
    const figures = derive(walker);
    expect(figures).toMatchObject(expected);
    expect(check(walker, figures).filter(({ rule }) => rule !== 'idle-link')).toEqual([]);
  });

  test('give every weapon its loaded cost and weight', () => {
    const ours = WEAPONS.map((row) => [row.id, Object.values(loadedFigures(row))]);
    expect(Object.fromEntries(ours)).toEqual(loadedWeapons);
  });
});

test.each([
  ['easy-strider', { weight: 10_990, cost: 62_850, spaces: 22, topSpeed: 70 }, ['warning']],
  ['scout-strider', { weight: 7244, cost: 39_188, spaces: 14, topSpeed: 65 }, []],
  ['long-strider', { weight: 9485, cost: 56_675, spaces: 14 + 2, topSpeed: 50 }, []],
])('%s comes out as ruled', (id, expected, severities) => {
  const figures = derive(example(id));
  expect(figures).toMatchObject({ ...expected, acceleration: 5 });
  expect(check(example(id), figures).map(({ severity }) => severity)).toEqual(severities);
});

test('the headroom is to the pound', () => {
  const easy = example('easy-strider');
  expect(headroom(easy, derive(easy))).toBe('10 lb of load left; 438 lb before top speed drops');
  expect([topSpeed(walkerDrive(10_000), 11_428), topSpeed(walkerDrive(10_000), 11_429)]).toEqual([
    70, 67.5,
  ]);
});

test('acceleration turns on the weight and half the weight', () => {
  expect(
    [5000, 5001, 10_000, 10_001].map((weight) => acceleration(walkerDrive(5000), weight)),
  ).toEqual([10, 5, 5, 0]);
  expect(topSpeed(walkerDrive(5000), 10_001)).toBe(0);
});

describe('what no vector covers', () => {
  const vmg = {
    key: 2,
    part: 'vulcan-machine-gun',
    ammo: [{ part: 'vulcan-machine-gun-standard', shots: 20 }],
  };

  test('a motion compensator on a VMG is $2,250 and 35 lb', () => {
    expect(added({ weapons: [{ ...vmg, options: { 'motion-compensator': 1 } }] })).toEqual({
      cost: 2700 + 2250,
      weight: 450 + 35,
      spaces: 2,
    });
  });

  test('an EWP’s magazine takes no body space', () => {
    const mounts = [{ key: 1, part: 'ewp-3', position: 'left' }];
    expect(
      added({ mounts, weapons: [{ ...vmg, place: 1, options: { 'extra-magazine': 1 } }] }).spaces,
    ).toBe(0);
  });

  test('a pair buys one dual-weapon magazine, and a side one bumper trigger', () => {
    const options = { 'dual-weapon-magazine': 1, 'bumper-trigger': 1 };
    const weapons = [
      { ...vmg, count: 2, options },
      { ...vmg, key: 3, options: { 'bumper-trigger': 1 } },
    ];
    expect(added({ weapons })).toEqual({
      cost: 3 * 2700 + 150 + 50,
      weight: 3 * 450 + 50,
      spaces: 7,
    });
  });

  test('gear adds weight only past the allowance', () => {
    const crew = [
      { key: 1, role: 'passenger', gear: [{ part: 'medikit' }, { part: 'body-armour' }] },
    ];
    expect(added({ crew })).toEqual({ cost: 1250, weight: 210, spaces: 1 });
    expect(added({ crew, gearAllowance: 100 }).weight).toBe(250);
  });

  test('StealthKote follows the frame’s armour', () => {
    expect(added({ accessories: [{ key: 1, part: 'stealthkote', count: 8 }] }, 'small')).toEqual({
      cost: 1280,
      weight: 64,
      spaces: 0,
    });
  });
});
