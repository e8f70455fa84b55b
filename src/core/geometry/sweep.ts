import { range, sumBy } from '../numbers';
import {
  angleBetween,
  distance,
  headingTo,
  offsetOf,
  pointAt,
  poseAt,
  RADIANS,
  type Point,
  type Pose,
} from './pose';
import {
  boxAt,
  cornersOf,
  gapAlong,
  gapBetween,
  grown,
  intersection,
  isNear,
  overlap,
  radiusOf,
  reachAlong,
  TOUCH,
  type Box,
} from './shapes';

export type Slide = { heading: number; inches: number };

/** A slide, or a clockwise turn about a point. */
export type Motion = Slide | { about: Point; degrees: number };

/** Where a pose is after a share of a motion. */
export function moved({ x, y, h }: Pose, motion: Motion, share: number = 1): Pose {
  if ('inches' in motion) {
    const to = pointAt({ x, y, h: motion.heading }, motion.inches * share, 0);
    return { x: to.x, y: to.y, h };
  }
  const { about } = motion;
  const degrees = motion.degrees * share;
  const sin = Math.sin(degrees * RADIANS);
  const cos = Math.cos(degrees * RADIANS);
  return {
    x: about.x + (x - about.x) * cos + (y - about.y) * sin,
    y: about.y - (x - about.x) * sin + (y - about.y) * cos,
    h: h + degrees,
  };
}

/** So much of a motion. */
export function shareOf(motion: Motion, share: number): Motion {
  return 'inches' in motion
    ? { heading: motion.heading, inches: motion.inches * share }
    : { about: motion.about, degrees: motion.degrees * share };
}

/** A box on the move. */
export interface Sweep {
  start: Box;
  at: (share: number) => Box;
  /** No point of the box goes further than this. */
  travel: number;
}

export function sweepOf(start: Box, motion: Motion): Sweep {
  const travel =
    'inches' in motion
      ? Math.abs(motion.inches)
      : Math.abs(motion.degrees) * RADIANS * (distance(start, motion.about) + radiusOf(start));
  return { start, at: (share) => boxAt(moved(start, motion, share), start), travel };
}

/** In inches: well under the width of anything, so that nothing is stepped across. */
const LEAST_STEP = 1 / 32;
const HALVINGS = 24;

/**
 * The share of a sweep at which it runs into a box, if it does. Sliding past in touch is not
 * running into it. It advances by the gap between them, which cannot carry it through, and then
 * halves its way back to the touch.
 */
export function firstTouch({ start, at, travel }: Sweep, other: Box): number | undefined {
  if (travel < TOUCH || !isNear(start, other, travel)) return undefined;
  let gap = gapBetween(start, other);
  const touching = Math.min(0, gap) - TOUCH / 100;
  const within = Math.min(touching, -TOUCH / 2);
  let [clear, share] = [0, 0];
  while (gap >= within) {
    if (gap >= touching) clear = share;
    if (share === 1 || gap > (1 - share) * travel) return undefined;
    share = Math.min(1, share + Math.max(gap, LEAST_STEP) / travel);
    gap = gapBetween(at(share), other);
  }
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (clear + share) / 2;
    if (gapBetween(at(middle), other) >= touching) clear = middle;
    else share = middle;
  }
  return clear * travel < TOUCH ? 0 : clear;
}

/** How two boxes touch. */
export interface Touch {
  /** Square to the edge that is touched, from the first box into the second. */
  normal: number;
  /** Whether that edge is the first box's. Where edges lie flush, it is the second's. */
  own: boolean;
  point: Point;
}

export function touchOf(one: Box, other: Box): Touch {
  const axes = [other.h, other.h + 90, one.h, one.h + 90];
  const widest = gapBetween(one, other);
  const edge = axes.findIndex((axis) => gapAlong(one, other, axis) > widest - TOUCH);
  const axis = axes[edge] as number;
  const margin = Math.max(0, widest) + 10 * TOUCH;
  const common = intersection(cornersOf(grown(one, margin)), cornersOf(grown(other, margin)));
  const mean = (key: keyof Point) => sumBy(common, (corner) => corner[key]) / common.length;
  return {
    normal: angleBetween(axis, headingTo(one, other)) > 90 ? axis + 180 : axis,
    own: edge >= 2,
    point: { x: mean('x'), y: mean('y') },
  };
}

/** What is left of a slide once it can only go along an edge. */
export function alongEdge({ heading, inches }: Slide, normal: number): Slide {
  const along = inches * Math.sin((heading - normal) * RADIANS);
  return { heading: normal + 90 * Math.sign(along), inches: Math.abs(along) };
}

/** The ground that a box covers in sliding some inches along a heading. */
export function laneOf(box: Box, { heading, inches }: Slide): Box {
  const length = 2 * reachAlong(box, heading) + inches;
  const width = 2 * reachAlong(box, heading + 90);
  return boxAt(poseAt({ ...box, h: heading }, inches / 2, 0), { length, width });
}

/** The degrees that are tried. */
const TURNS = range(1, 60).map((step) => 3 * step);

/** For each corner outside the lane, the least turn about it that clears. The least come first. */
export function turnsClearOf(box: Box, lane: Box): Motion[] {
  const turns = cornersOf(box).flatMap((about) => {
    const [, right] = offsetOf(lane, about);
    if (Math.abs(right) < lane.width / 2 - TOUCH) return [];
    const turn = (by: number) => ({ about, degrees: Math.sign(right) * by });
    const least = TURNS.find((by) => !overlap(boxAt(moved(box, turn(by)), box), lane));
    return least ? { turn: turn(least), cost: least - Math.abs(right) / 100 } : [];
  });
  return turns.sort((a, b) => a.cost - b.cost).map(({ turn }) => turn);
}
