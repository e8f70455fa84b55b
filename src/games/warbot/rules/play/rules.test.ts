import { describe, expect, test } from 'vitest';
import { scriptedDice } from '@/core/dice';
import { actionsOf, playAction, whoseMove } from '@/core/fight/actions';
import { goneTo, newHistory, withAction } from '@/core/fight/history';
import { resultOf } from '@/core/fight/result';
import { newFight } from '@/core/fight/roster';
import { atTable, makeMove, testRandomFights } from '@/core/testing/fights';
import { expectSimulated } from '@/core/testing/table';
import { derive } from '../derive';
import { bandOf, botOf } from '../testing/bots';
import { randomPlay } from '../testing/play';
import { botOdds } from './moves';
import { splinterRules as rules } from './rules';
import { canMove, fateOf, owesWeapon, woundsByLocation, workingWeapons } from './state';
import { unitsOf } from './units';

const fightOf = (...designs) =>
  newFight(
    rules,
    designs.map((design) => ({ game: design.entries ? 'warband' : 'warbot', design })),
  );
const first = { machine: '1', unit: 0 };
const firstBot = (fight) => unitsOf(fight.machines[0])[0];

/** Makes moves from the start of a fight, and tells how the bot then stands. */
function play(design, events, faces = []) {
  const fight = fightOf(design);
  const { verdict: log } = atTable(faces, (table) => {
    for (const { type, ...args } of events) {
      playAction(rules, fight, { move: type, args: { ...first, ...args } }, table);
    }
  });
  const bot = firstBot(fight);
  return {
    bot,
    log,
    fate: fateOf(bot),
    moves: canMove(bot),
    owes: owesWeapon(bot),
    weapons: workingWeapons(bot).map(({ row }) => row.id),
    left: Object.fromEntries(woundsByLocation(bot).map(({ id, left }) => [id, left])),
  };
}

const wounds = (location, count) => Array(count).fill({ type: 'wound', location });
const GUNS = ['rifle', 'cannon', 'lobber', 'sniper'];

describe('every location of every chassis', () => {
  const biped = (head, body, arm, legs) => [
    ['head', head, 'death'],
    ['body', body, 'death'],
    ['right-arm', arm, 'rifle'],
    ['left-arm', arm, 'cannon'],
    ['legs', legs, 'movement'],
  ];
  const tables = {
    light: biped(1, 2, 1, 1),
    medium: biped(2, 3, 2, 2),
    monster: biped(2, 3, 2, 2),
    heavy: [
      ['head', 3, 'choice'],
      ...biped(3, 5, 2, 3).slice(1),
      ['mount-1', 1, 'lobber'],
      ['mount-2', 1, 'sniper'],
    ],
    artillery: [
      ['head', 1, 'death'],
      ['body', 1, 'death'],
      ['mount-1', 2, 'rifle'],
    ],
  };
  const rows = Object.entries(tables).flatMap(([chassis, table]) =>
    table.map((row) => [chassis, ...row]),
  );

  test.each(rows)('%s %s: wound %i brings the loss (%s)', (chassis, location, count, loss) => {
    const guns = GUNS.slice(0, derive(botOf(chassis)).slots.length);
    const design = botOf(chassis, guns);
    const whole = { fate: 'in action', moves: true, owes: false, weapons: guns };
    expect(play(design, wounds(location, count - 1))).toMatchObject(whole);
    expect(play(design, wounds(location, count))).toMatchObject({
      fate: loss === 'death' ? 'dead' : 'in action',
      moves: loss !== 'movement',
      owes: loss === 'choice',
      weapons: guns.filter((gun) => gun !== loss),
    });
    expect(() => play(design, wounds(location, count + 1))).toThrow(
      { death: 'is dead', choice: 'must first give up' }[loss] ?? 'Nothing is left',
    );
  });
});

describe('weapons', () => {
  test.each(['right-arm', 'left-arm'])('a two-handed weapon goes with the %s', (arm) => {
    const { weapons, log } = play(botOf('light', ['halberd', 'natural-blades']), wounds(arm, 1));
    expect(weapons).toEqual(['natural-blades']);
    expect(log).toContain('Halberd is lost.');
  });

  test('Pistol whip goes with the last ranged weapon, and a repair brings both back', () => {
    const design = botOf('light', ['rifle', 'pistol-whip']);
    const events = wounds('right-arm', 1);
    expect(play(design, events).weapons).toEqual([]);
    const repaired = play(design, [...events, { type: 'repair', location: 'right-arm' }]);
    expect(repaired.weapons).toEqual(['rifle', 'pistol-whip']);
  });

  test('a Heavy Bot gives up one weapon for its head, until the head is repaired', () => {
    const design = botOf('heavy', ['rifle', 'cannon']);
    const events = [...wounds('head', 3), { type: 'forfeit', weapon: 2 }];
    expect(play(design, events)).toMatchObject({ owes: false, weapons: ['rifle'] });
    expect(() => play(design, [...events, { type: 'forfeit', weapon: 1 }])).toThrow('need not');
    expect(play(design, [...events, { type: 'repair', location: 'head' }]).weapons).toHaveLength(2);
  });
});

