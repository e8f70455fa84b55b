import { pointAt, poseAt, type Pose } from '@/core/geometry/pose';
import {
  boxAt,
  distanceToBox,
  grown,
  isNear,
  overlap,
  TOUCH,
  type Box,
} from '@/core/geometry/shapes';
import { firstTouch, sweepOf, type Sweep } from '@/core/geometry/sweep';
import { sumBy } from '@/core/numbers';
import type { Play, Unit } from '../combat';
import { PHASES } from '../conditions';
import { cross, standOn } from '../movement/road-hazards';
import type { RoadHazard } from '../tables';
import { boxOf, courseOf, entriesWhere, mapOf, phaseCount, type Placed } from './board';
import { counterName, counterTrace, kindOf, lay } from './counters';
import type { Stride } from './path';
import type { Counter } from './schema';

/** Spikes and mines may go off this far outside their counter. */
const BAND = 1 / 4;
const BLAST_REACHES = 1;
const RELEASED = { length: 1, width: 1 };

/** Where a machine has been since it last met any counters. */
export interface Trail {
  unit: Placed;
  from: Pose;
  /** Its whole counter, which meets clouds. */
  body: Sweep[];
  /** What of it has touched the ground. */
  ground: Sweep[];
}

export function newTrail(unit: Placed): Trail {
  return { unit, from: unit.state.pose, body: [], ground: [] };
}

export function walks({ anatomy, state }: Unit): boolean {
  return anatomy.size.feet !== undefined && !state.fallen;
}

/** What of it is on the ground: its feet, or else its whole counter. */
export function footprintOf(unit: Placed, pose: Pose = unit.state.pose): Box {
  const { length, width, feet = length } = unit.anatomy.size;
  if (!walks(unit)) return boxOf(unit, pose);
  return boxAt(poseAt(pose, (length - feet) / 2, 0), { length: feet, width });
}

const standing = (start: Box): Sweep => ({ start, at: () => start, travel: 0 });

/** Adds so much of a sweep to a trail. */
export function addToTrail(trail: Trail, whole: Sweep, part: number, stride: Stride): void {
  const { unit } = trail;
  if (stride.flies) return;
  const travel = whole.travel * part;
  const body = (share: number) => whole.at(share * part);
  const ground = (share: number) => footprintOf(unit, body(share));
  trail.body.push({ start: whole.start, at: body, travel });
  if (stride.skids || !walks(unit))
    trail.ground.push({ start: footprintOf(unit, whole.start), at: ground, travel });
}

/** Its feet come down where each inch ends. */
export function setDown({ unit, body, ground }: Trail): void {
  body.push(standing(boxOf(unit)));
  ground.push(standing(footprintOf(unit)));
}

/** How far along some sweeps it first meets a box: whole sweeps, and then a share of one. */
export function meeting(sweeps: readonly Sweep[], box: Box): number | undefined {
  for (const [at, sweep] of sweeps.entries()) {
    const share = overlap(sweep.start, box) ? 0 : firstTouch(sweep, box);
    if (share !== undefined) return at + Math.min(share, 0.999);
  }
}

function hazardOf({ anatomy }: Unit, counter: Counter): RoadHazard | undefined {
  const { id, name, releases, hazard = id } = kindOf(counter);
  if (releases) return { id, name, trigger: 'mines' };
  return anatomy.roadHazards.find((each) => each.id === hazard);
}

/** Whether a straight inch more would take it over a counter. */
function willCross(unit: Placed, counter: Counter): boolean {
  if (unit.state.speed === 0) return false;
  const next = sweepOf(footprintOf(unit), { heading: courseOf(unit), inches: 1 });
  return meeting([walks(unit) ? standing(next.at(1)) : next], counter) !== undefined;
}

interface Met {
  id: string;
  counter: Counter;
  hazard: RoadHazard;
  adjacent?: boolean;
}

/** The counters that pass a test, and that are a hazard to it. */
function hazardsWhere(play: Play, unit: Unit, passes: (counter: Counter) => boolean): Met[] {
  return entriesWhere(mapOf(play).counters, passes).flatMap(([id, counter]) => {
    const hazard = hazardOf(unit, counter);
    return hazard ? { id, counter, hazard } : [];
  });
}

