import SPEED_KEPT from '@data/car-wars/temporary-speed.json';
import { ELSEWHERE } from '@/core/fight/targets';
import { capitalised, figure, mph } from '@/core/format';
import { floorTo, roundUp } from '@/core/numbers';
import { cite } from '@/core/rulings';
import type { Arc } from '@/games/car-wars/design/firepower';
import { isOn, OPPOSITE } from '@/games/car-wars/design/terms';
import { bodySeen, newHit, unitIn, type Combat, type Play, type Rule, type Unit } from './combat';
import { PHASES } from './conditions';
import { isConsciousAboard } from './crew';
import { afterHit, litter } from './damage/hits';
import { rollFirst } from './due';
import type { Aim } from './gunnery/aim';
import { fireUnaimed } from './gunnery/firing';
import { hazard } from './movement/handling';
import { shareSpeed } from './map/towing';
import { hurt } from './on-foot/harm';
import { pedestrianIn } from './on-foot/pedestrians';
import { rollModified, rollPoints } from './rolls';
import { playLimits } from './state';
import { damageModifier, ramDamage } from './tables';

export const COLLISION_TYPES = {
  headOn: 'Head-on',
  rearEnd: 'Rear-end',
  tBone: 'T-bone',
  sideswipe: 'Sideswipe, same way',
  opposed: 'Sideswipe, opposed',
};
export type CollisionType = keyof typeof COLLISION_TYPES;

interface FixedObject {
  dp: number;
  /** As it stands in a sentence: "low wall". */
  name?: string;
  /** It gives, as a crash barrier does, and halves the damage. */
  halves?: boolean;
}

export interface Collision {
  type: CollisionType;
  /** Another machine, a vehicle outside the fight, a fixed object or someone on foot. */
  other: { machine: string } | { weight: number; speed: number } | FixedObject | 'pedestrian';
  /** The id of that pedestrian, for one of a crew. */
  pedestrian?: string;
  /** The victim's side, in a T-bone or a sideswipe. */
  side?: 'left' | 'right';
  /** The rammer's and the victim's sides that touch, where a map has measured them. */
  sides?: [Arc, Arc];
  /** On a body of several sections: the ids of the rammer's and the victim's that touch. */
  sections?: [string?, string?];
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
  /** The id of the section of its body that is touched. */
  section?: string;
}

function partyOf(unit: Unit): Party {
  const modifier = damageModifier(unit.anatomy.figures.weight);
  return { label: unit.label, unit, speed: unit.state.speed, modifier };
}

const upToFive = (speed: number) => 5 * roundUp(speed / 5);

export function ramSpeed(type: CollisionType, rammer: number, victim: number): number {
  const [together, apart] = [rammer + victim, Math.abs(rammer - victim)];
  if (type === 'sideswipe' || type === 'opposed')
    return upToFive((type === 'opposed' ? together : apart) / 4);
  return { headOn: together, rearEnd: apart, tBone: rammer }[type];
}

/** The table's rows are a vehicle's own damage modifier, and its columns the other's: ⅓, ⅔, and 1 to 20. */
function temporarySpeed(own: Party, other: Party): number {
  const rank = ({ modifier }: Party) =>
    Math.min(SPEED_KEPT.length - 1, modifier > 1 ? modifier + 1 : Math.round(3 * modifier) - 1);
  return upToFive(own.speed * (SPEED_KEPT[rank(own)]?.[rank(other)] ?? 1));
}

function speedsAfter(type: CollisionType, rammer: Party, victim: Party): [number, number] {
  const [a, b] = [temporarySpeed(rammer, victim), temporarySpeed(victim, rammer)];
  if (type === 'headOn') return [Math.max(0, a - b), Math.max(0, b - a)];
  if (type === 'rearEnd') return [a + b, a + b];
  return [type === 'tBone' ? a : rammer.speed, victim.speed];
}

function sidesMet(collision: Collision, rammer: Party, victim?: Party): [Arc, Arc] {
  const { type, side = 'left', sides } = collision;
  if (sides) return sides;
  const leading = (party?: Party): Arc =>
    party?.speed && party.unit?.state.reverse ? 'back' : 'front';
  if (type === 'headOn') return [leading(rammer), leading(victim)];
  if (type === 'rearEnd') return [leading(rammer), OPPOSITE[leading(victim)] as Arc];
  if (type === 'tBone') return [leading(rammer), side];
  return [type === 'opposed' ? side : (OPPOSITE[side] as Arc), side];
}

/** A ramplate doubles the damage dealt and halves the damage taken. Two cancel. */
export function plating({ unit }: { unit?: Unit }, side: Arc): number {
  return unit?.anatomy.ramplate && side === 'front' ? 2 : 1;
}

