import { offsetOf, poseAt, type Point } from '@/core/geometry/pose';
import { boxAt, distanceToBox, TOUCH, type Box } from '@/core/geometry/shapes';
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
export function slabsOf(wall: Wall): Box[] {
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
  const pieces: Box[] = [];
  const end = { from: slab.length / 2, to: Infinity };
  let start = -slab.length / 2;
  for (const { from, to } of [...breaches.toSorted((a, b) => a.from - b.from), end]) {
    const length = Math.min(from, end.from) - start;
    const size = { length, width: slab.width };
    if (length > TOUCH) pieces.push(boxAt(poseAt(slab, start + length / 2, 0), size));
    start = Math.max(start, to);
  }
  return pieces;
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

/** One breach, as gunfire opens it at a point. */
export function breachAt(wall: Wall, point: Point): Breach {
  const [box, slab] = slabAt(wall, point);
  const [along] = offsetOf(box, point);
  return { slab, from: exact(along - BREACH / 2) + 0, to: exact(along + BREACH / 2) + 0, count: 1 };
}
