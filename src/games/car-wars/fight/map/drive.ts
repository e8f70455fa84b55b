import { bestBy } from '@/core/best';
import { angleBetween, tidyPose, type Point } from '@/core/geometry/pose';
import { overlap } from '@/core/geometry/shapes';
import { alongEdge, shareOf, sweepOf, type Motion, type Sweep } from '@/core/geometry/sweep';
import type { Play, Unit } from '../combat';
import { slow } from '../movement/handling';
import { stopsShort, T_STOP_SHEDS, type Steering } from '../tables';
import { boxOf, headingOf, isOnFloor, isPlaced, lift, mapOf, type Placed } from './board';
import { conform, firstContact, meet, runDown, type Contact } from './contact';
import {
  addToTrail,
  crossCounters,
  leaveCounters,
  newTrail,
  setDown,
  type Trail,
} from './crossing';
import { motionOf, skidOwed, stridesOf, wayOf, type Stride, type Stroke } from './path';
import { slideFrom } from './slides';
import { followingSweep, shareSpeed, tailOf, towedBy } from './towing';

/** How many things one stroke may push aside or slide along. More than that have it wedged. */
const MOST_CONTACTS = 6;
const JACKKNIFE = 90;

/** One machine's move, as it goes. */
interface Trip {
  play: Play;
  unit: Placed;
  /** Its own and, second, that of any that it tows. */
  trails: Trail[];
  /** Where the middle of the back edge of each was as this inch began. */
  tails: Point[];
  /** The machines that it can still hit. */
  others: Unit[];
  /** It was lying down when it set off. */
  fallen: boolean;
}

function meetCounters({ play, trails }: Trip): void {
  for (const [at, trail] of trails.entries()) {
    crossCounters(play, trail);
    runDown(play, trail);
    trails[at] = newTrail(trail.unit);
  }
}

function halt({ play, unit }: Trip, why: string): false {
  if (unit.state.speed > 0) play.verdict(() => `${unit.label} ${why}.`);
  unit.state.speed = 0;
  return false;
}

/** A vault clears other machines, unless it would come down on one. */
function contactOf(trip: Trip, unit: Placed, sweep: Sweep, { flies }: Stride): Contact | undefined {
  const { play, others } = trip;
  if (!flies) return firstContact(play, unit, sweep, others);
  const wall = firstContact(play, unit, sweep, []);
  const landing = sweep.at(wall?.share ?? 1);
  const taken = others.filter(isPlaced).some((it) => it !== unit && overlap(landing, boxOf(it)));
  return taken || trip.trails.length > 1 ? firstContact(play, unit, sweep, others) : wall;
}

/** Takes the whole rig as far as it can go. Returns what it touches, and the half that does. */
function sweepRig(trip: Trip, motion: Motion, stride: Stride) {
  const lead = sweepOf(boxOf(trip.unit), motion);
  const halves = trip.trails.map((trail, at) => {
    const { unit } = trail;
    const sweep = at === 0 ? lead : followingSweep(trip.unit, lead, unit, trip.tails[at] as Point);
    return { trail, sweep, contact: contactOf(trip, unit, sweep, stride) };
  });
  const first = bestBy(halves, ({ contact }) => -(contact?.share ?? Infinity));
  const share = first?.contact?.share ?? 1;
  for (const { trail, sweep } of halves) {
    addToTrail(trail, sweep, share, stride);
    trail.unit.state.pose = tidyPose(sweep.at(share));
  }
  return first?.contact && { contact: first.contact, touching: first.trail.unit };
}

function isDown({ unit: { state }, fallen }: Trip): boolean {
  return state.speed === 0 || (state.fallen !== undefined && !fallen);
}

