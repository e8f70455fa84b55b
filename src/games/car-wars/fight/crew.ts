import { PERSON_DP, type Component, type Person } from './anatomy/components';
import type { Combat, Unit } from './combat';
import { isStopping, leftOf, type State } from './state';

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
export function isDestroyed(state: State, part: Component): boolean {
  return (part.full > 0 && leftOf(state, part) === 0) || state.gone.includes(part.place);
}

/** The DP that a part fires with: what it had before this phase's gunfire. */
export function firingDp(state: State, part: Component): number {
  return state.thisPhase.had[part.id] ?? leftOf(state, part);
}

/** A part lost to this phase's gunfire, by itself or with its pod, still fires back. */
export function lostBeforeFiring(state: State, part: Component): boolean {
  const torn = state.gone.includes(part.place) && !(part.place in state.thisPhase.had);
  return torn || (part.full > 0 && firingDp(state, part) === 0);
}

/** Only a person ever is. */
export function isAfoot({ afoot }: State, { id }: { id: string }): boolean {
  return afoot?.[id] !== undefined;
}

/** It is there for a hit on the vehicle to strike. */
export function isExposed(state: State, part: Component): boolean {
  return !isDestroyed(state, part) && !isAfoot(state, part);
}

export function isAble(state: State, person: Person, dp: number = leftOf(state, person)): boolean {
  return isConscious(dp) && !state.stunned[person.id];
}

/** Able, and aboard. */
export function canAct(state: State, person: Person, dp?: number): boolean {
  return isAble(state, person, dp) && !isAfoot(state, person);
}

export function isConsciousAboard(state: State, person: Person): boolean {
  return isConscious(leftOf(state, person)) && !isAfoot(state, person);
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
  return anatomy.people.some((person) => isConsciousAboard(state, person));
}

/** Why nobody could drive it as it is, in a word or two: "spinning", "toppled". */
export function helplessAs(unit: Unit): string | undefined {
  const { anatomy, state } = unit;
  const lasts = state.speed > 0 && state.crash && anatomy.crashTable[state.crash.row]?.lasts;
  if (lasts) return lasts === 'spin' ? 'spinning' : 'rolling';
  return anatomy.wreckedAs(unit);
}

/** What has finished the vehicle itself. One that may yet land on its wheels is not finished. */
export function wreckingOf(unit: Unit): string | undefined {
  const { anatomy, state } = unit;
  if (!anatomy.wreckedAs(unit))
    return isDestroyed(state, anatomy.plant) ? 'power plant' : undefined;
  const lost = anatomy.feet.filter((foot) => isDestroyed(state, foot));
  if (lost.length === 0) return 'crash';
  return (lost.length > 1 ? anatomy.feetName : (lost[0]?.name ?? '')).toLowerCase();
}

/** It can never be driven again. It may still fire. */
export function isOut(unit: Unit): boolean {
  const { anatomy, state } = unit;
  const mayDrive = (person: Person) =>
    (person.besideDriver || person.member.options.includes('extra-driver-controls')) &&
    isConsciousAboard(state, person);
  const driven = state.hauled ?? anatomy.people.some(mayDrive);
  return state.exploded || state.departed || !driven || wreckingOf(unit) !== undefined;
}

/** Why it cannot be steered, if it cannot. It is the `whyNot` of any move that needs only that. */
export function whyNotDrive(_combat: Combat, unit: Unit): string | undefined {
  const { anatomy, label, state } = unit;
  if (state.departed) return `${label} has left the arena.`;
  if (isStopping(state)) return `${label} must first come to a stop.`;
  const helpless = state.exploded ? 'blown up' : helplessAs(unit);
  if (helpless) return `${label} cannot be driven: it is ${helpless}.`;
  const driver = driverOf(unit);
  if (!driver) return `Nobody is at the controls of ${label}.`;
  if (driver.skill === null) {
    return `Nobody with the ${anatomy.skill} skill is at the controls.`;
  }
}
