import { describe, expect, test } from 'vitest';
import { SUGGESTED_CONDITIONS } from '../engagement';
import {
  after,
  CREW,
  dialled,
  inPlay,
  job,
  nextTurn,
  staged,
  walker,
  withSalvo,
} from '../testing/play';
import { missileWalkerFightRules as rules } from './rules';

// Guns is a Wild Card with a d8: each roll is the d8 and its aces, then the Wild Die.
const [HIT, RAISE, MISS] = [
  [5, 1],
  [8, 3, 1],
  [2, 3],
];
const UNSEEN = { inSight: false };
const ATTACK = ['attack', { salvo: 1 }];

const fight = (attacker, target, dials, ...dice) =>
  after(dialled(staged(attacker, target), dials), ATTACK, ...dice);

describe('timing', () => {
  const ALL_MISS = Array(6).fill(MISS);
  const launch = (salvo, crew) => ['launch', { salvo }, job('launch', { crew })];
  const launched = after(dialled(inPlay(), UNSEEN), launch(1, CREW.guns));
  const ready = nextTurn(launched);

  test('a salvo attacks only after the turn of its launch', () => {
    expect(() => after(inPlay(), ATTACK)).toThrow('has not been launched');
    expect(() => after(launched, ATTACK)).toThrow('attacks in the next');
  });

  test('a cruising salvo waits for the next turn', () => {
    const cruising = after(ready, ['cruise', { salvo: 1 }]);
    expect(cruising.log).toContain('+4');
    expect(() => after(cruising, ATTACK)).toThrow('is cruising this turn');
    expect(after(nextTurn(cruising), ATTACK, ...ALL_MISS).state.salvos).toHaveLength(1);
  });

  test('Guns takes Multi-Action for a launch, but not for an officer’s', () => {
    const logAfter = (crew) => after(after(ready, launch(2, crew)), ATTACK, ...ALL_MISS).log;
    expect(logAfter(CREW.guns).match(/−2 Multi-Action/g)).toHaveLength(6);
    expect(logAfter(CREW.xo)).not.toContain('Multi-Action');
  });

  test('Guns launches after attacking only if that was declared; otherwise an officer does', () => {
    const launchAfter = (actions) =>
      after(
        after(dialled(ready, job('attack', { actions })), ATTACK, ...ALL_MISS),
        launch(2, CREW.guns),
      );
    expect(launchAfter(1).log).toContain('Skipper launches');
    expect(launchAfter(2).log).toContain('Guns launches');
  });

  test('Multi-Action ends with its turn, and the other orders do not', () => {
    const declared = dialled(ready, {
      target: 'elsewhere',
      ...job('attack', { actions: 3, crew: CREW.xo, modifier: 1 }),
    });
    expect(nextTurn(declared).dials).toMatchObject({
      target: 'elsewhere',
      jobs: { attack: { actions: 1, crew: CREW.xo, modifier: 1 } },
    });
  });
});

describe('the target', () => {
  const four = staged(withSalvo('H'), walker({ wounds: 6 }), walker(), walker());

  test('is by default the first enemy that is no wreck', () => {
    expect(after(dialled(four, UNSEEN), ATTACK, MISS).log).toContain(
      'attacks Twelve-Tube Walker 4',
    );
  });

  test('is never swapped once it is dialled', () => {
    expect(() => after(dialled(four, { target: '2' }), ATTACK)).toThrow('is a wreck');
    expect(() => after(dialled(four, { target: '7' }), ATTACK)).toThrow('has left the fight');
  });
});

describe('missile by missile', () => {
  const [NEXT, REST, BENNY] = [
    ['strikeOn', { oneByOne: true }],
    ['strikeOn', { oneByOne: false }],
    ['spendBenny'],
  ];
  const begun = (...dice) =>
    fight(withSalvo('HHF'), walker({ layers: 3 }), { ...UNSEEN, oneByOne: true }, ...dice);

  test('it stops at each roll, and comes to the same as all at once', () => {
    const first = begun(HIT);
    expect(first).toMatchObject({ verdict: 'Havoc: a success.', other: { layers: 3 } });
    expect(() => after(first, ['endTurn'])).toThrow('still striking');
    const second = after(first, NEXT, RAISE);
    expect(second.verdict).toBe('Havoc shatters 1 shield layer. Havoc: a raise.');
    const atOnce = fight(withSalvo('HHF'), walker({ layers: 3 }), UNSEEN, HIT, RAISE, MISS);
    const { state, other, fight: ended } = after(second, REST, MISS);
    expect([state, other, ended.shared]).toEqual([atOnce.state, atOnce.other, atOnce.fight.shared]);
  });

  test('a Benny rerolls, the better roll stands, and there are three', () => {
    const better = after(begun(MISS), BENNY, RAISE);
    const spent = after(after(better, BENNY, MISS), BENNY, HIT);
    expect(() => after(spent, BENNY)).toThrow('no Benny');
    expect(after(spent, NEXT, MISS).other.layers).toBe(1);
  });

  test('a Critical Failure stands, even on a reroll', () => {
    expect(() => after(begun([1, 1]), BENNY)).toThrow('cannot be rerolled');
    expect(after(begun(HIT), BENNY, [1, 1]).verdict).toBe('Havoc: a Critical Failure.');
  });

  test('it ends if its target leaves the fight', () => {
    const { fight: struck } = begun(HIT);
    rules.afterLeaving(struck, struck.machines.pop());
    expect(struck.shared.strike).toBeUndefined();
  });
});

