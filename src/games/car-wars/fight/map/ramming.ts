import { angleBetween, offsetOf, poseAt, tidyPose, type Point } from '@/core/geometry/pose';
import {
  boxAt,
  cornersOf,
  intersection,
  overlap,
  extentOf,
  TOUCH,
  type Box,
} from '@/core/geometry/shapes';
import { moved, sweepOf, touchOf, type Motion, type Touch } from '@/core/geometry/sweep';
import { exact, range, roundUp } from '@/core/numbers';
import type { Arc } from '@/games/car-wars/design/firepower';
import { runInto, type CollisionType } from '../collisions';
import type { Play, Unit } from '../combat';
import { pedestriansOnMap } from '../on-foot/pedestrians';
import { damageModifier } from '../tables';
import { openBreach } from './blasts';
import { boxOf, courseOf, mapOf, sideFacing, type Placed } from './board';
import { firstContact, stayInContact, type Contact } from './contact';
import { meeting, walks, type Trail } from './crossing';
import { sectionsAt } from './muzzles';
import type { Breach, Wall } from './schema';
import { coupledTo } from './towing';
import { BREACH, isRubble, slabAt, wallName } from './walls';

const RUBBLE_DP = 9999;
/** A pushed vehicle turns by these steps, in degrees. */
const CONFORMS_BY = range(1, 60).map((step) => 3 * step);

/** What the mover does with the rest of its move, once it has met something. */
export type Outcome =
  | { then: 'passes' | 'pushes' | 'waits' }
  | { then: 'slides'; normal: number }
  | { then: 'shoulders'; normal: number };

const leads = (course: number, towards: number) => angleBetween(course, towards) <= 45;

/** The type of a collision, and whether the one that is moving now is the one rammed. */
export function collisionOf(
  course: number,
  other: Placed,
  { normal, own }: Touch,
): { type: CollisionType; rammed: boolean } {
  const theirs = courseOf(other);
  const angle = angleBetween(course, theirs);
  const rammed = other.state.speed > 0 && leads(theirs, normal + 180) && !leads(course, normal);
  if (angle >= 45 && angle <= 135) return { type: 'tBone', rammed };
  // Whichever side leads counts as an end, so that a skidding car has a front.
  const edge = own ? course : theirs;
  const end =
    (leads(edge, normal) || leads(edge, normal + 180)) && (rammed || leads(course, normal));
  if (angle < 45) return { type: end ? 'rearEnd' : 'sideswipe', rammed: end && rammed };
  return { type: end ? 'headOn' : 'opposed', rammed: false };
}

/** The section of a long body that a point on its edge belongs to. */
function sectionAt(unit: Placed, point: Point): string | undefined {
  return sectionsAt(unit, boxOf(unit), point)[0];
}

function outweighs(unit: Unit, other: Unit): boolean {
  const modifier = ({ anatomy }: Unit) => damageModifier(anatomy.figures.weight);
  return modifier(unit) > modifier(other);
}

function meetMachine(
  play: Play,
  unit: Placed,
  course: number,
  contact: Contact,
  other: Placed,
): Outcome {
  const touch = touchOf(boxOf(unit), contact.box);
  const { normal, point } = touch;
  const { type, rammed } = collisionOf(course, other, touch);
  const ours = sideFacing(unit.state.pose, normal);
  const theirs = sideFacing(other.state.pose, normal + 180);
  const [rammer, victim] = rammed ? [other, unit] : [unit, other];
  const closing = type !== 'rearEnd' || rammer.state.speed > victim.state.speed;
  if (closing && !unit.state.touching?.includes(other.id)) {
    if (other.anatomy.letsThrough?.(play, other, unit, theirs)) return { then: 'passes' };
    stayInContact(unit, contact);
    const sides: [Arc, Arc] = rammed ? [theirs, ours] : [ours, theirs];
    const sections: [string?, string?] = [sectionAt(rammer, point), sectionAt(victim, point)];
    runInto(play, unit, { type, rammed, sides, sections, other: { machine: other.id } });
  }
  const heavier = outweighs(unit, other);
  if (type === 'sideswipe' || type === 'opposed' || (type === 'rearEnd' && rammed)) {
    return { then: heavier ? 'shoulders' : 'slides', normal };
  }
  const goesOn = type === 'headOn' || (type === 'tBone' && !rammed) || other.state.speed === 0;
  return { then: goesOn || heavier ? 'pushes' : 'waits' };
}