function concuss(play: Play, { anatomy, state }: Unit, change: number): void {
  const needed = roundUp(change / 10);
  if (needed <= 2) return;
  for (const person of anatomy.people.filter((each) => isConsciousAboard(state, each))) {
    const seat = Number(person.halves === 'collision');
    const purpose = `${person.name}: concussion, needing ${needed}`;
    const short = needed - rollModified(play, purpose, [['safety seat', seat]]);
    if (short <= 0) continue;
    const restOfTurn = PHASES + 1 - play.fight.shared.phase;
    state.stunned[person.id] = Math.max(short + 1, restOfTurn);
    play.verdict(`${person.name} is stunned.`);
  }
}

export function takeRam(play: Play, unit: Unit, side: Arc, points: number, section?: string): void {
  const { anatomy } = unit;
  const hit = newHit(play, unit, 'collision', side);
  if (!anatomy.takesRam?.(hit, points)) bodySeen(anatomy, side, section).strike(hit, points);
  litter(hit, points);
  afterHit(hit);
}

/** `jolt` is the speed that sets the hazard, where that is not the change of speed. */
function takeImpact(
  play: Play,
  party: Party,
  side: Arc,
  points: number,
  after: number,
  jolt?: number,
) {
  const { unit, label, speed } = party;
  const change = Math.abs(after - speed);
  const pace = after === 0 ? ' and stops' : ` and is now at ${mph(after)}`;
  play.verdict(`${capitalised(label)} takes ${figure(points)}${change > 0 ? pace : ''}.`);
  if (!unit) return;
  takeRam(play, unit, side, points, party.section);
  if (play.fight.shared.concussion) concuss(play, unit, change);
  // This sets its speed, whatever it was stopping from.
  for (const { trouble } of unit.state.waiting) delete trouble?.stopping;
  const swiped = jolt !== undefined && (side === 'left' || side === 'right');
  const twists = swiped ? ({ away: side === 'left' ? 'right' : 'left' } as const) : {};
  const difficulty = Math.max(1, roundUp((jolt ?? change) / 10));
  hazard(play, unit, `${label}’s collision`, difficulty, twists);
  if (speed === 0) unit.state.reverse = false;
  unit.state.speed = Math.min(after, playLimits.speed.max);
  shareSpeed(play, unit);
}

/** Sets off the weapons with a bumper trigger on the side that collides, at what was struck. */
function fireBumpers(play: Play, { unit }: Party, side: Arc, struck: Omit<Aim, 'range'>): void {
  const guns = unit?.anatomy.guns.filter(
    ({ battery: { weapon } }) =>
      typeof weapon?.place === 'string' &&
      isOn(weapon.place, { facing: side }) &&
      'bumper-trigger' in weapon.options,
  );
  if (!unit || !guns?.length) return;
  const aim = { ...struck, range: 0, bearing: side };
  if (!fireUnaimed(play, unit, guns, aim, `The bumper trigger of ${unit.label} fires`)) return;
  play.say(
    cite(
      'bumper-triggers',
      'A bumper trigger fires unaimed, at point blank, before the ram’s damage (suggested).',
    ),
  );
}

function rollRam(play: Play, speed: number, rammer: Party): number {
  const rolled = rollPoints(play, ramDamage(speed), 'Ram damage');
  const share = rammer.unit?.anatomy.ramShare ?? 1;
  const halved = share < 1 ? ', halved both ways' : '';
  play.say(() => `A ram at ${mph(speed)}: rolled ${rolled}, times each damage modifier${halved}.`);
  return rolled * share;
}

function isSwipe({ type }: Collision): boolean {
  return type === 'sideswipe' || type === 'opposed';
}

function betweenVehicles(play: Play, collision: Collision, rammer: Party, victim: Party): void {
  const { type } = collision;
  const speed = ramSpeed(type, rammer.speed, victim.speed);
  const [ours, theirs] = sidesMet(collision, rammer, victim);
  const at = ({ unit, speed: targetSpeed, section }: Party, side: Arc) => ({
    target: unit?.id ?? ELSEWHERE,
    targetSpeed,
    part: section,
    side,
  });
  fireBumpers(play, rammer, ours, at(victim, theirs));
  fireBumpers(play, victim, theirs, at(rammer, ours));
  const rolled = rollRam(play, speed, rammer);
  const edge = plating(rammer, ours) / plating(victim, theirs);
  const from = ({ modifier }: Party, factor: number) =>
    floorTo(1, floorTo(1, rolled * modifier) * factor);
  const [first, second] = speedsAfter(type, rammer, victim);
  const jolt = isSwipe(collision) ? speed : undefined;
  play.dealtBy(victim.unit?.id, () =>
    takeImpact(play, rammer, ours, from(victim, 1 / edge), first, jolt),
  );
  play.dealtBy(rammer.unit?.id, () =>
    takeImpact(play, victim, theirs, from(rammer, edge), second, jolt),
  );
}

