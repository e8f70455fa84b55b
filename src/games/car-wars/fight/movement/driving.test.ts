import { describe, expect, test } from 'vitest';
import { carWarsRules } from '@/games/car-wars/kinds/rule-set';
import { inchesByPhase, manoeuvreName } from '../tables';
import { bout, car, crashing, cycle, driver, EASY, SCOUT, walker } from '../testing/bout';
import { inOrder } from '../turn';
import { forcedText } from './skids';
import { manoeuvreRisk, paceRisk } from './driving';

const to = (b, speed, reverse?) => b.make('changeSpeed', { speed, reverse });
const bend = (b, name = '15° bend', more = {}) => b.make('manoeuvre', { name, ...more });

describe('speed', () => {
  test('changes once a turn, by no more than the acceleration', () => {
    const b = bout(EASY);
    expect(() => to(b, 10)).toThrow('only 5 mph a turn');
    expect(() => to(to(b, 5), 0)).toThrow('only once a turn');
    expect(to(b.endTurn(), 10).state.speed).toBe(10);
    expect(b.fight.turn).toBe(2);
  });

  test('stops at an odd top speed, and offers round ones below', () => {
    // 150 × 5,000 / (5,000 + 5,200) = 73.5.
    const b = bout([walker({ cargo: { weight: 500 } }), { speed: 70 }]);
    expect(() => to(b, 75)).toThrow('top speed is 72.5 mph');
    to(b, 72.5).endTurn();
    const choices = b
      .listed('changeSpeed')
      .filter(({ refusal }) => !refusal)
      .map(({ args }) => `${args.speed}:${paceRisk(b.combat, b.unit, args).difficulty}`);
    expect(choices.join(' ')).toBe('70:0 65:0 60:1 55:2 50:3 45:5 40:7 35:9 30:11');
  });

  test.each([
    [10, [], 3, undefined],
    [15, [], 2, undefined],
    [20, [], 1, undefined],
    [25, [], 0, undefined],
    [30, [], -2, undefined],
    [35, [], -4, 7],
    [40, [3, 1, 1, 1], -6, 6],
    [45, [3, 1, 1, 1], -6, 3],
  ])('braking by %d mph', (by, faces, status, tyre) => {
    const { state } = bout([car(), { speed: 50 }]).make(
      'changeSpeed',
      { speed: 50 - by },
      ...faces,
    );
    expect([state.status, state.left['tyre.front-left.1']]).toEqual([status, tyre]);
  });

  test.each([
    ['no Walker skill', [walker(driver({ walkerSkill: null }))], 'Walker skill'],
    ['a dead driver', [walker(), { left: { 1: 0 } }], 'Nobody is at the controls'],
    ['an unconscious driver', [car(), { left: { 1: 1 } }], 'Nobody is at the controls'],
    ['a destroyed plant', [walker(), { left: { plant: 0 } }], 'power plant'],
    ['too much weight', [walker({ cargo: { weight: 9000 } })], 'too little power'],
    ['a fall', [walker(), { fallen: 'front' }], 'toppled'],
  ])('cannot rise with %s', (_, machine, reason) => {
    expect(() => to(bout(machine), 5)).toThrow(reason);
  });

  test.each([{ plant: 0 }, { 1: 1 }])('falls by 5 mph a turn with %j', (left) => {
    expect(
      bout([car(), { speed: 40, left }])
        .endTurn()
        .endTurn().state.speed,
    ).toBe(30);
  });

  test('a gunner with extra controls takes over, and one without may for a turn at +D2', () => {
    const crewed = (options) => [
      car({ crew: [...driver().crew, { key: 2, role: 'gunner', options }] }),
      { speed: 20, left: { 1: 0 } },
    ];
    expect(bend(bout(crewed(['extra-driver-controls']))).state.status).toBe(2);
    const b = bend(bout(crewed([])).make('takeControls'));
    expect(b.state).toMatchObject({ status: 0, thisTurn: { acted: ['2'] } });
    expect(() => bend(b.endTurn())).toThrow('Nobody is at the controls');
  });
});

describe('reverse', () => {
  test('needs a turn standing, and adds D1', () => {
    const b = bout([walker(), { speed: 10 }]).make('nextPhase');
    expect(() => to(b, 5, true)).toThrow('stand for a turn');
    expect(() => to(to(b, 0).endTurn(), 5, true)).toThrow('stand for a turn');
    expect(bend(to(b.endTurn(), 10, true)).state).toMatchObject({ reverse: true, status: 0 });
  });

  test('is at full speed for a walker, a fifth for a car and none for a cycle', () => {
    expect(to(bout([EASY, { speed: 65, reverse: true }]), 70).state.speed).toBe(70);
    // 360 × 2,000 / (2,000 + 2,850) = 148.5, so 147.5.
    expect(() => to(bout([car(), { speed: 25, reverse: true }]), 30)).toThrow(
      'in reverse is 27.5 mph',
    );
    expect(() => to(bout(cycle()), 5, true)).toThrow('cannot reverse');
  });
});

