import { distance, headingTo, turnBetween } from '@/core/geometry/pose';
import { sumBy } from '@/core/numbers';
import type { Volley } from '../anatomy/weapons';
import { bodyAngleOf } from '../combat';
import { PHASES } from '../conditions';
import { prizesOn, bestPart } from '../duel/best-shot';
import { chanceToHit, holdOf, roundIn, type Plan } from '../gunnery/plan';
import { courseOf } from '../map/board';
import { kindOf } from '../map/counters';
import { shotsAt } from '../map/shots';
import { leftOf } from '../state';
import { foeMove, ghostOf, go, ownFire, standingOf, type Outlook } from './outlook';
import type { Seat } from './seat';
import { ANY_SIDE, apart, dropArc, harmOf, PURSUED } from './tactics';
import { WEIGHTS } from './weights';

const TWIST = 15;

/** Brings its best gun round to the enemy. */
function twistRound({ unit, foe, allows, take }: Seat, { own }: Outlook): void {
  const { state } = unit;
  const [best] = own.guns;
  while (best) {
    const off = turnBetween(
      state.pose.h + bodyAngleOf(unit) + best.centre,
      headingTo(state.pose, foe.state.pose),
    );
    const by = TWIST * Math.sign(off);
    if (Math.abs(off) < Math.max(TWIST, best.width / 2 - TWIST) || !allows('twist', { by })) return;
    take('twist', { by });
  }
}

/** Whether it has a shot now, and expects no better before the turn ends. */
function isMoment(outlook: Outlook): boolean {
  const { unit, enemy, phase } = outlook;
  const [ours, theirs] = [ghostOf(unit), ghostOf(enemy)];
  let standing = standingOf(outlook, ours, theirs);
  const now = ownFire(outlook, ours, theirs, standing, 0, unit.state.thisPhase.difficulty);
  for (let later = phase; now > 0 && later < PHASES; later++) {
    const [inches = 0, foeInches = 0] = [ours.chart[later], theirs.chart[later]];
    if (inches + foeInches === 0) continue;
    go(ours, inches);
    foeMove(outlook, theirs, foeInches, standing);
    standing = standingOf(outlook, ours, theirs);
    if (WEIGHTS.wait * ownFire(outlook, ours, theirs, standing, later - phase + 1, 0) > now)
      return false;
  }
  return now > 0;
}

/** The fewer shots it has left, the surer a shot must be. */
function isWorthAmmunition({ unit }: Seat, plan: Plan): boolean {
  return plan.shots.some((shot) => {
    const left = shot.load ? sumBy(shot.gun.loads, (load) => leftOf(unit.state, load)) : Infinity;
    return chanceToHit(plan, shot) >= Math.min(0.5, WEIGHTS.thrift / left);
  });
}

function fireBest(seat: Seat, { own }: Outlook): boolean {
  const { combat, unit, foe, take } = seat;
  const ready = own.guns
    .map(({ volley }) => volley)
    .filter(({ guns }) => guns.some((gun) => !holdOf(unit, gun, false)));
  if (ready.length === 0 || unit.state.thisTurn.acted.length >= own.actions) return false;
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
  if (kindOf({ kind: lays }).hides && outlook.foe.guns.length > 0) return true;
  const follows = foe.state.speed > 0 && apart(courseOf(foe), headingTo(foe.state.pose, pose)) < 30;
  return follows && distance(pose, foe.state.pose) < PURSUED && harmOf(foe, lays) > 0;
}

/** Spends its crew's firing actions, if this is the phase for them. */
export function shoot(seat: Seat, outlook: Outlook): void {
  const { unit, foe, allows, take } = seat;
  if (outlook.twists > 0) twistRound(seat, outlook);
  if (!outlook.hidden && isMoment(outlook)) while (fireBest(seat, outlook));
  for (const volley of unit.anatomy.volleys) {
    if (!wantsToDrop(seat, outlook, volley)) continue;
    const firing = { volley: volley.id, target: foe.id, side: 'front', range: 0 };
    if (allows('fire', firing)) take('fire', firing);
  }
}
