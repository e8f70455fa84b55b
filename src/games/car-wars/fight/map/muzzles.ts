import { cached } from '@/core/cached';
import { offsetOf, pointAt, poseAt, type Point, type Pose } from '@/core/geometry/pose';
import { TOUCH, type Box } from '@/core/geometry/shapes';
import type { Eye, Wedge } from '@/core/geometry/sight';
import { clamp } from '@/core/numbers';
import {
  ALL_ROUND,
  arcOn,
  fireArc,
  type Arc,
  type FireArc,
} from '@/games/car-wars/design/firepower';
import { mountOf, positionOf } from '@/games/car-wars/design/room';
import { facesAt, type Facing, type Half } from '@/games/car-wars/design/terms';
import type { HullParts } from '../anatomy/parts';
import type { Battery } from '../anatomy/weapons';
import { bodyAngleOf, type Anatomy, type CounterSize, type Unit } from '../combat';
import { sectionId } from '../damage/damage';
import { bearerOf, type Pedestrian } from '../on-foot/pedestrians';
import { isPlaced, type Placed } from './board';

/** Where a group of weapons sits on its counter. */
interface Mounting {
  forward: number;
  right: number;
  /** It fires from the counter's full height. */
  onTop: boolean;
  /** None for one that points straight up or down. */
  arc?: FireArc;
  /** The way that it points, if it cannot turn. */
  fixed?: Facing;
  aimsUp: boolean;
}

/** The stretch of a counter that a section of its body takes, in inches forward of the centre. */
interface Stretch {
  id: string;
  front: number;
  back: number;
}

/** A hull that rides alongside is no section of the body. */
function isSection({ targetParts }: Anatomy, id: string): boolean {
  return targetParts.some((part) => part.id === id && part.wallName !== undefined);
}

function stretchOf(anatomy: Anatomy, hull: HullParts, half?: Half): Stretch {
  const { hulls, size } = anatomy;
  const inLine = hulls.filter((each) => isSection(anatomy, sectionId(each)));
  const length = size.length / inLine.length;
  const front = size.length / 2 - length * Math.max(0, inLine.indexOf(hull));
  return {
    id: sectionId(hull, half),
    front: half === 'back' ? front - length / 2 : front,
    back: half === 'front' ? front - length / 2 : front - length,
  };
}

/** From front to back. A body of one section has none. */
export const stretchesOf = cached((anatomy: Anatomy): readonly Stretch[] => {
  const all = anatomy.hulls
    .flatMap((hull) => hull.sections.map(({ half }) => stretchOf(anatomy, hull, half)))
    .filter(({ id }) => isSection(anatomy, id));
  return all.length > 1 ? all : [];
});

/** The ids of the sections at a point on a machine's edge: two, where it is on their join. */
export function sectionsAt({ anatomy }: Unit, body: Box, point: Point): string[] {
  const forward = clamp(offsetOf(body, point)[0], -body.length / 2, body.length / 2);
  return stretchesOf(anatomy)
    .filter(({ front, back }) => forward <= front + TOUCH && forward >= back - TOUCH)
    .map(({ id }) => id);
}

const IN_HAND: Mounting = { forward: 0, right: 0, onTop: false, arc: ALL_ROUND, aimsUp: true };

/** A driver fires from the left window and anyone else from the right. A cyclist has no windows. */
function handMounting({ size, slight }: Anatomy, { firers }: Battery): Mounting {
  const side = firers[0]?.person.member.role === 'driver' ? 'left' : 'right';
  const right = (side === 'left' ? -size.width : size.width) / 2;
  return slight ? IN_HAND : { ...IN_HAND, right, arc: arcOn(size, side) };
}

export const mountingOf = cached((battery: Battery, anatomy: Anatomy): Mounting => {
  const { weapon, turns } = battery;
  const at = anatomy.figures.hulls.findIndex(({ hull }) => weapon && hull.weapons.includes(weapon));
  const [figures, parts] = [anatomy.figures.hulls[at], anatomy.hulls[at]];
  if (!weapon || !figures || !parts) return handMounting(anatomy, battery);
  const { hull, body } = figures;
  const mount = mountOf(hull, weapon);
  const [{ facing, half }, flank = { facing }] = facesAt(positionOf(hull, weapon));
  const { front, back } = stretchOf(anatomy, parts, half);
  const way = flank.facing === 'left' ? -1 : Number(flank.facing === 'right');
  const pod = mount && !turns;
  return {
    forward: facing === 'front' ? front : facing === 'back' ? back : (front + back) / 2,
    right: (way * anatomy.size.width) / 2,
    onTop: facing === 'top',
    arc: fireArc(hull, body, weapon),
    fixed: turns ? undefined : pod ? mount.facing : facing,
    aimsUp: facing === 'top' ? !pod : (mount?.options.includes('universal') ?? false),
  };
});

/** For sight, a car, a person and a cloud are all this tall, and fire or are hit at half of it. */
export const LOW: Pick<CounterSize, 'height' | 'weaponHeight'> = {
  height: 1 / 2,
  weaponHeight: 1 / 4,
};

export function heightsOf({ anatomy, state }: Unit): typeof LOW {
  return state.fallen ? LOW : anatomy.size;
}

/** The pose of its body, which a twist turns about the counter's centre. */
export function bodyPoseOf(unit: Placed): Pose {
  const [{ pose }, angle] = [unit.state, bodyAngleOf(unit)];
  return angle === 0 ? pose : poseAt(pose, 0, 0, angle);
}

/** A group of weapons as it stands on the map. */
export interface Muzzle extends Eye {
  mounting: Mounting;
  arcs: readonly Arc[];
  /** From the counter's centre. */
  wedge?: Wedge;
  /** Whoever carries it on foot. */
  bearer?: Pedestrian;
}

/** None for a weapon that is not on the map. */
export function muzzleOf(unit: Unit, battery: Battery): Muzzle | undefined {
  const { arcs } = battery;
  const bearer = bearerOf(unit, battery);
  if (bearer?.box) {
    const { x, y } = bearer.box;
    const wedge = { x, y, h: 0, width: ALL_ROUND.width };
    return { x, y, z: LOW.weaponHeight, mounting: IN_HAND, arcs, wedge, bearer };
  }
  if (bearer || !isPlaced(unit)) return undefined;
  const mounting = mountingOf(battery, unit.anatomy);
  const { forward, right, onTop, arc } = mounting;
  const body = bodyPoseOf(unit);
  const { x, y } = pointAt(body, forward, right);
  const { height, weaponHeight } = heightsOf(unit);
  const wedge = arc && { x: body.x, y: body.y, h: body.h + arc.centre, width: arc.width };
  return { x, y, z: onTop ? height : weaponHeight, mounting, arcs, wedge };
}

/** The arc of each group of weapons that is aimed, with its reach if that has a limit. */
export function arcsOnMap(unit: Unit): (Wedge & { reach?: number })[] {
  return [...new Set(unit.anatomy.guns.map(({ battery }) => battery))].flatMap((battery) => {
    const wedge = battery.toHit && muzzleOf(unit, battery)?.wedge;
    return wedge ? { ...wedge, reach: battery.round.maxRange } : [];
  });
}