/** A fixed object gives back what it takes, up to its DP. Without one, it is a pedestrian. */
function intoSomething(
  play: Play,
  collision: Collision,
  rammer: Party,
  object?: FixedObject,
): boolean {
  const { dp, name = 'object', halves } = object ?? {};
  const swipe = isSwipe(collision);
  const speed = swipe ? ramSpeed('sideswipe', rammer.speed, 0) : rammer.speed;
  const side = swipe
    ? (collision.sides?.[0] ?? collision.side ?? 'left')
    : sidesMet({ ...collision, type: 'headOn' }, rammer)[0];
  const pedestrian = pedestrianIn(play, collision.pedestrian);
  const target = dp === undefined ? (pedestrian?.id ?? 'pedestrian') : 'building';
  fireBumpers(play, rammer, side, { target, side: 'front' });
  const rolled = rollRam(play, speed, rammer);
  const plate = plating(rammer, side);
  const plain = floorTo(1, (rolled * rammer.modifier) / (halves ? 2 : 1));
  const dealt = plain * plate;
  if (dp === undefined) {
    play.verdict(`The pedestrian takes ${figure(dealt)}.`);
    if (pedestrian) play.dealtBy(rammer.unit?.id, () => hurt(play, pedestrian, 'collision', dealt));
    const points = floorTo(1, (rolled * PEDESTRIAN.modifier) / plate);
    takeImpact(play, rammer, side, points, rammer.speed, 10 * PEDESTRIAN.hazard);
    return false;
  }
  play.verdict(dealt < dp ? `The ${name} takes ${figure(dealt)}.` : `The ${name} breaks.`);
  const after = dealt < dp && !swipe ? 0 : rammer.speed;
  takeImpact(
    play,
    rammer,
    side,
    floorTo(1, Math.min(plain, dp) / plate),
    after,
    swipe ? speed : undefined,
  );
  return dealt >= dp;
}

/** The rammer, then any vehicle that it rams. */
function partiesTo(combat: Combat, unit: Unit, { other, rammed }: Collision): [Party, Party?] {
  const own = partyOf(unit);
  if (other === 'pedestrian' || 'dp' in other) return [own];
  const second: Party =
    'machine' in other
      ? partyOf(unitIn(combat, other.machine))
      : { label: 'the other vehicle', speed: other.speed, modifier: damageModifier(other.weight) };
  return rammed ? [second, own] : [own, second];
}

/** Returns whether it breaks a fixed object. */
export function runInto(play: Play, unit: Unit, collision: Collision): boolean {
  const { other, type, sections = [] } = collision;
  const [rammer, victim] = partiesTo(play, unit, collision);
  rammer.section = sections[0];
  if (victim) victim.section = sections[1];
  const object = typeof other === 'object' && 'dp' in other ? other : undefined;
  const obstacle = object?.name
    ? `the ${object.name}`
    : object
      ? `an object of ${object.dp} DP`
      : (pedestrianIn(play, collision.pedestrian)?.name ?? 'a pedestrian');
  const struck = victim ? `${victim.label}: ${COLLISION_TYPES[type]}` : obstacle;
  const heading = `${capitalised(rammer.label)} runs into ${struck}`;
  play.say(heading);
  // A collision that the map has found is news to the players.
  if (collision.sides) play.verdict(`${heading}.`);
  if (!victim) return intoSomething(play, collision, rammer, object);
  betweenVehicles(play, collision, rammer, victim);
  return false;
}

export const collide: Rule<Collision> = {
  whyNot(combat, unit, collision) {
    const [rammer, victim] = partiesTo(combat, unit, collision);
    const who = capitalised(rammer.label);
    if (collision.rammed && !victim) return 'Only a vehicle can ram it.';
    if (rammer.unit === victim?.unit) return 'It cannot collide with itself.';
    const due = rammer.unit && rollFirst(rammer.unit);
    if (due) return due;
    if (rammer.speed === 0) return `${who} must be moving to run into something.`;
    if (collision.type === 'rearEnd' && victim && rammer.speed <= victim.speed) {
      return `${who} must be the faster to run into the back of the other.`;
    }
  },
  make: (play, unit, collision) => void runInto(play, unit, collision),
};