describe('the CIWS', () => {
  const orders = (ciws, state = {}) =>
    walker({ layers: 3, ciws: { mounts: 1, die: 8, actions: 1, tilt: 0, ...ciws }, ...state });

  test('each success and raise kills from the front, at −2 for ECM', () => {
    const { other, log } = fight(withSalvo('HFPE'), orders({}), {}, [8, 2], MISS, MISS);
    expect(log).toContain('CIWS: 10, −2 ECM = 8, a raise. It kills Havoc and Frag.');
    expect(other.charge).toBe(29);
  });

  test('three rolls are each at −4, and the Tilt is spent while it lasts', () => {
    const target = orders({ actions: 3, tilt: 2 }, { tilt: 3 });
    const { other, log } = fight(withSalvo('HHF'), target, {}, [6, 7, 7], MISS);
    expect(log).toMatch(
      /−4 Multi-Action, \+2 Tilt = 4.*\n.*\+1 Tilt = 4.*\n.*Action = 3, a failure/,
    );
    expect(other).toMatchObject({ tilt: 0, charge: 27 });
  });

  test('it stops when the salvo is dead, or the capacitors are', () => {
    expect(fight(withSalvo('F'), orders({ mounts: 3 }), {}, [4]).other.charge).toBe(29);
    const flat = orders({ mounts: 3 }, { charge: 2 });
    expect(fight(withSalvo('F'), flat, {}, [1, 1], MISS).other.charge).toBe(0);
  });
});

test.each([
  ['basic', 'shields', HIT, 2],
  ['basic', 'shields', RAISE, 1],
  ['basic', 'shields', MISS, 3],
  ['basic', 'cloak', [6, 1], 0],
  ['basic', 'cloak', HIT, 3],
  ['layered', 'cloak', [6, 1], 2],
  ['layered', 'cloak', RAISE, 1],
])('Havoc by the %s rule, against 3 layers of %s, on %j leaves %i', (havoc, screen, dice, left) => {
  const both = staged(withSalvo('H'), walker({ screen, layers: 3 }));
  const conditions = { ...SUGGESTED_CONDITIONS, havoc };
  expect(after(dialled(both, UNSEEN, { conditions }), ATTACK, dice).other.layers).toBe(left);
});

