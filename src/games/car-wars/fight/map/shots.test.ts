import { describe, expect, test } from 'vitest';
import { armed, bout, car, SCOUT, walker } from '../testing/bout';
import { shotsAt } from './shots';

const gun = (place) => ({ part: 'machine-gun', place });
const GUNS = car(armed(gun('front'), gun('right')));

/** Each machine is a design, its pose as [x, y, h], and any more of its state. */
function arena(...machines) {
  const game = bout(
    ...machines.map(([design, [x, y, h], state]) => [design, { pose: { x, y, h }, ...state }]),
  );
  const map = { arena: 'open', width: 99, depth: 99, gates: [{ x: 0, y: 0, h: 0 }] };
  game.fight.shared.map = { ...map, walls: {}, counters: {}, laid: 100 };
  const shots = (volley, order = {}) =>
    shotsAt(game.combat, game.unit, { target: '2', ...order }).find(
      (each) => each.volley.id === volley,
    );
  return Object.assign(game, {
    map: game.fight.shared.map,
    shots,
    /** By side: the range, and any circumstances. */
    sides: (volley, order = {}) =>
      shots(volley, order).hold ??
      Object.fromEntries(
        shots(volley, order).shots.map(({ firing: { side, range, circumstances } }) => [
          side,
          [range, ...circumstances],
        ]),
      ),
    shoot: (volley, order, ...faces) => game.make('fire', shots(volley, order).firing, ...faces),
  });
}

const O = [0, 0, 0];
const smoke = (x, y, h = 0) => ({ kind: 'smoke', x, y, h, length: 1, width: 0.5 });

describe('the vectors', () => {
  test('14: a side is free, another is not, and a cloud covers part of the line', () => {
    const game = arena([GUNS, O], [car(), [1, 5, 60]]);
    expect(game.sides('2')).toEqual({ right: [4.092], back: [4.092, 'oblique'] });
    game.map.counters[1] = smoke(0.3, 2.5);
    const [{ firing, plan }] = game.shots('2').shots;
    expect(firing).toMatchObject({ side: 'right', smoke: 1.015 });
    expect(plan.shots[0].roll.modifiers).toContainEqual(['range', -1]);
    expect(plan.shots[0].roll.modifiers).toContainEqual(['smoke or paint', -3]);
  });

  test('15: a car’s front arc is narrow', () => {
    const game = arena([GUNS, O], [car(), [2, 2, 0]]);
    expect(game.sides('2')).toBe('The target is outside its arc');
    expect(game.sides('3')).toEqual({ left: [2.121], back: [2.121, 'oblique'] });
  });

  test('16: the range is to the nearest point in arc', () => {
    const game = arena([GUNS, O], [car(), [2.3, 4.3, 0]]);
    expect(Object.keys(game.sides('2'))).toEqual(['left']);
    const { range, line } = game.shots('2').firing;
    expect([range, line.to.x, line.to.y]).toEqual(
      [4.143, 2.05, 4.1].map((n) => expect.closeTo(n, 2.9)),
    );
  });

  test('17: a twist brings the guns to bear, and the underbody is open', () => {
    const small = walker({ frame: 'small', ...armed(gun('front')) });
    const game = arena([small, O], [car(), [1.1, 0.3, 0]]);
    expect(game.sides('2')).toBe('The target is outside its arc');
    game.state.twist = 45;
    expect(game.sides('2').left).toEqual([0.585]);
    const turret = car({
      mounts: [{ key: 9, part: 'turret-1', position: 'top' }],
      ...armed(gun(9)),
    });
    expect(arena([turret, [1.1, 0.3, 0]], [SCOUT, O]).sides('2')).toHaveProperty('underbody');
    expect(arena([turret, [1.13, 0.3, 0]], [SCOUT, O]).sides('2')).not.toHaveProperty('underbody');
  });
});
