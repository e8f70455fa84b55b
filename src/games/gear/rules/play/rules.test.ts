import { describe, expect, test } from 'vitest';
import { modifierTotal } from '@/core/modifiers';
import { atTable } from '@/core/testing/fights';
import { hunter, hunterWith } from '../testing/gears';
import {
  dialled,
  DUELIST,
  fire,
  FLAT_OUT,
  hit,
  incoming,
  inPlay,
  play,
  staged,
} from '../testing/play';
import { attackTest, shotOf } from './attack';
import { defenceTest, rollTest } from './rolls';

const netModifier = ({ modifiers }) => modifierTotal(modifiers);

const ROUGH = ['crossRoughGround'];
const NEXT = ['endTurn'];
const GET_UP = ['getUp'];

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
  expect(atTable(faces, (table) => rollTest(skill, table)).result).toEqual({ total, fumble });
});

describe('rough ground', () => {
  test('the worked example: 6, 6, 4, 1 with Agility +1 against 7 is 8, MoS 1', () => {
    const gear = inPlay(DUELIST, FLAT_OUT);
    const { state, log } = play(gear, ROUGH, [6, 6, 4, 1]);
    expect(log).toContain('Piloting: 7, Agility +1 = 8.');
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
    expect(play(stumbled, fire(), [6, 6]).log).toContain('own speed −3, damage −1, stumble −3 = 1');
    expect(play(stumbled, NEXT).state).toMatchObject({ stumble: 0, damageModifier: -1 });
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
    [{ metres: 49 }, {}, {}, 2],
    [{ metres: 50 }, {}, {}, 1],
    [{ metres: 100 }, {}, {}, 1],
    [{ metres: 101 }, {}, {}, 0],
    [{ metres: 400 }, {}, {}, -1],
    [{ metres: 800 }, {}, {}, -2],
    [{ metres: 400 }, { perks: ['sniper-systems'] }, {}, 0],
    [{ metres: 101 }, { perks: ['sniper-systems'] }, {}, 0],
    [{}, {}, { pace: 'still' }, 3],
    [{}, {}, { pace: 'half' }, 2],
    [{}, {}, { pace: 'top' }, -2],
    [{ cover: 2, means: '2' }, { fireControl: 1 }, {}, -1],
    [{}, {}, { actions: 3 }, -1],
    [{}, { perks: ['advanced-controls'] }, { actions: 3 }, 0],
    [{}, {}, { otherModifier: 2 }, 3],
  ])('%j by %j in %j is at %i', (aim, changes, state, modifier) => {
    const gear = dialled(inPlay(changes, state), { metres: 50, ...aim });
    expect(netModifier(attackTest(gear.fight, gear, shotOf(gear.design, gear.dials)))).toBe(
      modifier,
    );
  });

  test.each([
    [{}, { 1: 59 }, 'MoS 2 × 8.\nHit: 16 damage'],
    [{ burst: 2 }, { 1: 40 }, 'MoS 2 × 10.\nHit: 20 damage'],
    [{ means: '2', burst: 3 }, { 2: 16 }, 'MoS 1 × 15.\nHit: 15 damage'],
    [{ means: '2', cover: 1 }, { 2: 23 }, 'Miss: 4 against 4.'],
    [{ means: 'Punch', metres: 0 }, {}, 'MoS 3 × 6.\nHit: 18 damage'],
  ])('%j leaves %j: %s', (aim, rounds, working) => {
    const { state, log } = play(inPlay(), fire(aim), [5, 2]);
    expect(state.rounds).toEqual({ 1: 60, 2: 24, 3: 6, 4: 3, ...rounds });
    expect(log).toContain(working);
  });

  test('a laser weakens with each band past short', () => {
    const gear = inPlay({ weapons: [{ part: 'llc', rounds: 5 }] });
    expect(play(gear, fire({ metres: 1000 }), [5, 2]).log).toContain('MoS 1 × 12');
  });

  test('a panzerfaust fires once', () => {
    const spent = play(play(inPlay({ weapons: ['lpz'] }), fire(), [5, 2]), NEXT);
    expect(() => play(spent, fire())).toThrow('Light Panzerfaust has 0');
  });

  test.each([
    [inPlay({}, { rounds: { 1: 19 } }), { burst: 2 }, 'takes 20 rounds'],
    [inPlay(), { metres: 801 }, 'cannot attack at 801 m'],
    [inPlay(), { means: '5' }, 'cannot attack at 50 m'],
    [inPlay({ weapons: [{ part: 'hgm', rounds: 1 }] }), { metres: 0 }, 'cannot attack'],
    [inPlay({}, { evading: true }), {}, 'evading'],
  ])('what cannot be done is refused (%#)', (gear, aim, reason) => {
    expect(() => play(gear, fire(aim))).toThrow(reason);
  });

  test('a haywire grenade lands on another Gear, through its defence and its perks', () => {
    const attacker = hunterWith({ weapons: [{ part: 'hwg', rounds: 2 }] });
    const target = hunterWith({
      perks: ['reinforced-chassis'],
      flaws: ['exposed-auxiliary-systems'],
    });
    // 5 + 1 − 1 + 1 against 5 − 1 is MoS 2, for 20; the backup roll fails, and the AUX roll bites.
    const both = staged({ design: attacker }, { design: target });
    expect(play(both, fire({ metres: 0 }), [5, 2, 5, 3, 4, 1])).toMatchObject({
      state: { rounds: { 1: 1 } },
      other: { armour: 14, damageModifier: -3 },
      verdict: 'Hit: 20 damage. Light: armour 14. Now −3 on every roll.',
    });
  });

  test('a burst is no longer than the weapon’s ROF', () => {
    expect(play(inPlay(), fire({ burst: 3 }), [5, 2]).state.rounds[1]).toBe(40);
  });

  test('the weather is on every attack', () => {
    expect(play(dialled(inPlay(), {}, { weather: -2 }), fire(), [5, 2]).log).toContain(
      'weather −2 = 4',
    );
  });

  test('the first enemy still standing is the target, but one that is dialled is never swapped', () => {
    const whole = { design: hunter };
    const four = staged(whole, { design: hunter, state: { overkill: true } }, whole, whole);
    expect(play(four, fire(), [2, 2, 5, 5]).log).toContain('Hunter attacks Hunter 4 with');
    expect(() => play(four, fire({ target: '2' }))).toThrow('Hunter 2 is a wreck');
    expect(() => play(four, fire({ target: '9' }))).toThrow('has left the fight');
  });
});

