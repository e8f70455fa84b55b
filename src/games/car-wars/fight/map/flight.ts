import { distance, headingTo, pointAt, poseAt, type Point } from '@/core/geometry/pose';
import { entryInto } from '@/core/geometry/sight';
import { cite } from '@/core/rulings';
import type { Round } from '../anatomy/rounds';
import type { Battery } from '../anatomy/weapons';
import type { Combat, Play, Unit } from '../combat';
import { GROUND, wallIdIn, type Aim, type Line } from '../gunnery/aim';
import type { Shot } from '../gunnery/plan';
import type { Damage } from '../rolls';
import { openBreach } from './blasts';
import { isPlaced, mapOf } from './board';
import { layRound, sizeLaidBy } from './drops';
import { markOf, marksOf, marksWhere } from './marks';
import { LOW, muzzleOf } from './muzzles';
import { aimAlong, edgesFacing, viewOf } from './sightlines';
import { breachAt, isRubble, wallName } from './walls';

const DIRECTIONS = 12;

/**
 * An aim at everything that a round would meet, as far as the first wall: beyond a target that it
 * has missed or, without one, straight out from its weapon.
 */
export function aimsInFlight(combat: Combat, unit: Unit, battery: Battery, missed?: Aim): Aim[] {
  const line = missed?.line;
  if (!isPlaced(unit) || (missed ? !line?.level : battery.turns)) return [];
  const muzzle = muzzleOf(unit, battery);
  const h = line ? headingTo(line.from, line.to) : muzzle.wedge?.h;
  if (h === undefined || missed?.range === 0) return [];
  const { width, depth } = mapOf(combat);
  const from = line?.to ?? muzzle;
  const far = pointAt({ x: from.x, y: from.y, h }, Math.hypot(width, depth), 0);
  // Only a shot between two tall machines stays above the rest.
  const z = line && muzzle.z > LOW.height ? muzzle.z : LOW.weaponHeight;
  const met = marksWhere(combat, (box) => entryInto(from, far, box) !== undefined)
    .filter(({ target, height }) => height > z && target !== unit.id && target !== missed?.target)
    .flatMap((mark) => {
      const to = entryInto(from, far, mark.body);
      return to ? { mark, to } : [];
    })
    .sort((one, other) => distance(from, one.to) - distance(from, other.to));
  const firer = markOf(unit);
  return met
    .slice(0, met.findIndex(({ mark }) => mark.wall) + 1 || undefined)
    .map(({ mark, to }) => {
      const edge = edgesFacing(to, mark.body)[0]?.edge ?? 'front';
      return aimAlong(viewOf(combat, firer, mark), muzzle, battery.arcs, { to, z, edge });
    });
}

/** A shot that was not measured goes to the middle of its target, and any other straight out. */
function lineOf(combat: Combat, unit: Unit, { gun, sight }: Shot): Line | undefined {
  if (sight?.aim.line || !isPlaced(unit)) return sight?.aim.line;
  const from = muzzleOf(unit, gun.battery);
  const to =
    (sight && marksOf(combat, sight.aim.target)[0]?.box) ??
    (from.wedge && pointAt({ ...from, h: from.wedge.h }, sight?.aim.range || 1, 0));
  return to && { from, to };
}

function astray(play: Play, { x, y }: Point): Point {
  const h = ((play.lot(DIRECTIONS) - 1 / 2) * 360) / DIRECTIONS;
  return pointAt({ x, y, h }, play.lot(6) / 4, 0);
}

/** Whether a round leaves its counter where it comes down. A spike that is fired at a tyre does not. */
function isProjected({ dice, lays, counter }: Round, target: string): boolean {
  return Boolean(lays ?? counter) && (!dice || target === GROUND);
}

/** Lays a flamethrower's smoke, or whatever a round leaves where it comes down. */
export function layProjected(play: Play, unit: Unit, shot: Shot, hit: boolean): void {
  const { round, gun, sight } = shot;
  const leaves = round.flame || (sight && isProjected(round, sight.aim.target));
  const line = leaves && gun.battery.toHit && isPlaced(unit) && lineOf(play, unit, shot);
  if (!line) return;
  const h = headingTo(line.from, line.to);
  const { length, width } = sizeLaidBy(round);
  if (round.flame) return void layRound(play, round, poseAt({ ...line.from, h }, length / 2, 0));
  const at = hit ? line.to : astray(play, line.to);
  const name = round.kind === 'Standard' ? gun.battery.type : round.kind;
  layRound(play, round, poseAt({ ...at, h }, (width - length) / 2, 0), name);
  if (!hit) play.say(cite('projected-counters', 'It comes down 1d × ¼″ astray (suggested).'));
}

/** Each hit of at least a wall's DP opens a breach. Lesser hits do nothing. */
export function strikeWall(play: Play, { target, line }: Aim, hits: readonly Damage[]): void {
  const id = wallIdIn(target) ?? '';
  const wall = play.fight.shared.map?.walls[id];
  if (!wall) return;
  for (const { points } of hits) {
    if (isRubble(wall)) return;
    const name = wallName(wall).toLowerCase();
    play.verdict(() => `The ${name} ${points < wall.dp ? 'holds' : 'is breached'}.`);
    if (points >= wall.dp) openBreach(play, id, breachAt(wall, line?.to ?? wall));
  }
}
