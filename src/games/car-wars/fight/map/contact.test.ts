import { describe, expect, test } from 'vitest';
import { randomDice, seeded } from '@/core/dice';
import { playAction } from '@/core/fight/actions';
import { reportingTable } from '@/core/fight/table';
import { angleBetween } from '@/core/geometry/pose';
import { overlap } from '@/core/geometry/shapes';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { carWarsRules } from '@/games/car-wars/kinds/rule-set';
import { isOut } from '../crew';
import { armed, bout, car, cycle, SCOUT, weighing } from '../testing/bout';
import { at, expectAt, going, mapBout, O, tank } from '../testing/on-map';
import { ARENAS } from './arenas';
import { boxOf } from './board';
import { foresee } from './ghosts';
import { isRubble, piecesOf } from './walls';

/** Makes a move with every die showing one face. */
function rolling(face: number, game, move: string = 'advance', args = {}) {
  const lots = randomDice(seeded(1));
  const { table, report } = reportingTable((count, sides, purpose, kind) =>
    kind === 'lot' ? lots(count, sides, purpose) : Array(count).fill(Math.min(face, sides)),
  );
  playAction(carWarsRules, game.fight, { move, args: { machine: '1', ...args } }, table);
  return Object.assign(game, { verdict: report.verdict, log: report.lines.join('\n') });
}

const HEAVYWEIGHT = weighing(12_000, tank());

describe('collisions', () => {
  test.each([
    [[0.3, 1.6, 90], 0.85, 'T-bone'],
    [[0.1, 1.6, 30], 0.542, 'Rear-end'],
    [[0.55, 1.3, 160], 0.893, 'Sideswipe, opposed'],
    [[0.1, 1.6, 180], 0.6, 'Head-on'],
  ])('vector 19: into a car at %j after %f″ is a %s', (pose, inches, type) => {
    const game = mapBout([tank(), O, going(50)], [tank(), pose]);
    expectAt(foresee(game.combat, game.unit).end, [0, inches, 0]);
    expect(rolling(1, game).log).toContain(`runs into Car 2: ${type}`);
    expect(overlap(boxOf(game.unit), boxOf(game.second))).toBe(false);
  });

  test('it does what the same collision does when dialled by hand', () => {
    const mapped = rolling(4, mapBout([tank(), O, going(40)], [tank(), [0, 1.5, 90], going(20)]));
    const collision = { type: 'tBone', side: 'right', other: { machine: '2' } };
    const dialled = rolling(
      4,
      bout([tank(), going(40)], [tank(), going(20)]),
      'collide',
      collision,
    );
    for (const key of ['state', 'other']) {
      const { speed, status, left } = dialled[key];
      expect(mapped[key]).toMatchObject({ speed, status, left });
    }
    expect(mapped.other.left).toEqual({ 'right.plastic': 38 });
  });

  test('a T-bone’s rammer goes on, and its victim turns about a corner outside its path', () => {
    const game = rolling(1, mapBout([tank(), O, going(40)], [tank(), [0.4, 1.5, 90]]));
    expectAt(game.state.pose, [0, 1, 0]);
    expect(game.other.pose.h).toBeGreaterThan(90);
    expect(game.other.pose.h).toBeLessThan(135);
  });

  test('a pusher stops if its victim has no room', () => {
    const game = mapBout([tank(), O, going(40)], [tank(), [0.4, 1.25, 90]]).wall([0, 1.625, 90]);
    expectAt(rolling(1, game).state.pose, [0, 0.5, 0]);
    expect(game.state.speed).toBe(0);
  });

  test.each([
    ['an equal', tank(), 0.5],
    ['a higher', HEAVYWEIGHT, 1],
  ])('a rear-end’s rammer with %s damage modifier', (_, rammer, inches) => {
    const game = mapBout([rammer, O, going(40)], [tank(), [0.1, 1.5, 0], going(20)]);
    expectAt(rolling(1, game).state.pose, [0, inches, 0]);
  });

  test('a drift into a neighbour slides along it, and fishtails away from it', () => {
    const game = mapBout(
      [tank(), O, { speed: 50, status: -3 }],
      [tank(), [0.6, 0.3, 0], going(10)],
    );
    rolling(1, game, 'manoeuvre', { type: 'drift', inches: 0.25, towards: 'right' });
    expect(game.log).toContain('Sideswipe, same way');
    expectAt(game.state.pose, [0.1, 1, 0]);
    expect(game.verdict).toContain('its tail swings ¼″ to the left');
  });

  test('the one that is hit while it moves is the victim', () => {
    const game = mapBout([tank(), O, going(50)], [tank(), [0.85, 0.5, 270], going(10)]);
    rolling(1, game, 'manoeuvre', { type: 'drift', inches: 0.25, towards: 'right' });
    expect(game.log).toContain('Car 2 runs into Car: T-bone');
  });

  test('a bumper trigger fires', () => {
    const rocket = { part: 'heavy-rocket', place: 'front', options: { 'bumper-trigger': 1 } };
    const game = mapBout([tank(armed(rocket)), O, going(20)], [tank(), [0, 1.5, 90]]);
    expect(rolling(4, game).verdict).toContain('The bumper trigger of Car fires at Car 2');
  });

  test('straight on stops after a collision, for the next driver to choose', () => {
    const game = mapBout([tank(), O, going(40)], [tank(), [0, 1.5, 90], going(20)]);
    expect(rolling(1, game, 'moveOn').other.thisPhase.moved).toBe(false);
  });
});

