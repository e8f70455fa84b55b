import { counted, figure } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { readDamage, type DamageDice } from '@/games/car-wars/design/firepower';
import type { Facing } from '@/games/car-wars/design/terms';
import type { Component, Person } from '../anatomy/components';
import type { Round } from '../anatomy/rounds';
import {
  bodySeen,
  newHit,
  type Hit,
  type Play,
  type UnitMove,
  type TargetPart,
  type Unit,
} from '../combat';
import { driverOf, hasConsciousCrew, HEALTH, isConscious } from '../crew';
import { dropLitter } from '../map/drops';
import { loseStatus } from '../movement/handling';
import { diceText, rollDamage, rollPoints, wearingFace, type DamageRoll } from '../rolls';
import { leftOf } from '../state';
import { hitHazard } from '../tables';
import { damagePart } from './damage';

const DRIVER_HURT = 2;
const DEBRIS_AT = 10;
const OBSTACLE_AT = 20;
const MOST_NAMED = 3;

/** What a weapon or a counter brings to the chance of a fire. */
export type Heat = Partial<Pick<Round, 'fireModifier' | 'burnDuration' | 'laser' | 'flame'>>;

function tellLosses({ play: { verdict }, unit, hurt }: Hit): void {
  const { state, label } = unit;
  const parts = [...new Set(hurt.map(({ part }) => part))];
  const fateOf = (part: Component) => {
    const dp = leftOf(state, part);
    if (part.kind === 'person') return HEALTH[dp];
    return dp === 0 && part.kind !== 'foot' ? 'destroyed' : undefined;
  };
  const lost = parts.filter(fateOf);
  for (const part of lost.slice(0, MOST_NAMED)) verdict(() => `${part.name} is ${fateOf(part)}.`);
  if (lost.length > MOST_NAMED)
    verdict(`${counted(lost.length - MOST_NAMED, 'more part is', 'more parts are')} hit.`);
  const felled = hurt.some(({ part, had }) => part.kind === 'person' && isConscious(had));
  if (felled && !hasConsciousCrew(unit)) verdict(() => `${label} is out of the fight.`);
}

function isDriver(part: Component): boolean {
  return part.kind === 'person' && (part as Person).member.role === 'driver';
}

/** The trace that leads to whoever last gave a machine the chance of a fire, before it had one. */
export function fireTrace({ id }: Unit): string {
  return `fire.${id}`;
}

function noteKindling(play: Play, unit: Unit): void {
  if (unit.state.fires.length === 0) play.trace(fireTrace(unit));
}

/** All that follows once a hit has gone through. */
export function afterHit(hit: Hit, heat: Heat = {}): void {
  const { play, unit } = hit;
  const { state, anatomy } = unit;
  if (hit.kindled && heat.fireModifier) {
    const turns = heat.burnDuration ?? 0;
    state.heat.push({ on: hit.kindled, modifier: heat.fireModifier, turns });
    noteKindling(play, unit);
  }
  if (hit.hurt.length > 0) {
    tellLosses(hit);
    if (hit.kind !== 'burning' && hit.hurt.some(({ part }) => part.volatile)) {
      const face = heat.laser || heat.flame ? 4 : 2;
      state.thisTurn.ignition = Math.max(state.thisTurn.ignition, face);
      noteKindling(play, unit);
    }
    if (hit.hurt.some(({ part, had }) => isDriver(part) && isConscious(had))) {
      loseStatus(play, unit, 'hazard', 'Driver hurt', DRIVER_HURT);
      if (!driverOf(unit)) anatomy.afterLosingDriver?.(play, unit);
    }
  }
  anatomy.afterDamage(hit);
}

/** What the damage of this phase leaves on the ground. */
export function litter(hit: Hit, points: number): void {
  const { play, unit } = hit;
  const before = unit.state.thisPhase.damage;
  const after = (unit.state.thisPhase.damage += points);
  const passes = (limit: number) => before < limit && after >= limit;
  if (hit.wornMetal || passes(OBSTACLE_AT)) dropLitter(play, unit, 'obstacle', hit.from);
  else if (passes(DEBRIS_AT)) dropLitter(play, unit, 'debris', hit.from);
}

