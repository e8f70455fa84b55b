import { describe, expect, test } from 'vitest';
import { edited } from '@/core/findings';
import { ALERTS, EQUIPMENT, HULLS, ROLES, SENSORS } from './catalogue';
import { check } from './checks';
import { budgets, chargeAt, derive, lastsText, refillText } from './derive';
import { addCustomWarhead, reletter } from './edits';
import { facts } from './facts';
import { missileWalkerRules } from './game';
import { ROLE_IDS, SPARE_LETTERS } from './terms';
import { twelveTube } from './testing/designs';
import { headroom, totals } from './totals';
import { inKillingLine, WARHEADS } from './warheads';

const ids = (rows) => rows.map(({ id }) => id).join(' ');

test('the catalogue’s ids are permanent', () => {
  expect(WARHEADS.map(({ letter, name }) => `${letter} ${name}`).join(', ')).toBe(
    'H Havoc, F Frag, P Piercer, E ECM, S Shotgun, B Burst, I Inferno, N Net',
  );
  expect(ids(ROLES)).toBe('skipper xo brass guns slinger nav nose ciws-operator drones');
  expect(ids(ROLES)).toBe(ROLE_IDS.join(' '));
  expect(ids(ROLES.filter(({ officer }) => officer))).toBe('skipper xo brass');
  expect(ids(SENSORS)).toBe('electromagnetic gravimetric optical radar sound thermal magic');
  expect(ids(EQUIPMENT)).toBe('crane flight-deck heat-sinks');
  expect(ids(ALERTS)).toBe('battle-stations general-quarters condition-3');
  expect(WARHEADS.filter(({ letter }) => SPARE_LETTERS.includes(letter))).toEqual([]);
});

test('the hull classes have the stand-in figures, and 3 Wounds plus 1, 2 or 3 by Size', () => {
  expect(HULLS.map((row) => Object.values(row).join(' '))).toEqual([
    'Light 6 20 5 24 4',
    'Medium 8 25 6 18 5',
    'Heavy 10 30 8 12 5',
    'Super heavy 12 35 8 8 6',
    'Titan 14 40 9 8 6',
  ]);
});

test('the killing line is Havoc, Frag, Piercer, the others, then ECM', () => {
  expect(inKillingLine('ESPNFQHIBH')).toBe('HHFPBINQSE');
});

describe('the Twelve-Tube Walker', () => {
  const walker = twelveTube();
  const figures = derive(walker);

  test('has its totals, and no finding', () => {
    expect(totals(walker, figures).map(({ label, text, remark }) => [label, text, remark])).toEqual(
      [
        ['Tubes', '12', '(12 used, 0 free)'],
        ['Toughness', '30 (8)', undefined],
        ['Capacitors', '30', 'refill: 5 turns'],
        ['Under cloak', '+4', 'power a turn'],
        ['Under shields', '0', 'power a turn'],
        ['Running', '+3', 'power a turn'],
      ],
    );
    expect(headroom(walker, figures)).toBe('Can run under shields for 10 turns');
    expect(check(walker, figures)).toEqual([]);
  });

  test('has its power budget', () => {
    const rows = budgets(walker, figures).map((turn) =>
      [turn.label, turn.draw, turn.net, lastsText(turn), refillText(figures, turn)].join(', '),
    );
    expect(rows).toEqual([
      'Idle, 0, 6, indefinitely, 5 turns',
      'Under cloak, 2, 4, indefinitely, 8 turns',
      'Under shields, 6, 0, indefinitely, never',
      'Running, 3, 3, indefinitely, 10 turns',
      'Running under cloak, 5, 1, indefinitely, 30 turns',
      'Running under shields, 9, -3, 10 turns, never',
    ]);
  });

  test('has facts to compare', () => {
    expect(facts(walker, figures)).toEqual(
      expect.arrayContaining([
        { group: 'Missiles', label: 'Package 2', text: 'Shank: H F F P P E' },
        { group: 'Systems', label: 'Drones', text: '6 ravens and 6 wolves' },
        { group: 'Power', label: 'Charge at General Quarters', text: '24' },
      ]),
    );
  });
});

