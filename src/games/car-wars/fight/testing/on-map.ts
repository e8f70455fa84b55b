import { expect } from 'vitest';
import { turnBetween } from '@/core/geometry/pose';
import { FACINGS } from '@/games/car-wars/design/terms';
import { WALL_KINDS } from '../map/schema';
import { bout, car } from './bout';

/** The reference's poses are about (0, 0), which is here the middle of an empty floor. */
export const MIDDLE = 50;
export const O = [0, 0, 0];
export const Q = [2, 3, 30];

export const at = ([x, y, h]: number[]) => ({ x: MIDDLE + x, y: MIDDLE + y, h });

/** Steady enough that no manoeuvre calls for a roll. */
export const going = (speed: number, more = {}) => ({ speed, status: 9, ...more });

/** A car with 50 points on every side: 5,250 lb, and so a damage modifier of 1. */
export const tank = (fields = {}) =>
  car({ armour: { plastic: Object.fromEntries(FACINGS.map((side) => [side, 50])) }, ...fields });

/** A bout on a bare map, of [design, pose, state] for each machine. */
export function mapBout(...machines) {
  const game = bout(
    ...machines.map(([design, pose, state]) => [design, { ...state, pose: at(pose) }]),
  );
  const size = { width: 2 * MIDDLE, depth: 2 * MIDDLE };
  const map = { arena: 'test', ...size, gates: [at(O)], walls: {}, counters: {}, laid: 0 };
  game.fight.shared.map = map;
  return Object.assign(game, {
    map,
    wall(pose: number[], fields = {}) {
      const { length, width, height, dp } = WALL_KINDS[fields.kind ?? 'wall'];
      map.walls[++map.laid] = { kind: 'wall', length, width, height, dp, ...at(pose), ...fields };
      return game;
    },
    counter(kind: string, pose: number[], fields = {}) {
      return game.make('setCounter', { machine: undefined, kind, ...at(pose), ...fields });
    },
    counters: () => Object.values(map.counters),
    go: (...faces: number[]) => game.make('advance', {}, ...faces),
    steer: (steering: object, ...faces: number[]) => game.make('manoeuvre', steering, ...faces),
    next: (...faces: number[]) => game.make('nextPhase', {}, ...faces),
  });
}

/** To the reference's 0.001″. */
export function expectAt(pose, [x, y, h]: number[]) {
  const found = `${pose.x - MIDDLE}, ${pose.y - MIDDLE}, ${pose.h}`;
  expect(Math.abs(pose.x - MIDDLE - x), found).toBeLessThan(0.001);
  expect(Math.abs(pose.y - MIDDLE - y), found).toBeLessThan(0.001);
  expect(Math.abs(turnBetween(pose.h, h)), found).toBeLessThan(0.001);
}