/** The ground that a box covers in sliding some inches along a heading. */
function laneOf(box: Box, heading: number, inches: number): Box {
  const length = 2 * extentOf(box, heading) + inches;
  const width = 2 * extentOf(box, heading + 90);
  return boxAt(poseAt({ ...box, h: heading }, inches / 2, 0), { length, width });
}

/** As wide as the rammer needs to get through. */
function rammedBreach(
  wall: Wall,
  piece: Box,
  box: Box,
  course: number,
  point: Point,
  count: number,
): Breach {
  const [slab, at] = slabAt(wall, piece);
  const lane = laneOf(box, course, box.length + 2 * slab.width);
  const cut = [point, ...intersection(cornersOf(slab), cornersOf(lane))];
  const along = cut.map((corner) => offsetOf(slab, corner)[0]);
  const [from, to] = [Math.min(...along) - 10 * TOUCH, Math.max(...along) + 10 * TOUCH];
  return { slab: at, from: exact(from) + 0, to: exact(to) + 0, count };
}

function meetWall(play: Play, unit: Placed, course: number, contact: Contact, id: string): Outcome {
  const wall = mapOf(play).walls[id] as Wall;
  const box = boxOf(unit);
  const { normal, point } = touchOf(box, contact.box);
  const headOn = angleBetween(course, normal) < 45;
  if (stayInContact(unit, contact) && !headOn) return { then: 'slides', normal };
  const count = roundUp(Math.min(box.width, Math.max(wall.length, wall.width)) / BREACH);
  const broke = runInto(play, unit, {
    type: headOn ? 'headOn' : 'sideswipe',
    sides: [sideFacing(box, normal), 'front'],
    sections: [sectionAt(unit, point)],
    other: {
      dp: isRubble(wall) ? RUBBLE_DP : count * wall.dp,
      name: wallName(wall).toLowerCase(),
      halves: wall.kind === 'barrier',
    },
  });
  if (!broke) return { then: 'slides', normal };
  openBreach(play, id, rammedBreach(wall, contact.box, box, course, point, count));
  return { then: 'pushes' };
}

/** Settles any collision with what it has just touched, going along a course. */
export function meet(play: Play, unit: Placed, course: number, contact: Contact): Outcome {
  return contact.other
    ? meetMachine(play, unit, course, contact, contact.other)
    : meetWall(play, unit, course, contact, contact.wall);
}

/** For each corner outside the lane, the least turn about it that clears. The least come first. */
function turnsClearOf(box: Box, lane: Box): Motion[] {
  const turns = cornersOf(box).flatMap((about) => {
    const [, right] = offsetOf(lane, about);
    if (Math.abs(right) < lane.width / 2 - TOUCH) return [];
    const turn = (by: number) => ({ about, degrees: Math.sign(right) * by });
    const least = CONFORMS_BY.find((by) => !overlap(boxAt(moved(box, turn(by)), box), lane));
    return least ? { turn: turn(least), cost: least - Math.abs(right) / 100 } : [];
  });
  return turns.sort((a, b) => a.cost - b.cost).map(({ turn }) => turn);
}

/**
 * Turns a pushed machine out of the pusher's way, and returns whether there was room. One that is
 * wholly in its path is pushed ahead instead.
 */
export function conform(
  play: Play,
  pusher: Placed,
  heading: number,
  inches: number,
  other: Placed,
): boolean {
  if (coupledTo(play, other)) return false;
  const box = boxOf(other);
  const turns = turnsClearOf(box, laneOf(boxOf(pusher), heading, inches));
  const rest = play.units.filter(({ id }) => id !== pusher.id);
  const motion = (turns.length > 0 ? turns : [{ heading, inches }]).find(
    (each) => !firstContact(play, other, sweepOf(box, each), rest),
  );
  if (!motion) return false;
  other.state.pose = tidyPose(moved(box, motion));
  play.say(() => `${other.label} is pushed aside.`);
  return true;
}

/** Runs over the pedestrians on a trail, but for any it began over. They pass between a walker's legs. */
export function runDown(play: Play, unit: Placed, { from, body }: Trail): void {
  for (const { id, box } of walks(unit) ? [] : pedestriansOnMap(play)) {
    if (overlap(boxOf(unit, from), box) || meeting(body, box) === undefined) continue;
    const sides: [Arc, Arc] = [sideFacing(unit.state.pose, courseOf(unit)), 'front'];
    runInto(play, unit, { type: 'headOn', other: 'pedestrian', pedestrian: id, sides });
  }
}
