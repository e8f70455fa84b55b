import { describe, expect, test } from 'vitest';
import { dueRolls } from '@/games/car-wars/fight/due';
import { drivingOdds } from '@/games/car-wars/fight/gunnery/gunsight';
import {
  bout,
  crashing,
  cycle,
  driver,
  EASY,
  LONG,
  SCOUT,
  twoDice,
  walker,
} from '@/games/car-wars/fight/testing/bout';

const rolls = ({ unit }) => dueRolls(unit).map(({ roll }) => roll);
const legArmour = ({ left }) => [left['leftLeg.plastic'], left['rightLeg.plastic']];

describe('the Walker Control Table', () => {
  // At 40 mph a D3 rolls 2d unmodified.
  test.each([
    [2, 'Trivial', 40, 10, -3, []],
    [3, 'Minor', 35, 10, -3, []],
    [4, 'Minor', 35, 10, -3, []],
    [5, 'Moderate', 30, 9, -6, ['buckle 1d3+5']],
    [6, 'Moderate', 30, 9, -6, ['buckle 1d3+5']],
    [7, 'Moderate', 30, 9, -6, ['buckle 1d6+2']],
    [8, 'Moderate', 30, 9, -6, ['buckle 1d6+2']],
    [9, 'Severe', 20, 8, null, ['buckle 2d6']],
    [10, 'Severe', 20, 8, null, ['buckle 2d6']],
  ])('%d is a %s skid', (total, skid, speed, dp, aim, next) => {
    const b = bout([walker(), crashing(40, 3, 'hazard')]).roll(...twoDice(total));
    expect(b.verdict).toContain(`${skid} skid`);
    expect([b.state.left.leftLeg ?? 10, b.state.left.rightLeg ?? 10]).toEqual([dp, dp]);
    expect(b.state).toMatchObject({ speed, thisTurn: { aim } });
    expect(rolls(b)).toEqual(next);
  });

  test.each([11, 12])('%d topples it, past any leg armour', (total) => {
    expect(bout([LONG, crashing(40, 3)]).roll(...twoDice(total)).state).toMatchObject({
      ...{ fallen: 'front', speed: 40, left: { leftLeg: 7, rightLeg: 7 } },
      ...{ waiting: [{ roll: 'fall' }], thisTurn: { aim: null } },
    });
  });

  test.each([-3, -2, -1, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4].map((by, at) => [10 * at + 10, by]))(
    'at %d mph the roll is modified by %d',
    (speed, modifier) => {
      expect(bout([walker(), crashing(speed, 3)]).roll(2, 3).log).toMatch(
        new RegExp(`Table: (.* = )?${5 + modifier}\\.`),
      );
    },
  );

  test('the difficulty adds, and the skill takes away unless the driver is wounded', () => {
    const skilled = (left) =>
      bout([walker(driver({ walkerSkill: 2 })), { ...crashing(70, 4), left }]);
    expect(skilled({}).roll(1, 2).log).toContain(
      '3 + 2 (70 mph) + 1 (D4 − 3) − 2 (Walker skill) = 4',
    );
    expect(skilled({ 1: 2 }).roll(1, 2).log).toContain('= 6');
  });

  test('a skid that destroys a leg topples it, with no buckle roll', () => {
    const b = bout([walker(), { ...crashing(40, 3), left: { rightLeg: 1 } }]).roll(2, 3);
    expect([b.state.fallen, rolls(b)]).toEqual(['front', ['fall']]);
  });
});

