import { distance, headingTo, pointAt, poseAt } from '@/core/geometry/pose';
import { edgesFacing, entryInto } from '@/core/geometry/sight';
import { cite } from '@/core/rulings';
import { ARCS, type Arc } from '@/games/car-wars/design/firepower';
import type { Round } from '../anatomy/rounds';
import type { Battery } from '../anatomy/weapons';
import type { Combat, Play, Unit } from '../combat';
import { GROUND, wallIdIn, type Aim, type LineOfFire } from '../gunnery/aim';
import type { Shot } from '../gunnery/plan';
import { burstAt } from '../on-foot/harm';
import type { DamageRoll } from '../rolls';
import { anyHeading, openBreach } from './blasts';
import { mapOf } from './board';
import { layRound, sizeLaidBy } from './drops';
import { firerMark, marksOf, marksWhere } from './marks';
import { LOW, muzzleOf } from './muzzles';
import { aimAlong, viewOf } from './sightlines';
import { BREACH, gapIn, isRubble, slabAt, wallName } from './walls';

/**
 * An aim at everything that a round would meet, as far as the first wall: beyond a target that it
 * has missed or, without one, straight out from its weapon.
 */
export function aimsInFlight(combat: Combat, unit: Unit, battery: Battery, missed?: Aim): Aim[] {
  const line = missed?.line;
  const muzzle = muzzleOf(unit, battery);
  if (!muzzle || (missed ? !line?.level : battery.turns)) return [];
  const firer = firerMark(unit, muzzle);
  const h = line ? headingTo(line.from, line.to) : muzzle.wedge?.h;
  if (h === undefined || missed?.range === 0) return [];
  const { width, depth } = mapOf(combat);
  const from = line?.to ?? muzzle;
  const far = pointAt({ x: from.x, y: from.y, h }, Math.hypot(width, depth), 0);
  // Only a shot between two tall machines stays above the rest.
  const z = line && muzzle.z > LOW.height ? muzzle.z : LOW.weaponHeight;
  const met = marksWhere(combat, (box) => entryInto(from, far, box) !== undefined)
    .flatMap((mark) => {
      const isNew = mark.target !== firer.target && mark.target !== missed?.target;
      const to = isNew && mark.height > z && entryInto(from, far, mark.body);
      return to ? { mark, to } : [];
    })
    .sort((one, other) => distance(from, one.to) - distance(from, other.to));
  return met
    .slice(0, met.findIndex(({ mark }) => mark.wall) + 1 || undefined)
    .map(({ mark, to }) => {
      const edge = ARCS[edgesFacing(to, mark.body)[0]?.at ?? 0] as Arc;
      return aimAlong(viewOf(combat, firer, mark), muzzle, { to, z, edge });
    });
}

/** A shot that was not measured goes to the middle of its target, and any other straight out. */
function lineOf(combat: Combat, unit: Unit, { gun, sight }: Shot): LineOfFire | undefined {
  const from = muzzleOf(unit, gun.battery);
  if (sight?.aim.line || !from) return sight?.aim.line;
  const to =
    (sight && marksOf(combat, sight.aim.target)[0]?.box) ??
    (from.wedge && pointAt({ ...from, h: from.wedge.h }, sight?.aim.range || 1, 0));
  return to && { from, to };
}

/** Whether a round leaves its counter where it comes down. A spike that is fired at a tyre does not. */
function isProjected({ dice, lays, counter }: Round, target: string): boolean {
  return Boolean(lays ?? counter) && (!dice || target === GROUND);
}

/** What a shot does where it comes down: its bursts, and any counter that it leaves. */
export function comeDown(play: Play, unit: Unit, shot: Shot, hits: number): void {
  const { round, gun, sight } = shot;
  const projected = sight && isProjected(round, sight.aim.target);
  const matters = gun.battery.toHit && (round.flame || projected || round.burst);
  const line = matters && lineOf(play, unit, shot);
  if (!line) return;
  const burst = (round.dice ?? round.harms === 'ground') && round.burst;
  for (let hit = 0; hit < hits && burst; hit++) {
    burstAt(play, line.to, burst, round.dice && sight?.aim.target);
  }
  const h = headingTo(line.from, line.to);
  const { length, width } = sizeLaidBy(round);
  if (round.flame) layRound(play, gun, round, poseAt({ ...line.from, h }, length / 2, 0));
  else if (projected) {
    const at =
      hits > 0 ? line.to : pointAt({ ...line.to, h: anyHeading(play) }, play.lot(6) / 4, 0);
    layRound(play, gun, round, poseAt({ ...at, h }, (width - length) / 2, 0));
    if (hits === 0)
      play.say(cite('projected-counters', 'It comes down 1d × ¼″ astray (suggested).'));
  }
}

/** Each hit of at least a wall's DP opens a breach. Lesser hits do nothing. */
export function strikeWall(play: Play, { target, line }: Aim, hits: readonly DamageRoll[]): void {
  const id = wallIdIn(target) ?? '';
  const wall = play.fight.shared.map?.walls[id];
  if (!wall) return;
  for (const { points } of hits) {
    if (isRubble(wall)) return;
    const name = wallName(wall).toLowerCase();
    play.verdict(() => `The ${name} ${points < wall.dp ? 'holds' : 'is breached'}.`);
    if (points < wall.dp) continue;
    const point = line?.to ?? wall;
    const [slab, at] = slabAt(wall, point);
    openBreach(play, id, { slab: at, ...gapIn(slab, [point], BREACH / 2), count: 1 });
  }
}
