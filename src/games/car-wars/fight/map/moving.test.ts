import { describe, expect, test } from 'vitest';
import { copyFight } from '@/core/fight/fight';
import { armed, car, crashing, cycle, SCOUT, twoDice } from '../testing/bout';
import { expectAt, going, mapBout, O, Q } from '../testing/on-map';
import { footprintOf } from './crossing';
import { ghostsOf } from './ghosts';

const bend = (degrees: number, towards: string, more = {}) => ({
  type: 'bend',
  degrees,
  towards,
  ...more,
});

describe('the reference’s vectors', () => {
  test('1: straight and a half-move', () => {
    expectAt(mapBout([car(), Q, going(55)]).go().state.pose, [2.75, 4.299, 30]);
  });

  test.each([
    [2, car(), O, going(50), bend(45, 'right'), [0.427, 1.03, 45]],
    [4, car(), Q, going(50), bend(90, 'left'), [1.725, 4.025, 300]],
    [5, cycle(), O, going(50), bend(45, 'right'), [0.604, 0.957, 45]],
    [6, SCOUT, O, going(50), bend(60, 'left'), [-0.729, 1.012, 300]],
    [7, car(), Q, going(50), { type: 'drift', inches: 0.5, towards: 'left' }, [2.067, 4.116, 30]],
    [
      8,
      car(),
      O,
      going(50),
      { type: 'swerve', degrees: 30, towards: 'left' },
      [-0.033, 1.058, 330],
    ],
    [
      9,
      car(),
      O,
      going(5),
      { type: 'pivot', degrees: 120, towards: 'right' },
      [0.808, -0.283, 120],
    ],
    [10, car(), O, going(10, { reverse: true }), bend(30, 'left'), [0.283, -1.058, 330]],
  ])('%i: a manoeuvre', (_, design, start, state, steering, end) => {
    expectAt(mapBout([design, start, state]).steer(steering).state.pose, end);
  });

  test('3: a controlled skid slides along the old heading on the next move', () => {
    const game = mapBout([car(), O, going(55)]);
    game.fight.shared.phase = 2;
    expectAt(game.steer(bend(45, 'right', { skid: 0.75 })).state.pose, [0.427, 1.03, 45]);
    expectAt(game.next().go().state.pose, [0.604, 1.957, 45]);
    expect(game.state.slide).toBeUndefined();
  });

  test('11: a bootlegger takes two moves', () => {
    const game = mapBout([car(), Q, going(30)]);
    game.steer({ type: 'bootlegger', degrees: 180, towards: 'left' });
    expectAt(game.state.pose, [2.967, 4.174, 300]);
    expect(() => game.next().steer(bend(15, 'left'))).toThrow('must first come to a stop');
    expectAt(game.go().state.pose, [3.067, 5.848, 210]);
    expect(game.state.speed).toBe(0);
  });

  test('12: a major fishtail, then a spinout the same way', () => {
    const game = mapBout([car(), O, crashing(50, 3, 'hazard')]);
    // At +1 for its speed: 11 on the second table, to the left, and then 9 on the first.
    game.roll(...twoDice(10), 1, ...twoDice(8), 1, 1, 1, 1);
    const { path, end } = ghostsOf(game.combat, game.unit)[0];
    expectAt(path[1], [-0.217, 0.192, 30]);
    expectAt(end, [-0.217, 1.192, 120]);
    expectAt(game.go().state.pose, [-0.217, 1.192, 120]);
  });

  test.each([
    ['minedropper', 'mines', 'back', 'mines', [1.625, 2.35, 30]],
    ['smokescreen', 'standard', 'right', 'smoke', [2.183, 2.317, 30]],
  ])('13: a %s', (part, load, place, kind, pose) => {
    const game = mapBout([car(armed({ part, place, with: load })), Q, going(50)]).fire('2');
    expect(game.counters()).toMatchObject([{ kind }]);
    expectAt(game.counters()[0], pose);
  });

  test('18: a walker’s feet', () => {
    const game = mapBout([SCOUT, O, going(50)]);
    expect(footprintOf(game.unit)).toMatchObject({ y: 50.125, length: 0.5, width: 0.75 });
    // Debris fills the strip from 0.375 to 0.875, and an obstacle lies just beyond it.
    game.counter('debris', [0, 0.625, 0]).counter('obstacle', [0, 1, 90]).go();
    expect(footprintOf(game.unit).y).toBe(51.125);
    expect(game.log).toContain('Obstacle');
    expect(game.log).not.toContain('Debris');
  });
});

