import { describe, expect, test } from 'vitest';
import { carWarsRules } from '@/games/car-wars/kinds/rule-set';
import { isOut } from '../crew';
import { startDials } from '../dials';
import { armed, bout, car, cycle, driver, SCOUT } from '../testing/bout';
import { firingRange } from '../testing/firing-range';
import { pedestriansOf } from './pedestrians';

const MG = armed({ part: 'machine-gun', place: 'front' });
const carrying = (...parts) => driver({ gear: parts.map((part) => ({ part, count: 1 })) });
const RIFLE = '1.hand0';
const RIFLEMAN = car({ ...carrying('rifle'), ...MG });
const DRIVER = { person: '1' };
const outside = (pose?, more = {}) => ({
  afoot: { 1: { ...(pose && { pose: { x: pose[0], y: pose[1], h: 0 } }), ...more } },
});
const refusals = (game, move) => game.listed(move).map(({ refusal }) => refusal);

describe('bailing out', () => {
  test('takes the firing action, and leaves a machine that is out until they climb back in', () => {
    const game = bout(RIFLEMAN, car()).dial({ target: 'pedestrian' }).make('bailOut', DRIVER);
    expect([isOut(game.unit), game.row(RIFLE).hold, game.row('2').hold]).toEqual([
      true,
      'No firing action left',
      'Nobody to fire it',
    ]);
    expect([refusals(game, 'bailOut'), refusals(game, 'climbIn')]).toEqual([
      ['Driver is on foot.'],
      ['Driver has no firing action left.'],
    ]);
    game.endTurn().make('climbIn', DRIVER);
    expect([isOut(game.unit), game.state.afoot]).toEqual([false, undefined]);
  });

  test('at 45 mph is a ram at 35, which body armour does not stop, and the car coasts', () => {
    const game = bout([car(carrying('body-armour')), { speed: 45 }]).make('bailOut', DRIVER, 1, 1);
    expect(game.verdict).toMatch(/The fall does 2\. Car’s driver is unconscious\./);
    expect(game.endTurn().state.speed).toBe(40);
  });

  test('from a moving cycle crashes it', () => {
    expect(bout([cycle(), { speed: 10 }]).make('bailOut', DRIVER).state.waiting).toMatchObject([
      { roll: 'crash' },
    ]);
  });

  test('puts them beyond whatever befalls the machine', () => {
    const game = bout([RIFLEMAN, { ...outside(), fires: ['body'] }])
      .hit({}, 99)
      .endTurn();
    expect(game.state.left[1]).toBeUndefined();
  });
});

describe('on foot without a map', () => {
  test('they fire as if standing still, whatever their machine is doing', () => {
    const needs = (state) =>
      bout([RIFLEMAN, state], car()).dial({ target: 'pedestrian' }).needs(RIFLE);
    // A rifle needs 7, and a pedestrian is −3.
    expect(needs({ speed: 40 })).toEqual([13]);
    expect(needs({ speed: 40, painted: 2, exploded: true, ...outside() })).toEqual([9]);
  });

  test('they are hit at −3, or −4 prone, through their body armour, and fire back in that phase', () => {
    const foe = car(carrying('rifle', 'body-armour'));
    expect(
      bout(car(MG), [foe, outside(undefined, { prone: true })])
        .dial({ target: '2/1' })
        .needs('2'),
    ).toEqual([10]);
    const game = bout(car(MG), [foe, outside()]).dial({ target: '2/1' }).fire('2', 5, 4, 6);
    expect(game.verdict).toBe('Hit: 6 to the pedestrian. Car 2’s driver is dead.');
    expect([game.other.left, game.other.status]).toEqual([{ 1: 0, '1.suit': 0 }, 3]);
    expect(() =>
      game.make('fire', { machine: '2', volley: RIFLE, target: 'pedestrian' }, 1, 1),
    ).not.toThrow();
  });

  test('they are run over', () => {
    const game = bout([car(), { speed: 20 }], [car(), outside()]).dial({
      collision: { ...startDials().collision, whom: '2/1' },
    });
    // A 2,850 lb car does ⅔ of the roll.
    game.make('collide', game.listed('collide')[0].args, 3);
    expect(game.other.left[1]).toBe(1);
  });

  test('they are stomped on', () => {
    const game = bout([SCOUT, { speed: 20 }], [car(), outside()]).make(
      'stomp',
      { victim: '2/1' },
      4,
      3,
      6,
      3,
    );
    expect(game.verdict).toBe('Hit: 3 to Car’s driver. Car’s driver is dead.');
  });
});

