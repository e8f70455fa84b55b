import { mph } from '@/core/format';
import type { Arc } from '@/games/car-wars/design/firepower';
import { settle } from '@/games/car-wars/fight/damage/aftermath';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import { isLost } from '@/games/car-wars/fight/crew';
import { damagePart, strikeHull } from '@/games/car-wars/fight/damage/damage';
import { slow } from '@/games/car-wars/fight/movement/handling';
import { ONE_DIE, pickOne, rollPoints } from '@/games/car-wars/fight/rolls';
import { newBlow, type Blow, type Scene, type Unit } from '@/games/car-wars/fight/scene';
import { leftOf } from '@/games/car-wars/fight/state';

export const SLIDE_SLOWS = 20;

/** Few enough dice for a hand, and names for a prompt. */
const HANDFUL = 6;
const MOST_HANDFULS = 10;

export function destroyedLegs({ anatomy, state }: Unit): Component[] {
  return anatomy.feet.filter((leg) => leftOf(state, leg) === 0);
}

export function randomLeg(scene: Scene, { anatomy }: Unit, question: string): Component {
  return pickOne(scene, question, anatomy.feet, ({ name }) => name.toLowerCase()) as Component;
}

/** A fall that follows from this phase's gunfire is simultaneous with the walker's own. */
function wasShotDown({ anatomy, state }: Unit): boolean {
  return anatomy.feet.some(({ id }) => id in state.thisPhase.had);
}

/**
 * It falls the way that it was going or, standing, away from its good leg. A leg taken from the
 * side gives both at once.
 */
export function topple(
  scene: Scene,
  unit: Unit,
  failed: readonly Component[],
  fromSide: boolean = false,
): void {
  const { anatomy, state } = unit;
  const onwards = state.reverse ? 'backwards' : 'forwards';
  let side: Arc = state.reverse ? 'back' : 'front';
  let direction: string = onwards;
  if (state.speed === 0 || (fromSide && failed.length === 1)) {
    const leg = failed.length === 1 ? failed[0] : randomLeg(scene, unit, 'Which leg goes first?');
    side = leg?.id === 'leftLeg' ? 'left' : 'right';
    direction = state.speed > 0 ? `${onwards} and 45° to the ${side}` : `to the ${side}`;
  }
  state.fallen = side;
  // No roll to stay on its feet matters now.
  state.waiting = [{ roll: 'fall' }];
  delete state.crash;
  scene.verdict('It topples.');
  scene.say(() => `It topples ${direction} and lands on its ${side}. Only a crane can raise it.`);
  for (const { id, name, pod, position } of anatomy.hull.mounts) {
    if (!pod || position !== side || state.gone.includes(id)) continue;
    state.gone.push(id);
    if (wasShotDown(unit)) state.thisPhase.had[id] = 1;
    scene.verdict(() => `The ${name} is torn off.`);
  }
}

export function toppleIfLegless(scene: Scene, unit: Unit, blow?: Blow): void {
  if (unit.state.fallen) return;
  const destroyed = destroyedLegs(unit);
  if (destroyed.length === 0) return;
  for (const { name } of destroyed) scene.say(() => `The ${name.toLowerCase()} is destroyed.`);
  topple(scene, unit, destroyed, blow?.from === 'left' || blow?.from === 'right');
}

function shake(scene: Scene, unit: Unit, blow: Blow): void {
  const inside = unit.anatomy.hull.enclosed.filter((part) => !isLost(unit.state, part));
  const size = Math.max(HANDFUL, Math.ceil(inside.length / MOST_HANDFULS));
  const few = size === HANDFUL;
  const teller = few ? scene : { ...scene, say: () => {} };
  if (inside.length > 0) scene.say('Each part inside takes 1 on a 1 or 2.');
  for (let first = 0; first < inside.length; first += size) {
    const parts = inside.slice(first, first + size);
    const names = few ? parts.map(({ name }) => name).join(', ') : 'the parts inside';
    const faces = scene.roll(parts.length, 6, `One each for ${names}`);
    for (const [index, part] of parts.entries()) {
      if ((faces[index] as number) <= 2) damagePart(teller, unit, blow, part, 1);
    }
  }
}

function scrape(scene: Scene, unit: Unit, purpose: string): Blow {
  const blow = newBlow('collision', unit.state.fallen ?? 'front');
  blow.simultaneous = wasShotDown(unit);
  const points = rollPoints(scene, ONE_DIE, purpose);
  scene.verdict(() => `${unit.label} takes ${points} to the ${blow.from}.`);
  strikeHull(scene, unit, blow, points);
  return blow;
}

export function fall(scene: Scene, unit: Unit): void {
  const { speed } = unit.state;
  const blow = scrape(scene, unit, 'Fall damage');
  shake(scene, unit, blow);
  settle(scene, unit, blow);
  if (speed > 0) scene.say(() => `It slides on at ${mph(speed)}, and scrapes as each turn ends.`);
}

export function slide(scene: Scene, unit: Unit): void {
  settle(scene, unit, scrape(scene, unit, 'Scraping damage'));
  slow(unit, SLIDE_SLOWS);
}
