import { RADIANS, type Point, type Pose } from '@/core/geometry/pose';
import { range as counting, sumBy } from '@/core/numbers';
import type { CollisionType } from '../collisions';
import type { Anatomy } from '../combat';
import { PHASES } from '../conditions';
import { courseOf, type Placed } from '../map/board';
import { bandOf, damageModifier, inchesByPhase, lossOfControl, ramDamage } from '../tables';
import { rangeModifier, speedBand, speedModifier, WORST_STATUS, type Steering } from '../tables';
import { valueAt, type Grid } from './floor';
import { apart, fireOf, ramOf, shareOfKill, type Tactics } from './tactics';

// A driver follows each plan in its head for a few moves, and scores where it leads, in kills.

export const W = {
  phases: 12,
  fades: 0.93,
  wallFades: 0.85,
  ramFades: 0.9,
  stuck: 0.3,
  hugging: 0.02,
  aim: 0.1,
  closing: 0.004,
  status: 0.004,
  steer: 0.001,
  crash: 0.8,
  slack: 6,
  foeSlack: 8,
  pace: 0.001,
  cruise: 40,
  ramCruise: 60,
  caution: 0.7,
  patience: 40,
  near: 3,
  wait: 0.9,
};

/** One manoeuvre, made on so many moves running, and then straight on. */
export interface Plan {
  steering?: Steering;
  times: number;
  difficulty: number;
  /** Where the manoeuvre's own inch leaves it, from the origin and facing north. */
  leads: Pose;
}

/** All that a driver goes by in one decision. */
export interface Outlook {
  unit: Placed;
  own: Tactics;
  foe: Tactics;
  /** Where the enemy will be as each phase ends, from this one on, if it goes straight. */
  track: Pose[];
  phase: number;
  room: Grid;
  /** What each point of the floor would cost to drive over. */
  hazards: Grid;
  /** Its handling class, and the status that it wins back as a turn ends. */
  best: number;
  recovery: number;
  /** The weight of harm taken, against 1 for harm done. */
  caution: number;
  /** Where to go instead of at the enemy, while a wall is between them. */
  detour?: Point;
  /** Neither can see the other. */
  hidden: boolean;
  /** The arc in which it wants the enemy, and how near. */
  stance: { centre: number; width: number; range: number };
  /** The degrees by which it can twist its torso each way. */
  twists: number;
}

/** A function of whole numbers that keeps its answers. */
function remembered<Value>(valueOf: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => known.get(key) ?? (known.set(key, valueOf(key)).get(key) as Value);
}

const chartOf = remembered(inchesByPhase);
/** By how far the status is above the worst, up to the first that is always safe. */
const lossesAt = remembered((speed) =>
  counting(WORST_STATUS, 1).map((status) => lossOfControl(speed, status)),
);

const crashCosts = new WeakMap<Anatomy['crashTable'], (modifier: number) => number>();

/** A crash table runs from a skid, which costs little, to the end of the duel. */
function crashCostsOf({ crashTable }: Anatomy): (modifier: number) => number {
  const costOf = (total: number) =>
    Math.min(1, (1 + crashTable.indexOf(bandOf(crashTable, total))) / (crashTable.length - 2)) ** 3;
  const costs =
    crashCosts.get(crashTable) ??
    remembered((modifier) =>
      sumBy(counting(2, 12), (roll) => ((6 - Math.abs(roll - 7)) / 36) * costOf(roll + modifier)),
    );
  crashCosts.set(crashTable, costs);
  return costs;
}

/** What it can expect to lose by a manoeuvre or hazard that leaves it at some status. */
export function crashRisk(
  { anatomy }: Placed,
  speed: number,
  status: number,
  difficulty: number,
): number {
  const chance = status > 0 ? 0 : (lossesAt(speed)[Math.max(0, status - WORST_STATUS)] as number);
  if (chance === 0) return 0;
  return W.crash * chance * crashCostsOf(anatomy)(speedBand(speed).crashModifier + difficulty - 3);
}

/** It stops short of a wall, where it would have to turn or crash. */
export function trackOf(foe: Placed, phase: number, room: Grid): Pose[] {
  const { speed, pose, twist, thisPhase } = foe.state;
  const [sin, cos] = [Math.sin(courseOf(foe) * RADIANS), Math.cos(courseOf(foe) * RADIANS)];
  const chart = chartOf(speed);
  const track: Pose[] = [];
  let { x, y } = pose;
  for (let ahead = 0; ahead < W.phases; ahead++) {
    const inches =
      ahead === 0 && thisPhase.moved ? 0 : (chart[(phase - 1 + ahead) % PHASES] as number);
    if (valueAt(room, x + inches * sin, y + inches * cos) > 1 / 2) {
      x += inches * sin;
      y += inches * cos;
    }
    track.push({ x, y, h: pose.h + twist });
  }
  return track;
}