test.each([1, 2, 3, 4, 5, 6])('an aimed shot that rolls %i', (face) => {
  const aim = (location) => play(botOf('medium'), [{ type: 'aim', location }], [face]).left;
  expect(aim('head').head).toBe(face >= 5 ? 1 : 2);
  expect(aim('body').body).toBe(face === 6 ? 2 : 3);
});

describe('Self repair and Advanced AI', () => {
  const back = { type: 'comeBack' };

  test('a killed bot goes into reserve, and returns whole', () => {
    const design = botOf('light', ['rifle'], ['self-repair']);
    const events = [...wounds('right-arm', 1), ...wounds('head', 1)];
    expect(play(design, events).fate).toBe('in reserve');
    expect(play(design, [...events, back])).toMatchObject({
      fate: 'in action',
      weapons: ['rifle'],
    });
    expect(() => play(botOf('light'), [...events, back])).toThrow('not in reserve');
  });

  test('an Advanced AI’s head is never repaired', () => {
    const design = botOf('medium', [], ['self-repair', 'advanced-ai']);
    const dent = wounds('head', 1);
    expect(() => play(design, [...dent, { type: 'repair', location: 'head' }])).toThrow(
      'cannot be repaired',
    );
    expect(play(design, [...dent, ...wounds('body', 3), back]).left).toMatchObject({
      head: 1,
      body: 3,
    });
    expect(play(design, wounds('head', 2)).fate).toBe('dead');
  });

  test('a headless Heavy Bot with Advanced AI returns without its weapon', () => {
    const design = botOf('heavy', ['rifle', 'cannon'], ['self-repair', 'advanced-ai']);
    const events = [
      ...wounds('head', 3),
      { type: 'forfeit', weapon: 1 },
      ...wounds('body', 5),
      back,
    ];
    expect(play(design, events)).toMatchObject({ fate: 'in action', weapons: ['cannon'] });
  });
});

test('Om nom gains a wound for each 6, on a location that still stands', () => {
  const design = botOf('monster', [], ['om-nom']);
  const feed = { type: 'feed', kills: 7 };
  const faces = [1, 2, 3, 4, 5, 6, 6];
  const gain = (location) => ({ type: 'gain', location });
  expect(play(design, [feed, gain('body'), gain('body')], faces).left.body).toBe(5);
  expect(() => play(design, [feed, gain('body'), gain('body'), gain('head')], faces)).toThrow(
    'no wound',
  );
  expect(() => play(design, [...wounds('legs', 2), feed, gain('legs')], faces)).toThrow(
    'Nothing is left',
  );
  expect(() => play(botOf('monster'), [feed])).toThrow('does not have Om nom');
});

describe('odds', () => {
  const design = botOf('medium', [], ['om-nom']);
  const chances = botOdds(firstBot(fightOf(design)), 4, 2).map(({ chance }) => chance);
  const shoot = (location, shots, wanted) => (table) => {
    const fight = fightOf(design);
    const done = () => firstBot(fight).state.left[location] === wanted;
    for (let shot = 0; shot < shots && !done(); shot++) {
      rules.moves.aim.make(fight, { ...first, location }, table);
    }
    return done();
  };
  const feed = (table) => {
    const fight = fightOf(design);
    rules.moves.feed.make(fight, { ...first, kills: 2 }, table);
    return firstBot(fight).state.unplaced > 0;
  };

  test.each([
    ['hitting the head', 0, 1 / 3, shoot('head', 1, 1)],
    ['2 head hits in 4', 1, 33 / 81, shoot('head', 4, 0)],
    ['hitting the body', 2, 1 / 6, shoot('body', 1, 2)],
    ['3 body hits in 4', 3, 21 / 1296, shoot('body', 4, 0)],
    ['a gain from 2 kills', 4, 11 / 36, feed],
  ])('%s', (_, line, byHand, trial) => {
    expect(chances[line]).toBeCloseTo(byHand, 12);
    expectSimulated(chances[line], trial, 4000);
  });
});

test('each copy in a warband has its own wounds', () => {
  const design = bandOf([
    [2, botOf('light', [], ['self-repair'])],
    [1, { ...botOf('heavy'), name: 'Ox' }],
  ]);
  const fight = fightOf(design);
  const [band] = fight.machines;
  expect(
    makeMove(rules, fight, 'wound', { machine: '1', unit: 1, location: 'head' }),
  ).toMatchObject({
    lines: ['Test 2 of Band takes a wound to the head'],
    verdict: 'Head: destroyed. It is killed, and Self repair puts it in reserve.',
  });
  expect(unitsOf(band).map((unit) => `${unit.name}: ${fateOf(unit)}`)).toEqual([
    'Test 1: in action',
    'Test 2: in reserve',
    'Ox: in action',
  ]);
  expect(rules.status(band, fight)).toBe('2 of 3 bots in action, 1 in reserve');
});

