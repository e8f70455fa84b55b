import { shotsAt } from '../map/shots';
import { mapBout, MIDDLE } from './on-map';

/** A `mapBout` that fires. Poses are the map's own, so that lines read as the reference's do. */
export function firingRange(...machines) {
  const game = mapBout(
    ...machines.map(([design, [x, y, h], state]) => [design, [x - MIDDLE, y - MIDDLE, h], state]),
  );
  game.map.laid = 100;
  const shots = (volley, order = {}) =>
    shotsAt(game.combat, game.unit, { target: '2', ...order }).find(
      (each) => each.volley.id === volley,
    );
  return Object.assign(game, {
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
