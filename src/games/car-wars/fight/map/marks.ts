import type { Point } from '@/core/geometry/pose';
import { boxAt, type Box } from '@/core/geometry/shapes';
import type { Solid } from '@/core/geometry/sight';
import type { Combat } from '../combat';
import { GROUND, wallIdIn, wallTarget } from '../gunnery/aim';
import { boxOf, isPlaced, mapOf, type Placed } from './board';
import { heightsOf, LOW, torsoOf } from './muzzles';
import type { Wall } from './schema';
import { isRubble, piecesOf, RUBBLE_HEIGHT } from './walls';

/** Something on the map that can be fired at, and that stands in the way of fire. */
export interface Mark extends Solid {
  /** What an `Aim` calls it. */
  target: string;
  /** How far up it is hit. */
  z: number;
  /** Whose edges are its sides. A twist turns it away from `box`. */
  body: Box;
  unit?: Placed;
  wall?: Wall;
}

const SPOT = { length: 1 / 64, width: 1 / 64 };

export function markOf(unit: Placed): Mark {
  const { height, weaponHeight: z } = heightsOf(unit);
  const box = boxOf(unit);
  const body = unit.state.twist === 0 ? box : boxOf(unit, torsoOf(unit));
  return { target: unit.id, box, body, height, z, unit };
}

function wallMarks(id: string, wall: Wall): Mark[] {
  const height = isRubble(wall) ? RUBBLE_HEIGHT : wall.height;
  const [target, z] = [wallTarget(id), Math.min(height, LOW.weaponHeight)];
  return piecesOf(wall).map((box) => ({ target, box, body: box, height, z, wall }));
}

/** What a target is on the map. A breached wall is in pieces, and one that is not there has none. */
export function marksOf(combat: Combat, target: string, spot?: Point): Mark[] {
  const unit = combat.units.find(({ id }) => id === target);
  if (unit) return isPlaced(unit) ? [markOf(unit)] : [];
  if (target === GROUND && spot) {
    const box = boxAt({ x: spot.x, y: spot.y, h: 0 }, SPOT);
    return [{ target, box, body: box, height: 0, z: 0 }];
  }
  const id = wallIdIn(target) ?? '';
  const wall = mapOf(combat).walls[id];
  return wall ? wallMarks(id, wall) : [];
}

/** Everything that stands where a test passes, which is first tried on whole walls. */
export function marksWhere(combat: Combat, isThere: (box: Box) => boolean): Mark[] {
  const marks: Mark[] = [];
  for (const unit of combat.units) {
    if (isPlaced(unit) && isThere(boxOf(unit))) marks.push(markOf(unit));
  }
  const { walls } = mapOf(combat);
  for (const id in walls) {
    const wall = walls[id] as Wall;
    if (isThere(wall)) marks.push(...wallMarks(id, wall).filter(({ box }) => isThere(box)));
  }
  return marks;
}