describe('the Leg Buckle Table', () => {
  const strained = (more = {}) => bout([LONG, { speed: 40, left: { leftLeg: 5 }, ...more }]);

  test.each([
    [2, [], 0, 2, 'front'],
    [3, [4], 1, -1, undefined],
    [4, [], 4, 0, undefined],
    [5, [], 5, 1, undefined],
    [6, [], 5, 2, undefined],
    [7, [], 5, 2, undefined],
    [8, [], 5, 2, undefined],
    [9, [], 5, 1, undefined],
    [10, [], 4, 0, undefined],
    [11, [2], 3, -1, undefined],
    [11, [5], 0, 2, 'front'],
    [12, [], 5, 2, 'front'],
  ])('%d, then %j', (total, damage, leftLeg, status, fallen) => {
    const { state } = strained().roll(...twoDice(total), ...damage);
    expect([state.left, state.status, state.fallen]).toEqual([{ leftLeg }, status, fallen]);
  });

  test('after a skid it uses the skid’s dice, and picks a leg only if one is hurt', () => {
    const after = (dice) => bout([LONG, { speed: 30, waiting: [{ roll: `buckle ${dice}` }] }]);
    expect(after('1d3+5').roll(3).verdict).toContain('It groans');
    expect(after('1d6+2').roll(2, 4).state.left).toEqual({ rightLeg: 9 });
    expect(after('1d6+2').roll(1, 3, 6).state.left).toEqual({ leftLeg: 4 });
  });

  test('its hazard can call for a control roll', () => {
    expect(strained({ status: -3 }).roll(2, 3).verdict).toContain(
      'Control roll is due for Long Strider.',
    );
  });

  // Three quarters and half of top speed: Easy 52.5 and 35, Scout 48.75 and 32.5, Long 37.5 and 25.
  test.each([
    ['Easy', 8, 70, false],
    ['Easy', 7, 52.5, false],
    ['Easy', 7, 55, true],
    ['Easy', 4, 50, false],
    ['Easy', 3, 35, false],
    ['Easy', 3, 40, true],
    ['Scout', 4, 65, false],
    ['Scout', 3, 50, true],
    ['Scout', 2, 45, false],
    ['Scout', 1, 35, true],
    ['Long', 6, 50, false],
    ['Long', 5, 40, true],
    ['Long', 3, 35, false],
    ['Long', 2, 30, true],
  ])('%s Strider with %d DP at %d mph rolls: %s', (name, rightLeg, speed, due) => {
    const design = { Easy: EASY, Scout: SCOUT, Long: LONG }[name];
    expect(rolls(bout([design, { speed, left: { rightLeg } }]))).toEqual(
      due ? ['strain rightLeg'] : [],
    );
  });

  test('each weak leg rolls once a turn, unless the walker slows first', () => {
    const b = strained({ left: { leftLeg: 5, rightLeg: 5 } });
    expect(() => b.make('nextPhase').endTurn()).toThrow('Left leg buckle roll');
    expect(rolls(b.roll(3, 4).roll(3, 4))).toEqual([]);
    expect(rolls(b.endTurn())).toHaveLength(2);
    expect(rolls(b.make('changeSpeed', { speed: 35 }))).toEqual([]);
  });
});

describe('toppling', () => {
  test.each([
    [{ speed: 20 }, 'rightLeg', 'front', 'forwards and lands on its front'],
    [{ speed: 20, reverse: true }, 'rightLeg', 'front', 'backwards and lands on its back'],
    [{ speed: 0 }, 'rightLeg', 'left', 'to the right and lands on its right'],
    [{ speed: 0 }, 'leftLeg', 'front', 'to the left and lands on its left'],
    [{ speed: 20 }, 'rightLeg', 'left', 'forwards and 45° to the right and lands on its right'],
    [{ speed: 20, reverse: true }, 'leftLeg', 'left', 'backwards and 45° to the left'],
  ])('with %j, losing the %s from the %s, it goes %s', (state, part, side, way) => {
    expect(bout([LONG, state]).hit({ part, side }, 99).log).toContain(`topples ${way}`);
  });

  test('the verdict leads', () => {
    const b = bout([walker(), { left: { leftLeg: 5 } }]).hit({ part: 'leftLeg' }, 16);
    expect(b.verdict).toMatch(/^Hit: 16 to the left leg\. It topples\./);
  });

  test('the fall hurts that side and shakes what is inside', () => {
    const b = bout(LONG).hit({ part: 'leftLeg' }, 99);
    const before = { ...b.state.left };
    // Plant, driver, gunner, searchlight. The pods hang outside.
    expect(b.roll(5, 2, 3, 1, 6).state.left).toEqual({
      ...before,
      'left.plastic': 25,
      plant: 15,
      2: 2,
    });
  });

  test('the pod on that side is torn off, even if the damage is waived', () => {
    expect(bout(LONG).hit({ part: 'leftLeg' }, 99).make('waiveDue').state).toMatchObject({
      gone: ['4'],
      waiting: [],
    });
  });

  test('it slides, scraping for 1d and losing 20 mph a turn', () => {
    const b = bout([LONG, { speed: 30, fallen: 'front' }]);
    expect(b.endTurn(4).state).toMatchObject({ speed: 10, left: { 'front.plastic': 36 } });
    expect(b.endTurn(6).endTurn().state).toMatchObject({ speed: 0, left: { 'front.plastic': 30 } });
  });

  test('a leg set to 0 by hand calls for the fall, which cannot be waived', () => {
    const b = bout(LONG).make('setLeft', { gauge: 'rightLeg', left: 0 });
    expect(() => b.make('waiveDue')).toThrow('give the leg some DP');
    expect(b.roll().state).toMatchObject({ fallen: 'right', gone: ['5'] });
  });

  test('with both legs gone and no speed, a die picks the side', () => {
    expect(bout([LONG, { left: { leftLeg: 0, rightLeg: 0 } }]).roll(4).state.fallen).toBe('right');
  });
});

