import { headingTo, pointAt, poseAt, type Point, type Pose } from '@/core/geometry/pose';
import type { Sweep } from '@/core/geometry/sweep';
import type { Combat, Unit } from '../combat';
import { isDestroyed } from '../crew';
import { boxOf, type Placed } from './board';

export function towedBy({ units }: Combat, { id }: Unit): Unit | undefined {
  return units.find(({ state }) => state.towedBy === id);
}

/** The other half of its rig, whichever half it is. */
export function coupledTo(combat: Combat, unit: Unit): Unit | undefined {
  const tower = unit.state.towedBy;
  return tower ? combat.units.find(({ id }) => id === tower) : towedBy(combat, unit);
}

/** Its fifth wheel or its tongue has been shot away. */
export function lacksCoupling({ anatomy, state }: Unit): boolean {
  return anatomy.components.some((part) => part.id === 'coupling' && isDestroyed(state, part));
}

/** The middle of its back edge. */
export function tailOf({ anatomy }: Unit, pose: Pose): Point {
  return pointAt(pose, -anatomy.size.length / 2, 0);
}

/** Pinned at a point, and pointing at it from where its tail was. */
function pinned({ anatomy }: Unit, pin: Point, tail: Point): Pose {
  return poseAt({ ...pin, h: headingTo(tail, pin) }, -anatomy.size.length / 2, 0);
}

/** How it follows its tower's sweep. `tail` is where its own was as the inch began. */
export function followingSweep(tower: Unit, sweep: Sweep, towed: Placed, tail: Point): Sweep {
  return {
    start: boxOf(towed),
    at: (share) => boxOf(towed, pinned(towed, tailOf(tower, sweep.at(share)), tail)),
    // It goes as far as the pin, and swings about it.
    travel: 3 * sweep.travel,
  };
}

/** The other half of its rig takes its speed. */
export function shareSpeed(combat: Combat, unit: Unit): void {
  const other = coupledTo(combat, unit);
  if (other) Object.assign(other.state, { speed: unit.state.speed, reverse: unit.state.reverse });
}
