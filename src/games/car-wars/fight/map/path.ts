import {
  angleBetween,
  pointAt,
  RADIANS,
  turnBetween,
  type Offset,
  type Pose,
} from '@/core/geometry/pose';
import type { Size } from '@/core/geometry/shapes';
import { moved, type Motion } from '@/core/geometry/sweep';
import { range } from '@/core/numbers';
import { stopsShort, T_STOP_SHEDS, type Steering } from '../tables';
import { headingOf, type Placed } from './board';

/**
 * A slide or a turn, as the machine sees it with its leading end forward, so that it still holds
 * when something has knocked the machine off its line. A `fixed` heading is the map's.
 */
export type Stroke =
  { inches: number; heading: number; fixed?: boolean } | { degrees: number; about: Offset };

/** An inch of a move, or what is left over. */
export interface Stride {
  strokes: Stroke[];
  /** Its feet drag, and step over nothing. */
  skids?: boolean;
  /** It passes over all but walls. */
  flies?: boolean;
}

const CENTRE: Offset = [0, 0];

function slide(forward: number, right: number = 0): Stroke {
  return { inches: Math.hypot(forward, right), heading: Math.atan2(right, forward) / RADIANS };
}

/** 1 for right and −1 for left. */
export function wayOf(side: 'left' | 'right' | undefined): 1 | -1 {
  return side === 'left' ? -1 : 1;
}

/** The whole inches, and then any half or quarter. */
function inchesOf(distance: number): number[] {
  return range(0, Math.ceil(distance) - 1).map((gone) => Math.min(1, distance - gone));
}

function strokesOf({ length, width }: Size, steering: Steering): Stroke[] {
  const { type, degrees = 0, inches = 0, towards, corner = towards } = steering;
  const way = wayOf(towards);
  // The turning key lies where the inside front corner was an inch ago.
  const bend: Stroke = { degrees: way * degrees, about: [length / 2 - 1, (way * width) / 2] };
  const sideOn: Stroke = { degrees: way * 90, about: CENTRE };
  switch (type) {
    case 'bend':
      return [slide(1), bend];
    case 'swerve':
      return [slide(1, -way / 4), bend];
    case 'drift':
      return [slide(1, way * inches)];
    case 'bootlegger':
      return [slide(3 / 2, -way / 4), sideOn];
    case 't-stop':
      return [slide(1), sideOn];
    case 'pivot':
      return [slide(1 / 4), { ...bend, about: [-length / 2, (wayOf(corner) * width) / 2] }];
  }
}

/** A move of some inches under control: straight but for any manoeuvre. It needs no fight. */
export function steered(size: Size, distance: number, steering?: Steering): Stride[] {
  const strides = inchesOf(distance).map((inches): Stride => ({ strokes: [slide(inches)] }));
  if (!steering) return strides;
  const { after = 0 } = steering;
  strides[after] = { strokes: strokesOf(size, steering) };
  return stopsShort(steering) ? strides.slice(0, after + 1) : strides;
}

/** The inches that this phase's move must skid, by choice or not. */
export function skidOwed({ anatomy, state }: Placed): { chosen: number; crash: number } {
  const { thisPhase } = state;
  const row = anatomy.crashTable[thisPhase.crash ?? -1];
  return { chosen: thisPhase.forced?.skid ?? 0, crash: row && !row.lasts ? row.inches : 0 };
}

/** The move of one that nobody steers: vaulting, spinning, rolling, scraping or stopping short. */
function helpless(unit: Placed, distance: number, course: number): Stride[] | undefined {
  const { anatomy, state } = unit;
  const { vault, stop } = state.thisPhase.forced ?? {};
  const lasts = anatomy.crashTable[state.crash?.row ?? -1]?.lasts;
  const way = state.slide?.way ?? 1;
  const along = (inches: number, turn: number = 0, off: number = 0): Stride => ({
    strokes: [
      { inches, heading: course + off, fixed: true },
      ...(inches >= 1 && turn !== 0 ? [{ degrees: turn, about: CENTRE }] : []),
    ],
    skids: true,
  });
  const parts = inchesOf(distance);
  if (vault) return [{ ...along(vault), flies: true }];
  if (lasts === 'spin') return parts.map((inches) => along(inches, way * 90));
  if (lasts === 'roll') {
    // One that a spin has left side-on the other way stays so.
    const back = angleBetween(headingOf(unit), course + way * 90) > 135;
    const sideOn = turnBetween(headingOf(unit), course + (back ? -way : way) * 90);
    return parts.map((inches, at) => along(inches, at === 0 ? sideOn : 0));
  }
  if (state.fallen) return parts.map((inches) => along(inches));
  if (!stop || skidOwed(unit).crash > 0) return undefined;
  if (stop === 't-stop') {
    return parts.slice(0, Math.ceil(state.speed / T_STOP_SHEDS)).map((inches) => along(inches));
  }
  const [forward, right] = [3 / 2, (3 * way) / 4];
  return [along(Math.hypot(forward, right), way * 90, Math.atan2(right, forward) / RADIANS)];
}

/** This phase's move, with whatever a crash or a controlled skid makes of it. */
export function stridesOf(unit: Placed, distance: number, steering?: Steering): Stride[] {
  const { anatomy, state } = unit;
  const { size } = anatomy;
  const course = state.slide?.course ?? headingOf(unit);
  const fishtail = state.thisPhase.forced?.fishtail;
  const unsteered = helpless(unit, distance, course);
  const strides = unsteered ?? steered(size, distance, steering);
  const { chosen, crash } = skidOwed(unit);
  const first = Math.min(1, distance);
  const inches = unsteered ? 0 : Math.min(first, Math.max(chosen, crash));
  if (inches > 0) {
    const skid: Stride = { strokes: [{ inches, heading: course, fixed: true }], skids: true };
    strides.splice(0, 1, skid, ...steered(size, first - inches));
  }
  if (!fishtail) return strides;
  const about: Offset = [size.length / 2, (Math.sign(fishtail) * size.width) / 2];
  return [{ strokes: [{ degrees: fishtail, about }], skids: true }, ...strides];
}

export function motionOf(pose: Pose, reverse: boolean, stroke: Stroke): Motion {
  const h = reverse ? pose.h + 180 : pose.h;
  if ('inches' in stroke) {
    return { inches: stroke.inches, heading: stroke.heading + (stroke.fixed ? 0 : h) };
  }
  return { degrees: stroke.degrees, about: pointAt({ x: pose.x, y: pose.y, h }, ...stroke.about) };
}

/** Where some strides forwards end, if nothing is in the way. */
export function poseAfter(start: Pose, strides: readonly Stride[]): Pose {
  const strokes = strides.flatMap((stride) => stride.strokes);
  return strokes.reduce((pose, stroke) => moved(pose, motionOf(pose, false, stroke)), start);
}