describe('the torso', () => {
  const twist = (b, by) => b.make('twist', { by });

  test('twists 30° a turn and 45° in all, with no hazard', () => {
    const b = twist(twist(bout([EASY, { speed: 40 }]), -15), -15);
    expect(b.state).toMatchObject({ twist: -30, status: 1 });
    expect(() => twist(b, 15)).toThrow('only 30° a turn');
    expect(() => twist(twist(b.endTurn(), -15), -15)).toThrow('at most 45°');
  });

  test('is not twisted by a dead crew', () => {
    expect(() => twist(bout([EASY, { left: { 1: 0, 2: 1 } }]), 15)).toThrow('Nobody');
  });
});

describe('pods', () => {
  const status = (design, state, volley, ...faces) =>
    bout([design, state], EASY).fire(volley, ...faces).state.status;

  test('a matched pair is no hazard, and nor is a sponson', () => {
    expect(status(LONG, {}, 'link.10', 1, 1, 1, 1)).toBe(2);
    expect(status(SCOUT, {}, '5', 1, 1)).toBe(2);
  });

  test('one alone is a D1, even on a link whose other pod is empty', () => {
    expect(status(LONG, {}, '8', 1, 1)).toBe(1);
    expect(status(LONG, { left: { '7.1.load0': 0 } }, 'link.10', 1, 1)).toBe(1);
  });

  test('a mismatched pair is a D1', () => {
    const weapons = LONG.weapons.map((one) =>
      one.key === 8 ? { ...one, part: 'laser', ammo: [] } : one,
    );
    expect(status({ ...LONG, weapons }, {}, 'link.10', 1, 1, 1, 1)).toBe(1);
  });
});

describe('a stomp', () => {
  const stomp = (b, victim, ...faces) => b.make('stomp', { victim }, ...faces);

  test('always hits a cycle: Easy Strider at 40 mph rolling 11 does 11, and takes 1d', () => {
    const b = stomp(bout([EASY, { speed: 40 }]), 'cycle', 4, 4, 3, 5, 1);
    expect(b.verdict).toContain('Hit: 11');
    expect(legArmour(b.state)).toEqual([30, undefined]);
  });

  test('lands on a cycle in the fight, but on nothing larger', () => {
    const b = bout([EASY, { speed: 20 }], cycle(), SCOUT);
    expect(stomp(b, '2', 4, 3, 3, 1, 1).other.left).toEqual({ plant: 0 });
    expect(() => stomp(b, '3')).toThrow('only on a pedestrian or a cycle');
  });

  test('needs 7 for a pedestrian, with Walker skill and HC − 2', () => {
    expect(stomp(bout(walker(driver({ walkerSkill: 1 }))), 'pedestrian', 2, 3).verdict).toBe(
      'Miss.',
    );
    expect(
      stomp(bout(walker(driver({ walkerSkill: 2 }))), 'pedestrian', 2, 3, 6, 3).verdict,
    ).toContain('Hit: 1');
    expect(stomp(bout(EASY), 'pedestrian', 4, 3).verdict).toBe('Miss.');
  });

  test('on a pedestrian costs a point on a 1 or 2', () => {
    expect(legArmour(stomp(bout(EASY), 'pedestrian', 4, 4, 1, 2, 6).state)).toEqual([
      undefined,
      34,
    ]);
    expect(stomp(bout(EASY), 'pedestrian', 4, 4, 1, 3).state.left).toEqual({});
  });
});