test('two bots never share a label', () => {
  const named = (name) => ({ ...botOf('light'), name });
  const band = bandOf([
    [3, named('Gnat')],
    [1, named('Gnat 2')],
    [2, named('Gnat 1')],
  ]);
  const { machines } = fightOf(band, band, named('Gnat'), named('Gnat'), named('Gnat 2'));
  expect(new Set(machines.flatMap(unitsOf).map(({ label }) => label)).size).toBe(15);
});

test('the mark for having acted lasts until the turn ends', () => {
  const fight = fightOf(botOf('light'), botOf('medium'));
  makeMove(rules, fight, 'markActed', { ...first, acted: true });
  expect(rules.toMove(fight)).toEqual(['2']);
  makeMove(rules, fight, 'endTurn', undefined);
  expect([fight.turn, rules.toMove(fight)]).toEqual([2, ['1', '2']]);
});

test('plain dice are added up, or counted against what each needs', () => {
  const fight = fightOf(botOf('light'));
  const rolled = (dials) => {
    const [{ args }] = actionsOf(rules, fight, fight.machines[0], dials, 'rollDice');
    return makeMove(rules, fight, 'rollDice', args, [3, 4, 6]).verdict;
  };
  expect(rolled({ dice: 3 })).toBe('Total: 13.');
  expect(rolled({ dice: 3, needs: 4 })).toBe('2 successes of 3.');
});

test('nothing else happens until a headless Heavy Bot has given up a weapon', () => {
  const fight = fightOf(botOf('light'), bandOf([[2, botOf('heavy', ['rifle', 'cannon'])]]));
  const second = { machine: '2', unit: 1 };
  makeMove(rules, fight, 'setWounds', { ...second, location: 'head', left: 0 });
  const legal = fight.machines
    .flatMap((machine) => actionsOf(rules, fight, machine, machine.dials))
    .filter(({ refusal }) => !refusal);
  expect(legal).toEqual([1, 2].map((weapon) => ({ move: 'forfeit', args: { ...second, weapon } })));
  expect(whoseMove(rules, fight)).toEqual(['2']);
  expect(() => makeMove(rules, fight, 'endTurn', undefined)).toThrow(
    'Test 2 of Band must first give up a weapon',
  );
  makeMove(rules, fight, 'forfeit', legal[0].args);
  expect(makeMove(rules, fight, 'endTurn', undefined).verdict).toBe('Turn 2 begins.');
});

test('the turn cannot end before Om nom’s wound is placed', () => {
  const events = [{ type: 'feed', kills: 1 }, { type: 'endTurn' }];
  expect(() => play(botOf('monster', [], ['om-nom']), events, [6])).toThrow('must first place 1');
});

describe('with several enemies', () => {
  // Machines 1 and 3 are Red. The head of 2, which is Blue, takes two wounds.
  const start = newHistory(fightOf(botOf('light'), botOf('medium'), botOf('light')));
  const by = (id) => ({ move: 'nameAttacker', args: { machine: '2', by: id } });
  const wound = { move: 'wound', args: { machine: '2', unit: 0, location: 'head' } };
  const taken = (history, ...actions) =>
    actions.reduce(
      (before, action) => withAction(rules, before, action, scriptedDice([])),
      history,
    );
  function credit(history) {
    const { machines } = resultOf(rules, taken(history, { move: 'end' }).fight);
    return { dealt: machines.map(({ dealt }) => dealt), killer: machines[1].killedBy };
  }

  test('each wound goes to the attacker named, and the kill to the last', () => {
    const fought = taken(start, by('1'), wound, by('3'), wound);
    expect(credit(fought)).toEqual({ dealt: [1, 0, 1], killer: '3' });
  });

  test('wounds set by hand are credited too', () => {
    const beheaded = { move: 'setWounds', args: { ...wound.args, left: 0 } };
    expect(credit(taken(start, by('3'), beheaded))).toEqual({ dealt: [0, 0, 2], killer: '3' });
  });

  test('an attacker is named for one victim only', () => {
    const other = { move: 'wound', args: { machine: '1', unit: 0, location: 'body' } };
    expect(credit(taken(start, by('3'), other)).dealt).toEqual([0, 1, 0]);
  });

  test('the name is gone once it is cleared or undone, or the turn ends', () => {
    const named = taken(start, by('1'));
    for (const after of [taken(named, by()), goneTo(named, 0), taken(named, { move: 'endTurn' })]) {
      expect(credit(taken(after, wound, wound))).toEqual({ dealt: [0, 0, 0], killer: undefined });
    }
  });
});

describe('random fights', () => testRandomFights(randomPlay));