describe('manoeuvres', () => {
  test('one may be made on any whole inch', () => {
    const fast = () => mapBout([car(), O, going(105)]);
    expectAt(fast().steer(bend(90, 'right')).state.pose, [2.25, 0.75, 90]);
    expectAt(fast().steer(bend(90, 'right', { after: 1 })).state.pose, [1.25, 1.75, 90]);
    expect(() => fast().steer(bend(90, 'right', { after: 2 }))).toThrow('no such inch');
  });

  test('it needs a side, and a move still to make', () => {
    const game = mapBout([car(), O, going(50)]);
    expect(() => game.steer({ type: 'bend', degrees: 15 })).toThrow('left or right');
    expect(() => game.go().steer(bend(15, 'left'))).toThrow('has moved');
  });

  test('a T-stop sheds 20 mph an inch, side-on', () => {
    const game = mapBout([car(), O, going(35)]).steer({
      type: 't-stop',
      degrees: 90,
      towards: 'right',
    });
    expectAt(game.state.pose, [0, 1, 90]);
    expect(game.state.speed).toBe(15);
    expectAt(game.next().go().state.pose, [0, 1.5, 90]);
    expect(game.state.speed).toBe(0);
  });

  test('leaving the map finishes a bootlegger', () => {
    const game = mapBout([car(), O, going(30)]);
    game.steer({ type: 'bootlegger', degrees: 180, towards: 'left' });
    expect(game.make('leaveMap').state.speed).toBe(0);
  });

  test('every ghost ends where its move does, and changes nothing', () => {
    const start = () => mapBout([car(), Q, going(30)]);
    const { combat, unit, fight } = start();
    const before = copyFight(fight);
    const ghosts = ghostsOf(combat, unit);
    expect(fight).toEqual(before);
    expect(ghosts).toHaveLength(1 + 2 * 16);
    expect(ghosts).toContainEqual(
      expect.objectContaining({ name: '30° bend right', difficulty: 2 }),
    );
    for (const { steering, end } of ghosts) {
      const { pose } = (steering ? start().steer(steering) : start().go()).state;
      expectAt(pose, [end.x - 50, end.y - 50, end.h]);
    }
  });
});

describe('crashes', () => {
  /** A 90° bend at 50 mph, D6, which fails its control roll and gets this on the crash table. */
  const crash = (total: number, ...faces: number[]) =>
    mapBout([car(), O, { speed: 50, status: 0 }]).steer(
      bend(90, 'right'),
      1,
      ...twoDice(total - 4),
      ...faces,
    );

  test('the rolls are made at once, and a skid and its follow-up keep the old direction', () => {
    const game = crash(6);
    expect(game.state).toMatchObject({ speed: 40, waiting: [] });
    expect(() => game.next().steer(bend(15, 'left'))).toThrow('It skids');
    expectAt(game.go().state.pose, [1, 1.5, 90]);
    expectAt(game.next().go().state.pose, [1.75, 1.75, 90]);
  });

  test('a roll goes side-on along the old direction, leading side first', () => {
    const game = crash(11, 1);
    expect(game.state.fallen).toBe('left');
    expectAt(game.next().go().state.pose, [0.75, 1.75, 90]);
  });

  test('a spin that ends facing backwards goes on in reverse', () => {
    const game = mapBout([car(), [0, 0, 180], { speed: 30, crash: { row: 4, suffered: false } }]);
    game.state.slide = { course: 0, way: 1 };
    expectAt(game.roll(6).go().state.pose, [0, 1, 180]);
    expect(game.state.reverse).toBe(true);
  });

  test('a vault clears a car, but not a wall', () => {
    const flying = () => {
      const game = mapBout([car(), O, going(10)], [car(), [0, 1.5, 90]]);
      game.state.thisPhase.forced = { vault: 4 };
      return game;
    };
    expectAt(flying().go().state.pose, [0, 4, 0]);
    expectAt(flying().wall([0, 3.625, 90]).go(1).state.pose, [0, 3, 0]);
  });

  test.each([
    [0, 'right', [0.75, 0, 0]],
    [20, 'right', [0.53, 0.53, 0]],
    [20, 'front', [0, 0.75, 0]],
  ])(
    'a walker at %i mph whose right leg is shot from the %s falls one length',
    (speed, side, end) => {
      const game = mapBout([
        SCOUT,
        O,
        going(speed, { left: { 'rightLeg.plastic': 0, rightLeg: 1 } }),
      ]);
      const parts = game.unit.anatomy.hulls[0].enclosed.map(() => 6);
      expectAt(game.hit({ side, part: 'rightLeg' }, 5, 1, ...parts).state.pose, end);
    },
  );
});

describe('the clock', () => {
  test('one action takes everyone straight on, and the phase stays open for firing', () => {
    const game = mapBout([car(), O, going(20)], [car(), [5, 0, 90], going(60)]).make('moveOn');
    expectAt(game.state.pose, [0, 1, 0]);
    expectAt(game.other.pose, [7, 0, 90]);
    expect(game.fight.shared.phase).toBe(1);
    expect(() => game.make('moveOn')).toThrow('Nobody has yet to move');
  });

  test('phases in which nobody moves are passed over', () => {
    const { fight, next, state } = mapBout([car(), O, going(20)]);
    next();
    expect([fight.turn, fight.shared.phase]).toEqual([1, 3]);
    next();
    expect([fight.turn, fight.shared.phase]).toEqual([2, 1]);
    expectAt(state.pose, [0, 2, 0]);
  });

  test('ending the turn moves the rest of it', () => {
    expectAt(mapBout([car(), O, going(72.5)]).endTurn().state.pose, [0, 7.25, 0]);
  });

  test('a machine is in the fight until it is wholly off the map', () => {
    const game = mapBout([car(), [0, 49.25, 0], going(50)]);
    expectAt(game.go().state.pose, [0, 50.25, 0]);
    expect(game.next().go().verdict).toContain('leaves the arena');
    expect(game.state).toMatchObject({ departed: true, speed: 0 });
    expect(game.state.pose).toBeUndefined();
  });
});
