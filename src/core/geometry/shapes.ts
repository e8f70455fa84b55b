import {
  between,
  distance,
  headingTo,
  offsetOf,
  pointAt,
  RADIANS,
  type Point,
  type Pose,
} from './pose';

/** Its length lies along its heading. */
export interface Size {
  length: number;
  width: number;
}

/** A rectangle about a pose. */
export interface Box extends Pose, Size {}

/** Convex, with its corners in clockwise order. */
export type Polygon = readonly Point[];

/** Shapes that overlap by less than this only touch. */
export const TOUCH = 1e-4;

export function boxAt({ x, y, h }: Pose, { length, width }: Size): Box {
  return { x, y, h, length, width };
}

/** A line, as a box of no width. */
export function boxAlong(from: Point, to: Point): Box {
  const { x, y } = between(from, to, 1 / 2);
  return { x, y, h: headingTo(from, to), length: distance(from, to), width: 0 };
}

/** With a margin on every side. */
export function grown(box: Box, margin: number): Box {
  return boxAt(box, { length: box.length + 2 * margin, width: box.width + 2 * margin });
}

/** Of its bounding circle. */
export function radiusOf({ length, width }: Size): number {
  return Math.sqrt(length * length + width * width) / 2;
}

/** Front left, front right, back right, back left. */
export function cornersOf(box: Box): [Point, Point, Point, Point] {
  const [f, r] = [box.length / 2, box.width / 2];
  return [pointAt(box, f, -r), pointAt(box, f, r), pointAt(box, -f, r), pointAt(box, -f, -r)];
}

/** How far a box reaches from its centre along a heading. */
export function reachAlong({ h, length, width }: Box, heading: number): number {
  const angle = (heading - h) * RADIANS;
  return (Math.abs(Math.cos(angle)) * length + Math.abs(Math.sin(angle)) * width) / 2;
}

/** How far one box lies beyond another along a heading, either way. */
export function gapAlong(one: Box, other: Box, heading: number): number {
  const angle = heading * RADIANS;
  const apart = (other.x - one.x) * Math.sin(angle) + (other.y - one.y) * Math.cos(angle);
  return Math.abs(apart) - reachAlong(one, heading) - reachAlong(other, heading);
}

/**
 * The widest gap across any edge of either box: never more than the distance between them, and
 * below nought where they overlap. It is `gapAlong` four times over, written out for speed.
 */
export function gapBetween(a: Box, b: Box): number {
  const sinA = Math.sin(a.h * RADIANS);
  const cosA = Math.cos(a.h * RADIANS);
  const sinB = Math.sin(b.h * RADIANS);
  const cosB = Math.cos(b.h * RADIANS);
  const along = Math.abs(cosA * cosB + sinA * sinB);
  const across = Math.abs(sinA * cosB - cosA * sinB);
  const x = b.x - a.x;
  const y = b.y - a.y;
  return Math.max(
    Math.abs(x * sinA + y * cosA) - (a.length + b.length * along + b.width * across) / 2,
    Math.abs(x * cosA - y * sinA) - (a.width + b.length * across + b.width * along) / 2,
    Math.abs(x * sinB + y * cosB) - (b.length + a.length * along + a.width * across) / 2,
    Math.abs(x * cosB - y * sinB) - (b.width + a.length * across + a.width * along) / 2,
  );
}

/** Whether their bounding circles come within some distance. */
export function isNear(one: Box, other: Box, within: number = 0): boolean {
  return distance(one, other) <= radiusOf(one) + radiusOf(other) + within;
}

/** Boxes that only touch do not. */
export function overlap(one: Box, other: Box): boolean {
  return isNear(one, other) && gapBetween(one, other) < -TOUCH;
}

/** How far a point lies to the right of a line, times the line's length. */
export function rightOf(from: Point, to: Point, point: Point): number {
  return (point.x - from.x) * (to.y - from.y) - (point.y - from.y) * (to.x - from.x);
}

export function edgesOf(polygon: Polygon): [Point, Point][] {
  return polygon.map((corner, at) => [corner, polygon[(at + 1) % polygon.length] as Point]);
}

/** The part of a polygon that is on a line, or to the right of it. */
function cutBy(polygon: Polygon, from: Point, to: Point): Polygon {
  const kept: Point[] = [];
  for (const [start, end] of edgesOf(polygon)) {
    const [first, second] = [rightOf(from, to, start), rightOf(from, to, end)];
    if (first >= 0) kept.push(start);
    if (first * second < 0) kept.push(between(start, end, first / (first - second)));
  }
  return kept;
}

/** What two polygons have in common. It has no corners if they are apart. */
export function intersection(one: Polygon, other: Polygon): Polygon {
  return edgesOf(other).reduce((left, [from, to]) => cutBy(left, from, to), one);
}

/** Nought for a point inside it. */
export function distanceToBox(point: Point, box: Box): number {
  const [forward, right] = offsetOf(box, point);
  const ahead = Math.max(0, Math.abs(forward) - box.length / 2);
  return Math.hypot(ahead, Math.max(0, Math.abs(right) - box.width / 2));
}

/** The shortest line from one to the other. */
export function distanceBetween(one: Box, other: Box): number {
  if (gapBetween(one, other) <= 0) return 0;
  return Math.min(
    ...cornersOf(one).map((corner) => distanceToBox(corner, other)),
    ...cornersOf(other).map((corner) => distanceToBox(corner, one)),
  );
}
