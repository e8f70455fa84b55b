import { bestBy } from '../best';
import { clamp, sumBy } from '../numbers';
import { between, distance, offsetOf, type Point, type Pose } from './pose';
import {
  boxAlong,
  cornersOf,
  edgesOf,
  intersection,
  isNear,
  rightOf,
  TOUCH,
  type Box,
  type Polygon,
} from './shapes';

/** All that lies within half of `width` degrees of a heading. It is at most 180° wide, or 360°. */
export interface Wedge extends Pose {
  width: number;
}

/** A box that stands so many inches high. */
export interface Solid {
  box: Box;
  height: number;
}

/** A point so many inches above the ground. */
export interface Eye extends Point {
  z: number;
}

/** From one share of the way along a segment to another. */
export type SegmentSpan = readonly [from: number, to: number];

/** The part of a segment that is inside some lines, given how far inside each its two ends are. */
function spanWithin(depths: readonly (readonly [number, number])[]): SegmentSpan | undefined {
  let [enters, leaves] = [0, 1];
  for (const [first, second] of depths) {
    if (first < 0 && second < 0) return undefined;
    if (first < 0) enters = Math.max(enters, first / (first - second));
    if (second < 0) leaves = Math.min(leaves, first / (first - second));
  }
  return enters <= leaves ? [enters, leaves] : undefined;
}

export function spanInside(from: Point, to: Point, polygon: Polygon): SegmentSpan | undefined {
  return spanWithin(edgesOf(polygon).map(([a, b]) => [rightOf(a, b, from), rightOf(a, b, to)]));
}

/** What a cut leaves of some spans. It leaves no piece that is as short as `least`. */
export function spansWithout(
  spans: readonly SegmentSpan[],
  [start, end]: SegmentSpan,
  least: number,
): SegmentSpan[] {
  return spans.flatMap(([from, to]): SegmentSpan[] => {
    if (start > to || end < from) return [[from, to]];
    const pieces = [[from, start] as const, [end, to] as const];
    return pieces.filter((piece) => piece[1] - piece[0] > least);
  });
}

/** The part of a segment that is inside a wedge, or on its edge. */
export function spanInWedge(
  a: Point,
  b: Point,
  { x, y, h, width }: Wedge,
): SegmentSpan | undefined {
  const depthsInside = (way: number) => {
    const inwards = { x, y, h: h + way * (width / 2 - 90) };
    return [offsetOf(inwards, a)[0] + TOUCH, offsetOf(inwards, b)[0] + TOUCH] as const;
  };
  return spanWithin(width < 360 ? [depthsInside(-1), depthsInside(1)] : []);
}

export function meetsWedge(box: Box, wedge: Wedge): boolean {
  return edgesOf(cornersOf(box)).some(([a, b]) => spanInWedge(a, b, wedge));
}

/** How far a point lies outside an edge of a clockwise polygon. */
function beyond(point: Point, a: Point, b: Point): number {
  return -rightOf(a, b, point) / distance(a, b);
}

/** The edges of a box that face a point, by their places. From inside it, that is the nearest. */
export function edgesFacing(point: Point, box: Box): { at: number; ends: [Point, Point] }[] {
  const edges = edgesOf(cornersOf(box));
  const all = edges.map((ends, at) => ({ at, ends, out: beyond(point, ...ends) }));
  const facing = all.filter(({ out }) => out > TOUCH);
  return facing.length > 0 ? facing : [all.reduce((a, b) => (b.out > a.out ? b : a))];
}

/** Less than this, in inches, is neither a gap to see through nor an obstruction. */
const SLIVER = 10 * TOUCH;

/** The part of an edge, `z` inches up, that a solid hides from an eye outside that edge. */
function shadowOn(eye: Eye, a: Point, b: Point, z: number, solid: Solid): SegmentSpan | undefined {
  const { height } = solid;
  if (height <= Math.min(eye.z, z)) return undefined;
  const depth = beyond(eye, a, b);
  // A line that slopes is below the solid's top for only a share of its way.
  const top = (height - eye.z) / (z - eye.z);
  const near = Math.max(SLIVER / depth, z < eye.z ? top : 0);
  const far = Math.min(1 - SLIVER / depth, z > eye.z ? top : 1);
  if (near >= far) return undefined;
  const across = (share: number) => [between(eye, a, share), between(eye, b, share)];
  const view = [...across(near), ...across(far).reverse()];
  const shares = intersection(cornersOf(solid.box), view).map((corner) => {
    const [first, second] = [rightOf(eye, corner, a), rightOf(eye, corner, b)];
    return first / (first - second);
  });
  return shares.length > 0 ? [Math.min(...shares), Math.max(...shares)] : undefined;
}

/** The nearest point of a span of an edge that an eye sees past some solids. Grazing hides nothing. */
export function nearestSeen(
  eye: Eye,
  [a, b]: readonly [Point, Point],
  z: number,
  span: SegmentSpan,
  solids: readonly Solid[],
): Point | undefined {
  const length = distance(a, b);
  const foot = ((eye.x - a.x) * (b.x - a.x) + (eye.y - a.y) * (b.y - a.y)) / length ** 2;
  const least = SLIVER / length;
  let seen = [span];
  for (const solid of solids) {
    const shadow = shadowOn(eye, a, b, z, solid);
    if (shadow && shadow[1] - shadow[0] >= least) seen = spansWithout(seen, shadow, least);
    if (seen.length === 0) return undefined;
  }
  const shares = seen.map(([from, to]) => clamp(foot, from, to));
  return between(a, b, bestBy(shares, (share) => -Math.abs(share - foot)) as number);
}

/** The inches of a line that lie inside any of some boxes of one height. An overlap counts once. */
export function lengthInside(start: Eye, end: Eye, boxes: readonly Box[], height: number): number {
  if (boxes.length === 0 || Math.min(start.z, end.z) > height) return 0;
  // One that slopes passes over them for some of its way.
  const top = between(start, end, (height - start.z) / (end.z - start.z));
  const [from, to] = [start.z > height ? top : start, end.z > height ? top : end];
  const clear = boxes
    .map((box) => spanInside(from, to, cornersOf(box)))
    .reduce<SegmentSpan[]>(
      (spans, inside) => (inside ? spansWithout(spans, inside, 0) : spans),
      [[0, 1]],
    );
  return (1 - sumBy(clear, ([start, end]) => end - start)) * distance(from, to);
}

/** Where a segment first runs into a box, unless it only grazes it. */
export function entryInto(from: Point, to: Point, box: Box): Point | undefined {
  const line = boxAlong(from, to);
  if (!isNear(line, box)) return undefined;
  const core = { ...box, length: box.length - TOUCH, width: box.width - TOUCH };
  const [enters = 0, leaves = 0] = spanInside(from, to, cornersOf(core)) ?? [];
  return (leaves - enters) * line.length > SLIVER ? between(from, to, enters) : undefined;
}
