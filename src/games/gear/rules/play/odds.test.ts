import { expect, test } from 'vitest';
import { quietTable } from '@/core/fight/table';
import { percent } from '@/core/format';
import { chance } from '@/core/odds';
import { hunter, hunterWith } from '../testing/gears';
import { dialled, DUELIST, FLAT_OUT, hit, incoming, inPlay, staged, tried } from '../testing/play';
import { attackOdds, backupOdds, defenceOdds, roughGroundOdds, testOdds } from './odds';
import { chanceOf, rollTest } from './rolls';
import { shotOf } from './attack';

/** The exact chance that a move's log has some words in it, over every fall of the dice. */
const chanceOfSaying = (words, gear, move) =>
  chance((roll) => new RegExp(words).test(tried(gear, [move], { roll }).log));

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
      const counted = chance((roll) => outcome(rollTest(skill, quietTable(roll))));
      expect(chanceOf(skill, outcome)).toBeCloseTo(counted, 12);
    }
  },
);

test.each([...['half', 'combat', 'top'].entries()])(
  'rough ground, band %i, agrees with play',
  (band, pace) => {
    const gear = inPlay(DUELIST, { ...FLAT_OUT, pace, damageModifier: -1 });
    expect(roughGroundOdds(gear)[band].chance).toBeCloseTo(
      chanceOfSaying('footing', gear, 'crossRoughGround'),
      12,
    );
  },
);

test('the backup and Exposed AUX odds agree with play', () => {
  const perks = ['reinforced-chassis', 'backup-fire-control', 'backup-sensors'];
  const gear = inPlay({ perks, flaws: ['exposed-auxiliary-systems'] });
  const [absorbed, boosted, worse] = backupOdds(gear).map((odds) => odds.chance);
  const struck = (roll) => tried(gear, hit(15), { roll });
  const declined = (roll) => {
    const after = struck(roll);
    return after.state.pending?.die === 3
      ? tried(after, ['choose', { perk: undefined }], { roll })
      : after;
  };
  expect([absorbed, boosted]).toEqual([2 / 6, 3 / 6]);
  expect(chance((roll) => struck(roll).state.pending?.die <= 2)).toBeCloseTo(absorbed, 12);
  expect(chance((roll) => struck(roll).state.damageModifier === 0)).toBeCloseTo(boosted, 12);
  expect(chance((roll) => declined(roll).state.damageModifier === -2)).toBeCloseTo(worse, 12);
});

test('an attack on a typed defence agrees with play', () => {
  const gear = dialled(inPlay(), { defence: 5 });
  const [odds] = attackOdds(gear.fight, gear, shotOf(gear.design, gear.dials), 5);
  expect(odds.chance).toBeCloseTo(1 - (4 / 6) ** 2, 12);
  expect(chanceOfSaying('Hit', gear, 'fire')).toBeCloseTo(odds.chance, 12);
});

test('an attack on another Gear agrees with play', () => {
  const both = staged({ design: hunter }, { design: hunterWith({ manoeuvre: -1 }) });
  const gear = dialled(both, { burst: 2, facing: 'flank' });
  const [hits, light, heavy, overkill] = [
    'Hit:',
    'Light:|Heavy:|Overkill:',
    'Heavy:|Overkill:',
    'Overkill:',
  ].map((words) => chanceOfSaying(words, gear, 'fire'));
  const [odds] = attackOdds(
    gear.fight,
    gear,
    shotOf(gear.design, gear.dials),
    gear.fight.machines[1],
  );
  expect(odds.chance).toBeCloseTo(hits, 12);
  expect(odds.detail).toBe(
    `Light or worse ${percent(light)}; Heavy or worse ${percent(heavy)}; Overkill ${percent(overkill)}.`,
  );
});

test('a defence and a skill test agree with play', () => {
  const gear = dialled(inPlay({ pilot: { piloting: 0 } }, FLAT_OUT), incoming());
  expect(defenceOdds(gear, gear.dials.incoming).chance).toBeCloseTo(
    chanceOfSaying('Miss', gear, 'defend'),
    12,
  );
  expect(testOdds(gear, gear.dials).chance).toBeCloseTo(
    chanceOfSaying('Passed', gear, 'testSkill'),
    12,
  );
});
