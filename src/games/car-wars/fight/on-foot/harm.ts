import { figure } from '@/core/format';
import type { Point } from '@/core/geometry/pose';
import { distanceToBox, TOUCH } from '@/core/geometry/shapes';
import { entryInto } from '@/core/geometry/sight';
import { newHit, type Hit, type Play } from '../combat';
import { HEALTH, isConscious } from '../crew';
import { throughPlates } from '../damage/damage';
import { mapOf } from '../map/board';
import { LOW } from '../map/muzzles';
import { piecesOf } from '../map/walls';
import { rollPoints } from '../rolls';
import { change, leftOf, spend } from '../state';
import { pedestriansOnMap, type Pedestrian } from './pedestrians';

/** Only what they wear protects them, and the machine feels nothing. */
export function hurt(play: Play, pedestrian: Pedestrian, kind: Hit['kind'], points: number): void {
  const { unit, person, afoot, name } = pedestrian;
  const { state } = unit;
  const hit = newHit(play, unit, kind, 'front');
  const suit = person.covers.filter(({ worn }) => worn !== undefined);
  const going = throughPlates(hit, suit, points);
  const had = leftOf(state, person);
  if (going === 0 || had === 0) return;
  const left = spend(state, person, going);
  if (hit.simultaneous) state.thisPhase.had[person.id] ??= had;
  play.say(() => `${name} takes ${figure(had - left)}: ${change(had, left)}.`);
  if (HEALTH[left]) play.verdict(() => `${name} is ${HEALTH[left]}.`);
  if (!isConscious(left)) delete afoot.running;
}

/** `cause` begins the verdict: "The burst". */
export function hurtByDice(
  play: Play,
  pedestrian: Pedestrian,
  cause: string,
  dice: number = 1,
): void {
  const points = rollPoints(play, { dice, bonus: 0 }, `${cause}: ${pedestrian.name}`);
  play.verdict(() => `${cause} does ${points} to ${pedestrian.name}.`);
  hurt(play, pedestrian, 'gunfire', points);
}

/** It does 1d to each pedestrian in reach whom no wall shields. `spared` has had the round itself. */
export function burstAt(play: Play, at: Point, radius: number, spared?: string): void {
  for (const pedestrian of pedestriansOnMap(play)) {
    const { id, box, prone } = pedestrian;
    if (id === spared || distanceToBox(at, box) > radius + TOUCH) continue;
    const shielded = Object.values(mapOf(play).walls)
      .filter(({ height }) => prone || height > LOW.weaponHeight)
      .some((wall) => piecesOf(wall).some((piece) => entryInto(at, box, piece)));
    if (!shielded) hurtByDice(play, pedestrian, 'The burst');
  }
}
