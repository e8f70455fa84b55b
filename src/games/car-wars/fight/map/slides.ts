import { angleBetween, tidyPose } from '@/core/geometry/pose';
import type { Play, Unit } from '../combat';
import { takeSkid } from '../movement/skids';
import { pickOne } from '../rolls';
import { T_STOP_SHEDS } from '../tables';
import { courseOf, headingOf, isPlaced, type Placed } from './board';
import { shift } from './contact';
import { wayOf } from './path';

/** Notes the way that it is heading as the old direction of any crash that follows. */
export function slideFrom(unit: Placed, way?: 1 | -1): void {
  const course = tidyPose({ ...unit.state.pose, h: headingOf(unit) }).h;
  unit.state.slide = way ? { course, way } : { course };
}

/** A spin goes the way of a fishtail and a roll into a failed bend, or else either goes at random. */
export function chooseWay(play: Play, unit: Unit, lasts: 'spin' | 'roll'): void {
  const { slide, forced } = unit.state;
  if (!slide) return;
  const fishtail = forced?.fishtail && wayOf(forced.fishtail > 0 ? 'right' : 'left');
  slide.way =
    (lasts === 'spin' ? fishtail : slide.way) ||
    wayOf(pickOne(play, 'Which way?', ['left', 'right'] as const, String));
}

/** Facing forwards it drives on; side-on, it T-stops; facing backwards, it reverses. */
export function comeOutOfSpin(play: Play, unit: Unit): void {
  if (!isPlaced(unit) || unit.state.speed === 0) return;
  const { state, anatomy } = unit;
  const angle = angleBetween(state.pose.h, courseOf(unit));
  if (angle <= 45 || (angle >= 135 && anatomy.reverseSpeed > 0)) {
    state.reverse = angle >= 135;
    if (state.reverse) play.verdict('It is now in reverse.');
    return;
  }
  state.forced = { ...state.forced, stop: 't-stop' };
  play.verdict('It must slide to a stop.');
  takeSkid(play, unit, { slows: 0, wear: Math.floor(state.speed / T_STOP_SHEDS), aim: null });
}

/** Its counter shifts one length: along its travel, to one side, or between the two. */
export function fallOver(play: Play, unit: Unit, side?: 'left' | 'right'): void {
  if (!isPlaced(unit)) return;
  const { speed, reverse } = unit.state;
  const lean = speed === 0 ? 90 : reverse ? -45 : 45;
  const heading = courseOf(unit) + (side ? wayOf(side) * lean : 0);
  shift(play, unit, { heading, inches: unit.anatomy.size.length });
}
