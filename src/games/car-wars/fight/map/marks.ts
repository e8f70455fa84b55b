import type { Point } from '@/core/geometry/pose';
import { boxAt, type Box } from '@/core/geometry/shapes';
import type { Solid } from '@/core/geometry/sight';
import type { Combat, Unit } from '../combat';
import { GROUND, wallIdIn, wallTarget } from '../gunnery/aim';
import { pedestrianIn, pedestriansOnMap, type Pedestrian } from '../on-foot/pedestrians';
import { boxOf, entriesWhere, isPlaced, mapOf, type Placed } from './board';
import { bodyPoseOf, heightsOf, LOW, type Muzzle } from './muzzles';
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
  const body = boxOf(unit, bodyPoseOf(unit));
  return { target: unit.id, box: boxOf(unit), body, height, z, unit };
}

/** Someone prone is hit at ground level, and stands in nobody's way. */
function pedestrianMark({ id: target, prone }: Pedestrian, box: Box): Mark {
  const [height, z] = prone ? [0, 0] : [LOW.height, LOW.weaponHeight];
  return { target, box, body: box, height, z };
}

/** The machine, or the pedestrian, that a muzzle is on. */
export function firerMark(unit: Unit, { bearer }: Muzzle): Mark {
  return bearer?.box ? pedestrianMark(bearer, bearer.box) : markOf(unit as Placed);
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
  const pedestrian = pedestrianIn(combat, target);
  if (pedestrian?.box) return [pedestrianMark(pedestrian, pedestrian.box)];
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
  const walls = entriesWhere(mapOf(combat).walls, isThere).flatMap((entry) => wallMarks(...entry));
  const units = combat.units.filter(isPlaced).map(markOf);
  const people = pedestriansOnMap(combat).map((each) => pedestrianMark(each, each.box));
  return [...units, ...people, ...walls].filter(({ box }) => isThere(box));
}
