import { RADIANS, type Pose } from '@/core/geometry/pose';
import { clamp, range as counting, sumBy } from '@/core/numbers';
import type { CollisionType } from '../collisions';
import { bodyAngleOf, type Anatomy } from '../combat';
import { PHASES } from '../conditions';
import type { Placed } from '../map/board';
import {
  bandOf,
  damageModifier,
  inchesByPhase,
  lossOfControl,
  ramDamage,
  rangeModifier,
  speedBand,
  speedModifier,
  WORST_STATUS,
  type Steering,
} from '../tables';
import { valueAt, type Grid } from './floor';
import { apart, fireOf, ramOf, shareOfKill, turnOf, type Tactics } from './tactics';
import { WEIGHTS } from './weights';

// A driver follows each plan in its head for a few moves, and scores where it leads, in kills.

/** From further than this beyond its range, it heads straight for the enemy. In inches. */
const AFAR = 10;

/** One manoeuvre, made on so many moves running, and then straight on. */
export interface Plan {
  steering?: Steering;
  times: number;
  /** The moves that it goes straight before that. */
  after: number;
  difficulty: number;
  /** Where the manoeuvre's own inch leaves it, from the origin and facing north. */
  leads: Pose;
}

/** All that a driver goes by in one decision. */
export interface Outlook {
  unit: Placed;
  own: Tactics;
  foe: Tactics;
  enemy: Placed;
  /** The degrees by which the enemy is expected to turn towards it in each move. */
  homing: number;
  phase: number;
  room: Grid;
  /** What each point of the floor would cost to drive over. */
  hazards: Grid;
  /** Its handling class, and the status that it wins back as a turn ends. */
  best: number;
  recovery: number;
  /** The weight of harm taken, against 1 for harm done. */
  caution: number;
  /** The heading to take instead of at the enemy, while a wall is between them. */
  detour?: number;
  /** Neither can see the other. */
  hidden: boolean;
  /** The arc in which it wants the enemy, and how near. */
  stance: { centre: number; width: number; range: number };
  /** The degrees by which it can twist its torso each way. */
  twists: number;
}

/** A function of numbers that keeps its answers. */
function remembered<Value>(valueOf: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => known.get(key) ?? (known.set(key, valueOf(key)).get(key) as Value);
}

const chartOf = remembered(inchesByPhase);
const crashModifierAt = remembered((speed) => speedBand(speed).crashModifier);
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
  const chance =
    status > 0 || difficulty === 0
      ? 0
      : (lossesAt(speed)[Math.max(0, status - WORST_STATUS)] as number);
  if (chance === 0) return 0;
  return (
    chance *
    (WEIGHTS.skid + WEIGHTS.crash * crashCostsOf(anatomy)(crashModifierAt(speed) + difficulty - 3))
  );
}

/** A machine as a driver imagines it. `h` is the way that it is going. */
export interface Ghost extends Pose {
  sin: number;
  cos: number;
  speed: number;
  /** The inches of each phase. */
  chart: readonly number[];
  /** From the way that it is going to its torso's front. */
  facing: number;
}

export function ghostOf(
  unit: Placed,
  speed: number = unit.state.speed,
  reverse: boolean = unit.state.reverse,
): Ghost {
  const { pose, slide } = unit.state;
  const h = slide?.course ?? (reverse ? pose.h + 180 : pose.h);
  const [sin, cos] = [Math.sin(h * RADIANS), Math.cos(h * RADIANS)];
  return {
    x: pose.x,
    y: pose.y,
    h,
    sin,
    cos,
    speed,
    chart: chartOf(speed),
    facing: pose.h + bodyAngleOf(unit) - h,
  };
}

export function go(ghost: Ghost, forward: number, right: number = 0, turn: number = 0): void {
  ghost.x += forward * ghost.sin + right * ghost.cos;
  ghost.y += forward * ghost.cos - right * ghost.sin;
  if (turn === 0) return;
  ghost.h += turn;
  ghost.sin = Math.sin(ghost.h * RADIANS);
  ghost.cos = Math.cos(ghost.h * RADIANS);
}