test('a Gear never fires at nobody, nor at an enemy that it did not aim at', () => {
  const whole = { design: hunter };
  const alone = staged(whole, { design: hunter, state: { overkill: true } });
  expect(() => play(alone, fire())).toThrow('Hunter 2 is a wreck');
  const killed = play(staged(whole, whole, whole, whole), fire(), [6, 6], [1, 1]);
  expect(killed.other.overkill).toBe(true);
  const later = play(dialled(killed, {}, { initiativeEachTurn: false }), NEXT);
  expect(() => play(later, fire())).toThrow('Hunter 2 is a wreck');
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
    ['front', { flaws: ['unstable'] }, { ...FLAT_OUT, fallen: true }, -3],
  ])('the %s of %j in %j is at %i', (facing, changes, state, modifier) => {
    expect(netModifier(defenceTest(inPlay(changes, state), facing))).toBe(modifier);
  });

  test.each([
    [[6, 2], 15],
    [[4, 2], 14],
    [[1, 1], 13],
  ])('%j against an attack of 5 at ×8 leaves armour %i', (faces, armour) => {
    expect(play(inPlay(), ['defend', {}, incoming()], faces).state.armour).toBe(armour);
  });
});

test('any other test takes the running modifier', () => {
  const event = ['testSkill', {}, { skill: 'Gunnery', threshold: 5 }];
  expect(play(inPlay({}, { damageModifier: -2 }), event, [5, 1]).log).toContain(
    'Failed. 4 against Threshold 5: MoF 1.',
  );
});
