import type { Point } from '@/core/geometry/pose';
import { clamp, range } from '@/core/numbers';

// Where the camera stands. On screen y runs down, so a point of the map is drawn at (x, −y).

/** `k` is pixels to the inch, and `x` and `y` are where the map's origin is on screen. */
export interface Camera extends Point {
  k: number;
}

export interface Screen {
  width: number;
  height: number;
}

/** Something to keep in view: a point of the map, and a circle of pixels at an offset from it, which may depend on the scale. */
export interface FramedSpot {
  at: Point;
  radius: number;
  offset?: (k: number) => Point;
}

export interface Framing {
  /** These stay in view. */
  needed: readonly FramedSpot[];
  /** So do these, as far as `least` allows. */
  wanted?: readonly FramedSpot[];
  /** In pixels to the inch. */
  least?: number;
}

export const SCALES: [least: number, most: number] = [2, 240];
/** The scales at which the camera may come to rest by itself, the closest first. */
const RESTS = range(0, 70).map((step) => 58 * 0.95 ** step);
/** A view that is no farther off than this share of the best is left alone. */
const NEAR_ENOUGH = 0.7;

/** Along one axis: the least and the most that the origin may be, with all the spots in view. */
function leeway(spots: readonly FramedSpot[], k: number, screen: Screen, axis: keyof Point) {
  const [scale, size] = axis === 'x' ? [k, screen.width] : [-k, screen.height];
  const middle = ({ at, offset }: FramedSpot) => at[axis] * scale + (offset?.(k)[axis] ?? 0);
  return [
    -Math.min(...spots.map((spot) => middle(spot) - spot.radius)),
    size - Math.max(...spots.map((spot) => middle(spot) + spot.radius)),
  ] as const;
}

const AXES = ['x', 'y'] as const;

function closestFor(spots: readonly FramedSpot[], screen: Screen): number {
  const fits = (k: number) =>
    AXES.map((axis) => leeway(spots, k, screen, axis)).every(([least, most]) => least <= most);
  return RESTS.find(fits) ?? SCALES[0];
}

function shows(view: Camera, spots: readonly FramedSpot[], screen: Screen): boolean {
  return AXES.every((axis) => {
    const [least, most] = leeway(spots, view.k, screen, axis);
    return least <= view[axis] && view[axis] <= most;
  });
}

/** The nearest view at the same scale that shows the spots or, if none does, has them in its middle. */
export function nudged(view: Camera, spots: readonly FramedSpot[], screen: Screen): Camera {
  const along = (axis: keyof Point) => {
    const [least, most] = leeway(spots, view.k, screen, axis);
    return least <= most ? clamp(view[axis], least, most) : (least + most) / 2;
  };
  return { k: view.k, x: along('x'), y: along('y') };
}

/** The view for a framing. It is the `present` one where that will do, so that the map seldom moves. */
export function viewFor(framing: Framing, screen: Screen, present?: Camera): Camera {
  const { needed, wanted = [], least = 0 } = framing;
  const all = [...needed, ...wanted];
  const whole = closestFor(all, screen);
  const k = Math.max(whole, Math.min(least, closestFor(needed, screen)), least / 2);
  const closeEnough = present && present.k >= Math.max(NEAR_ENOUGH * k, Math.min(k, least));
  if (closeEnough && shows(present, k > whole ? needed : all, screen)) return present;
  const middle = (axis: keyof Point) => {
    const [from, to] = leeway(all, k, screen, axis);
    return (from + to) / 2;
  };
  return nudged({ k, x: middle('x'), y: middle('y') }, needed, screen);
}
