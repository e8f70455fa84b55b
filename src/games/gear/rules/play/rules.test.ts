import { describe, expect, test } from 'vitest';
import { modifierTotal } from '@/core/modifiers';
import { withDice } from '@/core/testing/table';
import { DUELIST, FLAT_OUT, hit, inPlay, play, shot } from '../testing/play';
import { attackTest } from './attack';
import { defenceTest } from './rolls';
import { playRules } from './rules';
import { rollTest } from './skill';

const netModifier = ({ modifiers }) => modifierTotal(modifiers);

const ROUGH = { type: 'rough-ground' };
const NEXT = { type: 'next-turn' };
const GET_UP = { type: 'get-up' };
const fire = (changes, defence = 4) => ({ type: 'fire', shot: shot(changes), defence });

test.each([
  [2, [3, 5], 0, 5, false],
  [3, [6, 6, 6], 0, 8, false],
  [2, [1, 1], 4, 0, true],
  [2, [1, 2], -5, 0, false],
  [0, [6, 3], 1, 4, false],
  [0, [6, 6], 0, 6, false],
  [0, [6, 1], 4, 0, true],
])('skill %i rolling %j at %i totals %i', (dice, faces, bonus, total, fumble) => {
  const skill = { name: 'Test', dice, modifiers: [['bonus', bonus]] };
  expect(withDice(faces, (table) => rollTest(skill, table)).result).toEqual({ total, fumble });
});

describe('rough ground', () => {
  test('the worked example: 6, 6, 4, 1 with Agility +1 against 7 is 8, MoS 1', () => {
    const gear = inPlay(DUELIST, FLAT_OUT);
    const { state, log } = play(gear, ROUGH, [6, 6, 4, 1]);
    expect(log).toContain('Piloting: 6, 6, 4, 1 gives 7; Agility +1; total 8.');
    expect(log).toContain('8 against Threshold 7: MoS 1');
    expect(state).toEqual(gear.state);
  });

  test.each([
    ['half', 4],
    ['combat', 5],
  ])('at %s speed a tie on %i passes', (pace, threshold) => {
    const gear = inPlay({}, { mode: 'ground', pace });
    expect(play(gear, ROUGH, [threshold, 1]).state.stumble).toBe(0);
    expect(play(gear, ROUGH, [threshold - 1, 1]).state.stumble).toBe(-1);
  });

  test('a stumble is on every roll until the turn ends, and damage for good', () => {
    const stumbled = play(play(inPlay({}, FLAT_OUT), hit(15)), ROUGH, [5, 2]);
    expect(stumbled.state.stumble).toBe(-3);
    expect(play(stumbled, fire(), [6, 6]).log).toContain(
      'own speed −3, damage −1, stumble −3; total 1',
    );
    expect(play(stumbled, NEXT).state).toMatchObject({ turn: 2, stumble: 0, damageModifier: -1 });
  });

  test('a Fumble is a fall for Size × (Threshold − 1), and getting up takes next turn’s action', () => {
    const fallen = play(inPlay({}, FLAT_OUT), ROUGH, [1, 1]);
    expect(fallen.log).toContain('36 damage');
    expect(fallen.state).toMatchObject({
      fallen: true,
      armour: 13,
      damageModifier: -2,
      stumble: 0,
    });
    expect(() => play(fallen, GET_UP)).toThrow('cost this turn’s actions');
    const later = play(fallen, NEXT);
    expect(() => play(later, fire())).toThrow('must get up');
    const up = play(later, GET_UP);
    expect(up.state.fallen).toBe(false);
    expect(() => play(up, fire())).toThrow('No action is left');
  });

  test('a fall’s damage can be absorbed', () => {
    const gear = inPlay({ perks: ['reinforced-chassis'] }, FLAT_OUT);
    expect(play(gear, ROUGH, [1, 1, 1]).state).toMatchObject({ fallen: true, damageModifier: 0 });
  });

  test('Unstable takes 1 off', () => {
    const gear = inPlay({ flaws: ['unstable'] }, { mode: 'ground' });
    expect(play(gear, ROUGH, [5, 5]).state.stumble).toBe(-1);
  });

  test('there is no test on foot or standing still', () => {
    expect(() => play(inPlay(), ROUGH)).toThrow('On foot');
    expect(() => play(inPlay({}, { mode: 'ground', pace: 'still' }), ROUGH)).toThrow(
      'Standing still',
    );
  });
});

