import { figure } from '@/core/format';
import { modifierTotal, type Modifier } from '@/core/modifiers';
import { clamp, floorTo } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import { collide, takeRam } from '@/games/car-wars/fight/collisions';
import {
  newHit,
  refuse,
  unitIn,
  type Combat,
  type Play,
  type Unit,
} from '@/games/car-wars/fight/combat';
import { canAct, drivingLevel } from '@/games/car-wars/fight/crew';
import { strikePart } from '@/games/car-wars/fight/damage/damage';
import { afterHit } from '@/games/car-wars/fight/damage/hits';
import { dueProblem } from '@/games/car-wars/fight/due';
import type { Choice } from '@/games/car-wars/fight/gunnery/gunsight';
import { drivingProblem } from '@/games/car-wars/fight/movement/driving';
import { handlingClass, hazard } from '@/games/car-wars/fight/movement/handling';
import { rollModified, rollPoints } from '@/games/car-wars/fight/rolls';
import { MOST_TWIST } from '@/games/car-wars/fight/state';
import { damageModifier, hitHazard, ramDamage } from '@/games/car-wars/fight/tables';
import { randomLeg } from './legs';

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
export function twist(play: Play, { machine, by }: { machine: string; by: number }): void {
  const unit = unitIn(play, machine);
  const { state } = unit;
  refuse(twistProblem(unit, by));
  state.thisTurn.twisted += turnedBy(unit, by);
  state.twist = clamp(state.twist + by, -MOST_TWIST, MOST_TWIST);
  play.say(`${unit.label}’s torso faces ${twistText(state.twist)}`);
}

function drivingModifiers({ fight }: Combat, unit: Unit): Modifier[] {
  return [
    [`${unit.anatomy.skill} skill`, drivingLevel(unit)],
    ['HC − 2', handlingClass(unit, fight.shared) - 2],
  ];
}

/** What 2d must show for a driving roll. */
export function drivingNeeds(combat: Combat, unit: Unit, needs: number): number {
  return needs - modifierTotal(drivingModifiers(combat, unit));
}

function drivingRoll(play: Play, unit: Unit, needs: number): boolean {
  return (
    rollModified(play, `Driving roll, needing ${needs}`, drivingModifiers(play, unit)) >= needs
  );
}

/** None for anything but a walker. */
export function stompVictims({ units }: Combat, unit: Unit): Choice[] {
  if (!isWalker(unit)) return [];
  return [
    { id: 'pedestrian', name: 'a pedestrian' },
    ...units.filter(({ anatomy }) => anatomy.slight).map(({ id, label }) => ({ id, name: label })),
    { id: 'cycle', name: 'a cycle outside the fight' },
  ];
}

export function stomp(play: Play, args: { machine: string; victim: string }): void {
  const unit = unitIn(play, args.machine);
  const { anatomy, state, label } = unit;
  const victim = stompVictims(play, unit).find(({ id }) => id === args.victim);
  if (!victim) throw new Refusal('Only a walker stomps, and only on a pedestrian or a cycle.');
  refuse(drivingProblem(unit));
  play.say(`${label} stomps on ${victim.name}`);
  const onFoot = victim.id === 'pedestrian';
  if (onFoot && !drivingRoll(play, unit, STOMP_NEEDS)) return play.verdict('Miss.');

  const rolled = rollPoints(play, ramDamage(state.speed), 'Ram damage');
  const points = floorTo(1, (rolled * damageModifier(anatomy.figures.weight)) / 2);
  play.say(`Ram damage of ${rolled}, times its damage modifier and halved.`);
  play.verdict(`Hit: ${figure(points)} to ${victim.name}.`);
  const cycle = play.units.find(({ id }) => id === victim.id);
  if (cycle && points > 0) {
    hazard(play, cycle, 'The stomp', hitHazard(points));
    takeRam(play, cycle, 'left', points);
  }

  const face = play.total(1, 6, onFoot ? 'Hurt on a 1 or 2' : 'Damage to the walker');
  const taken = onFoot ? Number(face <= 2) : face;
  if (taken === 0) return;
  play.verdict(`${label} takes ${taken}.`);
  const hit = newHit('collision', 'underbody');
  strikePart(play, unit, hit, randomLeg(play, unit, 'Which leg?'), taken);
  afterHit(play, unit, hit);
}

/** The standing walkers whose legs a cycle might pass between. */
export function walkersToPass({ units }: Combat, { anatomy }: Unit): Choice[] {
  return units
    .filter((other) => anatomy.slight && !anatomy.sidecar && isWalker(other) && !other.state.fallen)
    .map(({ id, label }) => ({ id, name: label }));
}

/** A cyclist who fails runs into the legs. */
export function passBetween(
  play: Play,
  { machine, walker, from }: { machine: string; walker: string; from: 'front' | 'back' },
): void {
  const [unit, other] = [unitIn(play, machine), unitIn(play, walker)];
  if (!walkersToPass(play, unit).some(({ id }) => id === walker)) {
    throw new Refusal('Only a cycle can pass between the legs of a standing walker.');
  }
  const fromBehind = (from === 'back') !== other.state.reverse;
  refuse(drivingProblem(unit));
  if (unit.state.speed <= (fromBehind ? other.state.speed : 0)) {
    throw new Refusal(`${unit.label} is too slow to reach the legs.`);
  }
  play.say(`${unit.label} tries to pass between the legs of ${other.label}`);
  if (drivingRoll(play, unit, PASSING_NEEDS)) return play.verdict('It gets through.');
  play.verdict('It hits the legs.');
  collide(play, { machine, other: { machine: walker }, type: fromBehind ? 'rearEnd' : 'headOn' });
}
