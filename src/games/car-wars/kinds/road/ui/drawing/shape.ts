import type { LocationId } from '@/games/car-wars/design/terms';

type Disc = readonly [x: number, radius: number];

/** A body seen from its right, facing right. The origin is on the ground below its middle. */
export interface Shape {
  shell: string;
  glass: string;
  seams: string;
  /** Forks, cages and struts, behind the shell. */
  tubes?: string;
  wheels: readonly [back: Disc, front: Disc];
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
