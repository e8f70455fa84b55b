import { describe, expect, test } from 'vitest';
import { modifierTotal } from '@/core/modifiers';
import { testRandomFights } from '@/core/testing/fights';
import { twelveTube } from '../testing/designs';
import { after, dialled, nextTurn, randomPlay, staged, walker, withSalvo } from '../testing/play';
import { cardName } from './turn';
import { handFor } from './crew';
import { quarriesOf } from './salvos';
import { missileWalkerFightRules as rules } from './rules';
import { searchRoll } from './search';

testRandomFights(randomPlay, 100);

describe('with every salvo taken missile by missile', () =>
  testRandomFights(
    {
      ...randomPlay,
      rules: {
        ...rules,
        start(entrant) {
          const { state, dials } = rules.start(entrant);
          return { state, dials: { ...dials, oneByOne: true } };
        },
      },
    },
    100,
  ));

describe('Action Cards', () => {
  const fresh = { design: twelveTube() };
  const three = staged(fresh, fresh, fresh);
  // The 5th card of the deck, then the 51st and the 50th of what is left.
  const dealt = after(three, ['deal'], 5, 51, 50);
  const layers = ({ fight }) => fight.machines.map(({ state }) => state.layers);

  test('rank from the Jokers down, with ties by suit', () => {
    expect([54, 52, 51, 50, 49, 33, 1].map(cardName)).toEqual([
      'Red Joker',
      'A♠',
      'A♥',
      'A♦',
      'A♣',
      '10♣',
      '2♣',
    ]);
  });

  test('each walker’s automatic steps come with its card', () => {
    expect(rules.toMove(three.fight)).toEqual([]);
    expect(dealt.verdict).toBe('Twelve-Tube Walker 2 acts on the A♠.');
    const second = after(dealt, ['callNext']);
    expect([dealt, second].map(({ fight }) => rules.toMove(fight))).toEqual([['2'], ['3']]);
    expect([dealt, second].map(layers)).toEqual([
      [0, 1, 0],
      [0, 1, 1],
    ]);
  });

  test('a walker has those steps once a turn, whether it acts early or never', () => {
    const early = after(dealt, ['pushTilt']);
    expect(layers(early)).toEqual([1, 1, 0]);
    expect(layers(nextTurn(early))).toEqual([1, 1, 2]);
  });

  test('a walker that acts out of order takes the move, and nobody loses a turn by it', () => {
    const early = after(dealt, ['pushTilt']);
    expect(rules.toMove(early.fight)).toEqual(['1']);
    expect(rules.toMove(after(early, ['callNext']).fight)).toEqual(['2']);
  });

  test('a card can be set by hand, unless another walker holds it', () => {
    expect(rules.toMove(after(dealt, ['setCard', { card: 54 }]).fight)).toEqual(['1']);
    expect(() => after(dealt, ['setCard', { card: 52 }])).toThrow('Walker 2 holds the A♠');
  });

  test('no card comes twice until a Joker has the deck shuffled', () => {
    expect(nextTurn(dealt).fight.shared.dealt).toEqual([5, 52, 51, 1, 2, 3]);
    expect(nextTurn(after(three, ['deal'], 54, 9, 9)).fight.shared.dealt).toEqual([1, 2, 3]);
  });

  test('with the players’ own deck none is dealt, and no walker starts until it is called', () => {
    const ended = after(dialled(three, {}, { ownCards: true }), ['endTurn']);
    expect(layers(ended)).toEqual([1, 1, 1]);
    expect(layers(after(ended, ['callNext']))).toEqual([2, 1, 1]);
  });

  test('a condition lasts through the walker’s next turn, which may be in this one', () => {
    const distract = (machine) =>
      nextTurn(after(dealt, ['setCondition', { machine, condition: 'distracted', on: true }]));
    expect(distract('1').state.distracted).toBe(0);
    expect(distract('2').other.distracted).toBe(1);
  });
});

