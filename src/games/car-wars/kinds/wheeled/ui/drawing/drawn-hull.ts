import { joined } from '@/core/format';
import { fieldIn } from '@/games/car-wars/design/derive';
import type { Wheelset } from '@/games/car-wars/kinds/wheeled/wheels';
import type { HullView } from '@/games/car-wars/ui/drawing/view';
type Wheel = readonly [x: number, radius: number];

/** A body seen from its right, facing right. The origin is on the ground below its middle. */
export interface Shape {
  shell: string;
  glass: string;
  seams: string;
  /** Forks, cages and struts, behind the shell. */
  tubes?: string;
  wheels: readonly [back: Wheel, front: Wheel];
  /** Half its length, and the heights of its floor, its nose and its tail. */
  size: readonly [half: number, floor: number, nose: number, tail: number];
  roof: readonly [from: number, to: number, height: number];
  /** From above: half its width at the tail, the middle and the nose. */
  beam: readonly [tail: number, middle: number, nose: number];
  /** Where its wheels stand clear of the body: how far from its centre line. */
  track?: number;
  /** The driver's helmet, where it shows. */
  helmet?: readonly [x: number, y: number];
  /** Bodies that differ only in size share a shape. */
  scale?: number;
}

export type Shapes = Readonly<Record<string, Shape>>;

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