describe('walls', () => {
  test('nothing tunnels at 200 mph', () => {
    const game = mapBout([tank(), O, going(200)]).wall([0, 2.0625, 90], { width: 0.125, dp: 80 });
    expectAt(rolling(1, game).state.pose, [0, 1.5, 0]);
    expect(game.state.speed).toBe(0);
  });

  test('at under 45° it sideswipes once, and slides along', () => {
    const game = mapBout([tank(), [0, 0, 30], going(50)]).wall([0.75, 0, 0], { length: 20 });
    expect(rolling(1, game).log).toContain('runs into the wall');
    expectAt(game.state.pose, [0.158, 0.866, 30]);
    expect(game.next().go().log).not.toContain('runs into');
    expectAt(game.state.pose, [0.158, 1.732, 30]);
  });

  // At 50 mph, five dice showing 4 are 20.
  test.each([
    [{ dp: 10 }, true],
    [{ dp: 11 }, false],
    [{ dp: 10, kind: 'barrier' }, false],
  ])('a car needs twice the DP to get through %j', (wall, through) => {
    const game = rolling(4, mapBout([tank(), O, going(50)]).wall([0, 1.125, 90], wall));
    expectAt(game.state.pose, [0, through ? 1 : 0.5, 0]);
    expect(piecesOf(game.map.walls[1])).toHaveLength(through ? 2 : 1);
  });

  test('a building is hollow, and falls on those inside at its count of breaches', () => {
    const building = { kind: 'building', length: 2, width: 3, dp: 4 };
    const game = mapBout([tank(), O, going(100)]).wall([0, 2, 0], building);
    expectAt(rolling(1, game).state.pose, [0, 2, 0]);
    expect(isRubble(game.map.walls[1])).toBe(false);
    game.state.status = 20;
    expect(rolling(1, game.next()).verdict).toContain('The building collapses');
    expect(game.state).toMatchObject({ speed: 0, left: { 'top.plastic': 46 } });
    expect(game.counters().filter(({ kind }) => kind === 'debris').length).toBeGreaterThanOrEqual(
      12,
    );
  });
});