/** Returns whether the move goes on. A turn that meets something goes no further round. */
function makeStroke(trip: Trip, stroke: Stroke, stride: Stride): boolean {
  const { play, unit } = trip;
  let motion = motionOf(unit.state.pose, unit.state.reverse, stroke);
  for (let contacts = 0; contacts < MOST_CONTACTS; contacts++) {
    const stopped = sweepRig(trip, motion, stride);
    if (!stopped) return true;
    const { contact, touching } = stopped;
    meetCounters(trip);
    if (isDown(trip)) return false;
    const course = 'fixed' in stroke ? stroke.heading : headingOf(touching);
    const stuck = touching !== unit && touching.state.touching !== undefined;
    const { then, normal } = meet(play, touching, course, contact);
    const { met } = contact;
    motion = shareOf(motion, 1 - contact.share);
    if (isDown(trip)) return false;
    if (then === 'passes') trip.others = trip.others.filter((each) => each !== met);
    else if (touching !== unit) return stuck && halt(trip, 'is held fast by what it tows');
    else if (!('inches' in motion)) return true;
    else if (then === 'waits') return false;
    else if (then === 'slides') motion = alongEdge(motion, normal);
    else if (typeof met === 'string' || conform(play, unit, met, motion)) continue;
    else if (then === 'shoulders') motion = alongEdge(motion, normal);
    else return halt(trip, 'cannot push through, and stops');
  }
  return halt(trip, 'is wedged, and stops');
}

function hitchAngle({ trails: [lead, towed] }: Trip): number {
  return lead && towed ? angleBetween(lead.unit.state.pose.h, towed.unit.state.pose.h) : 0;
}

function makeStride(trip: Trip, stride: Stride): boolean {
  const before = hitchAngle(trip);
  trip.tails = trip.trails.map(({ unit }) => tailOf(unit, unit.state.pose));
  const goesOn = stride.strokes.every((stroke) => makeStroke(trip, stroke, stride));
  trip.trails.forEach(setDown);
  if (hitchAngle(trip) > Math.max(JACKKNIFE, before)) return halt(trip, 'jackknifes, and stops');
  return goesOn;
}

/** A bootlegger stops on its second move, and a T-stop when it has shed all its speed. */
function goOnStopping(play: Play, unit: Placed, inches: number, steering?: Steering): void {
  const { state } = unit;
  const begun = steering && stopsShort(steering) ? steering.type : undefined;
  const stop = begun ?? (skidOwed(unit).crash > 0 ? undefined : state.thisPhase.forced?.stop);
  if ((stop !== 't-stop' && stop !== 'bootlegger') || state.crash || state.speed === 0) return;
  if (stop === 't-stop') slow(unit, T_STOP_SHEDS * (begun ? 1 : Math.ceil(inches)));
  else if (!begun) slow(unit, state.speed);
  if (state.speed > 0) state.forced = { ...state.forced, stop };
  else play.verdict(() => `${unit.label} stops.`);
}

function leaveIfOff(play: Play, rig: Placed[]): void {
  if (rig.some((unit) => isOnFloor(mapOf(play), boxOf(unit)))) return;
  for (const unit of rig) {
    lift(unit);
    Object.assign(unit.state, { departed: true, speed: 0, waiting: [], automatic: [] });
    play.verdict(() => `${unit.label} leaves the arena.`);
  }
}

/** Moves a machine's counter its inches for the phase, with all that it meets on the way. */
export function drive(play: Play, unit: Placed, inches: number, steering?: Steering): void {
  const { state } = unit;
  const strides = stridesOf(unit, inches, steering);
  if (steering) slideFrom(unit, wayOf(steering.towards));
  const towed = towedBy(play, unit);
  const rig = towed && isPlaced(towed) ? [unit, towed] : [unit];
  for (const each of rig) each.state.thisPhase.moved = true;
  const fallen = state.fallen !== undefined;
  const trip = { play, unit, trails: rig.map(newTrail), tails: [], others: play.units, fallen };
  strides.every((stride) => makeStride(trip, stride));
  meetCounters(trip);
  for (const each of rig) leaveCounters(play, each);
  goOnStopping(play, unit, inches, steering);
  // A skid that is over leaves no old direction for the next.
  if (!steering && !state.crash && !state.forced && !state.fallen) delete state.slide;
  shareSpeed(play, unit);
  leaveIfOff(play, rig);
}
