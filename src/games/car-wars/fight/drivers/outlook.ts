import { cached } from '@/core/cached';
import { RADIANS, turnBetween, type Pose } from '@/core/geometry/pose';
import { clamp, range, sumBy } from '@/core/numbers';
import { bodyAngleOf, type Anatomy, type Combat } from '../combat';
import { PHASES } from '../conditions';
import { chanceOfRolling } from '../gunnery/plan';
import type { Placed } from '../map/board';
import {
  bandOf,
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
import { apart, ramOf, ramWorth, type Tactics } from './tactics';
import { WEIGHTS } from './weights';

// A driver follows each scheme in its head for a few moves, and scores where it leads, in kills.

/** From further than this beyond its range, it heads straight for the enemy. In inches. */
const AFAR = 10;
/** From centre to centre is about this much further than from muzzle to armour. */
const BULK = 0.8;

/** One manoeuvre, made on so many moves running, and then straight on. */
export interface Scheme {
  steering?: Steering;
  times: number;
  /** The moves that it goes straight before that. */
  after: number;
  difficulty: number;
  /** Where the manoeuvre's own inch leaves it, from the origin and facing north. */
  leads: Pose;
}

/** What a driver is given: the table as a player sees it, and a player's moves. It has no dice. */
export interface Seat {
  combat: Combat;
  unit: Placed;
  foe: Placed;
  allows: (move: string, args?: object) => boolean;
  /** The move must be allowed. */
  take: (move: string, args?: object) => void;
}

/** How it means to fight in this turn. */
export interface Intent {
  tactics: Tactics;
  foeTactics: Tactics;
  rams: boolean;
  /** The arc in which it wants the enemy, and how near. */
  stance: { centre: number; width: number; range: number };
  /** The heading to take instead of at the enemy, while a wall is between them. */
  detour?: number;
}

/** All that a driver goes by in one decision. */
export interface Outlook extends Seat, Intent {
  /** The degrees by which the enemy is expected to turn towards it in each move. */
  homing: number;
  room: Grid;
  /** What each point of the floor would cost to drive over. */
  hazards: Grid;
  /** Its handling class, and the status that it wins back as a turn ends. */
  best: number;
  recovery: number;
  /** The weight of harm taken, against 1 for harm done. */
  caution: number;
  /** Neither can see the other. */
  hidden: boolean;
  /** The degrees by which it can twist its body each way. */
  twists: number;
}

/** A function of numbers that keeps its answers. */
function remembered<Value>(valueOf: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => known.get(key) ?? (known.set(key, valueOf(key)).get(key) as Value);
}

const chartOf = remembered(inchesByPhase);

/** By the roll's modifier. A crash table runs from a skid, which costs little, to the duel's end. */
const crashCostsOf = cached((table: Anatomy['crashTable']) => {
  const costOf = (total: number) =>
    Math.min(1, (1 + table.indexOf(bandOf(table, total))) / (table.length - 2)) ** 3;
  return remembered((modifier) =>
    sumBy(range(2, 12), (roll) => ((6 - Math.abs(roll - 7)) / 36) * costOf(roll + modifier)),
  );
});

/** What it can expect to lose by a manoeuvre or hazard that leaves it at some status. */
export function crashRisk(unit: Placed, speed: number, status: number, difficulty: number): number {
  if (status > 0 || difficulty === 0) return 0;
  const chance = lossOfControl(speed, Math.max(WORST_STATUS, status));
  if (chance === 0) return 0;
  const modifier = speedBand(speed).crashModifier + difficulty - 3;
  return chance * (WEIGHTS.skid + WEIGHTS.crash * crashCostsOf(unit.anatomy.crashTable)(modifier));
}

/** A machine as a driver imagines it. */
function standInFor(unit: Placed, tactics: Tactics, speed: number, reverse: boolean) {
  const { pose, slide } = unit.state;
  const h = slide?.course ?? (reverse ? pose.h + 180 : pose.h);
  return {
    tactics,
    x: pose.x,
    y: pose.y,
    /** The way that it is going. */
    h,
    sin: Math.sin(h * RADIANS),
    cos: Math.cos(h * RADIANS),
    speed,
    /** The inches of each phase. */
    chart: chartOf(speed),
    /** From the way that it is going to its body's front. */
    facing: pose.h + bodyAngleOf(unit) - h,
    /** As it last sighted the other: how far off, on what bearing, and in which of its `ARCS`. */
    range: 0,
    bearing: 0,
    side: 0,
  };
}

type StandIn = ReturnType<typeof standInFor>;

function go(machine: StandIn, forward: number, right: number = 0, turn: number = 0): void {
  machine.x += forward * machine.sin + right * machine.cos;
  machine.y += forward * machine.cos - right * machine.sin;
  if (turn === 0) return;
  machine.h += turn;
  machine.sin = Math.sin(machine.h * RADIANS);
  machine.cos = Math.cos(machine.h * RADIANS);
}

/** A grid's figure so many inches ahead of a machine. */
function valueAhead(grid: Grid, { x, y, sin, cos }: StandIn, inches: number): number {
  return valueAt(grid, x + sin * inches, y + cos * inches);
}

function sight(machine: StandIn, heading: number, range: number): void {
  const { corner } = machine.tactics;
  machine.range = range;
  machine.bearing = heading - machine.h - machine.facing;
  const turn = turnBetween(0, machine.bearing);
  if (Math.abs(turn) <= corner) machine.side = 0;
  else machine.side = Math.abs(turn) >= 180 - corner ? 2 : turn > 0 ? 1 : 3;
}

function sightEachOther(ours: StandIn, theirs: StandIn): void {
  const x = theirs.x - ours.x;
  const y = theirs.y - ours.y;
  const heading = Math.atan2(x, y) / RADIANS;
  sight(ours, heading, Math.sqrt(x * x + y * y));
  sight(theirs, heading + 180, ours.range);
}

/** The two as it imagines them, and how its own scheme has gone so far. */
function rehearsalOf({ unit, foe, tactics, foeTactics }: Outlook, speed: number, reverse: boolean) {
  const ours = standInFor(unit, tactics, speed, reverse);
  const theirs = standInFor(foe, foeTactics, foe.state.speed, foe.state.reverse);
  sightEachOther(ours, theirs);
  return { ours, theirs, status: unit.state.status, moves: 0, difficulty: 0, score: 0 };
}

type Rehearsal = ReturnType<typeof rehearsalOf>;

/** The speed modifiers, roughly. */
function speedModifiers(firer: StandIn, { speed, side }: StandIn): number {
  const isFlank = side % 2 === 1;
  const opposite = firer.side === (side + 2) % 4;
  const apparent = (opposite ? Math.abs(speed - firer.speed) : speed) / (isFlank ? 1 : 2);
  return speedModifier(apparent) + Number(speed === 0) + Number(firer.speed === 0);
}

/** A turn's fire. A gun that is off its mark counts for less, and for nothing beyond the `slack`. */
function fireOf(firer: StandIn, target: StandIn, slack: number, spoilt: number): number {
  const range = Math.max(0.1, firer.range - BULK);
  const modifier = rangeModifier(range) + speedModifiers(firer, target) - spoilt;
  let fire = 0;
  let left = firer.tactics.actions;
  for (const { centre, width, reach, sides } of firer.tactics.threats) {
    const bears = Math.min(left, 1, 1 - (apart(firer.bearing, centre) - width / 2) / slack);
    if (bears <= 0 || range > reach) continue;
    const { needed, worth } = sides[target.side] as (typeof sides)[number];
    fire += bears * worth * chanceOfRolling(needed - modifier);
    left -= bears;
  }
  return Math.min(1, fire);
}

/** `ahead` is in phases, and blurs where the enemy will be. A manoeuvre's D spoils the aim. */
function ownFire({ twists }: Outlook, { ours, theirs, difficulty }: Rehearsal, ahead: number) {
  return fireOf(ours, theirs, 2 * twists + 30 / ours.range + WEIGHTS.slack * ahead, difficulty);
}

function foeFire({ ours, theirs }: Rehearsal, ahead: number): number {
  return fireOf(theirs, ours, 30 / ours.range + WEIGHTS.foeSlack * (ahead + 1), 0);
}

/** Whoever has the other more nearly ahead is the rammer. */
function collisionValue({ caution, rams }: Outlook, { ours, theirs }: Rehearsal): number {
  const angle = apart(ours.h, theirs.h);
  const type = angle < 45 ? 'rearEnd' : angle > 135 ? 'headOn' : 'tBone';
  const leads = apart(ours.bearing, 0) <= apart(theirs.bearing, 0);
  const ramming = theirs.speed === 0 || (ours.speed > 0 && leads);
  const [rammer, victim] = ramming ? [ours, theirs] : [theirs, ours];
  const harms = ramOf(type, rammer, victim, type === 'headOn' ? 0 : victim.side);
  const [dealt, taken] = ramming ? harms : [harms[1], harms[0]];
  return dealt - (rams ? 0 : WEIGHTS.bump) - (0.6 + caution) * taken;
}

/** Whether they touch on the way from one offset between them to the next. */
function collide(
  fromX: number,
  fromY: number,
  { ours, theirs }: Rehearsal,
  within: number,
): boolean {
  const x = theirs.x - ours.x - fromX;
  const y = theirs.y - ours.y - fromY;
  const share = Math.min(1, -(fromX * x + fromY * y) / (x * x + y * y || 1));
  return share > 0 && (fromX + share * x) ** 2 + (fromY + share * y) ** 2 < within ** 2;
}

function wallCost({ tactics }: Outlook, speed: number): number {
  const points = 3.5 * ramDamage(speed).dice * tactics.heft;
  return WEIGHTS.stuck + ramWorth(points, tactics, 0);
}

/** How far it is from having the enemy where it wants it, or from being on its way round a wall. */
function outOfPlace({ stance, detour, twists }: Outlook, ours: StandIn): number {
  const { range, bearing } = ours;
  if (detour !== undefined) {
    const off = apart(detour, ours.h + ours.facing) / 180;
    // The rest of the way lies out of sight, so it goes by its speed along the first stretch.
    return WEIGHTS.aim * off - (WEIGHTS.closing * ours.speed * (1 - 2 * off)) / 10;
  }
  const far = Math.max(0, range - stance.range);
  // From afar it must first get there, whichever way its guns point.
  const off =
    far > AFAR ? apart(bearing, 0) : apart(bearing, stance.centre) - stance.width / 4 - twists;
  return (WEIGHTS.aim * Math.max(0, off)) / 180 + WEIGHTS.closing * far;
}

/** Its own move in one phase. Returns whether it keeps the `tight` room that is no crash. */
function tryMove(
  { unit, room, hazards }: Outlook,
  rehearsal: Rehearsal,
  { times, after, difficulty, leads }: Scheme,
  inches: number,
  tight: number,
  weight: number,
): boolean {
  const { ours } = rehearsal;
  const { length, feet } = unit.anatomy.size;
  rehearsal.difficulty = 0;
  for (let left = inches; left > 0; left--) {
    const maySteer = left === inches && (left >= 1 || difficulty === 0);
    if (maySteer && ++rehearsal.moves > after && rehearsal.moves <= after + times) {
      // It goes straight on before it turns, if only by ¼″ in a pivot.
      if (valueAhead(room, ours, length / 2 + (difficulty === 0 ? 1 / 4 : 1)) < tight) return false;
      go(ours, leads.y, leads.x, leads.h);
      rehearsal.difficulty = difficulty;
      rehearsal.status = Math.max(WORST_STATUS, rehearsal.status - difficulty);
      const risk = crashRisk(unit, ours.speed, rehearsal.status, difficulty);
      rehearsal.score -= WEIGHTS.steer * (difficulty + 1) + risk;
    } else go(ours, Math.min(1, left));
    const clear = valueAhead(room, ours, length / 2);
    if (clear < tight || (clear < 1 && valueAhead(room, ours, 0) < tight - 0.15)) return false;
    // One that walks steps over all that lies between one footfall and the next.
    const beneath = feet ? 0 : valueAhead(hazards, ours, 0);
    const harm = Math.max(beneath, valueAhead(hazards, ours, length / 2));
    const hugging = (WEIGHTS.hugging * Math.max(0, 1.5 - clear) * ours.speed) / 50;
    rehearsal.score -= weight * (harm * (1 / 2 + ours.speed / 40) + hugging);
  }
  return true;
}

/** The enemy is taken to steer a little towards it, and to stop short of a wall. */
function foeMove({ room, homing }: Outlook, theirs: StandIn, inches: number): void {
  if (inches === 0 || valueAhead(room, theirs, inches) < 1 / 2) return;
  const towards = turnBetween(0, theirs.bearing + theirs.facing);
  const turn = inches < 1 ? 0 : clamp(towards, -homing, homing);
  go(theirs, inches, turn / 100, turn);
}

/** What a scheme would come to at some speed. It leaves out the risk of any braking. */
export function scoreOf(outlook: Outlook, scheme: Scheme, speed: number, reverse: boolean): number {
  const { combat, unit, foe, tactics, foeTactics, room, caution, hidden, best } = outlook;
  const { length, width } = unit.anatomy.size;
  const rehearsal = rehearsalOf(outlook, speed, reverse);
  const { ours, theirs } = rehearsal;
  // One that is already against a wall may keep as close, or it could never leave.
  const tight = clamp(valueAhead(room, ours, length / 2) - 0.02, 0.05, width / 2 + 0.1);
  const touch = 0.6 * (width + foe.anatomy.size.width + 1 / 2);
  const lunge = outlook.rams ? WEIGHTS.lunge : 0;
  let fires = !hidden && unit.state.thisTurn.acted.length < tactics.actions;
  let foeFires = !hidden && foe.state.thisTurn.acted.length < foeTactics.actions;
  let dealt = 0;
  let taken = 0;

  for (let ahead = 0, weight = 1; ahead < WEIGHTS.phases; ahead++, weight *= WEIGHTS.fades) {
    const phase = (combat.fight.shared.phase - 1 + ahead) % PHASES;
    const inches = ours.chart[phase] as number;
    const foeInches =
      ahead === 0 && foe.state.thisPhase.moved ? 0 : (theirs.chart[phase] as number);
    if (inches + foeInches > 0 || ahead === 0) {
      const fromX = theirs.x - ours.x;
      const fromY = theirs.y - ours.y;
      const walled = !tryMove(outlook, rehearsal, scheme, inches, tight, weight);
      foeMove(outlook, theirs, foeInches);
      if (walled || collide(fromX, fromY, rehearsal, touch + lunge * ahead)) {
        const blow = walled
          ? -wallCost(outlook, speed) * WEIGHTS.wallFades ** ahead
          : collisionValue(outlook, rehearsal) * WEIGHTS.ramFades ** ahead;
        const rest = ((WEIGHTS.phases - ahead) / WEIGHTS.phases) * outOfPlace(outlook, ours);
        return rehearsal.score + blow + weight * (dealt - caution * taken) - rest;
      }
      sightEachOther(ours, theirs);
      if (fires) dealt = Math.max(dealt, ownFire(outlook, rehearsal, ahead));
      if (foeFires) taken = Math.max(taken, foeFire(rehearsal, ahead));
    }
    rehearsal.score -= outOfPlace(outlook, ours) / WEIGHTS.phases;
    if (phase < PHASES - 1 && ahead < WEIGHTS.phases - 1) continue;
    // Each fires once in a turn, at its best moment, and a hit is a hazard.
    const jolt = foeTactics.jolt * Math.min(1, taken / foeTactics.most);
    const risk = crashRisk(unit, speed, rehearsal.status - Math.ceil(jolt), 2);
    rehearsal.score += weight * (dealt - caution * taken);
    rehearsal.score -= weight * WEIGHTS.jolt * Math.min(1, jolt) * risk;
    rehearsal.status = Math.max(WORST_STATUS, rehearsal.status - Math.round(jolt));
    if (phase === PHASES - 1)
      rehearsal.status = Math.min(best, rehearsal.status + outlook.recovery);
    dealt = taken = 0;
    fires = foeFires = !hidden;
  }
  return rehearsal.score - WEIGHTS.status * (best - rehearsal.status);
}

/** Whether it has a shot now, and expects no better before the turn ends. */
export function isMomentToFire(outlook: Outlook): boolean {
  const { speed, reverse, thisPhase } = outlook.unit.state;
  const { phase } = outlook.combat.fight.shared;
  const rehearsal = rehearsalOf(outlook, speed, reverse);
  const { ours, theirs } = rehearsal;
  const now = ownFire(outlook, { ...rehearsal, difficulty: thisPhase.difficulty }, 0);
  for (let later = phase; now > 0 && later < PHASES; later++) {
    const [inches = 0, foeInches = 0] = [ours.chart[later], theirs.chart[later]];
    if (inches + foeInches === 0) continue;
    go(ours, inches);
    foeMove(outlook, theirs, foeInches);
    sightEachOther(ours, theirs);
    if (WEIGHTS.wait * ownFire(outlook, rehearsal, later - phase + 1) > now) return false;
  }
  return now > 0;
}
