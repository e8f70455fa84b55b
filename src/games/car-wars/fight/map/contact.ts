import { angleBetween, tidyPose, type Point } from '@/core/geometry/pose';
import {
  cornersOf,
  gapBetween,
  intersection,
  isNear,
  overlap,
  TOUCH,
  type Box,
} from '@/core/geometry/shapes';
import {
  firstTouch,
  laneOf,
  moved,
  sweepOf,
  touchOf,
  turnsClearOf,
  type Motion,
  type Slide,
  type Sweep,
  type Touch,
} from '@/core/geometry/sweep';
import { roundUp } from '@/core/numbers';
import type { Arc } from '@/games/car-wars/design/firepower';
import { runInto, type CollisionType } from '../collisions';
import type { Combat, Play, Unit } from '../combat';
import { wallTarget } from '../gunnery/aim';
import { pedestriansOnMap } from '../on-foot/pedestrians';
import { damageModifier } from '../tables';
import { openBreach } from './blasts';
import { boxOf, courseOf, entriesWhere, isPlaced, mapOf, sideFacing, type Placed } from './board';
import { meeting, walks, type Trail } from './crossing';
import { marksWhere } from './marks';
import { sectionsAt } from './muzzles';
import type { Wall } from './schema';
import { coupledTo } from './towing';
import { BREACH, gapIn, isRubble, piecesOf, slabAt, wallName } from './walls';

/** Counters that overlap by more than this are one beneath the other, and are free to part. */
const BENEATH = 100 * TOUCH;
/** Things that end a phase nearer than this have stayed in contact. */
const IN_CONTACT = 1 / 16;
const RUBBLE_DP = 9999;

/** What a sweep runs into, and at what share of its way. */
export interface Contact {
  share: number;
  box: Box;
  /** A machine, or the id of a wall. */
  met: Placed | string;
}

function passesThrough(unit: Unit, start: Box, other: Placed, box: Box): boolean {
  return (
    other.id === unit.id ||
    other.state.towedBy === unit.id ||
    unit.state.towedBy === other.id ||
    unit.anatomy.straddles?.(unit, other) === true ||
    gapBetween(start, box) < -BENEATH
  );
}

/** The first wall or machine in the way. `others` are the machines that may be. */
export function firstContact(
  combat: Combat,
  unit: Unit,
  sweep: Sweep,
  others: readonly Unit[] = combat.units,
): Contact | undefined {
  const { start, travel } = sweep;
  let first: Contact | undefined;
  /** Of two met together, the earlier in the list stands, however the floats fall. */
  function consider(box: Box, met: Contact['met']): void {
    const share = firstTouch(sweep, box) ?? Infinity;
    if (share < (first?.share ?? 2) - TOUCH / 10) first = { share, box, met };
  }
  for (const other of others.filter(isPlaced)) {
    const box = boxOf(other);
    if (isNear(start, box, travel) && !passesThrough(unit, start, other, box)) consider(box, other);
  }
  const isClose = (box: Box) => isNear(start, box, travel) && gapBetween(start, box) <= travel;
  for (const [id, wall] of entriesWhere(mapOf(combat).walls, isClose)) {
    for (const box of piecesOf(wall)) consider(box, id);
  }
  return first;
}

/** Moves it as far as there is room, with no collision. */
export function shift(combat: Combat, unit: Placed, motion: Motion): void {
  const sweep = sweepOf(boxOf(unit), motion);
  unit.state.pose = tidyPose(sweep.at(firstContact(combat, unit, sweep)?.share ?? 1));
}

/** As a phase ends, it forgets whatever it has parted from. */
export function partCompany(combat: Combat, unit: Placed): void {
  const { state } = unit;
  if (!state.touching) return;
  const box = boxOf(unit);
  const touches = (other: Box) => gapBetween(box, other) < IN_CONTACT;
  const still = marksWhere(combat, touches).map(({ target }) => target);
  state.touching = state.touching.filter((key) => still.includes(key));
  if (state.touching.length === 0) delete state.touching;
}

/** What the mover does with the rest of its move. It may slide along the edge with this `normal`. */
type Sequel = { then: 'passes' | 'waits' | 'pushes' | 'slides' | 'shoulders'; normal: number };

const leads = (course: number, towards: number) => angleBetween(course, towards) <= 45;

/** The type of a collision, and whether the one that is moving now is the one rammed. */
function collisionOf(course: number, other: Placed, touch: Touch): [CollisionType, boolean] {
  const { normal, own } = touch;
  const theirs = courseOf(other);
  const angle = angleBetween(course, theirs);
  const rammed = other.state.speed > 0 && leads(theirs, normal + 180) && !leads(course, normal);
  if (angle >= 45 && angle <= 135) return ['tBone', rammed];
  // Whichever side leads counts as an end, so that a skidding car has a front.
  const edge = own ? course : theirs;
  const end =
    (leads(edge, normal) || leads(edge, normal + 180)) && (rammed || leads(course, normal));
  if (angle < 45) return [end ? 'rearEnd' : 'sideswipe', end && rammed];
  return [end ? 'headOn' : 'opposed', false];
}

