import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lineLabel } from '@/core/ledger';
import { Refusal } from '@/core/refusal';
import vectors from '../fixtures/stat-blocks.json';
import { walkerRules } from '../game';
import { walkerSchema } from '../schema';
import { walkers } from '../testing/designs';
import { designOf, example } from '@/games/car-wars/design/testing/vectors';
import { walkerReader } from './reader';
import { statBlock } from '../writer';

const { check, derive } = walkerRules;
const { find, read } = walkerReader;
const textOf = (walker) => statBlock(walker, derive(walker));
const bought = (walker) => derive(walker).ledger.map(lineLabel).sort();
const differences = ({ audit, design }) =>
  audit(design).flatMap(({ label, printed, ours }) =>
    printed === ours ? [] : [[label, printed - ours]],
  );
const highlighted = (text) => read(text).unknown.map(({ start, end }) => text.slice(start, end));
const walkerWith = (items) => `Test: Large walker, medium truck plant, driver, ${items}`;

// The three examples of the walker rules, as printed.
const SCOUT = `Scout Strider:
Small walker, small truck plant (w/PCs and SCs), driver only, no cargo, VMG (f), 2 smart linked MGs (in 2 sponson turrets, l,r), hires computer. Armour: F38, B25, L30, R30, T25, U25, left leg 35, right leg 35, HC 2, accel 5 mph, top speed 65 mph, weight 7,294 lbs, cost $38,688`;
const LONG = `Long Strider:
Regular walker, small truck plant, driver and gunner, no cargo, twin charged particle laser (w/ motion compensator in universal sponson turret, front), 2 VMG's (linked, in 2 EWPs, l,r, with ten points armour each), IRSS, searchlight (f). Armour: F40, B20, L30, R30, T25, U20, left leg 30, right leg 30, HC 2, accel 5 mph, top speed 50 mph, weight 9,485, cost $56,675
Charged particle lasers can be found in ADQ 10/2`;
const EASY = `Easy Strider:
Large walker, medium truck plant, driver, gunner (in uni cupola w/VMG), TL (f), 2 linked HR (f, w/2 three space rocket magazines with 6 HR, all with LGL to TL), cyberlink (for gunner to VMG). Armour: F45, B25, L40, R40, T30, U25, left leg 35, right leg 35, HC 1, accel 5 mph, top speed 70 mph, weight 10,990 lbs, cost $62,850`;

describe('the examples of the rules', () => {
  test('Easy Strider agrees with its printed figures', () => {
    const reading = read(EASY);
    expect(textOf(reading.design)).toBe(textOf(example('easy-strider')));
    expect([reading.unknown, differences(reading)]).toEqual([[], []]);
    expect(reading.assumptions).toEqual([
      'No size is given for the top cupola: it holds 4 spaces.',
    ]);
  });

  test('Scout Strider is printed 50 lb heavier and $500 cheaper', () => {
    const reading = read(SCOUT);
    expect(textOf(reading.design)).toBe(textOf(example('scout-strider')));
    expect(differences(reading)).toEqual([
      ['Weight', 50],
      ['Cost', -500],
    ]);
  });

  test('Long Strider’s laser is worked back from the totals, and can be kept', () => {
    const reading = read(LONG);
    const [laser] = reading.unknown;
    expect(highlighted(LONG)).toEqual(['twin charged particle laser']);
    expect(laser.message).toMatch(/\$18,825 and 705 lb.*\$14,950 and 550 lb.*not published/);
    expect(reading.design.weapons).toHaveLength(3);
    expect(LONG.slice(reading.prose[0].start)).toMatch(/^Charged particle lasers/);

    const design = laser.keep(reading.design);
    const sponson = design.mounts.find(({ part }) => part === 'sponson-2');
    expect(design.weapons[0]).toMatchObject({
      part: { cost: 14_950, weight: 550, spaces: 2, category: 'laser' },
      place: sponson.key,
      options: { 'motion-compensator': 1 },
    });
    expect(differences({ ...reading, design })).toEqual([]);
    expect(check(design, derive(design)).filter(({ severity }) => severity === 'error')).toEqual(
      [],
    );
  });

  test('they are found one after another, behind a note', () => {
    const text = ['Note: All designs give 200 lbs per crewmember.', SCOUT, LONG, EASY].join('\n');
    expect(find(text).map(({ start }) => start)).toEqual(
      [SCOUT, LONG, EASY].map((block) => text.indexOf(block)),
    );
  });
});

test.each(vectors)('$id: $notation', ({ text, design, expect: figures }) => {
  const reading = read(text);
  expect(find(text)).toMatchObject([{ start: 0 }]);
  expect([reading.unknown, reading.prose]).toEqual([[], []]);
  expect(reading.design).toMatchObject({ name: design.name, armour: designOf(design).armour });
  expect(bought(reading.design)).toEqual(bought(designOf(design)));
  expect(derive(reading.design)).toMatchObject(figures);
});

