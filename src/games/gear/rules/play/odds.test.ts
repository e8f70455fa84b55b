import { expect, test } from 'vitest';
import { percent } from '@/core/format';
import { chance } from '@/core/odds';
import { expectSimulated } from '@/core/testing/table';
import { DUELIST, FLAT_OUT, hit, inPlay, shot } from '../testing/play';
import { attackOdds, backupOdds, defenceOdds, roughGroundOdds, testOdds } from './odds';
import { playRules } from './rules';
import { chanceOf, rollTest } from './skill';

const RUNS = 4000;

/** Whether the log of an event has some words in it. */
const says = (words, machine, event) => (table) => {
  const lines = [];
  playRules.apply(machine, event, { ...table, say: (line) => lines.push(line) });
  return lines.join().includes(words);
};

test('the worked example passes 51.8% of the time', () => {
  const top = roughGroundOdds(inPlay(DUELIST)).at(-1);
  expect(top.chance).toBeCloseTo(1 - (5 / 6) ** 4, 12);
  expect(percent(top.chance)).toBe('51.8%');
  expect(top.detail).toBe('Threshold 7. Stumbles 48.1%; falls 0.1%, for 36 damage.');
});

test.each([0, 1, 2, 3, 4])(
  'the closed form for skill %i matches every fall of the dice',
  (dice) => {
    const skill = { name: 'Test', dice, modifiers: [['damage', -1]] };
    for (const outcome of [
      ({ fumble }) => fumble,
      ...[1, 4, 5, 6, 8].map(
        (n) =>
          ({ total }) =>
            total === n,
      ),
    ]) {
      const counted = chance((roll) => outcome(rollTest(skill, { roll, say: () => {} })));
      expect(chanceOf(skill, outcome)).toBeCloseTo(counted, 12);
    }
  },
);

test.each([...['half', 'combat', 'top'].entries()])(
  'rough ground, band %i, agrees with play',
  (band, pace) => {
    const gear = inPlay(DUELIST, { ...FLAT_OUT, pace, damageModifier: -1 });
    expectSimulated(
      roughGroundOdds(gear)[band].chance,
      says('footing', gear, { type: 'rough-ground' }),
      RUNS,
    );
  },
);

test('the backup and Exposed AUX odds agree with play', () => {
  const perks = ['reinforced-chassis', 'backup-fire-control', 'backup-sensors'];
  const gear = inPlay({ perks, flaws: ['exposed-auxiliary-systems'] });
  const [absorbed, boosted, worse] = backupOdds(gear).map((odds) => odds.chance);
  const struck = (table) => playRules.apply(gear, hit(15), table);
  expect([absorbed, boosted]).toEqual([2 / 6, 3 / 6]);
  expectSimulated(absorbed, (table) => struck(table).pending?.die <= 2, RUNS);
  expectSimulated(boosted, (table) => struck(table).damageModifier === 0, RUNS);
  const declined = (table) => {
    const state = struck(table);
    return state.pending?.die === 3
      ? playRules.apply({ ...gear, state }, { type: 'choose' }, table)
      : state;
  };
  expectSimulated(worse, (table) => declined(table).damageModifier === -2, RUNS);
});

test('an attack on a typed defence agrees with play', () => {
  const gear = inPlay();
  const [odds] = attackOdds(gear, shot(), 5);
  expect(odds.chance).toBeCloseTo(1 - (4 / 6) ** 2, 12);
  expectSimulated(
    odds.chance,
    says('a hit', gear, { type: 'fire', shot: shot(), defence: 5 }),
    RUNS,
  );
});

test.each([
  ...['a hit', 'damage\\. Armour|: Overkill', 'Heavy damage|: Overkill', ': Overkill'].entries(),
])('an attack on another Gear, line %i, agrees with play', (line, pattern) => {
  const [gear, target] = [inPlay(), inPlay({ manoeuvre: -1 })];
  const event = { type: 'fire', shot: shot({ burst: 2, facing: 'flank' }), defence: 0 };
  const trial = (table) => {
    const lines = [];
    playRules.attack(gear, target, event, { ...table, say: (said) => lines.push(said) });
    return new RegExp(pattern).test(lines.join());
  };
  expectSimulated(attackOdds(gear, event.shot, target)[line].chance, trial, RUNS);
});

test('a defence and a skill test agree with play', () => {
  const gear = inPlay({ pilot: { piloting: 0 } }, FLAT_OUT);
  const incoming = { total: 5, multiplier: 8, facing: 'front', qualities: [] };
  expectSimulated(
    defenceOdds(gear, incoming).chance,
    says('a miss', gear, { type: 'defend', ...incoming }),
    RUNS,
  );
  const event = { type: 'test', skill: 'Piloting', threshold: 4 };
  expectSimulated(testOdds(gear, 'Piloting', 4).chance, says('It passes', gear, event), RUNS);
});