describe('phases', () => {
  test.each([
    [0, '0 0 0 0 0'],
    [2.5, '0.25 0 0 0 0'],
    [5, '0.5 0 0 0 0'],
    [10, '1 0 0 0 0'],
    [15, '1 0 0.5 0 0'],
    [20, '1 0 1 0 0'],
    [25, '1 0 1 0 0.5'],
    [30, '1 0 1 0 1'],
    [35, '1 0.5 1 0 1'],
    [40, '1 1 1 0 1'],
    [45, '1 1 1 0.5 1'],
    [47.5, '1 1 1 0.75 1'],
    [50, '1 1 1 1 1'],
    [65, '2 1 1.5 1 1'],
    [67.5, '2 1 1.75 1 1'],
    [110, '3 2 2 2 2'],
  ])('%d mph moves %s', (speed, inches) => {
    expect(inchesByPhase(speed).join(' ')).toBe(inches);
  });

  test('the faster moves first, then the better reflexes', () => {
    const b = bout([EASY, { speed: 20 }], [SCOUT, { speed: 20 }], [car(), { speed: 40 }]);
    b.make('rollReflexes', {}, 4, 6, 5);
    expect(b.fight.machines.map(({ state }) => state.status)).toEqual([1, 4, 4]);
    expect(() => b.make('rollReflexes')).toThrow('Everyone has rolled');
    expect(inOrder(b.combat).map(({ id }) => id)).toEqual(['3', '2', '1']);
    expect(carWarsRules.toMove(b.make('advance', { machine: '3' }).fight)).toEqual(['2']);
    b.make('nextPhase').make('advance', { machine: '3' });
    expect(carWarsRules.toMove(b.fight)).toEqual([]);
  });

  test('the fifth ends the turn', () => {
    const b = bout(EASY);
    for (let phase = 1; phase <= 5; phase++) b.make('nextPhase');
    expect([b.fight.turn, b.fight.shared.phase]).toEqual([2, 1]);
  });

  test('one manoeuvre is made in each, and none on a half-move', () => {
    const b = bend(bout([car(), { speed: 15 }]));
    expect(() => bend(b)).toThrow('one manoeuvre a phase');
    expect(() => to(b, 20)).toThrow('wait for the next phase');
    expect(() => bend(b.make('nextPhase'))).toThrow('does not move');
    expect(() => bend(b.make('nextPhase'))).toThrow('half-move');
    expect(() => bend(bout(car()))).toThrow('must be moving');
  });
});

describe('manoeuvres', () => {
  test('a walker has bends to 60° and drifts', () => {
    const { combat, unit, listed } = bout([SCOUT, { speed: 60 }]);
    expect(
      listed('manoeuvre').map(({ args }) => [
        manoeuvreName(args),
        ...Object.values(manoeuvreRisk(combat, unit, args)),
      ]),
    ).toEqual([
      ['15° bend', 1, 0],
      ['30° bend', 2, 0],
      ['45° bend', 3, 0],
      ['60° bend', 4, 1 / 6],
      ['Drift', 1, 0],
      ['Steep drift', 3, 0],
    ]);
  });

  test.each([
    ['90° bend', undefined, { status: -3, speed: 30 }],
    ['30° swerve', undefined, { status: 0 }],
    ['15° bend', 0.25, { status: 1, speed: 30, thisTurn: { aim: -1 } }],
    ['15° bend', 0.5, { status: 0, speed: 25, thisTurn: { aim: -3 } }],
    [
      '15° bend',
      0.75,
      { status: -1, speed: 25, thisTurn: { aim: -6 }, left: { 'tyre.back-left.1': 8 } },
    ],
    [
      '15° bend',
      1,
      { status: -2, speed: 20, thisTurn: { aim: null }, left: { 'tyre.back-left.1': 7 } },
    ],
    [
      'Bootlegger',
      undefined,
      { status: -4, speed: 0, thisTurn: { aim: null }, left: { 'tyre.back-left.1': 8 } },
    ],
    [
      'T-stop',
      undefined,
      { status: 0, speed: 0, thisTurn: { aim: null }, left: { 'tyre.back-left.1': 8 } },
    ],
  ])('a car’s %s at 30 mph, skidding %s', (name, skid, state) => {
    expect(bend(bout([car(), { speed: 30 }]), name, { skid }).state).toMatchObject(state);
  });

  test('any angle has the D of the next 15°, up to the sharpest that it can make', () => {
    const by = (degrees) =>
      bout([SCOUT, { speed: 20 }]).make('manoeuvre', { type: 'bend', degrees, towards: 'right' });
    expect([1, 15, 16, 60].map((degrees) => 2 - by(degrees).state.status)).toEqual([1, 1, 2, 4]);
    expect(by(20).log).toContain('20° bend right');
    expect(() => by(61)).toThrow('cannot make');
  });

  test('a controlled skid is a length that the next move must slide', () => {
    const b = bend(bout([car(), { speed: 40 }]), '15° bend', { skid: 0.5 }).make('nextPhase');
    expect(b.state.thisPhase.forced).toEqual({ skid: 0.5 });
    expect(forcedText(b.unit)).toBe('Skidding ½″');
    expect(b.make('nextPhase').state.thisPhase.forced).toBeUndefined();
  });

  test('a fishtail to the left turns the next move clockwise', () => {
    const b = bout([car(), crashing(50, 3, 'hazard')])
      .roll(3, 3, 1)
      .make('nextPhase');
    expect(b.state.thisPhase.forced).toEqual({ fishtail: 30 });
  });

  test('blindness adds D3 until the turn ends', () => {
    const b = bout([car(), { speed: 20 }]);
    b.state.thisTurn.blinded = true;
    expect([bend(b).state.status, bend(b.endTurn()).state.status]).toEqual([-1, 1]);
  });

  test('a failed T-stop crashes from its old speed, at +1 for each 20 mph or part', () => {
    const b = bend(bout([car(), { speed: 30, status: -3 }]), 'T-stop')
      .roll(1)
      .roll(1, 1);
    expect([b.verdict, b.state.speed]).toEqual(['Minor skid.', 25]);
  });

  test('the special ones need their speeds', () => {
    expect(() => bend(to(bout([car(), { speed: 40 }]), 30), 'Bootlegger')).toThrow('20 to 35');
    expect(() => bend(bout([cycle(), { speed: 30 }]), 'Bootlegger')).toThrow('cannot make');
    expect(() => bend(bout([car(), { speed: 10 }]), 'Pivot')).toThrow('5 mph');
    expect(bend(bout([car(), { speed: 5 }]), 'Pivot').state.status).toBe(3);
  });

  test.each([
    [{ weather: 'rain' }, 1],
    [{ weather: 'heavyRain', ground: 'gravel' }, -1],
    [{ weather: 'heavySnow' }, -1],
    [{ ground: 'ice' }, -2],
    // HC 3 falls to 0.
    [{ ground: 'offRoad' }, -2],
  ])('with %j a D1 leaves status %d', (conditions, status) => {
    expect(bend(bout([car(), { speed: 20 }]).make('setConditions', conditions)).state.status).toBe(
      status,
    );
  });

  test('an untrained driver costs a car 2 HC and a cycle 3', () => {
    const status = (design) =>
      bout(design).make('flip', { flag: 'untrained.driving' }).state.status;
    expect([status(car()), status(cycle())]).toEqual([1, -1]);
  });
});

