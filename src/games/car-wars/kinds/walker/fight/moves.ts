import { figure } from '@/core/format';
import { modifierTotal, type Modifier } from '@/core/modifiers';
import { clamp, floorTo } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import { settle } from '@/games/car-wars/fight/damage/aftermath';
import { collide, takeRam } from '@/games/car-wars/fight/collisions/collisions';
import { canAct, drivingLevel } from '@/games/car-wars/fight/crew';
import { strikePart } from '@/games/car-wars/fight/damage/damage';
import { drivingProblem } from '@/games/car-wars/fight/movement/driving';
import { dueProblem } from '@/games/car-wars/fight/due';
import type { Choice } from '@/games/car-wars/fight/gunnery/gunsight';
import { handlingClass, hazard } from '@/games/car-wars/fight/movement/handling';
import { rollModified, rollPoints } from '@/games/car-wars/fight/rolls';
import {
  newBlow,
  refuse,
  unitIn,
  type Arena,
  type Scene,
  type Unit,
} from '@/games/car-wars/fight/scene';
import { MOST_TWIST } from '@/games/car-wars/fight/state';
import { damageModifier, hitHazard, ramDamage } from '@/games/car-wars/fight/tables';
import { randomLeg } from './topple';

export const TWIST_STEP = 15;
const TWIST_A_TURN = 30;
export const STOMP_NEEDS = 7;
export const PASSING_NEEDS = 10;

export function isWalker({ anatomy }: Unit): boolean {
  return 'frame' in anatomy.figures;
}

export function twistText(twist: number): string {
  return twist === 0
    ? 'straight ahead'
    : `${figure(Math.abs(twist))}° ${twist < 0 ? 'left' : 'right'}`;
}

function turnedBy({ state }: Unit, by: number): number {
  return Math.abs(clamp(state.twist + by, -MOST_TWIST, MOST_TWIST) - state.twist);
}

export function twistProblem(unit: Unit, by: number): string | undefined {
  const { anatomy, state } = unit;
  const crewed = anatomy.people.some(
    (person) => person.member.role !== 'passenger' && canAct(state, person),
  );
  if (!isWalker(unit)) return 'Only a walker has a torso to twist.';
  if (state.fallen) return 'It has toppled.';
  if (!crewed) return 'Nobody is able to twist the torso.';
  if (turnedBy(unit, by) === 0) return `The torso twists at most ${MOST_TWIST}° each way.`;
  if (state.thisTurn.twisted + turnedBy(unit, by) > TWIST_A_TURN) {
    return `The torso twists only ${TWIST_A_TURN}° a turn.`;
  }
  return dueProblem(unit);
}

/** Clockwise, in degrees. */
export function twist(scene: Scene, { machine, by }: { machine: string; by: number }): void {
  const unit = unitIn(scene, machine);
  const { state } = unit;
  refuse(twistProblem(unit, by));
  state.thisTurn.twisted += turnedBy(unit, by);
  state.twist = clamp(state.twist + by, -MOST_TWIST, MOST_TWIST);
  scene.say(`${unit.label}’s torso faces ${twistText(state.twist)}`);
}

function drivingModifiers({ fight }: Arena, unit: Unit): Modifier[] {
  return [
    [`${unit.anatomy.skill} skill`, drivingLevel(unit)],
    ['HC − 2', handlingClass(unit, fight.shared) - 2],
  ];
}

/** What 2d must show for a driving roll. */
export function drivingNeeds(arena: Arena, unit: Unit, needs: number): number {
  return needs - modifierTotal(drivingModifiers(arena, unit));
}

function drivingRoll(scene: Scene, unit: Unit, needs: number): boolean {
  return (
    rollModified(scene, `Driving roll, needing ${needs}`, drivingModifiers(scene, unit)) >= needs
  );
}

/** None for anything but a walker. */
export function stompVictims({ units }: Arena, unit: Unit): Choice[] {
  if (!isWalker(unit)) return [];
  return [
    { id: 'pedestrian', name: 'a pedestrian' },
    ...units.filter(({ anatomy }) => anatomy.slight).map(({ id, label }) => ({ id, name: label })),
    { id: 'cycle', name: 'a cycle outside the fight' },
  ];
}

export function stomp(scene: Scene, args: { machine: string; victim: string }): void {
  const unit = unitIn(scene, args.machine);
  const { anatomy, state, label } = unit;
  const victim = stompVictims(scene, unit).find(({ id }) => id === args.victim);
  if (!victim) throw new Refusal('Only a walker stomps, and only on a pedestrian or a cycle.');
  refuse(drivingProblem(unit));
  scene.say(`${label} stomps on ${victim.name}`);
  const onFoot = victim.id === 'pedestrian';
  if (onFoot && !drivingRoll(scene, unit, STOMP_NEEDS)) return scene.verdict('Miss.');

  const rolled = rollPoints(scene, ramDamage(state.speed), 'Ram damage');
  const points = floorTo(1, (rolled * damageModifier(anatomy.figures.weight)) / 2);
  scene.say(`Ram damage of ${rolled}, times its damage modifier and halved.`);
  scene.verdict(`Hit: ${figure(points)} to ${victim.name}.`);
  const cycle = scene.units.find(({ id }) => id === victim.id);
  if (cycle && points > 0) {
    hazard(scene, cycle, 'The stomp', hitHazard(points));
    takeRam(scene, cycle, 'left', points);
  }

  const face = scene.total(1, 6, onFoot ? 'Hurt on a 1 or 2' : 'Damage to the walker');
  const taken = onFoot ? Number(face <= 2) : face;
  if (taken === 0) return;
  scene.verdict(`${label} takes ${taken}.`);
  const blow = newBlow('collision', 'underbody');
  strikePart(scene, unit, blow, randomLeg(scene, unit, 'Which leg?'), taken);
  settle(scene, unit, blow);
}

/** The standing walkers whose legs a cycle might pass between. */
export function walkersToPass({ units }: Arena, { anatomy }: Unit): Choice[] {
  return units
    .filter((other) => anatomy.slight && !anatomy.sidecar && isWalker(other) && !other.state.fallen)
    .map(({ id, label }) => ({ id, name: label }));
}

/** A cyclist who fails runs into the legs. */
export function passBetween(
  scene: Scene,
  { machine, walker, from }: { machine: string; walker: string; from: 'front' | 'back' },
): void {
  const [unit, other] = [unitIn(scene, machine), unitIn(scene, walker)];
  if (!walkersToPass(scene, unit).some(({ id }) => id === walker)) {
    throw new Refusal('Only a cycle can pass between the legs of a standing walker.');
  }
  const fromBehind = (from === 'back') !== other.state.reverse;
  refuse(drivingProblem(unit));
  if (unit.state.speed <= (fromBehind ? other.state.speed : 0)) {
    throw new Refusal(`${unit.label} is too slow to reach the legs.`);
  }
  scene.say(`${unit.label} tries to pass between the legs of ${other.label}`);
  if (drivingRoll(scene, unit, PASSING_NEEDS)) return scene.verdict('It gets through.');
  scene.verdict('It hits the legs.');
  collide(scene, { machine, other: { machine: walker }, type: fromBehind ? 'rearEnd' : 'headOn' });
}
