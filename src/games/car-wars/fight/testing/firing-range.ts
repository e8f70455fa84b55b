import { shotsAt } from '../map/shots';
import { bout } from './bout';

/** A bout on an empty floor, for firing. Each machine is a design, its pose as [x, y, h], and any more of its state. */
export function firingRange(...machines) {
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
