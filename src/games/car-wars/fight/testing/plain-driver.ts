import { headingTo, turnBetween } from '@/core/geometry/pose';
import { shotsAt } from '../map/shots';

/** A yardstick: it keeps its speed, bends up to 30° towards its enemy, and fires whatever bears. */
export const plainDriver = ({ combat, unit, foe, allows, take }) => ({
  pace() {
    const speed = Math.min(30, unit.state.speed + unit.anatomy.figures.acceleration);
    if (speed > unit.state.speed && allows('changeSpeed', { speed }))
      take('changeSpeed', { speed });
  },
  steer() {
    const off = turnBetween(unit.state.pose.h, headingTo(unit.state.pose, foe.state.pose));
    const degrees = Math.min(30, 15 * Math.round(Math.abs(off) / 15));
    const bend = { type: 'bend', degrees, towards: off < 0 ? 'left' : 'right' };
    if (degrees > 0 && allows('manoeuvre', bend)) take('manoeuvre', bend);
    else take('advance');
  },
  shoot() {
    if (unit.state.thisTurn.acted.length >= unit.anatomy.people.length) return;
    for (const { firing, shots } of shotsAt(combat, unit, { target: foe.id })) {
      if (shots[0]?.plan.sight && allows('fire', firing)) take('fire', firing);
    }
  },
});
