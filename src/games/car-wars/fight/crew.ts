import { PERSON_DP, type Component, type Person } from './anatomy/components';
import type { Unit } from './scene';
import { leftOf, type State } from './state';

/** What a wound does to every skill. */
const WOUNDED = -2;

/** By the DP that a person has left. */
export const HEALTH = ['dead', 'unconscious', 'wounded'] as const;

export function isConscious(dp: number): boolean {
  return dp >= PERSON_DP - 1;
}

export function woundModifier(dp: number): number {
  return dp < PERSON_DP ? WOUNDED : 0;
}

/** Destroyed, or gone with its pod. A part that never had DP cannot be destroyed. */
export function isLost(state: State, part: Component, dp: number = leftOf(state, part)): boolean {
  return (part.full > 0 && dp === 0) || state.gone.includes(part.place);
}

/** The DP that a part fires with: what it had before this phase's gunfire. */
export function firingDp(state: State, part: Component): number {
  return state.thisPhase.had[part.id] ?? leftOf(state, part);
}

export function canAct(state: State, person: Person, dp: number = leftOf(state, person)): boolean {
  return isConscious(dp) && !state.stunned[person.id];
}

/** The driver, or failing that a gunner with extra controls or whoever has leant across. */
export function driverOf({ anatomy: { people }, state }: Unit): Person | undefined {
  return (
    people.find((person) => person.member.role === 'driver' && canAct(state, person)) ??
    people.find(
      (person) =>
        (person.member.options.includes('extra-driver-controls') ||
          person.id === state.thisTurn.standIn) &&
        canAct(state, person),
    )
  );
}

/** The skill at the controls, less any wound. Nobody, or somebody untrained, has none. */
export function drivingLevel(unit: Unit): number {
  const driver = driverOf(unit);
  if (!driver) return 0;
  const skill = unit.state.untrained.includes('driving') ? 0 : (driver.skill ?? 0);
  return skill + woundModifier(leftOf(unit.state, driver));
}

export function hasConsciousCrew({ anatomy, state }: Unit): boolean {
  return anatomy.people.some((person) => isConscious(leftOf(state, person)));
}

/** Why it cannot be steered, if it cannot. */
export function controlsProblem(unit: Unit): string | undefined {
  const { anatomy, label, state } = unit;
  const helpless = state.exploded ? 'blown up' : anatomy.helpless(unit);
  if (helpless) return `${label} cannot be driven: it is ${helpless}.`;
  const driver = driverOf(unit);
  if (!driver) return `Nobody is at the controls of ${label}.`;
  if (driver.skill === null) {
    return `Nobody with the ${anatomy.skill} skill is at the controls.`;
  }
}