/** The section of a long body that a point on its edge belongs to. */
function sectionAt(unit: Placed, point: Point): string | undefined {
  return sectionsAt(unit, boxOf(unit), point)[0];
}

const heftOf = ({ anatomy }: Unit) => damageModifier(anatomy.figures.weight);

function meetMachine(play: Play, unit: Placed, course: number, other: Placed): Sequel {
  const touch = touchOf(boxOf(unit), boxOf(other));
  const { normal, point } = touch;
  const [type, rammed] = collisionOf(course, other, touch);
  const ours = sideFacing(unit.state.pose, normal);
  const theirs = sideFacing(other.state.pose, normal + 180);
  const [rammer, victim] = rammed ? [other, unit] : [unit, other];
  const closing = type !== 'rearEnd' || rammer.state.speed > victim.state.speed;
  if (closing && !unit.state.touching?.includes(other.id)) {
    if (other.anatomy.letsThrough?.(play, other, unit, theirs)) return { then: 'passes', normal };
    (unit.state.touching ??= []).push(other.id);
    (other.state.touching ??= []).push(unit.id);
    const sides: [Arc, Arc] = rammed ? [theirs, ours] : [ours, theirs];
    const sections: [string?, string?] = [sectionAt(rammer, point), sectionAt(victim, point)];
    runInto(play, unit, { type, rammed, sides, sections, other: { machine: other.id } });
  }
  const heavier = heftOf(unit) > heftOf(other);
  if (type === 'sideswipe' || type === 'opposed' || (type === 'rearEnd' && rammed)) {
    return { then: heavier ? 'shoulders' : 'slides', normal };
  }
  const goesOn = type === 'headOn' || (type === 'tBone' && !rammed) || other.state.speed === 0;
  return { then: goesOn || heavier ? 'pushes' : 'waits', normal };
}

function meetWall(play: Play, unit: Placed, course: number, id: string, piece: Box): Sequel {
  const wall = mapOf(play).walls[id] as Wall;
  const box = boxOf(unit);
  const { normal, point } = touchOf(box, piece);
  const headOn = angleBetween(course, normal) < 45;
  if (!unit.state.touching?.includes(wallTarget(id)))
    (unit.state.touching ??= []).push(wallTarget(id));
  else if (!headOn) return { then: 'slides', normal };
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
  // The breach is as wide as the rammer needs to get through.
  const [slab, at] = slabAt(wall, piece);
  const lane = laneOf(box, { heading: course, inches: box.length + 2 * slab.width });
  const cut = [point, ...intersection(cornersOf(slab), cornersOf(lane))];
  openBreach(play, id, { slab: at, ...gapIn(slab, cut, 10 * TOUCH), count });
  return { then: 'pushes', normal };
}

/** Settles any collision with what it has just touched, going along a course. */
export function meet(play: Play, unit: Placed, course: number, { met, box }: Contact): Sequel {
  if (typeof met === 'string') return meetWall(play, unit, course, met, box);
  return meetMachine(play, unit, course, met);
}

/**
 * Turns a pushed machine out of the pusher's way, and returns whether there was room. One that is
 * wholly in its path is pushed ahead instead.
 */
export function conform(play: Play, pusher: Placed, other: Placed, push: Slide): boolean {
  if (coupledTo(play, other)) return false;
  const box = boxOf(other);
  const turns = turnsClearOf(box, laneOf(boxOf(pusher), push));
  const rest = play.units.filter(({ id }) => id !== pusher.id);
  const motion = (turns.length > 0 ? turns : [push]).find(
    (each) => !firstContact(play, other, sweepOf(box, each), rest),
  );
  if (!motion) return false;
  other.state.pose = tidyPose(moved(box, motion));
  play.say(() => `${other.label} is pushed aside.`);
  return true;
}

/** Runs over the pedestrians on a trail, but for any it began over. One that walks steps over them. */
export function runDown(play: Play, { unit, from, body }: Trail): void {
  for (const { id, box } of walks(unit) ? [] : pedestriansOnMap(play)) {
    if (overlap(boxOf(unit, from), box) || meeting(body, box) === undefined) continue;
    const sides: [Arc, Arc] = [sideFacing(unit.state.pose, courseOf(unit)), 'front'];
    runInto(play, unit, { type: 'headOn', other: 'pedestrian', pedestrian: id, sides });
  }
}
