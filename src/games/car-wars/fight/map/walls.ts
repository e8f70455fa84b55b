import { offsetOf, poseAt, type Point } from '@/core/geometry/pose';
import { boxAt, distanceToBox, TOUCH, type Box } from '@/core/geometry/shapes';
import { spansWithout, type SegmentSpan } from '@/core/geometry/sight';
import { exact, sumBy } from '@/core/numbers';
import { WALL_KINDS, type Breach, type Wall } from './schema';

/** The width of one breach. */
export const BREACH = 1 / 4;
export const RUBBLE_HEIGHT = 1 / 2;
const THICKNESS = 1 / 8;

export function isRubble({ kind, breaches, dp, collapsesAt = dp }: Wall): boolean {
  return kind === 'building' && sumBy(breaches ?? [], ({ count }) => count) >= collapsesAt;
}

export function wallName(wall: Wall): string {
  return isRubble(wall) ? 'Rubble' : WALL_KINDS[wall.kind].name;
}

/** A wall as it was built, or a building's four. Each has its length along its longer side. */
function slabsOf(wall: Wall): Box[] {
  const { length, width } = wall;
  const slab = (forward: number, right: number, turn: number, long: number, thick = THICKNESS) =>
    boxAt(poseAt(wall, forward, right, turn), { length: long, width: thick });
  if (wall.kind !== 'building') {
    return [length < width ? slab(0, 0, 90, width, length) : slab(0, 0, 0, length, width)];
  }
  const [f, r] = [(length - THICKNESS) / 2, (width - THICKNESS) / 2];
  // The corners belong to its ends.
  const side = Math.max(0, length - 2 * THICKNESS);
  return [slab(f, 0, 90, width), slab(-f, 0, 90, width), slab(0, r, 0, side), slab(0, -r, 0, side)];
}

function piecesLeft(slab: Box, breaches: readonly Breach[]): Box[] {
  const whole: SegmentSpan = [-slab.length / 2, slab.length / 2];
  return breaches
    .reduce((spans, { from, to }) => spansWithout(spans, [from, to], TOUCH), [whole])
    .filter(([from, to]) => to > from)
    .map(([from, to]) => boxAt(poseAt(slab, (from + to) / 2, 0), { ...slab, length: to - from }));
}

/** What still stands of it. A building is hollow, and its rubble is not. */
export function piecesOf(wall: Wall): Box[] {
  const { kind, breaches } = wall;
  if (isRubble(wall) || (kind !== 'building' && !breaches)) return [wall];
  return slabsOf(wall).flatMap((slab, at) =>
    piecesLeft(slab, breaches?.filter((breach) => breach.slab === at) ?? []),
  );
}

/** The slab nearest to a point, and its place among them. */
export function slabAt(wall: Wall, point: Point): [Box, number] {
  const slabs = slabsOf(wall);
  const distances = slabs.map((slab) => distanceToBox(point, slab));
  const at = distances.findIndex((each) => each < Math.min(...distances) + TOUCH);
  return [slabs[at] as Box, at];
}

/** The stretch of a slab that takes in some points, and a margin on each side. */
export function gapIn(slab: Box, points: Point[], margin: number): Pick<Breach, 'from' | 'to'> {
  const along = points.map((point) => offsetOf(slab, point)[0]);
  const [from, to] = [Math.min(...along) - margin, Math.max(...along) + margin];
  return { from: exact(from) + 0, to: exact(to) + 0 };
}
