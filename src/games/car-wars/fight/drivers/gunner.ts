import { distance, headingTo, turnBetween, type Pose } from '@/core/geometry/pose';
import { sumBy } from '@/core/numbers';
import type { Volley } from '../anatomy/weapons';
import { PHASES } from '../conditions';
import { prizesOn, bestPart } from '../duel/best-shot';
import { chanceToHit, holdOf, roundIn, type Plan } from '../gunnery/plan';
import { headingOf } from '../map/board';
import { kindOf } from '../map/counters';
import { shotsAt } from '../map/shots';
import { leftOf } from '../state';
import { ownFire, standingOf, trackOf, W, type Outlook } from './outlook';
import type { Seat } from './seat';
import { ANY_SIDE, apart, dropArc, harmOf } from './tactics';

const TWIST = 15;
/** How near a pursuer must be for a drop, in inches. */
const PURSUED = 7;

/** Brings its best gun round to the enemy. */
function twistRound({ unit: { state }, foe, allows, take }: Seat, { own }: Outlook): void {
  const [best] = own.threats;
  while (best) {
    const off = turnBetween(
      state.pose.h + state.twist + best.centre,
      headingTo(state.pose, foe.state.pose),
    );
    const by = TWIST * Math.sign(off);
    if (Math.abs(off) < Math.max(TWIST, best.width / 2 - TWIST) || !allows('twist', { by })) return;
    take('twist', { by });
  }
}

/** Whether it has a shot now, and expects no better before the turn ends. */
function isMoment({ unit }: Seat, outlook: Outlook): boolean {
  const { speed, reverse, thisPhase } = unit.state;
  const { phase, track, room } = outlook;
  const fireFrom = ({ x, y }: Pose, ahead: number) => {
    const ghost = { x, y, h: headingOf(unit), speed, facing: reverse ? 180 : 0 };
    const standing = standingOf(ghost, track[ahead] as Pose);
    return ownFire(outlook, standing, ahead, ahead === 0 ? thisPhase.difficulty : 0);
  };
  const now = fireFrom(unit.state.pose, 0);
  if (now === 0) return false;
  const later = trackOf(unit, phase, room).slice(1, PHASES + 1 - phase);
  return later.every((pose, at) => W.wait * fireFrom(pose, at + 1) <= now);
}

/** The fewer shots it has left, the surer a shot must be. */
function isWorthAmmunition({ unit }: Seat, plan: Plan): boolean {
  return plan.shots.some((shot) => {
    const left = shot.load ? sumBy(shot.gun.loads, (load) => leftOf(unit.state, load)) : Infinity;
    return chanceToHit(plan, shot) >= Math.min(0.5, 2.5 / left);
  });
}

function fireBest(seat: Seat, { own }: Outlook): boolean {
  const { combat, unit, foe, allows, take } = seat;
  const ready = own.threats
    .map(({ volley }) => volley)
    .filter(({ guns }) => guns.some((gun) => !holdOf(unit, gun, false)));
  let best;
  for (const { volley, shots } of shotsAt(combat, unit, { target: foe.id }, ready)) {
    for (const { firing, plan } of shots) {
      if (!isWorthAmmunition(seat, plan)) continue;
      const { part, value } = bestPart(foe, plan, prizesOn(foe, firing.side, ANY_SIDE));
      if (value > (best?.value ?? 0)) best = { volley, firing, part, value };
    }
  }
  if (!best) return false;
  const { volley, part } = best;
  let { firing } = best;
  if (part !== firing.part) {
    const [aimed] = shotsAt(combat, unit, { target: foe.id, side: firing.side, part }, [volley]);
    firing = aimed?.shots[0]?.firing ?? firing;
  }
  if (!allows('fire', firing)) return false;
  take('fire', firing);
  return true;
}

/** Mines, oil and the like go in a pursuer's path, and smoke before an enemy that has the better guns. */
function wantsToDrop({ unit, foe }: Seat, outlook: Outlook, { guns: [gun] }: Volley): boolean {
  const lays = gun && !gun.battery.toHit && !holdOf(unit, gun, false) && roundIn(unit, gun).lays;
  if (!gun || !lays) return false;
  const { pose } = unit.state;
  const { centre, width } = dropArc(unit, gun);
  if (apart(headingTo(pose, foe.state.pose) - pose.h, centre) > width / 2) return false;
  if (kindOf({ kind: lays }).hides && outlook.foe.threats.length > 0) return true;
  const follows = outlook.track.some((each) => distance(each, pose) < 1.5);
  return follows && distance(pose, foe.state.pose) < PURSUED && harmOf(foe, lays) > 0;
}

/** Spends its crew's firing actions, if this is the phase for them. */
export function shoot(seat: Seat, outlook: Outlook): void {
  const { unit, foe, allows, take } = seat;
  if (outlook.twists > 0) twistRound(seat, outlook);
  if (isMoment(seat, outlook)) while (fireBest(seat, outlook));
  for (const volley of unit.anatomy.volleys) {
    if (!wantsToDrop(seat, outlook, volley)) continue;
    const firing = { volley: volley.id, target: foe.id, side: 'front', range: 0 };
    if (allows('fire', firing)) take('fire', firing);
  }
}