/** The machine as its driver imagines it. `h` is the way that it is going. */
export interface Ghost extends Pose {
  speed: number;
  /** From that way to its front: 180 in reverse. */
  facing: number;
}

/** The place in `ARCS` of the side that looks along a bearing. */
function sideOn({ unit }: Tactics, bearing: number): number {
  const { length, width } = unit.anatomy.size;
  const corner = length === width ? 45 : (45 * width) / length + 4;
  const off = apart(bearing, 0);
  if (off <= corner) return 0;
  return off >= 180 - corner ? 2 : apart(bearing, 90) < 90 ? 1 : 3;
}

/** Its speed counts in full from a side, and by half from an end. */
function dodging(speed: number, side: number): number {
  return speed === 0 ? 1 : speedModifier(side % 2 === 0 ? speed / 2 : speed);
}

/** How two stand to each other, as their guns and bumpers have it. */
export interface Standing {
  range: number;
  /** Of each from the other's front. */
  bearing: number;
  foeBearing: number;
}

export function standingOf(ghost: Ghost, foe: Pose): Standing {
  const x = foe.x - ghost.x;
  const y = foe.y - ghost.y;
  const heading = Math.atan2(x, y) / RADIANS;
  const range = Math.sqrt(x * x + y * y);
  return { range, bearing: heading - ghost.h - ghost.facing, foeBearing: heading + 180 - foe.h };
}

/** What its guns would do from there. `ahead` is in phases, and blurs where the enemy will be. */
export function ownFire(
  outlook: Outlook,
  standing: Standing,
  ahead: number,
  spoilt: number,
): number {
  const { own, foe, twists } = outlook;
  const { range, bearing, foeBearing } = standing;
  const side = sideOn(foe, foeBearing);
  const modifier =
    rangeModifier(Math.max(0, range - 3 / 4)) + dodging(foe.unit.state.speed, side) - spoilt;
  const slack = 2 * twists + 30 / range + W.slack * ahead;
  return fireOf(own, bearing - own.unit.state.twist, slack, range - 3 / 4, side, modifier);
}

function foeFire({ own, foe }: Outlook, ghost: Ghost, standing: Standing, ahead: number): number {
  const { range, bearing, foeBearing } = standing;
  const side = sideOn(own, bearing - own.unit.state.twist);
  const modifier = rangeModifier(Math.max(0, range - 3 / 4)) + dodging(ghost.speed, side);
  return fireOf(
    foe,
    foeBearing,
    30 / range + W.foeSlack * (ahead + 1),
    range - 3 / 4,
    side,
    modifier,
  );
}

/** Whoever has the other more nearly ahead is the rammer. */
function collisionValue({ own, foe, caution }: Outlook, ghost: Ghost, standing: Standing): number {
  const { bearing, foeBearing } = standing;
  const { speed } = foe.unit.state;
  const angle = apart(ghost.h, courseOf(foe.unit as Placed));
  const type: CollisionType = angle < 45 ? 'rearEnd' : angle > 135 ? 'headOn' : 'tBone';
  const rammer = speed === 0 || (ghost.speed > 0 && apart(bearing, 0) <= apart(foeBearing, 0));
  const ours = { type, rammer, speed: ghost.speed, side: rammer ? 0 : sideOn(own, bearing) };
  const theirs = { type, rammer: !rammer, speed, side: rammer ? sideOn(foe, foeBearing) : 0 };
  return ramOf(own, ours, foe, theirs) - Math.max(caution, 0.5) * ramOf(foe, theirs, own, ours);
}

/** Whether they touch on the way from one offset between them to the next. */
function meet(fromX: number, fromY: number, toX: number, toY: number, within: number): boolean {
  const x = toX - fromX;
  const y = toY - fromY;
  const share = Math.min(1, -(fromX * x + fromY * y) / (x * x + y * y || 1));
  return share > 0 && (fromX + share * x) ** 2 + (fromY + share * y) ** 2 < within ** 2;
}

function wallCost({ own }: Outlook, speed: number): number {
  const { anatomy } = own.unit;
  const points = 3.5 * ramDamage(speed).dice * damageModifier(anatomy.figures.weight);
  return W.stuck + shareOfKill(points, own.toughness[0] as number);
}

/** How far it is from having the enemy where it wants it, or from being on its way round a wall. */
function outOfPlace({ stance, detour, twists }: Outlook, ghost: Ghost, standing: Standing): number {
  if (detour) {
    const { range, bearing } = standingOf(ghost, { x: detour.x, y: detour.y, h: 0 });
    return (W.aim * apart(bearing, 0) * Math.min(1, range / 2)) / 180 + W.closing * range;
  }
  const { range, bearing } = standing;
  const far = Math.max(0, range - stance.range);
  // From afar it must first get there, whichever way its guns point.
  const off =
    far > 6 ? apart(bearing, 0) : apart(bearing, stance.centre) - stance.width / 4 - twists;
  return (W.aim * Math.max(0, off)) / 180 + W.closing * far;
}

