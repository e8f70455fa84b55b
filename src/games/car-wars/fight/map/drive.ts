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

/** The machine that is moving or, second, one that it tows. */
interface Mover {
  unit: Placed;
  trail: Trail;
  /** Where the middle of its back edge was as this inch began. */
  tail: Point;
}

/** One machine's move, as it goes. */
interface Run {
  play: Play;
  unit: Placed;
  movers: Mover[];
  /** The machines that it can still hit. */
  others: Unit[];
  /** It was lying down when it set off. */
  fallen: boolean;
}

function meetCounters({ play, movers }: Run): void {
  for (const mover of movers) {
    crossCounters(play, mover.unit, mover.trail);
    runDown(play, mover.unit, mover.trail);
    mover.trail = newTrail(mover.unit);
  }
}

function halt({ play, unit }: Run, why: string): false {
  if (unit.state.speed > 0) play.verdict(() => `${unit.label} ${why}.`);
  unit.state.speed = 0;
  return false;
}

/** A vault clears other machines, unless it would come down on one. */
function contactOf(run: Run, unit: Placed, sweep: Sweep, { flies }: Stride): Contact | undefined {
  const { play, others } = run;
  if (!flies) return firstContact(play, unit, sweep, others);
  const wall = firstContact(play, unit, sweep, []);
  const landing = sweep.at(wall?.share ?? 1);
  const taken = others.filter(isPlaced).some((it) => it !== unit && overlap(landing, boxOf(it)));
  return taken || run.movers.length > 1 ? firstContact(play, unit, sweep, others) : wall;
}

/** Takes the whole rig as far as it can go. Returns what it touches, and which half does. */
function sweepRig(run: Run, motion: Motion, stride: Stride): [Contact, Placed] | undefined {
  const lead = sweepOf(boxOf(run.unit), motion);
  let first: [Contact, Placed] | undefined;
  const sweeps = run.movers.map(({ unit, tail }) => {
    const sweep = unit === run.unit ? lead : followingSweep(run.unit, lead, unit, tail);
    const contact = contactOf(run, unit, sweep, stride);
    if (contact && contact.share < (first?.[0].share ?? 2)) first = [contact, unit];
    return sweep;
  });
  const share = first?.[0].share ?? 1;
  for (const [at, { unit, trail }] of run.movers.entries()) {
    const sweep = sweeps[at] as Sweep;
    addToTrail(trail, unit, sweep, share, stride);
    unit.state.pose = tidyPose(sweep.at(share));
  }
  return first;
}

function isDown({ unit: { state }, fallen }: Run): boolean {
  return state.speed === 0 || (state.fallen !== undefined && !fallen);
}

/** Returns whether the move goes on. A turn that meets something goes no further round. */
function makeStroke(run: Run, stroke: Stroke, stride: Stride): boolean {
  const { play, unit } = run;
  let motion = motionOf(unit.state.pose, unit.state.reverse, stroke);
  for (let contacts = 0; contacts < MOST_CONTACTS; contacts++) {
    const [contact, touching] = sweepRig(run, motion, stride) ?? [];
    if (!contact || !touching) return true;
    meetCounters(run);
    if (isDown(run)) return false;
    const course = 'fixed' in stroke ? stroke.heading : headingOf(touching);
    const stuck = touching !== unit && touching.state.touching !== undefined;
    const { then, normal } = meet(play, touching, course, contact);
    const { met } = contact;
    motion = shareOf(motion, 1 - contact.share);
    if (isDown(run)) return false;
    if (then === 'passes') run.others = run.others.filter((each) => each !== met);
    else if (touching !== unit) return stuck && halt(run, 'is held fast by what it tows');
    else if (!('inches' in motion)) return true;
    else if (then === 'waits') return false;
    else if (then === 'slides') motion = alongEdge(motion, normal);
    else if (typeof met === 'string' || conform(play, unit, met, motion)) continue;
    else if (then === 'shoulders') motion = alongEdge(motion, normal);
    else return halt(run, 'cannot push through, and stops');
  }
  return halt(run, 'is wedged, and stops');
}

function hitchAngle({ movers: [lead, towed] }: Run): number {
  return lead && towed ? angleBetween(lead.unit.state.pose.h, towed.unit.state.pose.h) : 0;
}

function makeStride(run: Run, stride: Stride): boolean {
  const before = hitchAngle(run);
  for (const mover of run.movers) mover.tail = tailOf(mover.unit, mover.unit.state.pose);
  const goesOn = stride.strokes.every((stroke) => makeStroke(run, stroke, stride));
  for (const { trail, unit } of run.movers) setDown(trail, unit);
  return hitchAngle(run) > Math.max(JACKKNIFE, before)
    ? halt(run, 'jackknifes, and stops')
    : goesOn;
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

function leaveIfOff({ play, movers }: Run): void {
  if (movers.some(({ unit }) => isOnFloor(mapOf(play), boxOf(unit)))) return;
  for (const { unit } of movers) {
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
  const movers = (towed && isPlaced(towed) ? [unit, towed] : [unit]).map((each): Mover => {
    each.state.thisPhase.moved = true;
    return { unit: each, trail: newTrail(each), tail: each.state.pose };
  });
  const run = { play, unit, movers, others: play.units, fallen: state.fallen !== undefined };
  strides.every((stride) => makeStride(run, stride));
  meetCounters(run);
  for (const mover of movers) leaveCounters(play, mover.unit);
  goOnStopping(play, unit, inches, steering);
  // A skid that is over leaves no old direction for the next.
  if (!steering && !state.crash && !state.forced && !state.fallen) delete state.slide;
  shareSpeed(play, unit);
  leaveIfOff(run);
}