describe('counters', () => {
  const driving = (kind: string, pose: number[], design = tank()) =>
    mapBout([design, O, going(50)]).counter(kind, pose);

  test('mines that are crossed go off, reach the tyres within 1″, and are gone', () => {
    const game = rolling(4, driving('mines', [0.3, 1.5, 0]));
    expect(game.state.left).toEqual({
      'underbody.plastic': 42,
      'tyre.front-left.1': 5,
      'tyre.front-right.1': 5,
      'tyre.back-right.1': 5,
    });
    expect(game.counters().map(({ kind }) => kind)).not.toContain('mines');
  });

  test('spikes are rolled for once a pass, beside them only if it will not cross', () => {
    const beside = driving('spikes', [0.6, 1.2, 0]).go(3);
    expect(beside.log).toContain('passes beside');
    beside.next().go();
    const ahead = driving('spikes', [0, 1.9, 0]).go();
    expect(ahead.next().go(5).log).toContain('runs over');
    ahead.next().go();
  });

  test('a walker steps over what a car would hit, but not through a cloud, nor in a skid', () => {
    expect(driving('debris', [0, 0.625, 90], SCOUT).go().log).not.toContain('Debris');
    expect(driving('paint', [0, 0.625, 90], SCOUT).go().state.painted).toBe(4);
    const skidding = driving('debris', [0, 0.625, 90], SCOUT);
    skidding.state.thisPhase.forced = { skid: 1 };
    expect(skidding.go().log).toContain('Debris');
  });

  test('debris does not count for one that starts on it', () => {
    expect(driving('debris', [0, 0.4, 0]).go().log).not.toContain('Debris');
  });

  test('oil adds to a manoeuvre that begins on it', () => {
    const game = driving('oil', [0, 0, 0]).steer({ type: 'bend', degrees: 15, towards: 'left' });
    expect(game.state.status).toBe(9 - 3);
    expect(game.next().state.thisPhase.surface).toBeUndefined();
  });

  test('a vehicle ignores its own mines, and drops one a phase on automatic', () => {
    const game = mapBout([
      tank(armed({ part: 'minedropper', place: 'front', with: 'mines' })),
      O,
      going(30),
    ]);
    game.make('switchAutomatic', { volley: '2' }).endTurn();
    expect(game.counters().map(({ y }) => y - 50)).toEqual([1.25, 2.25, 3.25]);
  });

  test('flaming oil lights after a phase, burns to the fifth turn after and leaves smoke', () => {
    const game = mapBout([
      tank(armed({ part: 'flaming-oil-jet', place: 'back' })),
      O,
      going(50),
    ]).fire('2');
    const kinds = Array.from({ length: 28 }, () => game.next().counters()[0].kind);
    expect(kinds).toEqual(['unlit-oil', ...Array(25).fill('flaming-oil'), 'smoke', 'smoke']);
  });

  test('flames reach one that stands in them every five phases', () => {
    const game = mapBout([tank(), O]).counter('flaming-oil', O);
    const underbody = () => rolling(6, game, 'endTurn').state.left['underbody.plastic'];
    expect([underbody(), underbody()]).toEqual([46, 42]);
  });

  test('paint lasts through the next turn', () => {
    const game = mapBout([tank(), O]).counter('paint', [5, 5, 0]);
    expect([game.endTurn().counters().length, game.endTurn().counters().length]).toEqual([1, 0]);
  });

  test('damage drops debris against the side hit, and an obstacle replaces it', () => {
    const game = mapBout([tank(), O, { status: 9 }]).hit({ side: 'left' }, 10);
    expectAt(game.counters()[0], [-0.375, 0, 0]);
    expect(game.hit({ side: 'left' }, 10).counters()).toMatchObject([{ kind: 'obstacle' }]);
  });

  test('an explosion reaches 2″ and scatters debris', () => {
    const bomb = tank(armed({ part: 'heavy-rocket', place: 'front' }));
    const game = mapBout(
      [bomb, O, { fires: ['body'] }],
      [tank(), [2.5, 0, 0]],
      [tank(), [-2.6, 0, 0]],
    );
    rolling(1, game, 'endTurn');
    expect(game.combat.units.slice(1).map(({ state }) => state.left)).toEqual([
      { 'left.plastic': 49 },
      {},
    ]);
    expect(game.counters()).toHaveLength(5);
  });
});

describe('walkers and cycles', () => {
  test('a walker ends its move over a cycle, and stomps on it once', () => {
    const game = mapBout([SCOUT, O, going(10)], [cycle(), [0, 1, 90]]);
    expect(game.listed('stomp')).toEqual([]);
    expect(game.go().listed('stomp')).toMatchObject([
      { args: { victim: '2' }, refusal: undefined },
    ]);
    expect(rolling(3, game, 'stomp', { victim: '2' }).listed('stomp')[0].refusal).toMatch(
      'has stomped',
    );
  });

  test.each([
    [180, 6, 1],
    [180, 3, 0.375],
    [90, 6, 0.375],
  ])('a cycle meets a walker heading %i° and rolls %is', (heading, face, inches) => {
    const game = mapBout([cycle(), O, going(10)], [SCOUT, [0, 1, heading]]);
    expect(/runs into/.test(rolling(face, game).log)).toBe(inches < 1);
    if (inches === 1) expectAt(game.state.pose, [0, 1, 0]);
  });
});

test('a cycle with its nose to a wall stands for a turn, is wheeled round and rides away', () => {
  const game = mapBout([cycle(), O, { stood: false }], [car(), [5, 0, 0]]).wall([0, 0.375, 90]);
  expect(() => game.make('wheelRound')).toThrow('stand for a turn');
  expect(() => game.make('wheelRound', { machine: '2' })).toThrow('Only a cycle');
  game.endTurn().make('wheelRound').make('changeSpeed', { speed: 5 }).endTurn();
  expectAt(game.state.pose, [0, -0.5, 180]);
});