describe('attacks', () => {
  // The Hunter's pilot has Perception +1, which each figure includes.
  test.each([
    [{ range: 'point blank' }, {}, {}, 2],
    [{ range: 'short' }, {}, {}, 1],
    [{ range: 'medium' }, {}, {}, 0],
    [{ range: 'long' }, {}, {}, -1],
    [{ range: 'extreme' }, {}, {}, -2],
    [{ range: 'long' }, { perks: ['sniper-systems'] }, {}, 0],
    [{ range: 'medium' }, { perks: ['sniper-systems'] }, {}, 0],
    [{}, {}, { pace: 'still' }, 3],
    [{}, {}, { pace: 'half' }, 2],
    [{}, {}, { pace: 'top' }, -2],
    [{ cover: 2, means: '2' }, { fireControl: 1 }, {}, -1],
    [{}, {}, { actions: 3 }, -1],
    [{}, { perks: ['advanced-controls'] }, { actions: 3 }, 0],
    [{}, {}, { otherModifier: 2 }, 3],
  ])('%j by %j in %j is at %i', (aim, changes, state, modifier) => {
    expect(netModifier(attackTest(inPlay(changes, state), shot(aim)))).toBe(modifier);
  });

  test.each([
    [{}, { 1: 59 }, 'MoS 2 × 8 is 16 damage'],
    [{ burst: 2 }, { 1: 40 }, 'MoS 2 × 10 is 20 damage'],
    [{ means: '2', burst: 3 }, { 2: 16 }, 'MoS 1 × 15 is 15 damage'],
    [{ means: '2', cover: 1 }, { 2: 23 }, 'Attack 4 against defence 4: a miss'],
    [{ means: 'Punch', range: 'point blank' }, {}, 'MoS 3 × 6 is 18 damage'],
  ])('%j leaves %j: %s', (aim, rounds, working) => {
    const { state, log } = play(inPlay(), fire(aim), [5, 2]);
    expect(state.rounds).toEqual({ 1: 60, 2: 24, 3: 6, 4: 3, ...rounds });
    expect(log).toContain(working);
  });

  test('a laser weakens with each band past short', () => {
    const gear = inPlay({ weapons: [{ part: 'llc', rounds: 5 }] });
    expect(play(gear, fire({ range: 'long' }), [5, 2]).log).toContain('MoS 1 × 12');
  });

  test('a panzerfaust fires once', () => {
    const spent = play(play(inPlay({ weapons: ['lpz'] }), fire(), [5, 2]), NEXT);
    expect(() => play(spent, fire())).toThrow('Light Panzerfaust has 0');
  });

  test.each([
    [inPlay({}, { rounds: { 1: 19 } }), { burst: 2 }, 'takes 20 rounds'],
    [inPlay(), { burst: 3 }, 'ROF of 2'],
    [inPlay(), { means: '5' }, 'cannot attack at short range'],
    [inPlay({ weapons: [{ part: 'hgm', rounds: 1 }] }), { range: 'point blank' }, 'cannot attack'],
    [inPlay({}, { evading: true }), {}, 'evading'],
  ])('what cannot be done is refused (%#)', (gear, aim, reason) => {
    expect(() => play(gear, fire(aim))).toThrow(reason);
  });

  test('a haywire grenade lands on another Gear, through its defence and its perks', () => {
    const attacker = inPlay({ weapons: [{ part: 'hwg', rounds: 2 }] });
    const target = inPlay({ perks: ['reinforced-chassis'], flaws: ['exposed-auxiliary-systems'] });
    // 5 + 1 − 1 + 1 against 5 − 1 is MoS 2, for 20; the backup roll fails, and the AUX roll bites.
    const { result } = withDice([5, 2, 5, 3, 4, 1], (table) =>
      playRules.attack(attacker, target, fire({ range: 'point blank' }), table),
    );
    expect(result).toMatchObject([{ rounds: { 1: 1 } }, { armour: 14, damageModifier: -3 }]);
  });
});

describe('defence', () => {
  // Walking at Combat speed is −1.
  test.each([
    ['front', {}, {}, -1],
    ['flank', {}, {}, -2],
    ['rear', {}, {}, -3],
    ['front', { perks: ['improved-rear-defence'] }, {}, -1],
    ['flank', { perks: ['improved-rear-defence'] }, {}, -1],
    ['rear', { perks: ['improved-rear-defence'] }, {}, -2],
    ['front', { manoeuvre: 2 }, FLAT_OUT, 4],
    ['front', { flaws: ['unstable'] }, FLAT_OUT, 1],
    [
      'front',
      { flaws: [{ part: 'decreased-manoeuvre', rating: 2, detail: 'ground' }] },
      FLAT_OUT,
      0,
    ],
    ['front', { flaws: [{ part: 'decreased-manoeuvre', rating: 2, detail: 'ground' }] }, {}, -1],
    ['front', { weapons: ['hln'] }, {}, -2],
    ['front', {}, { evading: true, damageModifier: -1 }, 1],
    ['front', {}, { fallen: true }, -3],
  ])('the %s of %j in %j is at %i', (facing, changes, state, modifier) => {
    expect(netModifier(defenceTest(inPlay(changes, state), facing))).toBe(modifier);
  });

  test.each([
    [[6, 2], 15],
    [[4, 2], 14],
    [[1, 1], 13],
  ])('%j against an attack of 5 at ×8 leaves armour %i', (faces, armour) => {
    const event = { type: 'defend', total: 5, multiplier: 8, facing: 'front', qualities: [] };
    expect(play(inPlay(), event, faces).state.armour).toBe(armour);
  });
});

test('any other test takes the running modifier', () => {
  const event = { type: 'test', skill: 'Gunnery', threshold: 5 };
  expect(play(inPlay({}, { damageModifier: -2 }), event, [5, 1]).log).toContain(
    '4 against Threshold 5: MoF 1. It fails.',
  );
});