describe('handling status', () => {
  test('a standing vehicle never rolls for a hazard', () => {
    expect(bout(walker()).make('meetHazard', { difficulty: 12 }).state).toMatchObject({
      status: -6,
      waiting: [],
    });
  });

  test.each([
    [0, 3, -6, -4],
    [3, 3, -6, -1],
    [3, 3, -1, 2],
    // Wounded: 2 − 2, but at least 1.
    [0, 2, -6, -5],
  ])('with skill %d and %d DP it recovers from %d to %d', (walkerSkill, dp, status, after) => {
    const b = bout([walker(driver({ walkerSkill })), { status, left: { 1: dp } }]);
    expect(b.endTurn().state.status).toBe(after);
  });

  // Status 0 down to −6, for each 10 mph from 10 to 140.
  const PRINTED = [
    '. . . . . . . . . . . 2 2 3',
    '. . . . . . . . 2 2 3 3 4 4',
    '. . . . . 2 2 3 3 4 4 5 5 6',
    '. . . . 2 3 3 4 5 5 6 6 6 X',
    '. . . 2 3 4 4 5 5 6 6 X X X',
    '. 2 2 3 4 4 5 5 6 6 X X X X',
    '2 3 4 4 5 5 6 6 X X X X X X',
  ];

  test.each(PRINTED.map((row, index) => [0 - index, row]))(
    'the control table at status %d',
    (status, row) => {
      for (const [column, entry] of row.split(' ').entries()) {
        for (const speed of [10 * column + 5, 10 * column + 10]) {
          const met = () =>
            bout([SCOUT, { speed, status: status + 1 }]).make('meetHazard', { difficulty: 1 });
          const rolls = ({ state }) => state.waiting.map(({ roll }) => roll);
          if (entry === '.') expect(rolls(met())).toEqual([]);
          else if (entry === 'X') expect(rolls(met())).toEqual(['crash']);
          else {
            expect(rolls(met().roll(Number(entry)))).toEqual([]);
            expect(rolls(met().roll(Number(entry) - 1))).toEqual(['crash']);
          }
        }
      }
    },
  );

  test.each([
    ['changeSpeed', { speed: 35 }],
    ['manoeuvre', { name: 'Drift' }],
    ['fire', { volley: '4' }],
    ['twist', { by: 15 }],
    ['stomp', { victim: 'pedestrian' }],
    ['runOver', { counter: 'oil' }],
    ['advance', {}],
    ['nextPhase', {}],
    ['endTurn', {}],
  ])('with a crash roll due, %s waits', (move, args) => {
    expect(() => bout([SCOUT, crashing(40, 3)], EASY).make(move, args)).toThrow('roll due first');
  });

  test('a roll can be waived', () => {
    expect(
      bout([SCOUT, crashing(40, 3)])
        .make('waiveDue')
        .endTurn().fight.turn,
    ).toBe(2);
  });
});
