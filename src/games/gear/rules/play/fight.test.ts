import { describe, expect, test } from 'vitest';
import { testCredit, testRandomFights } from '@/core/testing/fights';
import { ABSORBERS } from '../terms';
import { grizzly, hunter, hunterWith } from '../testing/gears';
import { dialled, fire, hit, inPlay, play, randomPlay, staged } from '../testing/play';
import { damageReminders, traitReminders } from './reminders';
import { gearFightRules as rules } from './rules';

testRandomFights(randomPlay);
testCredit(randomPlay, 'fire');

describe('the order of play', () => {
  const three = staged(
    { design: hunter },
    { design: grizzly },
    { design: hunter, state: { damageModifier: -2 } },
  );
  const rolled = play(three, ['rollInitiative'], [3, 2], [6, 1], [5, 4]);

  test('is by a Piloting roll, and ties go in the order of joining', () => {
    expect(rolled.verdict).toBe('Order of play: Grizzly, Hunter and Hunter 2.');
    expect(() => play(rolled, ['rollInitiative'])).toThrow('Every Gear has rolled');
  });

  const NEXT = ['callNext'];
  const moverAfter = (...deeds) =>
    rules.toMove(deeds.reduce((now, deed) => play(now, deed), rolled).fight);
  const evade = (machine) => ['evade', { machine }];

  test('the move stays with a Gear that has acted, until the next is called', () => {
    expect(rules.toMove(three.fight)).toEqual([]);
    expect(moverAfter(evade('2'))).toEqual(['2']);
    expect(moverAfter(evade('2'), NEXT)).toEqual(['1']);
    expect(moverAfter(NEXT, NEXT)).toEqual(['3']);
    expect(moverAfter(NEXT, NEXT, NEXT)).toEqual([]);
    expect(() => moverAfter(NEXT, NEXT, NEXT, NEXT)).toThrow('Every Gear has had its turn');
  });

  test('a Gear that acts out of order takes the move, and nobody loses a turn by it', () => {
    expect(moverAfter(evade('3'))).toEqual(['3']);
    expect(moverAfter(evade('3'), NEXT)).toEqual(['2']);
    expect(moverAfter(evade('3'), evade('2'))).toEqual(['2']);
    expect(moverAfter(evade('3'), evade('2'), NEXT, NEXT)).toEqual([]);
  });

  test('a choice after a backup roll holds up every other move', () => {
    const owing = staged(
      { design: hunter },
      { design: hunterWith({ perks: ABSORBERS }), state: { pending: { penalty: 1, die: 1 } } },
    );
    for (const deed of [NEXT, ['endTurn'], ['evade'], fire({ target: 'elsewhere' })]) {
      expect(() => play(owing, deed)).toThrow('Hunter 2 has a backup roll to settle first');
    }
  });

  test('is rolled again as each turn ends, unless the fight keeps it', () => {
    const again = play(rolled, ['endTurn'], [6, 6], [2, 2], [5, 4]);
    expect(again).toMatchObject({
      fight: { turn: 2 },
      verdict: 'Order of play: Hunter, Hunter 2 and Grizzly.',
    });
    const kept = play(dialled(rolled, {}, { initiativeEachTurn: false }), ['endTurn']);
    expect(rules.toMove(kept.fight)).toEqual(['2']);
  });

  test('a side is worth its Threat Values', () => {
    expect(rules.worth([three, three])).toBe('TV 760');
  });
});

describe('actions', () => {
  const fired = play(inPlay(), fire(), [5, 2]);

  test('a Gear that has fired cannot evade, nor declare more, until the next turn', () => {
    expect(() => play(fired, ['evade'])).toThrow('has fired or acted this turn cannot evade');
    expect(() => play(fired, ['declare', { actions: 2 }])).toThrow('declared before the first');
    expect(play(play(fired, ['endTurn']), ['evade']).state.evading).toBe(true);
  });

  test('evading and extra actions end with the turn, and what is dialled in does not', () => {
    const busy = play(play(inPlay(), ['declare', { actions: 3 }, { metres: 300 }]), ['evade']);
    expect(play(busy, ['endTurn'])).toMatchObject({
      state: { actions: 1, evading: false },
      dials: { metres: 300 },
    });
  });

  test('a fallen Gear neither evades nor changes speed, and none moves in a mode that it lacks', () => {
    const fallen = inPlay({}, { fallen: true });
    expect(() => play(fallen, ['evade'])).toThrow('cannot evade');
    expect(() => play(fallen, ['setSpeed', { pace: 'top' }])).toThrow('get up');
    const wheelless = inPlay({ topSpeed: { walker: 7, ground: 0 } });
    expect(() => play(wheelless, ['setSpeed', { mode: 'ground' }])).toThrow('no Ground speed');
  });
});

test('reminders follow lost perks, and say which ones play applies', () => {
  const perks = [...ABSORBERS.slice(0, 2), 'backup-sensors', 'stealth'];
  const afterLosing = (count) => inPlay({ perks }, { spent: ABSORBERS.slice(0, count) });
  expect(traitReminders(afterLosing(1))).toEqual([
    { standing: 'lost', text: 'Backup Fire Control' },
    { standing: 'applied', text: expect.stringContaining('absorbs 1 hit in 6') },
    { standing: 'applied', text: expect.stringContaining('takes 1 off the die') },
    { standing: 'referee', text: expect.stringContaining('Stealth') },
  ]);
  expect(traitReminders(afterLosing(2))[2].text).toContain('Of no use');
  expect(damageReminders(afterLosing(1)).join()).toContain('backup roll of 1 or less');
  expect(damageReminders(afterLosing(2)).join()).not.toContain('backup');
});

test('its damage is ready for the drawing', () => {
  const gear = play(play(inPlay({ perks: ['reinforced-chassis'] }), hit(30), [6]), fire(), [5, 2]);
  expect(rules.damage(gear)).toMatchObject({
    armour: { left: 13, full: 15 },
    modifier: { left: 2 },
    'weapons.1': { left: 59, full: 60 },
    'perks.reinforced-chassis': { left: 1, full: 1 },
  });
});
