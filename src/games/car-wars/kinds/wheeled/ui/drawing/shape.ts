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