/** Takes DP straight off each foot, rolling for each. */
export function wearFeet(play: Play, unit: Unit, damage: DamageDice, only?: Component[]): void {
  if (damage.dice === 0 && damage.bonus <= 0) return;
  const hit = newHit(play, unit, 'strain', 'underbody');
  for (const foot of only ?? unit.anatomy.feet) {
    if (leftOf(unit.state, foot) === 0) continue;
    damagePart(hit, foot, rollPoints(play, damage, foot.name));
  }
  afterHit(hit);
}

export function partName(part: TargetPart, side: Facing): string {
  return part.wallName?.(side) ?? part.name ?? side;
}

/** One weapon's hits, which make one hazard. It comes after this phase's firing. */
export function landHits(
  play: Play,
  unit: Unit,
  { part, side }: { part: TargetPart; side: Facing },
  heat: Heat,
  rolled: readonly DamageRoll[],
): void {
  const hits = rolled.map(({ points, wear }) => {
    const hit = newHit(play, unit, 'gunfire', side, wear);
    hit.laser = heat.laser ?? false;
    part.strike(hit, points);
    litter(hit, points);
    return hit;
  });
  const difficulty = hitHazard(sumBy(rolled, ({ points }) => points));
  if (difficulty > 0) loseStatus(play, unit, 'hazard', 'The hit', difficulty);
  for (const hit of hits) afterHit(hit, heat);
}

/** A laser and a flamethrower bring the fire modifiers of the plain weapons of those names. */
export const HIT_KINDS = {
  plain: { name: 'Plain' },
  burst: { name: 'Burst' },
  laser: { name: 'Laser', laser: true, fireModifier: 1 },
  flame: { name: 'Flame', flame: true, fireModifier: 4, burnDuration: 3 },
} satisfies Record<string, Heat & { name: string }>;

/** A hit from something that is not in the fight. */
interface OutsideHit {
  side: Facing;
  /** A target part's id. The body, unless given. */
  part?: string;
  damage: DamageDice;
  kind: keyof typeof HIT_KINDS;
  /** With a total in place of dice: how many of the attacker's dice wear metal. */
  wear?: number;
}

/** No weapon takes more than this off a die. */
const WORST_PER_DIE = 2;

function partNamed({ anatomy }: Unit, { part, side }: OutsideHit): TargetPart | undefined {
  return part ? anatomy.targetParts.find(({ id }) => id === part) : bodySeen(anatomy, side);
}

export const takeHit: UnitMove<OutsideHit> = {
  whyNot(_combat, unit, hit) {
    const { damage, kind, wear = 0 } = hit;
    if (!partNamed(unit, hit)) return 'It has no such part.';
    const most = Math.floor(damage.bonus / (wearingFace(kind === 'burst') - WORST_PER_DIE));
    if (damage.dice > 0 || wear <= most) return undefined;
    const faces = kind === 'burst' ? 'fives and sixes' : 'sixes';
    return `${figure(damage.bonus)} damage cannot come from ${wear} ${faces}: at most ${most}.`;
  },
  make(play, unit, hit) {
    const { side, damage, kind, wear = 0 } = hit;
    const part = partNamed(unit, hit) as TargetPart;
    const where = partName(part, side);
    const how = kind === 'plain' ? '' : ` ${kind}`;
    play.say(`${unit.label} is hit on the ${where}: ${diceText(damage)}${how} damage`);
    const rolled =
      damage.dice > 0
        ? rollDamage(play, damage, kind === 'burst', part.metal)
        : { points: damage.bonus, wear };
    play.verdict(`Hit: ${figure(rolled.points)} to the ${where}.`);
    landHits(play, unit, { part, side }, HIT_KINDS[kind] as Heat, [rolled]);
  },
};

const MOST_POINTS = 9999;

/** Reads the damage that a player types: a total, or dice to roll. */
export function readTypedDamage(typed: string): { damage: DamageDice } | { problem: string } {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/[−–]/g, '-')
    .replace(/\s*(points?|pts?|hits?|dp)\.?$/i, '')
    .replace(/^d/i, '1d');
  if (text.includes('/')) return { problem: 'That is two amounts. Enter the one that applies.' };
  if (/\d\s+\d/.test(text)) return { problem: 'That is several numbers. Enter their total.' };
  const damage = readDamage(text);
  if (!damage) return { problem: 'Enter a total such as 11, or six-sided dice such as 3d+3.' };
  if (Math.abs(damage.bonus) > MOST_POINTS) return { problem: 'Enter at most 9,999.' };
  return { damage };
}
