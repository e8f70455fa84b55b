import { capitalised, figure } from '@/core/format';
import type { Modifier } from '@/core/modifiers';
import type { Table } from '@/core/play';
import { Refusal } from '@/core/refusal';
import { roleRow } from '../catalogue';
import { traitOf } from '../engagement';
import { crewLabel, dieText } from '../labels';
import type { CrewMember, MissileWalker } from '../schema';
import type { RoleId, Skill } from '../terms';
import { rollTrait, type TraitRoll } from './rolls';
import { isWrecked, MOST_ACTIONS, type Machine, type MissileWalkerState } from './state';

const DISTRACTED_PENALTY = -2;

/** What the players add to a roll. */
export interface Extras {
  modifier: number;
  /** Points of Tilt to spend. No more is spent than is held. */
  tilt: number;
}

export const NO_EXTRAS: Extras = { modifier: 0, tilt: 0 };

/** Those whose job it is, then the officers, who can flex to any role. */
export function ableTo({ crew }: MissileWalker, role: RoleId): CrewMember[] {
  return [
    ...crew.filter((member) => member.role === role),
    ...crew.filter((member) => roleRow(member.role).officer),
  ];
}

/** The person that an event names, if they can act, and in the role if there is one. */
export function crewMember(machine: Machine, key: number | undefined, role?: RoleId): CrewMember {
  const { design } = machine;
  if (isWrecked(machine)) throw new Refusal('The walker is wrecked.');
  const member = (role ? ableTo(design, role) : design.crew).find((each) => each.key === key);
  if (member) return member;
  throw new Refusal(role ? `That takes ${roleRow(role).name} or an officer.` : 'That takes crew.');
}

export function actionsOf(
  state: MissileWalkerState,
  key: number | undefined,
): MissileWalkerState['acted'][number] | undefined {
  return state.acted.find((each) => each.key === key);
}

/** How many actions someone's next roll counts as taking this turn, given what they intend. */
export function declaredActions(
  state: MissileWalkerState,
  key: number | undefined,
  intended: number,
): number {
  const { taken = 0, declared } = actionsOf(state, key) ?? {};
  return declared ?? Math.min(MOST_ACTIONS, Math.max(intended, taken + 1));
}

/** Spends one of the turn's crew actions. An action with a roll passes what it `declared`. */
export function takeAction(
  { design, state }: Machine,
  member: CrewMember,
  declared?: number,
): void {
  const before = actionsOf(state, member.key) ?? { key: member.key, taken: 0 };
  if (state.actionsLeft === 0) throw new Refusal('The crew have no actions left this turn.');
  if (before.taken >= (before.declared ?? MOST_ACTIONS)) {
    throw new Refusal(
      `${crewLabel(design.crew, member)} has no action left this turn. Multi-Action must be declared before a roll, and loading allows none.`,
    );
  }
  state.actionsLeft--;
  state.acted = [
    ...state.acted.filter(({ key }) => key !== member.key),
    { key: member.key, taken: before.taken + 1, declared: declared ?? before.declared },
  ];
}

/** What bears on every roll by the crew, but for the Tilt. */
export function crewModifiers(state: MissileWalkerState, { modifier }: Extras): Modifier[] {
  return [
    ['Distracted', state.distracted > 0 ? DISTRACTED_PENALTY : 0],
    ['modifier', modifier],
  ];
}

/** The same with the Tilt, for a single roll. */
export function rollModifiers(state: MissileWalkerState, extras: Extras): Modifier[] {
  return [...crewModifiers(state, extras), ['Tilt', Math.min(extras.tilt, state.tilt)]];
}

/** Rolls a skill, spends the Tilt and logs the working. */
export function rollSkill(
  { state }: Machine,
  member: CrewMember,
  skill: Skill,
  extras: Extras,
  table: Table,
  further: readonly Modifier[] = [],
): TraitRoll {
  const modifiers = [...further, ...rollModifiers(state, extras)];
  const roll = rollTrait(table, capitalised(skill), traitOf(member, skill), modifiers);
  state.tilt -= Math.min(extras.tilt, state.tilt);
  table.say(`${capitalised(skill)}: ${roll.working}.`);
  return roll;
}

export function pushTilt(machine: Machine, key: number | undefined, table: Table): void {
  const member = crewMember(machine, key);
  takeAction(machine, member);
  machine.state.tilt++;
  const who = crewLabel(machine.design.crew, member);
  table.say(`${who} ${roleRow(member.role).push}: the Tilt is ${machine.state.tilt}`);
}

export function configureCiws(machine: Machine, key: number | undefined, table: Table): void {
  const member = crewMember(machine, key);
  takeAction(machine, member);
  machine.state.ciws.die = member.shooting;
  const who = crewLabel(machine.design.crew, member);
  table.say(`${who} configures the CIWS: it now shoots at ${dieText(member.shooting)}`);
}

export function addPower(
  machine: Machine,
  key: number | undefined,
  power: number,
  table: Table,
): void {
  const { design, state } = machine;
  const member = crewMember(machine, key);
  takeAction(machine, member);
  state.charge = Math.max(state.charge, Math.min(design.capacitors, state.charge + power));
  const who = crewLabel(design.crew, member);
  table.say(`${who} adds ${figure(power)} power: the capacitors hold ${figure(state.charge)}`);
}
