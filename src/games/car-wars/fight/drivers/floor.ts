import { between, distance, headingTo, type Point } from '@/core/geometry/pose';
import {
  boxAlong,
  cornersOf,
  distanceToBox,
  edgesOf,
  reachAlong,
  type Box,
} from '@/core/geometry/shapes';
import { floorOf } from '../map/board';
import { LOW } from '../map/muzzles';
import type { FightMap } from '../map/schema';

// What a driver knows of the ground, as grids: a look ahead asks about thousands of points.

/** Points to an inch. */
const FINE = 4;
/** In inches. A wall that is further off does not matter. */
const PLENTY = 3;
/** A route keeps this far from walls. */
const LANE = 0.6;
/** How far along its route a driver looks, in inches. */
const LOOKS = 8;

/** A figure for each point of a floor. */
export interface Grid {
  columns: number;
  rows: number;
  values: Float32Array;
}

export function gridOver({ width, depth }: FightMap, value: number = 0): Grid {
  const [columns, rows] = [Math.ceil(width * FINE) + 1, Math.ceil(depth * FINE) + 1];
  return { columns, rows, values: new Float32Array(columns * rows).fill(value) };
}

/** Changes each point near a box, given its inches from the box. */
export function paint(
  { columns, rows, values }: Grid,
  box: Box,
  within: number,
  to: (was: number, inches: number) => number,
): void {
  const [across, along] = [reachAlong(box, 90) + within, reachAlong(box, 0) + within];
  const east = Math.min(columns - 1, (box.x + across) * FINE);
  const north = Math.min(rows - 1, (box.y + along) * FINE);
  for (let row = Math.max(0, Math.ceil((box.y - along) * FINE)); row <= north; row++) {
    for (let column = Math.max(0, Math.ceil((box.x - across) * FINE)); column <= east; column++) {
      const inches = distanceToBox({ x: column / FINE, y: row / FINE }, box);
      const at = row * columns + column;
      if (inches <= within) values[at] = to(values[at] as number, inches);
    }
  }
}

/** Blended from the four points about it. Off the floor it is nought. */
export function valueAt({ columns, rows, values }: Grid, x: number, y: number): number {
  const column = Math.floor(x * FINE);
  const row = Math.floor(y * FINE);
  if (column < 0 || row < 0 || column >= columns - 1 || row >= rows - 1) return 0;
  const at = row * columns + column;
  const east = x * FINE - column;
  const north = y * FINE - row;
  const below = (values[at] as number) * (1 - east) + (values[at + 1] as number) * east;
  const above =
    (values[at + columns] as number) * (1 - east) + (values[at + columns + 1] as number) * east;
  return below * (1 - north) + above * north;
}

/** The inches from each point to the nearest wall or edge. */
export interface Survey {
  room: Grid;
  /** Counts only the walls that are too high to fire over. */
  sight: Grid;
}

function roomAmong(map: FightMap, walls: readonly Box[]): Grid {
  const grid = gridOver(map, PLENTY);
  const edges = edgesOf(cornersOf(floorOf(map))).map((ends) => boxAlong(...ends));
  for (const wall of [...edges, ...walls]) paint(grid, wall, PLENTY, Math.min);
  return grid;
}

const surveys: Record<string, Survey> = {};

/** As its arena was built: a driver takes no notice of breaches. */
export function surveyOf(map: FightMap): Survey {
  const walls = Object.values(map.walls);
  const high = walls.filter(({ height }) => height > LOW.height);
  return (surveys[map.arena] ??= { room: roomAmong(map, walls), sight: roomAmong(map, high) });
}

/** Whether a line keeps a margin from walls. It steps by the room that each point has. */
export function isClear(grid: Grid, from: Point, to: Point, margin: number): boolean {
  const length = distance(from, to);
  for (let gone = 1 / 2; gone < length - 1 / 2;) {
    const { x, y } = between(from, to, gone / length);
    const room = valueAt(grid, x, y);
    if (room < margin) return false;
    gone += Math.max(1 / 8, room - margin);
  }
  return true;
}

/** The heading that starts the shortest route round the walls, found square inch by square inch. */
export function wayRound(room: Grid, from: Point, to: Point): number {
  const [columns, rows] = [Math.ceil(room.columns / FINE), Math.ceil(room.rows / FINE)];
  const squareOf = ({ x, y }: Point) => Math.round(y) * columns + Math.round(x);
  const pointOf = (square: number) => ({ x: square % columns, y: Math.floor(square / columns) });
  const [start, goal] = [squareOf(from), squareOf(to)];
  const steps = [1, -1, columns, -columns, columns + 1, columns - 1, 1 - columns, -1 - columns];
  // Each square that has been reached holds the next one towards the goal.
  const next = new Int32Array(columns * rows).fill(-1);
  const reached = [goal];
  next[goal] = goal;
  for (const square of reached) {
    for (const step of steps) {
      const beside = square + step;
      if (next[beside] !== -1) continue;
      next[beside] = square;
      if (valueAt(room, beside % columns, Math.floor(beside / columns)) >= LANE)
        reached.push(beside);
    }
    if (next[start] === -1) continue;
    let ahead = start;
    for (let inch = 0; inch < LOOKS; inch++) {
      const further = next[ahead] ?? goal;
      if (inch > 1 && !isClear(room, from, pointOf(further), LANE / 2)) break;
      ahead = further;
    }
    return headingTo(from, pointOf(ahead));
  }
  return headingTo(from, to);
}
