import { bestBy } from '@/core/best';
import { distance, headingTo, turnBetween } from '@/core/geometry/pose';
import { sumBy } from '@/core/numbers';
import type { Volley } from '../anatomy/weapons';
import { bodyAngleOf } from '../combat';
import { bestPart, isReady, prizesOn } from '../duel/best-shot';
import type { Firing } from '../gunnery/firing';
import { chanceToHit, holdOf, roundIn, type FirePlan } from '../gunnery/plan';
import { courseOf } from '../map/board';
import { kindOf } from '../map/counters';
import { shotsAt } from '../map/shots';
import { leftOf } from '../state';
import { isMomentToFire, type Outlook } from './outlook';
import { ANY_SIDE, apart, dangerOf, dropArc, PURSUED } from './tactics';
import { WEIGHTS } from './weights';

const TWIST = 15;

/** Brings its best gun round to the enemy. */
function twistRound({ unit, foe, tactics, allows, take }: Outlook): void {
  const [best] = tactics.guns;
  const heading = headingTo(unit.state.pose, foe.state.pose);
  while (best) {
    const off = turnBetween(unit.state.pose.h + bodyAngleOf(unit) + best.centre, heading);
    const by = TWIST * Math.sign(off);
    if (Math.abs(off) < Math.max(TWIST, best.width / 2 - TWIST) || !allows('twist', { by })) return;
    take('twist', { by });
  }
}

/** The fewer shots it has left, the surer a shot must be. */
function isWorthAmmunition({ unit }: Outlook, plan: FirePlan): boolean {
  return plan.shots.some((shot) => {
    const left = shot.load ? sumBy(shot.gun.loads, (load) => leftOf(unit.state, load)) : Infinity;
    return chanceToHit(plan, shot) >= Math.min(0.5, WEIGHTS.thrift / left);
  });
}

/** The volley, the side and the part that bring a kill nearest, while it has an action to spend. */
function bestFiring(outlook: Outlook): Firing | undefined {
  const { combat, unit, foe, tactics } = outlook;
  const ready = tactics.guns.map(({ volley }) => volley).filter((volley) => isReady(unit, volley));
  if (ready.length === 0 || unit.state.thisTurn.acted.length >= tactics.actions) return undefined;
  const choices = shotsAt(combat, unit, { target: foe.id }, ready).flatMap(({ volley, shots }) =>
    shots
      .filter(({ plan }) => isWorthAmmunition(outlook, plan))
      .map(({ firing, plan }) => ({
        volley,
        firing,
        ...bestPart(foe, plan, prizesOn(foe, firing.side, ANY_SIDE)),
      })),
  );
  const { volley, firing, part } = bestBy(choices, ({ value }) => value) ?? {};
  if (!volley || !firing || !part) return undefined;
  if (part === firing.part) return firing;
  const [aimed] = shotsAt(combat, unit, { target: foe.id, side: firing.side, part }, [volley]);
  return aimed?.shots[0]?.firing ?? firing;
}

/** Mines, oil and the like go in a pursuer's path, and smoke before an enemy that has the better guns. */
function wantsToDrop({ unit, foe, foeTactics }: Outlook, { guns: [gun] }: Volley): boolean {
  const lays = gun && !gun.battery.toHit && !holdOf(unit, gun, false) && roundIn(unit, gun).lays;
  if (!gun || !lays) return false;
  const { pose } = unit.state;
  const { centre, width } = dropArc(unit, gun);
  if (apart(headingTo(pose, foe.state.pose) - pose.h, centre) > width / 2) return false;
  if (kindOf({ kind: lays }).hides && foeTactics.guns.length > 0) return true;
  const follows = foe.state.speed > 0 && apart(courseOf(foe), headingTo(foe.state.pose, pose)) < 30;
  return follows && distance(pose, foe.state.pose) < PURSUED && dangerOf(foe, lays) > 0;
}

/** Spends its crew's firing actions, if this is the phase for them. */
export function shoot(outlook: Outlook): void {
  const { unit, foe, allows, take } = outlook;
  if (outlook.twists > 0) twistRound(outlook);
  if (!outlook.hidden && isMomentToFire(outlook)) {
    for (let shot = bestFiring(outlook); shot; shot = bestFiring(outlook)) take('fire', shot);
  }
  for (const volley of unit.anatomy.volleys) {
    if (!wantsToDrop(outlook, volley)) continue;
    const firing = { volley: volley.id, target: foe.id, side: 'front', range: 0 };
    if (allows('fire', firing)) take('fire', firing);
  }
}