describe('long counters and towing', () => {
  /** A car that the rules take for something else. */
  function standIn(length: number, rules: object) {
    const design = tank();
    const anatomy = anatomyOf(design);
    Object.assign(anatomy, { size: { ...anatomy.size, length }, ...rules });
    return design;
  }
  const rig = (speed: number) =>
    mapBout(
      [standIn(1, { tows: ['pin'] }), O, going(speed)],
      [standIn(2, { couplings: ['pin'] }), [9, 9, 0]],
    ).make('hitch', { machine: '2', to: '1' });
  const right = (degrees: number) => ({ type: 'bend', degrees, towards: 'right' });

  test('a long counter manoeuvres by its front inch', () => {
    // Its front inch starts at O, and so ends as in vector 2.
    const { pose } = mapBout([standIn(3, {}), [0, -1, 0], going(50)]).steer(right(45)).state;
    expectAt(pose, [0.427 - Math.SQRT1_2, 1.03 - Math.SQRT1_2, 45]);
  });

  test('what is towed points at the pin from where its tail was', () => {
    const game = rig(50);
    expectAt(game.other.pose, [0, -1.5, 0]);
    // The pin goes to (0.073, 0.677), and the tail was at (0, −2.5).
    expectAt(game.steer(right(45)).other.pose, [0.05, -0.323, 1.32]);
    expect(game.other.speed).toBe(50);
    expect(angleBetween(game.endTurn().endTurn().other.pose.h, 45)).toBeLessThan(2);
  });

  test('the rig stops once its angle passes 90°', () => {
    const game = rig(30).steer(right(90));
    game.state.status = 9;
    expect(game.next().steer(right(90)).verdict).toContain('jackknifes');
    expect([game.state.speed, game.other.speed]).toEqual([0, 0]);
  });

  test('what is towed hits what the tower has missed', () => {
    const game = rig(50).wall([0.6, 0.1, 0], { kind: 'tree', dp: 99 }).steer(right(90));
    expect(rolling(1, game.next(), 'endTurn').log).toContain('Car 2 runs into the tree');
  });

  test('only matching couplings hitch, and it is freed when its tower leaves', () => {
    const game = rig(0);
    expect(() => game.make('hitch', { to: '2' })).toThrow('no coupling');
    expect(isOut(game.second)).toBe(false);
    expect(game.make('remove').other.towedBy).toBeUndefined();
  });
});

describe('the referee', () => {
  const mapped = (count = 2) => bout(...Array(count).fill(car())).make('startMap');

  test.each(ARENAS)(
    '$name has room for twenty machines, the first at its gates',
    ({ id, gates }) => {
      const { units } = bout(...Array(20).fill(car())).make('startMap', { arena: id }).combat;
      expect(units.slice(0, gates.length).map(({ state }) => state.pose)).toEqual(gates);
      expect(
        units.filter((a) => units.some((b) => a !== b && overlap(boxOf(a), boxOf(b)))),
      ).toEqual([]);
    },
  );

  test('a late joiner takes a free gate, and leaving the map leaves no trace', () => {
    const game = mapped().make('add', { machine: '3', entrant: { game: 'car', design: car() } });
    expect(game.fight.machines[2].state.pose).toEqual(ARENAS[0].gates[2]);
    expect(game.make('leaveMap').state).toEqual(bout(car()).state);
  });

  test('nothing is placed on a machine, nor a machine in a wall or off the map', () => {
    const game = mapBout([car(), O], [car(), [5, 0, 0]]).wall([-5, 0, 0]);
    expect(() => game.make('place', at([5, 0.5, 0]))).toThrow('Car 2 is in the way');
    expect(() => game.make('place', at([-5, 0, 0]))).toThrow('The wall is in the way');
    expect(() => game.make('place', at([0, 60, 0]))).toThrow('off the map');
    expect(() => game.make('setWall', { id: '1', ...at(O) })).toThrow('Car is in the way');
  });

  test('a reset mends the walls and keeps only what the referee laid', () => {
    const game = mapBout([tank(), O, going(50)])
      .wall([0, 1.125, 90], { dp: 10 })
      .counter('oil', [9, 9, 0]);
    const { map } = rolling(4, game).make('reset').fight.shared;
    expect(Object.values(map.counters)).toMatchObject([{ kind: 'oil' }]);
    expect(map.walls[1].breaches).toBeUndefined();
    expectAt(game.fight.machines[0].state.pose, O);
  });
});
