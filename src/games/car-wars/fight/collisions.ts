import SPEED_KEPT from '@data/car-wars/temporary-speed.json';
import { ELSEWHERE } from '@/core/fight/targets';
import { capitalised, figure, mph } from '@/core/format';
import { floorTo, roundUp } from '@/core/numbers';
import { cite } from '@/core/rulings';
import type { Arc } from '@/games/car-wars/design/firepower';
import { isOn, OPPOSITE } from '@/games/car-wars/design/terms';
import {
  newHit,
  strikeBody,
  unitIn,
  type Combat,
  type Play,
  type UnitMove,
  type Unit,
} from './combat';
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
  /** The side, and the id of the section of its body, that are touched. */
  side: Arc;
  section?: string;
}

function partyOf(unit: Unit): Party {
  const { speed, reverse } = unit.state;
  const modifier = damageModifier(unit.anatomy.figures.weight);
  return { label: unit.label, unit, speed, modifier, side: speed && reverse ? 'back' : 'front' };
}

function isSwipe(type: CollisionType): type is 'sideswipe' | 'opposed' {
  return type === 'sideswipe' || type === 'opposed';
}

const upToFive = (speed: number) => 5 * roundUp(speed / 5);

export function ramSpeed(type: CollisionType, rammer: number, victim: number): number {
  const [together, apart] = [rammer + victim, Math.abs(rammer - victim)];
  if (isSwipe(type)) return upToFive((type === 'opposed' ? together : apart) / 4);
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

/** It is given their leading ends. Against something that is no vehicle, `side` is the rammer's. */
function sidesMet({ type, side = 'left' }: Collision, ours: Arc, theirs?: Arc): [Arc, Arc] {
  const across = (arc: Arc) => OPPOSITE[arc] as Arc;
  if (isSwipe(type)) return [type === 'sideswipe' && theirs ? across(side) : side, side];
  if (!theirs || type === 'tBone') return [ours, side];
  return [ours, type === 'rearEnd' ? across(theirs) : theirs];
}

/** A ramplate doubles the damage dealt and halves the damage taken. Two cancel. */
export function ramplateFactor({ unit }: { unit?: Unit }, side: Arc): number {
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
  const hit = newHit(play, unit, 'collision', side);
  if (!unit.anatomy.takesRam?.(hit, points)) strikeBody(hit, points, section);
  litter(hit, points);
  afterHit(hit);
}

/** `jolt` is the speed that sets the hazard, where that is not the change of speed. */
function takeImpact(play: Play, party: Party, points: number, after: number, jolt?: number) {
  const { unit, label, speed, side } = party;
  const change = Math.abs(after - speed);
  const pace = after === 0 ? ' and stops' : ` and is now at ${mph(after)}`;
  play.verdict(`${capitalised(label)} takes ${figure(points)}${change > 0 ? pace : ''}.`);
  if (!unit) return;
  takeRam(play, unit, side, points, party.section);
  if (play.fight.shared.concussion) concuss(play, unit, change);
  // This sets its speed, whatever it was stopping from.
  for (const { trouble } of unit.state.waiting) delete trouble?.stopping;
  const swiped = jolt !== undefined && (side === 'left' || side === 'right');
  const oddities = swiped ? ({ away: side === 'left' ? 'right' : 'left' } as const) : {};
  const difficulty = Math.max(1, roundUp((jolt ?? change) / 10));
  hazard(play, unit, `${label}’s collision`, difficulty, oddities);
  if (speed === 0) unit.state.reverse = false;
  unit.state.speed = Math.min(after, playLimits.speed.max);
  shareSpeed(play, unit);
}

/** Sets off the weapons with a bumper trigger on the side that collides, at what was struck. */
function fireBumpers(play: Play, { unit, side }: Party, struck: Omit<Aim, 'range'>): void {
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

function betweenVehicles(play: Play, type: CollisionType, rammer: Party, victim: Party): void {
  const speed = ramSpeed(type, rammer.speed, victim.speed);
  function aimAt({ unit, speed: targetSpeed, section: part, side }: Party) {
    return { target: unit?.id ?? ELSEWHERE, targetSpeed, part, side };
  }
  fireBumpers(play, rammer, aimAt(victim));
  fireBumpers(play, victim, aimAt(rammer));
  const rolled = rollRam(play, speed, rammer);
  const [first, second] = speedsAfter(type, rammer, victim);
  function deal(from: Party, to: Party, after: number) {
    const edge = ramplateFactor(from, from.side) / ramplateFactor(to, to.side);
    const points = floorTo(1, floorTo(1, rolled * from.modifier) * edge);
    const jolt = isSwipe(type) ? speed : undefined;
    play.dealtBy(from.unit?.id, () => takeImpact(play, to, points, after, jolt));
  }
  deal(victim, rammer, first);
  deal(rammer, victim, second);
}

/** A fixed object gives back what it takes, up to its DP. Without one, it is a pedestrian. */
function intoSomething(play: Play, collision: Collision, rammer: Party, object?: FixedObject) {
  const { dp, name = 'object', halves } = object ?? {};
  const swipe = isSwipe(collision.type);
  const speed = swipe ? ramSpeed('sideswipe', rammer.speed, 0) : rammer.speed;
  const pedestrian = pedestrianIn(play, collision.pedestrian);
  const target = dp === undefined ? (pedestrian?.id ?? 'pedestrian') : 'building';
  fireBumpers(play, rammer, { target, side: 'front' });
  const rolled = rollRam(play, speed, rammer);
  const plate = ramplateFactor(rammer, rammer.side);
  const plain = floorTo(1, (rolled * rammer.modifier) / (halves ? 2 : 1));
  const dealt = plain * plate;
  if (dp === undefined) {
    play.verdict(`The pedestrian takes ${figure(dealt)}.`);
    if (pedestrian) play.dealtBy(rammer.unit?.id, () => hurt(play, pedestrian, 'collision', dealt));
    const points = floorTo(1, (rolled * PEDESTRIAN.modifier) / plate);
    takeImpact(play, rammer, points, rammer.speed, 10 * PEDESTRIAN.hazard);
    return false;
  }
  play.verdict(dealt < dp ? `The ${name} takes ${figure(dealt)}.` : `The ${name} breaks.`);
  const points = floorTo(1, Math.min(plain, dp) / plate);
  const after = dealt < dp && !swipe ? 0 : rammer.speed;
  takeImpact(play, rammer, points, after, swipe ? speed : undefined);
  return dealt >= dp;
}

/** The rammer, then any vehicle that it rams, each by its leading end. */
function partiesTo(combat: Combat, unit: Unit, { other, rammed }: Collision): [Party, Party?] {
  const own = partyOf(unit);
  const inOrder = (second: Party): [Party, Party] => (rammed ? [second, own] : [own, second]);
  if (other === 'pedestrian' || 'dp' in other) return [own];
  if ('machine' in other) return inOrder(partyOf(unitIn(combat, other.machine)));
  const modifier = damageModifier(other.weight);
  return inOrder({ label: 'the other vehicle', speed: other.speed, modifier, side: 'front' });
}

/** Returns whether it breaks a fixed object. */
export function runInto(play: Play, unit: Unit, collision: Collision): boolean {
  const { other, type, sections = [] } = collision;
  const [rammer, victim] = partiesTo(play, unit, collision);
  const sides = collision.sides ?? sidesMet(collision, rammer.side, victim?.side);
  Object.assign(rammer, { side: sides[0], section: sections[0] });
  if (victim) Object.assign(victim, { side: sides[1], section: sections[1] });
  const object = typeof other === 'object' && 'dp' in other ? other : undefined;
  const person = pedestrianIn(play, collision.pedestrian)?.name ?? 'a pedestrian';
  const thing = object && (object.name ? `the ${object.name}` : `an object of ${object.dp} DP`);
  const struck = victim ? `${victim.label}: ${COLLISION_TYPES[type]}` : (thing ?? person);
  const heading = `${capitalised(rammer.label)} runs into ${struck}`;
  play.say(heading);
  // A collision that the map has found is news to the players.
  if (collision.sides) play.verdict(`${heading}.`);
  if (!victim) return intoSomething(play, collision, rammer, object);
  betweenVehicles(play, type, rammer, victim);
  return false;
}

export const collide: UnitMove<Collision> = {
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