function runOver(play: Play, unit: Placed, { id, counter, hazard, adjacent }: Met, at: Pose): void {
  const { anatomy, state } = unit;
  const { length, width } = anatomy.size;
  state.over = { ...state.over, [id]: phaseCount(play) };
  const reached = anatomy.feet.filter((foot) => {
    const share = hazard.trigger === 'mines' && anatomy.footAt?.(foot);
    const point = share && pointAt(at, share[0] * length, share[1] * width);
    return !point || distanceToBox(point, counter) <= BLAST_REACHES + TOUCH;
  });
  const named = { ...hazard, name: counterName(counter) };
  play.verdict(() => `${unit.label} ${adjacent ? 'passes' : 'meets'} ${named.name.toLowerCase()}.`);
  const setOff = play.dealtBy(counterTrace(id), () => cross(play, unit, named, adjacent, reached));
  if (!setOff || hazard.trigger !== 'mines') return;
  Reflect.deleteProperty(mapOf(play).counters, id);
  const { releases } = kindOf(counter);
  if (releases) lay(play, { ...boxAt(counter, RELEASED), kind: releases });
}

/** Meets the counters on a trail in the order that it came to them, each once a pass. */
export function crossCounters(play: Play, { unit, from, body, ground }: Trail): void {
  const [start, end] = [boxOf(unit, from), boxOf(unit)];
  const reach = sumBy(body, ({ travel }) => travel) + 2 * BAND;
  const isClose = (box: Box) => isNear(start, box, reach) || isNear(end, box, 2 * BAND);
  const met: (Met & { when: number })[] = [];
  for (const { id, counter, hazard } of hazardsWhere(play, unit, isClose)) {
    const crossed = meeting(kindOf(counter).cloud ? body : ground, counter);
    if (crossed !== undefined) standOn(unit, hazard);
    if (unit.state.over?.[id] !== undefined) continue;
    const lies = !hazard.trigger && !hazard.surface && !hazard.paints;
    if (lies && overlap(footprintOf(unit, from), counter)) continue;
    const beside = crossed === undefined && hazard.trigger && !willCross(unit, counter);
    const when = beside ? meeting(ground, grown(counter, BAND)) : crossed;
    if (when !== undefined) met.push({ id, counter, hazard, when, adjacent: beside });
  }
  // Counters that it meets together keep their order, however the floats fall.
  for (const each of met.sort((a, b) => Math.round(100 * a.when) - Math.round(100 * b.when))) {
    runOver(play, unit, each, ground[Math.floor(each.when)]?.at(each.when % 1) ?? from);
  }
}

/** After a move, it forgets the counters that it has left. */
export function leaveCounters(play: Play, unit: Placed): void {
  const { state } = unit;
  if (!state.over) return;
  const { counters } = mapOf(play);
  const stillOn = Object.entries(state.over).filter(([id]) => {
    const counter = counters[id];
    const band = counter && hazardOf(unit, counter)?.trigger ? BAND : 0;
    return counter && overlap(boxOf(unit), grown(counter, band));
  });
  if (stillOn.length > 0) state.over = Object.fromEntries(stillOn);
  else delete state.over;
}

/** The counters that it stands on or in. */
function beneath(play: Play, unit: Placed): Met[] {
  const box = boxOf(unit);
  return hazardsWhere(play, unit, (counter) => overlap(box, counter)).filter(
    ({ counter }) => kindOf(counter).cloud || overlap(footprintOf(unit), counter),
  );
}

/** Oil, ice or gravel counts for as long as it is on it. */
export function feelSurface(play: Play, unit: Placed): void {
  for (const { hazard } of beneath(play, unit)) standOn(unit, hazard);
}

/** As a phase begins, paint and flames reach whatever is in them, and again every five phases. */
export function linger(play: Play, unit: Placed): void {
  for (const met of beneath(play, unit)) {
    const { paints, surface, feet } = met.hazard;
    const since = phaseCount(play) - (unit.state.over?.[met.id] ?? -Infinity);
    if ((paints || (surface && feet)) && since >= PHASES) runOver(play, unit, met, unit.state.pose);
  }
}