test('a cyclist passes between the legs on 10, and otherwise hits them', () => {
  const pass = (...faces) =>
    bout([cycle({ armour: { plastic: { front: 20 } } }), { speed: 30 }], EASY).make(
      'passBetween',
      { walker: '2', from: 'front' },
      ...faces,
    );
  expect(pass(5, 5).verdict).toBe('It gets through.');
  const crashed = pass(5, 4, 6, 3, 3);
  expect(crashed.state.left).toEqual({ 'front.plastic': 8 });
  expect(legArmour(crashed.other)).toEqual([34, 34]);
});

describe('odds', () => {
  const odds = (state, label, design = EASY) => {
    const { combat, unit } = bout([design, state]);
    return drivingOdds(combat, unit).find((line) => line.label.startsWith(label)).chance;
  };

  test('a buckle roll topples outright on a 2 or a 12', () => {
    expect(odds({}, 'Toppling outright')).toBeCloseTo(2 / 36, 12);
  });

  // Of 216: 12 outright, 4 for each face of 1d6 that is enough, and 36 when 1 point is.
  test.each([
    [7, 12],
    [6, 16],
    [3, 28],
    [2, 32],
    [1, 72],
  ])('with %d DP left it topples %d times in 216', (leftLeg, ways) => {
    expect(odds({ speed: 60, left: { leftLeg } }, 'Toppling in all, left leg')).toBeCloseTo(
      ways / 216,
      12,
    );
  });

  test.each([
    [40, -3, 0],
    [60, -3, 2 / 6],
    [70, -6, 5 / 6],
    [90, -6, 1],
  ])('of losing control at %d mph and status %d', (speed, status, chance) => {
    expect(odds({ speed, status }, 'Losing control')).toBe(chance);
  });

  test.each([
    // 2d+3 reaches 11 on 8 or more.
    [crashing(70, 4), 15 / 36],
    // A leg of 2 DP goes on a severe skid too: 6 or more.
    [{ ...crashing(70, 4), left: { leftLeg: 2 } }, 26 / 36],
    // A 1 on the die, the left leg, then 3 or more.
    [
      { speed: 70, waiting: [{ roll: 'buckle 1d6+2' }], left: { leftLeg: 3 } },
      (1 / 6) * (1 / 2) * (4 / 6),
    ],
  ])('of toppling with %j', (state, chance) => {
    expect(odds(state, 'Toppling on the roll now due')).toBeCloseTo(chance, 12);
  });

  test('of stomping on a pedestrian with Walker skill 1', () => {
    expect(odds({}, 'Stomping', walker(driver({ walkerSkill: 1 })))).toBeCloseTo(26 / 36, 12);
  });
});

test('braking after it has moved does not escape a weak leg’s roll', () => {
  const weak = () => bout([EASY, { speed: 55, left: { leftLeg: 7 } }]);
  expect(weak().make('changeSpeed', { speed: 45 }).endTurn().fight.turn).toBe(2);
  const late = weak().make('nextPhase').make('changeSpeed', { speed: 45 });
  expect(() => late.endTurn()).toThrow('Left leg buckle roll');
  expect(late.roll(3, 4).endTurn().fight.turn).toBe(2);
});

test('a leg that is weakened after the move can still be spared', () => {
  const b = bout([EASY, { speed: 55, status: 20, left: { leftLeg: 8, 'leftLeg.plastic': 0 } }]);
  b.hit({ part: 'leftLeg', wear: 1 }, 6).make('nextPhase').make('changeSpeed', { speed: 45 });
  expect([b.state.left.leftLeg, b.endTurn().fight.turn]).toEqual([7, 2]);
});

test('a slide that damages the plant rolls for fire', () => {
  const b = bout([walker(), { speed: 20, fallen: 'front' }]).endTurn(3, 2);
  // 3 from the slide, and 1 from the fire.
  expect(b.state.left.plant).toBe(16 - 3 - 1);
  expect(b.verdict).toContain('catches fire');
});
