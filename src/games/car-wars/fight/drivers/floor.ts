import { between, distance, type Point } from '@/core/geometry/pose';
import { distanceToBox, grown, reachOf, type Box } from '@/core/geometry/shapes';
import { clamp } from '@/core/numbers';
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
const LOOKS = 4;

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

/** Changes each point in a box. */
export function paint(grid: Grid, box: Box, to: (was: number, point: Point) => number): void {
  const { columns, rows, values } = grid;
  const span = (centre: number, reach: number, count: number) =>
    [Math.ceil((centre - reach) * FINE), Math.floor((centre + reach) * FINE)].map((at) =>
      clamp(at, 0, count - 1),
    ) as [number, number];
  const [west, east] = span(box.x, reachOf(box, 90), columns);
  const [south, north] = span(box.y, reachOf(box, 0), rows);
  for (let row = south; row <= north; row++) {
    for (let column = west; column <= east; column++) {
      const [at, point] = [row * columns + column, { x: column / FINE, y: row / FINE }];
      if (distanceToBox(point, box) === 0) values[at] = to(values[at] as number, point);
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
export interface Floor {
  room: Grid;
  /** Counts only the walls that are too high to fire over. */
  sight: Grid;
}

function roomAmong(map: FightMap, walls: readonly Box[]): Grid {
  const { width, depth } = map;
  const grid = gridOver(map);
  const all = { x: width / 2, y: depth / 2, h: 0, length: depth, width };
  paint(grid, all, (_, { x, y }) => Math.min(PLENTY, x, y, width - x, depth - y));
  for (const wall of walls) {
    paint(grid, grown(wall, PLENTY), (was, point) => Math.min(was, distanceToBox(point, wall)));
  }
  return grid;
}

const floors = new Map<string, Floor>();

/** As its arena was built: a driver takes no notice of breaches. */
export function floorOf(map: FightMap): Floor {
  const walls = Object.values(map.walls);
  const high = walls.filter(({ height }) => height > LOW.height);
  const floor = floors.get(map.arena) ?? {
    room: roomAmong(map, walls),
    sight: roomAmong(map, high),
  };
  floors.set(map.arena, floor);
  return floor;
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

/** A point a little way along the shortest route round the walls, found square inch by square inch. */
export function wayRound({ room }: Floor, from: Point, to: Point): Point {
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
    for (let inch = 0; inch < LOOKS; inch++) ahead = next[ahead] ?? goal;
    return pointOf(ahead);
  }
  return to;
}
