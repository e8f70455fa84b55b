import { joined } from '@/core/format';
import { fieldIn } from '@/games/car-wars/design/derive';
import type { LocationId } from '@/games/car-wars/design/terms';
import { axlesOf, type Wheelset } from '@/games/car-wars/kinds/road/wheels';
import type { HullView } from '@/games/car-wars/ui/drawing/view';

type Disc = readonly [x: number, radius: number];

/** A body seen from its right, facing right. The origin is on the ground below its middle. */
export interface Shape {
  shell: string;
  glass: string;
  seams: string;
  /** Forks, cages and struts, behind the shell. */
  tubes?: string;
  wheels: { back: Disc; front: Disc };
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
  /** How far ahead of its back axle any second one is. */
  tandem?: number;
  /** The stretch of its floor that is armoured, unless that runs from wheel to wheel. */
  sill?: readonly [from: number, to: number];
  /** From above, for a body that is square all along: what lies under it, its glass and its seams. */
  topside?: { under: string; glass: string; seams: string };
  /** The armour of locations that are no walls, by its thickness. */
  plates?: Record<LocationId, (thickness: number) => string>;
}

/** One hull on its wheels, ready to draw. */
export interface DrawnHull {
  view: HullView;
  shape: Shape;
  wheelsets: Wheelset[];
}

export interface DrawnWheel {
  set: Wheelset;
  /** The left one of a pair, which the elevation hides. */
  far: boolean;
  x: number;
  radius: number;
  /** The props of its `DrawnPart`. */
  part: { field: string; title: string; piece: string; lost: boolean };
  /** The points left of each. */
  guard: number;
  hub: number;
}

export function drawnWheels({ view, shape, wheelsets }: DrawnHull): DrawnWheel[] {
  const left = (gauge: string) => view.damage?.[gauge]?.left;
  const wheel = (set: Wheelset, axle: string, side?: 'left' | 'right'): DrawnWheel => {
    const where = joined('-', [axle, side]);
    const [x, radius] = shape.wheels[set.id === 'front' ? 'front' : 'back'];
    const piece = `wheel.${where}`;
    const burst = left(`tyre.${where}.1`) === 0 && !left(`tyre.${where}.2`);
    const lost = burst || left(piece) === 0;
    return {
      set,
      far: side === 'left',
      x: axle === set.id ? x : x + (shape.tandem ?? 0),
      radius,
      part: { field: fieldIn(view.id, set.field), title: 'Tyres', piece, lost },
      guard: left(`guards.${where}`) ?? set.axle.guards.points,
      hub: left(`hubs.${where}`) ?? set.axle.hubs.points,
    };
  };
  return wheelsets.flatMap((set) =>
    axlesOf(set).flatMap((axle) =>
      set.tyres > 1 ? [wheel(set, axle, 'left'), wheel(set, axle, 'right')] : wheel(set, axle),
    ),
  );
}
