import { ELSEWHERE } from '@/core/fight/targets';
import { capitalised, figure, mph } from '@/core/format';
import { floorTo, roundUp } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import type { Arc } from '@/games/car-wars/design/firepower';
import { litter, settle } from '../damage/aftermath';
import { fireBumpers } from './bumpers';
import { isConscious } from '../crew';
import { FAR_SIDE } from '../damage/damage';
import { dueProblem } from '../due';
import { hazard } from '../movement/handling';
import { ramSpeed, speedsAfter } from './ram-speeds';
import { rollModified, rollPoints } from '../rolls';
import { newBlow, refuse, unitIn, type Scene, type Unit } from '../scene';
import { leftOf, playLimits } from '../state';
import { damageModifier, PHASES, ramDamage } from '../tables';

export const COLLISION_TYPES = {
  headOn: 'Head-on',
  rearEnd: 'Rear-end',
  tBone: 'T-bone',
  sideswipe: 'Sideswipe, same way',
  opposed: 'Sideswipe, opposed',
};
export type CollisionType = keyof typeof COLLISION_TYPES;

export interface Collision {
  machine: string;
  type: CollisionType;
  /** Another machine, a vehicle outside the fight, a fixed object or someone on foot. */
  other: { machine: string } | { weight: number; speed: number } | { dp: number } | 'pedestrian';
  /** The victim's side, in a T-bone or a sideswipe. */
  side?: 'left' | 'right';
  /** The other vehicle is the rammer. */
  rammed?: boolean;
}

const PEDESTRIAN = { modifier: 1 / 5, hazard: 3 };

/** One of the two in a collision. */
interface Party {
  label: string;
  unit?: Unit;
  speed: number;
  modifier: number;
}

function partyOf(unit: Unit): Party {
  const modifier = damageModifier(unit.anatomy.figures.weight);
  return { label: unit.label, unit, speed: unit.state.speed, modifier };
}

function sidesMet({ type, side = 'left' }: Collision, rammer: Party, victim?: Party): [Arc, Arc] {
  const leading = (party?: Party): Arc =>
    party?.speed && party.unit?.state.reverse ? 'back' : 'front';
  if (type === 'headOn') return [leading(rammer), leading(victim)];
  if (type === 'rearEnd') return [leading(rammer), FAR_SIDE[leading(victim)] as Arc];
  if (type === 'tBone') return [leading(rammer), side];
  return [type === 'opposed' ? side : (FAR_SIDE[side] as Arc), side];
}

/** A ramplate doubles the damage dealt and halves the damage taken. Two cancel. */
function plating({ unit }: Party, side: Arc): number {
  return unit?.anatomy.ramplate && side === 'front' ? 2 : 1;
}

function concuss(scene: Scene, { anatomy, state }: Unit, change: number): void {
  const needed = roundUp(change / 10);
  if (needed <= 2) return;
  for (const person of anatomy.people.filter((each) => isConscious(leftOf(state, each)))) {
    const seat = Number(person.halves === 'collision');
    const purpose = `${person.name}: concussion, needing ${needed}`;
    const short = needed - rollModified(scene, purpose, [['safety seat', seat]]);
    if (short <= 0) continue;
    const restOfTurn = PHASES + 1 - scene.fight.shared.phase;
    state.stunned[person.id] = Math.max(short + 1, restOfTurn);
    scene.verdict(`${person.name} is stunned.`);
  }
}

export function takeRam(scene: Scene, unit: Unit, side: Arc, points: number): void {
  const blow = newBlow('collision', side);
  unit.anatomy.takeRam(scene, unit, blow, points);
  litter(scene, unit, blow, points);
  settle(scene, unit, blow);
}

/** `jolt` is the speed that sets the hazard, where that is not the change of speed. */
function suffer(
  scene: Scene,
  party: Party,
  side: Arc,
  points: number,
  after: number,
  jolt?: number,
) {
  const { unit, label, speed } = party;
  const change = Math.abs(after - speed);
  const pace = after === 0 ? ' and stops' : ` and is now at ${mph(after)}`;
  scene.verdict(`${capitalised(label)} takes ${figure(points)}${change > 0 ? pace : ''}.`);
  if (!unit) return;
  takeRam(scene, unit, side, points);
  if (scene.fight.shared.concussion) concuss(scene, unit, change);
  hazard(scene, unit, `${label}’s collision`, Math.max(1, roundUp((jolt ?? change) / 10)));
  if (speed === 0) unit.state.reverse = false;
  unit.state.speed = Math.min(after, playLimits.speed.max);
}