test('the alert levels hold 100%, 80% and 20%, rounded down', () => {
  expect(ALERTS.map((alert) => chargeAt(alert, 33))).toEqual([33, 26, 6]);
});

test('reactors add up, and equipment draws in every mode', () => {
  const walker = twelveTube({
    reactors: [
      { key: 1, output: 3 },
      { key: 2, output: 1 },
    ],
    equipment: [{ key: 1, part: { name: 'Shrine' }, draw: 2 }],
  });
  // 4 − 2 − 6 = −4 a turn, and 30 ÷ 4 is 7 whole turns.
  expect(totals(walker, derive(walker))[4]).toMatchObject({
    value: -4,
    remark: 'a turn, for 7 turns',
  });
});

test('packages follow a custom warhead to its new letter', () => {
  const walker = edited(twelveTube(), (draft) => {
    addCustomWarhead(draft, 'Quake');
    draft.packages[0].missiles = 'HQSE';
    reletter(draft, 1, 'Z');
  });
  expect(walker.packages[0].missiles).toBe('HSZE');
});

describe('findings', () => {
  const found = (walker) =>
    check(walker, derive(walker)).map(
      ({ severity, rule, field }) => `${severity} ${rule} ${field}`,
    );
  const without = (...roles) => ({
    crew: twelveTube().crew.filter(({ role }) => !roles.includes(role)),
  });
  const holding = (missiles) => ({ packages: [{ key: 1, missiles }] });

  test('a blank design has none', () => {
    expect(found(missileWalkerRules.blank)).toEqual([]);
  });

  test.each([
    [holding('H'.repeat(13)), ['error too-few-tubes batteries']],
    [without('slinger'), ['error no-slinger crew']],
    [{ ...without('slinger'), batteries: [], packages: [] }, []],
    [without('guns'), []],
    [without('guns', 'skipper', 'xo'), ['warning no-guns crew']],
    [without('ciws-operator'), ['error ciws-unconfigured crew']],
    [{ ...without('ciws-operator'), ciws: { count: 0 } }, []],
    [{ shields: { layers: 3, draw: 12 } }, []],
    [{ shields: { layers: 1, draw: 37 } }, ['error draw-never-met capacitors']],
    [{ cloak: { draw: 37 } }, ['error draw-never-met capacitors']],
    [
      { draws: { running: 37, ciws: 31 } },
      ['error draw-never-met capacitors', 'error draw-never-met draws.ciws'],
    ],
    [{ ...holding('HHHFFE'), draws: { launch: 5 } }, []],
    [{ ...holding('HHHFFE'), draws: { launch: 6 } }, ['error draw-never-met package.1']],
    [{ equipment: [{ key: 1, part: 'crane', draw: 37 }] }, ['error draw-never-met capacitors']],
    [{ reactors: [] }, ['error no-reactor reactors']],
    [holding('E'), ['warning ecm-alone package.1']],
    [holding('FE'), []],
    [holding(''), ['warning empty-package package.1']],
    [holding('HQ'), ['error unknown-warhead package.1']],
    [{ hull: { toughness: 8 } }, ['error armour-over-toughness hull.armour']],
    [
      { sensors: ['lidar'], equipment: [{ key: 4, part: 'winch' }] },
      ['error unknown-part sensors.lidar', 'error unknown-part equipment.4'],
    ],
  ])('%j', (changes, expected) => {
    const walker = twelveTube(changes);
    expect(found(walker)).toEqual(expected);
    for (const { rule, field, severity, cure } of check(walker, derive(walker))) {
      if (cure) expect(found(cure.apply(walker))).not.toContain(`${severity} ${rule} ${field}`);
    }
  });
});