/** What a plan would come to at some speed. It leaves out the risk of any braking. */
export function scoreOf(outlook: Outlook, plan: Plan, speed: number, reverse: boolean): number {
  const { unit, foe, track, room, hazards, caution } = outlook;
  const { pose, thisTurn } = unit.state;
  const { length, width, feet } = unit.anatomy.size;
  const foeSize = foe.unit.anatomy.size;
  const touch = (width + foeSize.width + Math.min(length, foeSize.length) / 2) / 2;
  const chart = chartOf(speed);
  const facing = reverse ? 180 : 0;
  const ghost: Ghost = { x: pose.x, y: pose.y, h: pose.h + facing, speed, facing };
  let sin = Math.sin(ghost.h * RADIANS);
  let cos = Math.cos(ghost.h * RADIANS);
  // One that is already against a wall may keep as close, or it could never leave.
  const tight = Math.min(
    width / 2 + 0.1,
    valueAt(room, ghost.x + (sin * length) / 2, ghost.y + (cos * length) / 2) - 0.02,
  );
  let { status } = unit.state;
  let { times } = plan;
  let score = 0;
  let dealt = 0;
  let taken = 0;
  let fires = thisTurn.acted.length < outlook.own.actions;
  let foeFires = foe.unit.state.thisTurn.acted.length < foe.actions;
  let weight = 1;
  let before = (foe.unit as Placed).state.pose;

  for (let ahead = 0; ahead < W.phases; ahead++, weight *= W.fades) {
    const phase = (outlook.phase - 1 + ahead) % PHASES;
    const there = track[ahead] as Pose;
    const fromX = before.x - ghost.x;
    const fromY = before.y - ghost.y;
    let spoilt = 0;
    for (let left = chart[phase] as number; left > 0; left--) {
      const turns = times > 0 && spoilt === 0 && (left >= 1 || plan.difficulty === 0);
      const forward = turns ? plan.leads.y : Math.min(1, left);
      const right = turns ? plan.leads.x : 0;
      ghost.x += forward * sin + right * cos;
      ghost.y += forward * cos - right * sin;
      if (turns) {
        ghost.h += plan.leads.h;
        sin = Math.sin(ghost.h * RADIANS);
        cos = Math.cos(ghost.h * RADIANS);
        times--;
        spoilt = plan.difficulty + Number(reverse);
        status = Math.max(WORST_STATUS, status - spoilt);
        score -= W.steer * (spoilt + 1) + (spoilt && crashRisk(unit, speed, status, spoilt));
      }
      const noseX = ghost.x + (sin * length) / 2;
      const noseY = ghost.y + (cos * length) / 2;
      const clear = valueAt(room, noseX, noseY);
      if (
        clear < tight ||
        (clear < 1 && valueAt(room, ghost.x, ghost.y) < Math.min(tight, width / 2) - 0.05)
      ) {
        score -= W.wallFades ** ahead * wallCost(outlook, speed);
        return (
          score -
          weight * (W.aim + caution * taken - dealt) -
          W.closing * standingOf(ghost, there).range
        );
      }
      if (clear < 1.5) score -= weight * W.hugging * (1.5 - clear) * (speed / 50);
      // Legs step over all that lies between one footfall and the next.
      const under = feet ? 0 : valueAt(hazards, ghost.x, ghost.y);
      score -= weight * Math.max(under, valueAt(hazards, noseX, noseY));
    }
    const moves = ahead === 0 || there !== before || (chart[phase] as number) > 0;
    const standing = standingOf(ghost, there);
    if (
      moves &&
      standing.range < 4 &&
      meet(fromX, fromY, there.x - ghost.x, there.y - ghost.y, touch)
    ) {
      const met = standingOf({ ...ghost, x: 0, y: 0 }, { x: fromX, y: fromY, h: there.h });
      score += W.ramFades ** ahead * collisionValue(outlook, ghost, met);
      return score + weight * (dealt - caution * taken) - outOfPlace(outlook, ghost, met);
    }
    before = there;
    if (!outlook.hidden) {
      if (fires) dealt = Math.max(dealt, ownFire(outlook, standing, ahead, spoilt));
      if (foeFires) taken = Math.max(taken, foeFire(outlook, ghost, standing, ahead));
    }
    score -= outOfPlace(outlook, ghost, standing) / W.phases;
    if (phase < PHASES - 1 && ahead < W.phases - 1) continue;
    // Each fires once in a turn, at its best moment, and a hit is a hazard.
    score += weight * (dealt - caution * taken);
    if (taken > 0) score -= (weight * crashRisk(unit, speed, status - 2, 2)) / 2;
    if (phase === PHASES - 1) status = Math.min(outlook.best, status + outlook.recovery);
    dealt = taken = 0;
    fires = foeFires = true;
  }
  return score - W.status * (outlook.best - status);
}
