import { joined } from '@/core/format';
import { fieldIn } from '@/games/car-wars/design/derive';
import type { HullView } from '@/games/car-wars/ui/drawing/view';
import type { Wheelset } from '@/games/car-wars/kinds/wheeled/wheels';
import type { Shape } from './shape';

/** A car, cycle, trike or sidecar, ready to draw. */
export interface DrawnHull {
  view: HullView;
  shape: Shape;
  wheelsets: Wheelset[];
}

/** One wheel's place, the props of its `DrawnPart`, and what is left of its guard and hub. */
export function wheelAt(
  { view, shape }: DrawnHull,
  set: Wheelset,
  side: 'left' | 'right',
): DrawnWheel {
  const where = joined('-', [set.id, set.tyres > 1 && side]);
  const left = (gauge: string) => view.damage?.[gauge]?.left;
  const piece = `wheel.${where}`;
  const [x, radius] = shape.wheels[set.id === 'front' ? 1 : 0];
  const burst = left(`tyre.${where}.1`) === 0 && !left(`tyre.${where}.2`);
  return {
    x,
    radius,
    part: {
      field: fieldIn(view.id, set.field),
      title: 'Tyres',
      piece,
      lost: burst || left(piece) === 0,
    },
    guard: left(`guards.${where}`) ?? set.axle.guards.points,
    hub: left(`hubs.${where}`) ?? set.axle.hubs.points,
  };
}

interface DrawnWheel {
  x: number;
  radius: number;
  part: { field: string; title: string; piece: string; lost: boolean };
  guard: number;
  hub: number;
}