/** The place in `ARCS` of the side that looks along a bearing. */
function sideOn({ corner }: Tactics, bearing: number): number {
  const turn = turnOf(bearing);
  if (Math.abs(turn) <= corner) return 0;
  return Math.abs(turn) >= 180 - corner ? 2 : turn > 0 ? 1 : 3;
}

/** How the two stand to each other. */
export interface Standing {
  /** Between their centres. */
  range: number;
  /** Of each from the other's front, and the side that this shows. */
  bearing: number;
  foeBearing: number;
  side: number;
  foeSide: number;
}

export function standingOf({ own, foe }: Outlook, ours: Ghost, theirs: Ghost): Standing {
  const x = theirs.x - ours.x;
  const y = theirs.y - ours.y;
  const heading = Math.atan2(x, y) / RADIANS;
  const bearing = heading - ours.h - ours.facing;
  const foeBearing = heading + 180 - theirs.h - theirs.facing;
  const range = Math.sqrt(x * x + y * y);
  return {
    range,
    bearing,
    foeBearing,
    side: sideOn(own, bearing),
    foeSide: sideOn(foe, foeBearing),
  };
}

/** The range and speed modifiers, roughly. */
function aimAt(target: Ghost, shown: number, firer: Ghost, faced: number, range: number): number {
  const difference = Math.abs(target.speed - firer.speed);
  const alongside = faced % 2 === 1 && faced !== shown;
  const apparent =
    shown % 2 === 1
      ? alongside
        ? difference
        : target.speed
      : (faced === (shown + 2) % 4 ? difference : target.speed) / 2;
  return (
    rangeModifier(range) +
    speedModifier(apparent) +
    Number(target.speed === 0) +
    Number(firer.speed === 0)
  );
}

/** From centre to centre is about this much further than from muzzle to armour. */
const BULK = 0.8;

/** What its guns would do. `ahead` is in phases, and blurs where the enemy will be. */
export function ownFire(
  outlook: Outlook,
  ours: Ghost,
  theirs: Ghost,
  standing: Standing,
  ahead: number,
  spoilt: number,
): number {
  const { bearing, side, foeSide } = standing;
  const range = Math.max(0.1, standing.range - BULK);
  const slack = 2 * outlook.twists + 30 / standing.range + WEIGHTS.slack * ahead;
  return fireOf(
    outlook.own,
    bearing,
    slack,
    range,
    foeSide,
    aimAt(theirs, foeSide, ours, side, range) - spoilt,
  );
}

function foeFire(
  { foe }: Outlook,
  ours: Ghost,
  theirs: Ghost,
  standing: Standing,
  ahead: number,
): number {
  const { foeBearing, side, foeSide } = standing;
  const range = Math.max(0.1, standing.range - BULK);
  const slack = 30 / standing.range + WEIGHTS.foeSlack * (ahead + 1);
  return fireOf(foe, foeBearing, slack, range, side, aimAt(ours, side, theirs, foeSide, range));
}

/** Whoever has the other more nearly ahead is the rammer. */
function collisionValue(
  { own, foe, caution, stance }: Outlook,
  ours: Ghost,
  theirs: Ghost,
  standing: Standing,
): number {
  const angle = apart(ours.h, theirs.h);
  const type: CollisionType = angle < 45 ? 'rearEnd' : angle > 135 ? 'headOn' : 'tBone';
  const leads = apart(standing.bearing, 0) <= apart(standing.foeBearing, 0);
  const rammer = theirs.speed === 0 || (ours.speed > 0 && leads);
  const square = type === 'headOn';
  const one = { type, rammer, speed: ours.speed, side: rammer || square ? 0 : standing.side };
  const other = {
    type,
    rammer: !rammer,
    speed: theirs.speed,
    side: rammer && !square ? standing.foeSide : 0,
  };
  const upset = stance.range > 0 ? WEIGHTS.bump : 0;
  return ramOf(own, one, foe, other) - upset - (0.6 + caution) * ramOf(foe, other, own, one);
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
  return WEIGHTS.stuck + shareOfKill(points, own.toughness[0] as number);
}