function rollRam(scene: Scene, speed: number, rammer: Party): number {
  const rolled = rollPoints(scene, ramDamage(speed), 'Ram damage');
  const share = rammer.unit?.anatomy.ramShare ?? 1;
  const halved = share < 1 ? ', halved both ways for legs' : '';
  scene.say(`A ram at ${mph(speed)}: rolled ${rolled}, times each damage modifier${halved}.`);
  return rolled * share;
}

function isSwipe({ type }: Collision): boolean {
  return type === 'sideswipe' || type === 'opposed';
}

function betweenVehicles(scene: Scene, collision: Collision, rammer: Party, victim: Party): void {
  const { type } = collision;
  if (type === 'rearEnd' && rammer.speed <= victim.speed) {
    throw new Refusal(
      `${capitalised(rammer.label)} must be the faster to run into the back of the other.`,
    );
  }
  const speed = ramSpeed(type, rammer.speed, victim.speed);
  const [ours, theirs] = sidesMet(collision, rammer, victim);
  const at = ({ unit, speed: targetSpeed }: Party, side: Arc) => ({
    target: unit?.id ?? ELSEWHERE,
    targetSpeed,
    side,
  });
  if (rammer.unit) fireBumpers(scene, rammer.unit, ours, at(victim, theirs));
  if (victim.unit) fireBumpers(scene, victim.unit, theirs, at(rammer, ours));
  const rolled = rollRam(scene, speed, rammer);
  const edge = plating(rammer, ours) / plating(victim, theirs);
  const from = ({ modifier }: Party, factor: number) =>
    floorTo(1, floorTo(1, rolled * modifier) * factor);
  const [first, second] = speedsAfter(type, rammer, victim);
  const jolt = isSwipe(collision) ? speed : undefined;
  suffer(scene, rammer, ours, from(victim, 1 / edge), first, jolt);
  suffer(scene, victim, theirs, from(rammer, edge), second, jolt);
}

/** A fixed object gives back what it takes, up to its DP. Without any DP, it is a pedestrian. */
function intoSomething(scene: Scene, collision: Collision, rammer: Party, dp?: number): void {
  const swipe = isSwipe(collision);
  const speed = swipe ? ramSpeed('sideswipe', rammer.speed, 0) : rammer.speed;
  const side = swipe
    ? (collision.side ?? 'left')
    : sidesMet({ ...collision, type: 'headOn' }, rammer)[0];
  const target = dp === undefined ? 'pedestrian' : 'building';
  if (rammer.unit) fireBumpers(scene, rammer.unit, side, { target });
  const rolled = rollRam(scene, speed, rammer);
  const plate = plating(rammer, side);
  const plain = floorTo(1, rolled * rammer.modifier);
  const dealt = plain * plate;
  if (dp === undefined) {
    scene.verdict(`The pedestrian takes ${figure(dealt)}.`);
    const points = floorTo(1, (rolled * PEDESTRIAN.modifier) / plate);
    return suffer(scene, rammer, side, points, rammer.speed, 10 * PEDESTRIAN.hazard);
  }
  scene.verdict(dealt < dp ? `The object takes ${figure(dealt)}.` : 'The object breaks.');
  const after = dealt < dp && !swipe ? 0 : rammer.speed;
  suffer(
    scene,
    rammer,
    side,
    floorTo(1, Math.min(plain, dp) / plate),
    after,
    swipe ? speed : undefined,
  );
}

export function collide(scene: Scene, collision: Collision): void {
  const { other, rammed, type } = collision;
  const unit = unitIn(scene, collision.machine);
  const own = partyOf(unit);
  const requireMoving = ({ label, speed }: Party) =>
    refuse(speed === 0 ? `${capitalised(label)} must be moving to run into something.` : undefined);

  if (other === 'pedestrian' || 'dp' in other) {
    refuse(dueProblem(unit));
    requireMoving(own);
    scene.say(
      `${unit.label} runs into ${other === 'pedestrian' ? 'a pedestrian' : `an object of ${other.dp} DP`}`,
    );
    return intoSomething(scene, collision, own, other === 'pedestrian' ? undefined : other.dp);
  }
  const second: Party =
    'machine' in other
      ? partyOf(unitIn(scene, other.machine))
      : { label: 'the other vehicle', speed: other.speed, modifier: damageModifier(other.weight) };
  if (second.unit === unit) throw new Refusal('It cannot collide with itself.');
  const [rammer, victim] = rammed ? [second, own] : [own, second];
  refuse(rammer.unit && dueProblem(rammer.unit));
  requireMoving(rammer);
  scene.say(`${capitalised(rammer.label)} runs into ${victim.label}: ${COLLISION_TYPES[type]}`);
  betweenVehicles(scene, collision, rammer, victim);
}
