import { clamp } from '../numbers';
import { between, distance, RADIANS, type Point, type Pose } from './pose';
import { cornersOf, edgesOf, intersection, isNear, spanInside, TOUCH, type Box } from './shapes';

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
export type Span = readonly [from: number, to: number];

/** The part of a segment that is inside a wedge, or on its edge. */
export function spanInWedge(a: Point, b: Point, wedge: Wedge): Span | undefined {
  let [enters, leaves] = [0, 1];
  for (let way = -1; way <= 1 && wedge.width < 360; way += 2) {
    const inwards = (wedge.h + way * (wedge.width / 2 - 90)) * RADIANS;
    const sin = Math.sin(inwards);
    const cos = Math.cos(inwards);
    const first = (a.x - wedge.x) * sin + (a.y - wedge.y) * cos + TOUCH;
    const second = (b.x - wedge.x) * sin + (b.y - wedge.y) * cos + TOUCH;
    if (first < 0 && second < 0) return undefined;
    if (first < 0) enters = Math.max(enters, first / (first - second));
    if (second < 0) leaves = Math.min(leaves, first / (first - second));
  }
  return enters <= leaves ? [enters, leaves] : undefined;
}

export function meetsWedge(box: Box, wedge: Wedge): boolean {
  return edgesOf(cornersOf(box)).some(([a, b]) => spanInWedge(a, b, wedge));
}

/** How far a point lies outside an edge of a clockwise polygon. */
export function beyond(point: Point, a: Point, b: Point): number {
  return ((point.y - a.y) * (b.x - a.x) - (point.x - a.x) * (b.y - a.y)) / distance(a, b);
}

/** Less than this, in inches, is neither a gap to see through nor an obstruction. */
const SLIVER = 10 * TOUCH;

/** The part of an edge, `z` inches up, that a solid hides from an eye outside that edge. */
function shadowOn(eye: Eye, a: Point, b: Point, z: number, solid: Solid): Span | undefined {
  const { height } = solid;
  if (height <= Math.min(eye.z, z)) return undefined;
  const depth = beyond(eye, a, b);
  // A line that slopes is below the solid's top for only a share of its way.
  const top = (height - eye.z) / (z - eye.z);
  const near = Math.max(SLIVER / depth, z < eye.z ? top : 0);
  const far = Math.min(1 - SLIVER / depth, z > eye.z ? top : 1);
  if (near >= far) return undefined;
  const view = [
    between(eye, a, near),
    between(eye, b, near),
    between(eye, b, far),
    between(eye, a, far),
  ];
  const shares = intersection(cornersOf(solid.box), view).map((corner) => {
    const cross = ({ x, y }: Point) =>
      (x - eye.x) * (corner.y - eye.y) - (y - eye.y) * (corner.x - eye.x);
    return cross(a) / (cross(a) - cross(b));
  });
  return shares.length > 0 ? [Math.min(...shares), Math.max(...shares)] : undefined;
}

/** The nearest point of a span of an edge that an eye sees past some solids. Grazing hides nothing. */
export function nearestSeen(
  eye: Eye,
  [a, b]: readonly [Point, Point],
  z: number,
  span: Span,
  solids: readonly Solid[],
): Point | undefined {
  const length = distance(a, b);
  const foot = ((eye.x - a.x) * (b.x - a.x) + (eye.y - a.y) * (b.y - a.y)) / length ** 2;
  const least = SLIVER / length;
  let seen = [span];
  for (const solid of solids) {
    const shadow = shadowOn(eye, a, b, z, solid);
    if (!shadow || shadow[1] - shadow[0] < least) continue;
    seen = seen.flatMap(([from, to]): Span[] => {
      if (shadow[0] > to || shadow[1] < from) return [[from, to]];
      const left: Span[] = [
        [from, shadow[0]],
        [shadow[1], to],
      ];
      return left.filter(([start, end]) => end - start > least);
    });
    if (seen.length === 0) return undefined;
  }
  const shares = seen.map(([from, to]) => clamp(foot, from, to));
  const nearest = shares.reduce((one, other) =>
    Math.abs(other - foot) < Math.abs(one - foot) ? other : one,
  );
  return between(a, b, nearest);
}

/** The inches of a segment that lie inside any of some boxes. Where they overlap counts once. */
export function lengthInside(from: Point, to: Point, boxes: readonly Box[]): number {
  if (boxes.length === 0) return 0;
  const spans = boxes.map((box) => spanInside(from, to, cornersOf(box)) ?? ([0, 0] as const));
  let [covered, reached] = [0, 0];
  for (const [enters, leaves] of spans.sort((one, other) => one[0] - other[0])) {
    covered += Math.max(0, leaves - Math.max(enters, reached));
    reached = Math.max(reached, leaves);
  }
  return covered * distance(from, to);
}

/** Where a segment first runs into a box, unless it only grazes it. */
export function entryInto(from: Point, to: Point, box: Box): Point | undefined {
  const length = distance(from, to);
  if (!isNear({ ...between(from, to, 1 / 2), h: 0, length, width: 0 }, box)) return undefined;
  const core = { ...box, length: box.length - TOUCH, width: box.width - TOUCH };
  const [enters = 0, leaves = 0] = spanInside(from, to, cornersOf(core)) ?? [];
  return (leaves - enters) * length > SLIVER ? between(from, to, enters) : undefined;
}