/** How far it is from having the enemy where it wants it, or from being on its way round a wall. */
function outOfPlace(
  { stance, detour, twists }: Outlook,
  ghost: Ghost,
  { range, bearing }: Standing,
): number {
  if (detour !== undefined) {
    const off = apart(detour, ghost.h + ghost.facing) / 180;
    // The rest of the way lies out of sight, so it goes by its speed along the first stretch.
    return WEIGHTS.aim * off - (WEIGHTS.closing * ghost.speed * (1 - 2 * off)) / 10;
  }
  const far = Math.max(0, range - stance.range);
  // From afar it must first get there, whichever way its guns point.
  const off =
    far > AFAR ? apart(bearing, 0) : apart(bearing, stance.centre) - stance.width / 4 - twists;
  return (WEIGHTS.aim * Math.max(0, off)) / 180 + WEIGHTS.closing * far;
}

/** A plan, as far as it has been followed. */
interface Trial {
  ours: Ghost;
  theirs: Ghost;
  status: number;
  /** The manoeuvres that are still to make, and the D of this phase's. */
  times: number;
  spoilt: number;
  moves: number;
  /** The least room that is no crash. */
  tight: number;
  score: number;
}

/** Its own move in one phase. Returns whether it keeps off the walls. */
function tryMove(
  { unit, room, hazards }: Outlook,
  trial: Trial,
  plan: Plan,
  inches: number,
  weight: number,
): boolean {
  const { ours, tight } = trial;
  const { length, feet } = unit.anatomy.size;
  for (let left = inches; left > 0; left--) {
    if (
      trial.times > 0 &&
      left === inches &&
      (left >= 1 || plan.difficulty === 0) &&
      trial.moves++ >= plan.after
    ) {
      // It goes straight on before it turns, if only by ¼″ in a pivot.
      const reach = length / 2 + (plan.difficulty === 0 ? 1 / 4 : 1);
      if (valueAt(room, ours.x + ours.sin * reach, ours.y + ours.cos * reach) < tight) return false;
      go(ours, plan.leads.y, plan.leads.x, plan.leads.h);
      trial.times--;
      trial.spoilt = plan.difficulty;
      trial.status = Math.max(WORST_STATUS, trial.status - plan.difficulty);
      trial.score -=
        WEIGHTS.steer * (plan.difficulty + 1) +
        crashRisk(unit, ours.speed, trial.status, plan.difficulty);
    } else go(ours, Math.min(1, left));
    const noseX = ours.x + (ours.sin * length) / 2;
    const noseY = ours.y + (ours.cos * length) / 2;
    const clear = valueAt(room, noseX, noseY);
    if (clear < tight || (clear < 1 && valueAt(room, ours.x, ours.y) < tight - 0.15)) return false;
    // Legs step over all that lies between one footfall and the next.
    const harm = Math.max(
      feet ? 0 : valueAt(hazards, ours.x, ours.y),
      valueAt(hazards, noseX, noseY),
    );
    trial.score -=
      weight *
      (harm * (1 / 2 + ours.speed / 40) +
        (WEIGHTS.hugging * Math.max(0, 1.5 - clear) * ours.speed) / 50);
  }
  return true;
}

/** The enemy is taken to steer a little towards it, and to stop short of a wall. */
export function foeMove(
  { room, homing }: Outlook,
  theirs: Ghost,
  inches: number,
  { foeBearing }: Standing,
): void {
  if (
    inches === 0 ||
    valueAt(room, theirs.x + inches * theirs.sin, theirs.y + inches * theirs.cos) < 1 / 2
  )
    return;
  const turn = inches < 1 ? 0 : clamp(turnOf(foeBearing + theirs.facing), -homing, homing);
  go(theirs, inches, turn / 100, turn);
}