describe('what is not understood is highlighted', () => {
  test.each([
    ['machnie gun front', 'machnie gun', 'Machine Gun'],
    ['RL frnt', 'frnt', 'front'],
    ['2 linkd MGs back', 'linkd', 'linked'],
    ['heavy rocket launcher front', 'heavy rocket launcher', 'Rocket Launcher'],
    ['MG front w/HEAT', 'HEAT', 'Standard'],
  ])('%s', (items, words, nearest) => {
    expect(highlighted(walkerWith(items))).toEqual([words]);
    expect(read(walkerWith(items)).unknown[0].suggestions[0]).toBe(nearest);
  });

  test.each([
    ['200 MGs front', '200 MGs', /from 1 to 99, not 200/],
    ['Armour: F10000', 'F10000', /from 0 to 9,999, not 10,000/],
    ['gunner (Gunner skill 12)', 'Gunner skill 12', /from 0 to 9, not 12/],
    ['MG front w/20000 shots', '20000 shots', /from 0 to 9,999/],
    ['"Zap" (custom weapon, $10,000,000) (f)', '"Zap" (custom weapon, $10,000,000)', /9,999,999/],
    ['RL in 5-space turret', '5-space turret', /no 5-space turret/],
    ['3 MGs (l,r)', '3 MGs', /3 in each position, or 3 in all/],
    ['small truck plant', 'small truck plant', /one plant/],
    ['Armour: F35, R30, L30, R20', 'R20', /given twice/],
    ['Armour: 35/20/30/30/20/15/35/35', 'Armour: 35/20/30/30/20/15/35/35', /which location/],
    ['SWC for RL', 'RL', /does not list/],
    ['MG (f, RL (b)', '(', /not closed/],
  ])('%s', (items, words, message) => {
    expect(highlighted(walkerWith(items))[0]).toBe(words);
    expect(read(walkerWith(items)).unknown[0].message).toMatch(message);
  });

  test('parts are kept one by one, with their figures and links', () => {
    const text = walkerWith('2 linked plasma guns (f, $5,000, 300 lbs, 2 spaces), flux capacitor');
    const { design, unknown } = read(text);
    const both = unknown.reduce((walker, { keep }) => keep(walker), design);
    expect(unknown[1].keep(design).weapons).toEqual([]);
    expect(derive(both).cost - derive(design).cost).toBe(10_000);
    expect(both.links[0].weapons).toEqual([both.weapons[0].key]);
    expect(both.accessories).toMatchObject([{ part: { name: 'flux capacitor', cost: 0 } }]);
  });
});

test('a banned part is kept for the builder to explain, and a military one is allowed', () => {
  const { design, unknown } = read(walkerWith('spoiler, AC front w/DPU ammo'));
  expect(unknown).toEqual([]);
  expect(
    check(design, derive(design)).filter(({ severity }) => severity === 'error'),
  ).toMatchObject([{ rule: 'banned' }]);
});

test.each([
  ['Stomper: Heavy walker, medium truck plant, driver', 'This walker has no frame.'],
  [walkerWith('MG front, '.repeat(101)), 'at most 100 weapons'],
])('%.40s is found and refused', (text, reason) => {
  expect(find(text)).toMatchObject([{ start: 0 }]);
  expect(() => read(text)).toThrow(reason);
});

test.each([
  'Twelve-Tube Walker: Missile walker, 12 tubes',
  'Small missile walker, 4 tubes',
  'Small walker: Heavy Bot, Cannon, Mace. 32 points',
  'Hunter: Gear, Size 6, Armour 15, Walker 4/7',
  'I built a small walker last week, and my sedan ate it.',
])('%s is not claimed', (text) => expect(find(text)).toEqual([]));

test('a stat block reads the same however its lines are wrapped', () =>
  fc.assert(
    fc.property(walkers, fc.integer({ min: 5, max: 70 }), (walker, width) => {
      const text = textOf({ ...walker, name: 'Wrapped' });
      const wrapped = text.replace(new RegExp(`(.{${width},}?) `, 'g'), '$1\n');
      expect(textOf(read(wrapped).design)).toBe(text);
    }),
  ));

test('jumbled text gives a design that passes the schema, or a refusal', () => {
  const words = [SCOUT, LONG, EASY, ...vectors.map(({ text }) => text)].join(' ').split(' ');
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...words), weight: 8 },
    fc.constantFrom('\n', '\n- ', '(', ')', ':', '"', '#2', '0', '99', '1e9', '2.5', 'no', 'each'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const text = `Small walker, ${pieces.join(' ')}`;
      try {
        const { design, unknown, audit } = read(text);
        const kept = unknown.reduce((walker, { keep }) => keep?.(walker) ?? walker, design);
        for (const walker of [design, kept]) expect(walkerSchema.parse(walker)).toEqual(walker);
        for (const { start, end } of unknown) expect(text.slice(start, end)).not.toBe('');
        expect(audit(kept).filter(({ printed, ours }) => !Number.isFinite(printed + ours))).toEqual(
          [],
        );
      } catch (failure) {
        if (!(failure instanceof Refusal)) throw failure;
      }
    }),
    { numRuns: 300 },
  );
});
