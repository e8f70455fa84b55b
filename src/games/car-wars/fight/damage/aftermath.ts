import { counted } from '@/core/format';
import type { Component, Person } from '../anatomy/components';
import { driverOf, hasConsciousCrew, HEALTH, isConscious } from '../crew';
import { damagePart } from './damage';
import { unsettle } from '../movement/handling';
import { rollPoints } from '../rolls';
import type { Round } from '../anatomy/rounds';
import { newBlow, type Blow, type Scene, type Unit } from '../scene';
import { leftOf } from '../state';
import type { DamageDice } from '@/games/car-wars/design/firepower';

const DRIVER_HURT = 2;
const DEBRIS_AT = 10;
const OBSTACLE_AT = 20;
const MOST_NAMED = 3;

/** What a weapon or a counter brings to the chance of a fire. */
export type Heat = Partial<Pick<Round, 'fireModifier' | 'burnDuration' | 'laser' | 'flame'>>;

function tellLosses({ verdict }: Scene, unit: Unit, { hurt }: Blow): void {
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

/** All that follows once a blow has gone through. */
export function settle(scene: Scene, unit: Unit, blow: Blow, heat: Heat = {}): void {
  const { state, anatomy } = unit;
  if (blow.kindled && heat.fireModifier) {
    const turns = heat.burnDuration ?? 0;
    state.heat.push({ on: blow.kindled, modifier: heat.fireModifier, turns });
  }
  if (blow.hurt.length > 0) {
    tellLosses(scene, unit, blow);
    if (blow.kind !== 'burning' && blow.hurt.some(({ part }) => part.volatile)) {
      const face = heat.laser || heat.flame ? 4 : 2;
      state.thisTurn.ignition = Math.max(state.thisTurn.ignition, face);
    }
    if (blow.hurt.some(({ part, had }) => isDriver(part) && isConscious(had))) {
      unsettle(scene, unit, 'hazard', 'Driver hurt', DRIVER_HURT);
      if (!driverOf(unit)) anatomy.afterLosingDriver?.(scene, unit);
    }
  }
  anatomy.afterDamage(scene, unit, blow);
}

/** Tells the players what to put on the map for the damage of this phase. */
export function litter({ say }: Scene, { state, label }: Unit, blow: Blow, points: number): void {
  const before = state.thisPhase.damage;
  const after = (state.thisPhase.damage += points);
  const passes = (limit: number) => before < limit && after >= limit;
  if (blow.wornMetal || passes(OBSTACLE_AT)) say(() => `${label} drops an obstacle.`);
  else if (passes(DEBRIS_AT)) say(() => `${label} drops debris.`);
}

/** Takes DP straight off each tyre or leg, rolling for each. */
export function wearFeet(
  scene: Scene,
  unit: Unit,
  damage: DamageDice,
  feet: readonly Component[] = unit.anatomy.feet,
): void {
  if (damage.dice === 0 && damage.bonus <= 0) return;
  const blow = newBlow('strain', 'underbody');
  for (const foot of feet) {
    if (leftOf(unit.state, foot) === 0) continue;
    damagePart(scene, unit, blow, foot, rollPoints(scene, damage, foot.name));
  }
  settle(scene, unit, blow);
}