describe('damage', () => {
  const fives = (count) => Array(count).fill(5);

  test('a shield layer stops it, and a cloak does not', () => {
    const shielded = fight(withSalvo('F'), walker({ layers: 1 }), UNSEEN, RAISE);
    expect(shielded.other).toMatchObject({ layers: 1, wounds: 0 });
    const cloaked = walker({ screen: 'cloak', layers: 1 });
    // 40 is 10 over Toughness 30: two raises.
    expect(fight(withSalvo('F'), cloaked, UNSEEN, [6, 1], fives(8)).other).toMatchObject({
      layers: 1,
      wounds: 2,
      criticalHits: 2,
      controlRolls: 1,
    });
  });

  test('Havoc opens the way for a Piercer, whose raise adds an acing d6', () => {
    const dice = [HIT, RAISE, [6, 6, 1, 1, 1, 1], [6, 2], [3], [6, 1]];
    const { other, log } = fight(withSalvo('PH'), walker({ layers: 1 }), UNSEEN, ...dice);
    expect(log).toContain('34 against Toughness 22 after AP 8: 3 Wounds');
    expect(other.wounds).toBe(3);
  });

  test.each([
    [29, 0, 0, 0],
    [30, 0, 0, 1],
    [33, 0, 0, 1],
    [34, 0, 1, 1],
    [26, 20, 1, 1],
  ])(
    '%i with AP %i gives %i Wounds and %i manoeuvring rolls',
    (damage, ap, wounds, controlRolls) => {
      expect(after(inPlay(), ['takeDamage', {}, { damage, ap }]).state).toMatchObject({
        wounds,
        controlRolls,
      });
    },
  );

  test('the sixth Wound wrecks a heavy hull, which then does nothing', () => {
    const wreck = after(inPlay({ wounds: 5, layers: 2 }), ['takeDamage', {}, { damage: 50 }]);
    expect(wreck.state).toMatchObject({ wounds: 6, layers: 0 });
    expect(rules.status(wreck)).toBe('Wrecked');
    for (const move of [
      'pushTilt',
      'run',
      'setAlert',
      'moveDrones',
      'launch',
      'cruise',
      'search',
      'changeScreen',
    ]) {
      expect(() => after(wreck, [move])).toThrow('is wrecked');
    }
    expect(after(wreck, ['endTurn']).state).toEqual(wreck.state);
  });

  test('a salvo stops at a wreck', () => {
    expect(fight(withSalvo('FF'), walker({ wounds: 5 }), UNSEEN, HIT, fives(8)).verdict).toBe(
      'Hit: 1 warhead through, 2 Wounds. Twelve-Tube Walker 2 is wrecked.',
    );
  });

  test('a Joker adds 2 to the Battle roll and to the damage', () => {
    expect(fight(withSalvo('F', { card: 53 }), walker(), UNSEEN, MISS, fives(8)).log).toContain(
      '42 against',
    );
  });

  test('a custom warhead uses its own figures', () => {
    const customWarheads = [
      { key: 1, letter: 'Q', name: 'Quake', damage: { dice: 1, sides: 12, bonus: 25 }, ap: 2 },
    ];
    expect(
      fight(withSalvo('Q', {}, { customWarheads }), walker(), UNSEEN, HIT, [7]).other.wounds,
    ).toBe(1);
  });
});

test.each([
  ['E', MISS, 'can be salvaged'],
  ['E', HIT, 'nothing to salvage'],
  ['S', HIT, 'cruising missiles'],
  ['B', HIT, 'upsets most sensors'],
  ['I', HIT, 'Burns a large area'],
  ['N', HIT, 'medium blast template'],
])('%s on %j', (letter, dice, said) => {
  const { other, log } = fight(withSalvo(letter), walker(), UNSEEN, dice);
  expect(log).toContain(said);
  expect(other).toEqual(inPlay().state);
});

test('a typed target keeps its layers and Wounds', () => {
  const { state } = after(
    staged(withSalvo('HF')),
    ATTACK,
    1,
    ...HIT,
    ...HIT,
    5,
    5,
    5,
    5,
    5,
    5,
    2,
    2,
  );
  expect(state).toMatchObject({ salvos: [], typed: { layers: 0, wounds: 1 }, wounds: 0 });
});

test('a salvo from elsewhere meets this walker’s own defences', () => {
  const incoming = {
    missiles: 'HH',
    trait: { die: 6, wildCard: false },
    modifier: 1,
    inSight: true,
  };
  const { state } = after(inPlay({ layers: 2 }), ['defend', {}, { incoming }], 4, 3);
  expect(state).toMatchObject({ layers: 1, charge: 29 });
});

describe('a manoeuvring roll', () => {
  const roll = ['manoeuvre'];
  const hurt = inPlay({ wounds: 1, controlRolls: 1 });

  test('cannot be left behind, even by a walker with no crew', () => {
    const both = staged(walker(), walker({ controlRolls: 1 }, { crew: [] }));
    for (const move of ['endTurn', 'callNext', 'pushTilt']) {
      expect(() => after(both, [move])).toThrow('Walker 2 must first make its manoeuvring roll');
    }
    expect(after(both, ['manoeuvre', { machine: '2' }], 4, 2).other.controlRolls).toBe(0);
  });

  test('is at −1 for each Wound', () => {
    const { state, log } = after(hurt, roll, 5);
    expect(log).toContain('−1 Wounds = 4, a success');
    expect(state).toEqual({ ...hurt.state, controlRolls: 0 });
  });

  test.each([
    [[1, 1, 3], { wounds: 4, criticalHits: 1 }],
    [[1, 2], { wounds: 2, criticalHits: 1 }],
    [[2, 2], { wounds: 2, criticalHits: 1 }],
    [[2, 3], { distracted: 2 }],
    [[4, 5], { distracted: 2 }],
    [[5, 5], { vulnerable: 2 }],
    [[5, 6], { vulnerable: 2 }],
    [[6, 6], { criticalHits: 1 }],
  ])('fails into Out of Control on %j', (faces, change) => {
    expect(after(hurt, roll, 4, ...faces).state).toEqual({
      ...hurt.state,
      controlRolls: 0,
      ...change,
    });
  });
});
