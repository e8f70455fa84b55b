import { cached } from '@/core/cached';
import type { Crewman, Repair } from '@/core/fight/fight';
import { sumBy } from '@/core/numbers';
import { coversOf } from '../anatomy/components';
import type { Anatomy, Unit } from '../combat';
import { HEALTH, isAfoot, isConsciousAboard, isOut, wreckingOf } from '../crew';
import { faultOf } from '../gunnery/plan';
import { armourOf } from '../record';
import { BODY, freshPhase, leftOf, type State } from '../state';

/** What each gauge but shots holds when it is full. */
const fullOf = cached((anatomy: Anatomy) => {
  const { guards, feet, components } = anatomy;
  const gauges = [armourOf(anatomy), guards, feet, components, coversOf(components)].flat();
  return new Map(gauges.map(({ id, full }) => [id, full]));
});

/** The armour and DP that it has lost. */
export function harmOf({ anatomy, state }: Unit): number {
  const full = fullOf(anatomy);
  return sumBy(Object.entries(state.left), ([id, left]) => (full.get(id) ?? left) - left);
}

/** With a weapon of its own that aims, once this phase's return fire is over. */
function isArmed(unit: Unit): boolean {
  const state = { ...unit.state, thisPhase: freshPhase() };
  return unit.anatomy.guns.some((gun) => {
    const { weapon, toHit, firers } = gun.battery;
    const manned = firers.some(({ person }) => isConsciousAboard(state, person));
    return weapon && toHit && manned && !faultOf({ ...unit, state }, gun);
  });
}

/** It can neither move nor fire, as one that is abandoned cannot. An escape is no kill. */
export function isKilled(unit: Unit): boolean {
  const { anatomy, state } = unit;
  if (state.departed) return false;
  // What is towed and only left standing has come to no harm.
  const stopped = anatomy.couplings ? (state.exploded ?? wreckingOf(unit)) : isOut(unit);
  return Boolean(stopped) && !isArmed(unit);
}

export function isBurnt(unit: Unit): boolean {
  return unit.state.exploded ?? (unit.state.fires.includes(BODY) && isKilled(unit));
}

export function crewOf({ anatomy, state }: Unit): Crewman[] {
  return anatomy.people.map((person) => ({
    name: person.name,
    role: person.member.role,
    health: HEALTH[leftOf(state, person)] ?? 'unhurt',
    afoot: isAfoot(state, person),
  }));
}

/** Between fights it is set upright, its fires are out and its crew are back aboard. */
export function lastingOf(
  unit: Unit,
  repairs: readonly Repair[],
): Pick<State, 'left' | 'gone' | 'exploded'> {
  const { left, gone } = unit.state;
  const mended = new Set(repairs.flatMap(({ mends }) => mends));
  return {
    left: Object.fromEntries(Object.entries(left).filter(([id]) => !mended.has(id))),
    gone: gone.filter((id) => !mended.has(id)),
    ...(isBurnt(unit) && !mended.has(BODY) && { exploded: true }),
  };
}