describe('a cruising salvo', () => {
  const cruiser = (missiles, stage = 'cruising') =>
    walker({ salvos: [{ key: 1, name: 'Quarry', missiles, stage }] });
  const at = { salvo: 1, quarry: { machine: '2', salvo: 1 } };

  test('is shot at +4 for an action and a CIWS roll’s power, and dies from the front', () => {
    const { state, other, log } = after(staged(walker(), cruiser('HFPE')), ['intercept', at], 6);
    expect(log).toContain('6, +4 cruising, −2 ECM = 8, a raise');
    expect(other.salvos[0].missiles).toBe('PE');
    expect(state).toMatchObject({ actionsLeft: 2, charge: 29 });
  });

  test('loses two missiles to each Shotgun hit, and what is not needed flies on', () => {
    const { state, other } = after(
      staged(withSalvo('FSSS'), cruiser('HHF')),
      ['sendShotguns', at],
      [2, 1],
      [3, 2],
    );
    expect([state.salvos[0].missiles, other.salvos]).toEqual(['FS', []]);
  });

  test('is one that has cruised, or did not attack when it could', () => {
    const ready = staged(walker(), cruiser('H', 'ready to attack'));
    expect(() => after(ready, ['intercept', at])).toThrow('is not cruising');
    const later = nextTurn(ready);
    expect(quarriesOf(later.fight, later)).toHaveLength(1);
  });
});

describe('drones', () => {
  const flying = (ravens, wolves) =>
    walker({ ravens: { flying: ravens, aboard: 0 }, wolves: { flying: wolves, aboard: 0 } });
  const hunt = (name, own, ...dice) =>
    after(staged(own, flying(6, 0)), ['hunt', { hunt: name }], ...dice);

  test.each([
    [6, [3], 6, 0],
    [6, [4], 5, 1],
    [6, [6, 2], 4, 1],
    [1, [6, 2], 5, 1],
  ])('%i wolves rolling %j leave %i ravens, and a Tilt of %i', (wolves, dice, left, tilt) => {
    expect(hunt('Wolves on ravens', flying(0, wolves), dice)).toMatchObject({
      state: { tilt, actionsLeft: 2, wolves: { flying: wolves } },
      other: { ravens: { flying: left } },
    });
  });

  test('a raven that rams is lost, and both sides must be flying', () => {
    expect(hunt('Ravens ram ravens', flying(3, 0), 4).state.ravens.flying).toBe(2);
    expect(() => hunt('Wolves on ravens', flying(3, 0))).toThrow('Walker has no wolves flying');
    expect(() => hunt('Wolves on wolves', flying(0, 6))).toThrow('Walker 2 has no wolves flying');
  });
});

describe('a search', () => {
  test.each([
    ['thermal', {}, { cold: true }, -4],
    ['sound', {}, { cold: true }, 0],
    ['sound', {}, { silent: true }, -4],
    ['radar', {}, { silent: true, cold: true, running: true }, 0],
    ['thermal', { cold: true }, {}, 2],
    ['sound', { silent: true }, { running: true }, 4],
    ['thermal', {}, { hot: true }, 4],
    ['optical', { ravens: { flying: 1, aboard: 0 } }, { screen: 'cloak', layers: 1 }, 0],
  ])('by %s, from %j for %j, is at %i', (sensor, own, sought, modifier) => {
    const { fight } = staged(walker(own), walker(sought));
    const roll = searchRoll(fight, handFor(fight.machines[0], 'search'), { sought: '2', sensor });
    expect(modifierTotal(roll.modifiers)).toBe(modifier);
  });

  test('is for whom it is told, whatever the target of its salvos', () => {
    const three = dialled(staged(walker(), walker(), walker()), { target: '2', sought: '3' });
    expect(after(three, ['search'], 6, 2).verdict).toBe('Strong contact, green.');
  });

  test('stays on whoever was first searched for, and leaves the salvos’ target alone', () => {
    const { dials } = after(staged(walker(), walker()), ['search'], 3);
    expect([dials.sought, dials.target]).toEqual(['2', undefined]);
  });

  test('makes a contact, and only a better roll changes it', () => {
    const both = staged(walker(), walker());
    expect(after(both, ['search'], 3)).toMatchObject({
      verdict: 'No joy.',
      state: { contacts: [] },
    });
    const weak = after(both, ['search'], 4);
    expect(weak.verdict).toBe('Weak contact, grey.');
    expect(after(nextTurn(weak), ['search'], 5).verdict).toBe('No joy.');
    expect(after(nextTurn(weak), ['search'], 6, 6, 1).state.contacts).toEqual([
      { key: 1, name: '', machine: '2', strength: 'clear', colour: 'red' },
    ]);
  });
});

test('its damage is ready for the drawing', () => {
  const tapped = ['hull', 'ciws', 'reactor.1', 'shields'].reduce(
    (now, part) => after(now, ['knockOut', { part }]),
    staged(walker({ layers: 3 })),
  );
  expect(rules.damage(tapped)).toMatchObject({
    hull: { left: 5, full: 6 },
    shields: { left: 2, full: 3 },
    ciws: { left: 0, full: 1 },
    'reactor.1': { left: 0, full: 1 },
  });
});
