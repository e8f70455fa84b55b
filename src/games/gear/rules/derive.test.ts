import { describe, expect, test } from 'vitest';
import { WEAPONS } from './catalogue';
import { derive } from './derive';
import { facts } from './facts';
import published from './fixtures/gears.json';
import { speedAt, speedBands, targetSpeedModifier } from './speed';
import { grizzly, hunter, hunterWith, jager } from './testing/gears';
import { headroom, totals } from './totals';
import { scaleEffect } from './traits';

describe('Threat Value', () => {
  test.each([hunter, jager])('$name comes to its printed 380', (gear) => {
    // 124.8 + 239.92 + 29.6 + 33 + 16 + 9; 225 + 23.89 + 49; 103 + 17².
    expect(derive(gear)).toMatchObject({
      offensive: 452.32,
      defensive: 297.89,
      miscellaneous: 392,
      threatValue: 380,
    });
    expect(derive(gear).unroundedTv).toBeCloseTo(380.74, 2);
  });

  test('the Grizzly comes to 855, and shows its printed 888 beside that', () => {
    // 240.4 + 985.88 + 86 + 62.5 + 783.2 + 16 + 12.25; (324 + 18.4 + 36) × 2/3; 103 + (7 − 2)².
    const figures = derive(grizzly);
    expect(figures).toMatchObject({ offensive: 2186.23, defensive: 252.27, miscellaneous: 128 });
    expect(totals(grizzly, figures)[0]).toMatchObject({
      label: 'Threat value',
      text: '855',
      remark: 'estimate; printed 888',
    });
  });

  test.each(published)('$name’s weapons, with its printed scores, give $computedTv', (row) => {
    const weapons = row.weapons.split(' ').map((item) => {
      const [code, rounds = 0] = item.split(':');
      return { part: WEAPONS.find((weapon) => weapon.code === code).id, rounds: Number(rounds) };
    });
    const perks = row.arm ? [{ part: 'manipulator-arm', rating: row.arm }] : [];
    const { offensive } = derive(hunterWith({ weapons, perks, fireControl: row.fireControl }));
    expect(Math.floor((offensive + row.defensive + row.miscellaneous) / 3)).toBe(row.computedTv);
  });

  test.each([
    [-3, 148.95, 'nearest'],
    [-2, 148.95, 'table'],
    [-1, 198.59, 'table'],
    [0, 297.89, 'table'],
    [1, 446.84, 'table'],
    [2, 893.67, 'table'],
    [3, 893.67, 'nearest'],
  ])('Manoeuvre %i makes the Hunter’s defence %d', (manoeuvre, defensive, source) => {
    expect(derive(hunterWith({ manoeuvre }))).toMatchObject({
      defensive,
      multipliers: { manoeuvre: { source } },
    });
  });

  test('a multiplier or a cost that is entered replaces ours', () => {
    const gear = hunterWith({
      fireControl: 2,
      multipliers: { fireControl: 5 },
      perks: [{ part: 'battle-arm', rating: 6, count: 2, cost: 1.5 }],
    });
    expect(derive(gear)).toMatchObject({ offensive: 2261.6, perkPoints: 3, miscellaneous: 112 });
  });

  test('the faster mode is cubed, whichever it is', () => {
    expect(derive(hunterWith({ topSpeed: { walker: 12, ground: 7 } })).defensive).toBe(297.89);
    // The Mammoth: (625 + 1.73) × 1/2.
    const mammoth = hunterWith({ armour: 25, manoeuvre: -2, topSpeed: { walker: 5, ground: 0 } });
    expect(derive(mammoth).defensive).toBe(313.37);
  });

  test('neither perks less flaws nor the whole bracket falls below 0', () => {
    const flawed = { perks: [], flaws: ['extreme-overheating'] };
    expect(derive(hunterWith({ ...flawed, sensors: 2, communications: 1 })).miscellaneous).toBe(
      112,
    );
    expect(derive(hunterWith({ ...flawed, sensors: -3 })).miscellaneous).toBe(103);
  });

  test('Chassis Reinforcement is priced as a weapon, at the Size', () => {
    expect(derive(hunterWith({ weapons: [], perks: ['chassis-reinforcement'] }))).toMatchObject({
      offensive: 6,
      perkPoints: 0,
    });
  });
});

describe('speed', () => {
  test.each([
    [0, 0, -3],
    [1, 2, -2],
    [3, 4, -1],
    [5, 6, 0],
    [7, 9, 1],
    [10, 19, 2],
    [20, 99, 3],
    [100, 999, 4],
  ])('%i to %i hexes is %i', (from, to, modifier) => {
    expect([from, to].map(targetSpeedModifier)).toEqual([modifier, modifier]);
  });

  test('the Hunter’s bands', () => {
    expect(speedBands(hunter).map((band) => Object.values(band))).toEqual([
      ['walker', 'half', 2, 12, -2, 3, 12],
      ['walker', 'combat', 4, 24, -1, 4, 18],
      ['walker', 'top', 7, 42, 1, 6, 30],
      ['ground', 'half', 3, 18, -1, 4, 18],
      ['ground', 'combat', 6, 36, 0, 5, 24],
      ['ground', 'top', 12, 72, 2, 7, 36],
    ]);
    expect(headroom(hunter)).toBe('Rough-ground Thresholds 4, 5 and 7');
  });

  test('Combat rounds up and half-Combat down', () => {
    expect(speedAt(grizzly, 'ground', 'combat').hexes).toBe(6);
    expect(speedAt(grizzly, 'walker', 'half').hexes).toBe(1);
  });
});

test('a backup perk says how many hits the Gear absorbs with it', () => {
  const gear = hunterWith({ perks: ['reinforced-chassis', 'backup-fire-control'] });
  expect(scaleEffect(gear, 'reinforced-chassis')).toContain('absorbs 2 hits in 6');
  expect(scaleEffect(gear, 'reinforced-crew-compartment')).toContain('absorbs 3 hits in 6');
});

test('facts for Compare', () => {
  expect(facts(grizzly).map(({ label, text }) => `${label}: ${text}`)).toEqual(
    expect.arrayContaining([
      'Armour: Light 18, Heavy 36, Overkill 54',
      'Ground, Top: 11 hexes (66 kph), defence +2, rough ground 7',
      'Gunnery: 2 dice +1',
      'Medium Rocket Pack 18: 2 at ×18, 36 rounds',
      'Reinforced Armour: rating 2, front',
    ]),
  );
});
