import { describe, expect, test } from 'vitest';
import { withDice } from '@/core/testing/table';
import { SUGGESTED_CONDITIONS } from '../engagement';
import { after, AIM, CREW, inPlay, NEXT_TURN, withSalvo } from '../testing/play';
import { NO_EXTRAS } from './crew';
import { playRules } from './rules';

// Guns is a Wild Card with a d8: each roll is the d8 and its aces, then the Wild Die.
const [HIT, RAISE, MISS] = [
  [5, 1],
  [8, 3, 1],
  [2, 3],
];
const UNSEEN = { inSight: false };
const ATTACK = { type: 'attack', salvo: 1, aim: AIM };

function fight(attacker, target, aim, ...dice) {
  const event = { ...ATTACK, aim: { ...AIM, ...aim } };
  const { result, log } = withDice(dice.flat(), (table) =>
    playRules.attack(attacker, target, event, table),
  );
  const [own, other] = result.map((state) => playRules.stateSchema.parse(state));
  return { own, other, log };
}

describe('timing', () => {
  const launch = (salvo, crew) => ({ type: 'launch', salvo, crew });
  const launched = after(inPlay({ turn: 1 }), launch(1, CREW.guns));
  const ready = after(launched, NEXT_TURN);

  test('a salvo attacks only after the turn of its launch', () => {
    expect(() => after(inPlay(), ATTACK)).toThrow('has not been launched');
    expect(() => after(launched, ATTACK)).toThrow('attacks in the next');
  });

  test('a cruising salvo waits for the next turn', () => {
    const cruising = after(ready, { type: 'cruise', salvo: 1 });
    expect(cruising.log).toContain('+4');
    expect(() => after(cruising, ATTACK)).toThrow('is cruising this turn');
    const later = after(cruising, NEXT_TURN);
    expect(fight(later, inPlay(), UNSEEN, ...Array(6).fill(MISS)).own.salvos).toHaveLength(1);
  });

  test('Guns takes Multi-Action for a launch, but not for an officer’s', () => {
    const logAfter = (crew) =>
      fight(after(ready, launch(2, crew)), inPlay(), UNSEEN, ...Array(6).fill(MISS)).log;
    expect(logAfter(CREW.guns).match(/−2 Multi-Action/g)).toHaveLength(6);
    expect(logAfter(CREW.xo)).not.toContain('Multi-Action');
  });

  test('a launch after the attack must have been declared', () => {
    const launchAfter = (actions) => {
      const { own } = fight(ready, inPlay(), { ...UNSEEN, actions }, ...Array(6).fill(MISS));
      return after({ ...ready, state: own }, launch(2, CREW.guns));
    };
    expect(() => launchAfter(1)).toThrow('Multi-Action must be declared');
    expect(launchAfter(2).state.actionsLeft).toBe(1);
  });
});

describe('the CIWS', () => {
  const orders = (ciws, state = {}) =>
    inPlay({ layers: 3, ciws: { mounts: 1, die: 8, actions: 1, tilt: 0, ...ciws }, ...state });

  test('each success and raise kills from the front, at −2 for ECM', () => {
    const { other, log } = fight(withSalvo('HFPE'), orders({}), {}, [8, 2], MISS, MISS);
    expect(log).toContain('CIWS: d8 [8+2], −2 ECM = 8, a raise. It kills Havoc and Frag.');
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
  const attacker = withSalvo('H', { conditions: { ...SUGGESTED_CONDITIONS, havoc } });
  expect(fight(attacker, inPlay({ screen, layers: 3 }), UNSEEN, dice).other.layers).toBe(left);
});

describe('damage', () => {
  const fives = (count) => Array(count).fill(5);

  test('a shield layer stops it, and a cloak does not', () => {
    const shielded = fight(withSalvo('F'), inPlay({ layers: 1 }), UNSEEN, RAISE);
    expect(shielded.other).toMatchObject({ layers: 1, wounds: 0 });
    const cloaked = inPlay({ screen: 'cloak', layers: 1 });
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
    const { other, log } = fight(withSalvo('PH'), inPlay({ layers: 1 }), UNSEEN, ...dice);
    expect(log).toContain(
      '6d6 [6+6+3, 6+2, 1, 1, 1, 1], raise d6 [6+1] = 34 against Toughness 22 after AP 8: 3 Wounds',
    );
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
      expect(after(inPlay(), { type: 'damage', damage, ap }).state).toMatchObject({
        wounds,
        controlRolls,
      });
    },
  );

  test('the sixth Wound wrecks a heavy hull, which then does nothing', () => {
    const wreck = after(inPlay({ wounds: 5, layers: 2 }), { type: 'damage', damage: 50, ap: 0 });
    expect(wreck.state).toMatchObject({ wounds: 6, layers: 0 });
    expect(playRules.status(wreck)).toBe('Wrecked');
    expect(() => after(wreck, NEXT_TURN)).toThrow('wrecked');
    expect(fight(withSalvo('H'), wreck, {}, MISS).log).toContain('No CIWS fires.');
  });

  test('a custom warhead uses its own figures', () => {
    const customWarheads = [
      { key: 1, letter: 'Q', name: 'Quake', damage: { dice: 1, sides: 12, bonus: 25 }, ap: 2 },
    ];
    expect(
      fight(withSalvo('Q', {}, { customWarheads }), inPlay(), UNSEEN, HIT, [7]).other.wounds,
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
  const { other, log } = fight(withSalvo(letter), inPlay(), UNSEEN, dice);
  expect(log).toContain(said);
  expect(other).toEqual(inPlay().state);
});

test('a typed target keeps its layers and Wounds', () => {
  const { state } = after(withSalvo('HF'), ATTACK, 1, ...HIT, ...HIT, 5, 5, 5, 5, 5, 5, 2, 2);
  expect(state).toMatchObject({ salvos: [], typed: { layers: 0, wounds: 1 }, wounds: 0 });
});

test('a salvo from elsewhere meets this walker’s own defences', () => {
  const incoming = {
    missiles: 'HH',
    trait: { die: 6, wildCard: false },
    modifier: 1,
    inSight: true,
  };
  const { state } = after(inPlay({ layers: 2 }), { type: 'incoming', incoming }, 4, 3);
  expect(state).toMatchObject({ layers: 1, charge: 29 });
});

describe('a manoeuvring roll', () => {
  const roll = { type: 'manoeuvre', crew: CREW.nav, extras: NO_EXTRAS };
  const hurt = inPlay({ wounds: 1, controlRolls: 1 });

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