describe('on foot on a map', () => {
  const HERE = [10, 10, 0];
  const where = (game) => pedestriansOf(game.combat).map(({ box }) => box && [box.x, box.y]);

  test('they get out by their own door, and run a square a phase until a wall stops them', () => {
    const game = firingRange([car(), [10, 10.125, 0]])
      .make('bailOut', DRIVER)
      .make('run', { ...DRIVER, way: 'west' });
    expect(where(game)).toEqual([[9.625, 10.125]]);
    // Five phases, and the first of the turn after.
    expect(where(game.endTurn().endTurn())).toEqual([[8.125, 10.125]]);
    expect(where(game.make('run', { ...DRIVER, way: 'north' }))).toEqual([[8.125, 10.125]]);
    game.map.walls[1] = {
      kind: 'wall',
      x: 8,
      y: 10.625,
      h: 90,
      length: 4,
      width: 0.25,
      height: 1,
      dp: 9,
    };
    expect(game.endTurn().verdict).toMatch(/Car’s driver is stopped by the wall/);
    expect(where(game)).toEqual([[8.125, 10.375]]);
    expect(carWarsRules.toMove(game.fight)).toEqual([]);
  });

  test('they fire from their own square, and then stay put for the turn', () => {
    const game = firingRange(
      [RIFLEMAN, HERE, outside([20.125, 10.125], { running: 0 })],
      [car(), [24, 10, 0], outside([22.125, 10.125])],
    );
    expect(game.shots(RIFLE, { target: '2/1' }).firing.range).toBe(1.875);
    game.shoot(RIFLE, { target: '2/1' }, 1, 1).endTurn();
    expect(where(game)[0]).toEqual([20.125, 10.375]);
  });

  test('a low wall hides someone prone', () => {
    const behind = (prone) => {
      const game = firingRange(
        [car(MG), HERE],
        [car(), [30, 10, 0], outside([10.125, 14.125], { prone })],
      );
      game.map.walls[1] = {
        kind: 'lowWall',
        x: 10,
        y: 13.5,
        h: 90,
        length: 4,
        width: 0.25,
        height: 0.2,
        dp: 9,
      };
      return game.shots('2', { target: '2/1' }).hold;
    };
    expect([behind(false), behind(true)]).toEqual([undefined, 'Blocked by the low wall']);
  });

  test('a rocket’s burst does 1d to someone within 2″ of the hit', () => {
    const rocket = car(armed({ part: 'rocket-launcher', place: 'front' }));
    const plated = car({ armour: { plastic: { back: 30 } } });
    const near = (x) => firingRange([rocket, HERE], [plated, [10, 14, 0], outside([x, 13.625])]);
    expect(near(11.875).shoot('2', {}, 6, 6, 1, 1, 2).other.left[1]).toBe(1);
    expect(near(12.375).shoot('2', {}, 6, 6, 1, 1).other.left[1]).toBeUndefined();
  });

  test('a car runs over someone in its path, once, and a walker passes them between its legs', () => {
    const towards = (design) =>
      firingRange([design, HERE, { speed: 30 }], [car(), [30, 10, 0], outside([10.125, 11.125])]);
    const game = towards(car()).make('advance', {}, 3);
    expect(game.other.left[1]).toBe(1);
    expect(game.endTurn().other.left[1]).toBe(1);
    const walking = towards(SCOUT);
    const mayStomp = () =>
      walking.listed('stomp').some(({ args, refusal }) => args.victim === '2/1' && !refusal);
    expect(mayStomp()).toBe(false);
    expect(walking.make('advance').other.left[1]).toBeUndefined();
    expect(mayStomp()).toBe(true);
  });

  test('they come on and go off with the map', () => {
    const game = bout([car(), outside()]).make('startMap');
    expect(refusals(game, 'climbIn')).toEqual([undefined]);
    expect(where(game.make('leaveMap'))).toEqual([undefined]);
  });
});
