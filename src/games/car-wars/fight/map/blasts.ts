import { headingTo, poseAt } from '@/core/geometry/pose';
import { boxAt, distanceBetween, overlap, TOUCH, type Box } from '@/core/geometry/shapes';
import type { Facing } from '@/games/car-wars/design/terms';
import { bodySeen, newHit, type Play, type Unit } from '../combat';
import { afterHit } from '../damage/hits';
import { hurtByDice } from '../on-foot/harm';
import { pedestriansOnMap } from '../on-foot/pedestrians';
import { rollDamage } from '../rolls';
import { boxOf, isPlaced, mapOf, sideFacing } from './board';
import { kindOf, lay } from './counters';
import { bodyPoseOf } from './muzzles';
import { MOST_BREACHES, type Breach, type Wall } from './schema';
import { isRubble, piecesOf } from './walls';

const SCATTERS = { explosion: 5, collapse: 12 };
const EXPLOSION_REACHES = 2;
const MOST_THROWS = 5;

/** One of twelve, by lot. */
export function anyHeading(play: Play): number {
  return (play.lot(12) - 1 / 2) * 30;
}

/** Each piece falls 2d × ¼″ beyond the edge, and is thrown again if it lands on anything. */
function scatter(play: Play, from: Box, pieces: number): void {
  const { walls, counters } = mapOf(play);
  const taken: Box[] = [
    ...Object.values(walls).flatMap(piecesOf),
    ...Object.values(counters),
    ...play.units.filter(isPlaced).map((unit) => boxOf(unit)),
  ];
  for (let left = pieces, throws = 0; left > 0 && throws < MOST_THROWS * pieces; throws++) {
    const way = poseAt(from, 0, 0, anyHeading(play));
    const inches = Math.min(from.length, from.width) / 2 + (play.lot(6) + play.lot(6)) / 4;
    const box = boxAt(poseAt(way, inches, 0), kindOf({ kind: 'debris' }));
    if (taken.some((other) => overlap(box, other))) continue;
    lay(play, { ...box, kind: 'debris' });
    taken.push(box);
    left--;
  }
}

function batter(play: Play, unit: Unit, side: Facing, dice: number): void {
  const part = bodySeen(unit.anatomy, side);
  const { points, wear } = rollDamage(play, { dice, bonus: 0 }, false, part.metal);
  const hit = newHit(play, unit, 'ground', side, wear);
  play.verdict(() => `${unit.label} takes ${points} to the ${side}.`);
  part.strike(hit, points);
  afterHit(hit);
}

/** What a machine that blows up does to those about it. */
export function spreadExplosion(play: Play, unit: Unit): void {
  if (!isPlaced(unit)) return;
  const box = boxOf(unit);
  const reaches = (other: Box) => distanceBetween(box, other) <= EXPLOSION_REACHES + TOUCH;
  for (const other of play.units.filter(isPlaced)) {
    if (other === unit || !reaches(boxOf(other))) continue;
    const body = bodyPoseOf(other);
    batter(play, other, sideFacing(body, headingTo(body, box)), 1);
  }
  for (const each of pedestriansOnMap(play)) {
    if (reaches(each.box)) hurtByDice(play, each, 'The explosion');
  }
  scatter(play, box, SCATTERS.explosion);
}

/** Opens a breach in the wall with this id. A building may collapse on those inside. */
export function openBreach(play: Play, id: string, breach: Breach): void {
  const wall = mapOf(play).walls[id] as Wall;
  const { breaches = [] } = wall;
  if (isRubble(wall) || breaches.length >= MOST_BREACHES) return;
  wall.breaches = [...breaches, breach];
  if (!isRubble(wall)) return;
  play.verdict('The building collapses.');
  for (const unit of play.units.filter(isPlaced)) {
    if (!overlap(wall, boxOf(unit))) continue;
    unit.state.speed = 0;
    batter(play, unit, 'top', wall.dp);
  }
  for (const each of pedestriansOnMap(play)) {
    if (overlap(wall, each.box)) hurtByDice(play, each, 'The collapse', wall.dp);
  }
  scatter(play, wall, SCATTERS.collapse);
}