/** What a plan would come to at some speed. It leaves out the risk of any braking. */
export function scoreOf(outlook: Outlook, plan: Plan, speed: number, reverse: boolean): number {
  const { unit, enemy, own, foe, room, caution } = outlook;
  const { length, width } = unit.anatomy.size;
  const ours = ghostOf(unit, speed, reverse);
  const theirs = ghostOf(enemy);
  // One that is already against a wall may keep as close, or it could never leave.
  const start = valueAt(room, ours.x + (ours.sin * length) / 2, ours.y + (ours.cos * length) / 2);
  const tight = clamp(start - 0.02, 0.05, width / 2 + 0.1);
  const trial: Trial = {
    ours,
    theirs,
    status: unit.state.status,
    times: plan.times,
    spoilt: 0,
    moves: 0,
    tight,
    score: 0,
  };
  const touch = 0.6 * (width + enemy.anatomy.size.width + 1 / 2);
  const lunge = outlook.stance.range === 0 ? WEIGHTS.lunge : 0;
  let fires = unit.state.thisTurn.acted.length < own.actions;
  let foeFires = enemy.state.thisTurn.acted.length < foe.actions;
  let dealt = 0;
  let taken = 0;
  let standing = standingOf(outlook, ours, theirs);

  for (let ahead = 0, weight = 1; ahead < WEIGHTS.phases; ahead++, weight *= WEIGHTS.fades) {
    const phase = (outlook.phase - 1 + ahead) % PHASES;
    const inches = ours.chart[phase] as number;
    const foeInches =
      ahead === 0 && enemy.state.thisPhase.moved ? 0 : (theirs.chart[phase] as number);
    if (inches + foeInches > 0 || ahead === 0) {
      const fromX = theirs.x - ours.x;
      const fromY = theirs.y - ours.y;
      trial.spoilt = 0;
      const walled = !tryMove(outlook, trial, plan, inches, weight);
      foeMove(outlook, theirs, foeInches, standing);
      if (
        walled ||
        meet(fromX, fromY, theirs.x - ours.x, theirs.y - ours.y, touch + lunge * ahead)
      ) {
        const blow = walled
          ? -wallCost(outlook, speed) * WEIGHTS.wallFades ** ahead
          : collisionValue(outlook, ours, theirs, standing) * WEIGHTS.ramFades ** ahead;
        const rest =
          ((WEIGHTS.phases - ahead) / WEIGHTS.phases) * outOfPlace(outlook, ours, standing);
        return trial.score + blow + weight * (dealt - caution * taken) - rest;
      }
      standing = standingOf(outlook, ours, theirs);
      if (fires && !outlook.hidden)
        dealt = Math.max(dealt, ownFire(outlook, ours, theirs, standing, ahead, trial.spoilt));
      if (foeFires && !outlook.hidden)
        taken = Math.max(taken, foeFire(outlook, ours, theirs, standing, ahead));
    }
    trial.score -= outOfPlace(outlook, ours, standing) / WEIGHTS.phases;
    if (phase < PHASES - 1 && ahead < WEIGHTS.phases - 1) continue;
    // Each fires once in a turn, at its best moment, and a hit is a hazard.
    trial.score += weight * (dealt - caution * taken);
    const jolt = foe.jolt * Math.min(1, taken / foe.most);
    trial.score -=
      weight *
      WEIGHTS.jolt *
      Math.min(1, jolt) *
      crashRisk(unit, speed, trial.status - Math.ceil(jolt), 2);
    trial.status = Math.max(WORST_STATUS, trial.status - Math.round(jolt));
    if (phase === PHASES - 1)
      trial.status = Math.min(outlook.best, trial.status + outlook.recovery);
    dealt = taken = 0;
    fires = foeFires = true;
  }
  return trial.score - WEIGHTS.status * (outlook.best - trial.status);
}
