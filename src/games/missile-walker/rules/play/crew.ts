import { fighter, type By } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { capitalised, figure } from '@/core/format';
import type { Modifier } from '@/core/modifiers';
import { withKey } from '@/core/parts';
import { roleRow } from '../catalogue';
import { bestFirst, traitOf } from '../engagement';
import { crewLabel, dieText } from '../labels';
import type { CrewMember, MissileWalker } from '../schema';
import { UNTRAINED, type RoleId, type Skill } from '../terms';
import { multiActionPenalty, resultText, rollTrait, type TraitRoll } from '../traits';
import { MOST_ACTIONS } from './state';
import type { Job, Machine, MissileWalkerState, Orders, WalkerFight, WalkerMove } from './state';
import { joker, takeTurn } from './turn';

const DISTRACTED_PENALTY = -2;

export const NO_ORDERS: Orders = { modifier: 0, tilt: 0, actions: 1 };

/** The jobs that belong to a role. */
const ROLES: Partial<Record<Job, RoleId>> = {
  load: 'slinger',
  launch: 'guns',
  attack: 'guns',
  drones: 'drones',
};

/** Those whose job it is, then the officers, who can flex to any role. Other jobs are open to all. */
function ableTo({ crew }: MissileWalker, job: Job): readonly CrewMember[] {
  if (job === 'helm') return bestFirst(crew, 'boating', 'nav');
  if (job === 'search') return bestFirst(crew, 'battle', 'nose');
  if (job === 'intercept') return bestFirst(crew, 'shooting', 'ciws-operator');
  if (job === 'other') return crew;
  return [
    ...crew.filter(({ role }) => role === ROLES[job]),
    ...crew.filter(({ role }) => roleRow(role).officer),
  ];
}

function actionsTaken({ acted }: MissileWalkerState, key: number | undefined) {
  return acted.find((each) => each.key === key) ?? { taken: 0, declared: undefined };
}

/** Loading takes a whole turn, and steering takes no action. */
function isFree(state: MissileWalkerState, { key }: CrewMember, job: Job): boolean {
  const { taken, declared = MOST_ACTIONS } = actionsTaken(state, key);
  return job === 'helm' || taken < (job === 'load' ? 1 : declared);
}

/** The arguments of a move that one of the crew makes. */
export interface Ordered extends By {
  orders: Orders;
}

/** Who would do a job now, and what they would add. */
export interface Hand extends Omit<Orders, 'crew'> {
  member: CrewMember | undefined;
  /** Those to choose from. */
  able: readonly CrewMember[];
  /** "Heron’s Guns". */
  who: string;
}

/**
 * The person in the orders or, once they can do no more this turn, the next who can. Anyone may
 * make a roll that is no action, so the choice for other jobs is left as it is.
 */
export function handFor({ design, label, state }: Machine, job: Job, orders: Orders): Hand {
  const all = ableTo(design, job);
  const free = all.filter((member) => isFree(state, member, job));
  const able = free.length > 0 && job !== 'other' ? free : all;
  const member = able.find(({ key }) => key === orders.crew) ?? able[0];
  const { taken, declared } = actionsTaken(state, member?.key);
  const actions = declared ?? Math.min(MOST_ACTIONS, Math.max(orders.actions, taken + 1));
  const who = member ? `${label}’s ${crewLabel(design.crew, member)}` : label;
  return { modifier: orders.modifier, tilt: orders.tilt, actions, member, able, who };
}

/** Why nobody can do a job now, if nobody can. Loading is not one of the three crew actions. */
export function whyNoHand(machine: Machine, job: Job, orders: Orders): string | undefined {
  const { member, who } = handFor(machine, job, orders);
  const role = ROLES[job];
  if (!member) return role ? `That takes ${roleRow(role).name} or an officer.` : 'That takes crew.';
  if (job !== 'load' && machine.state.actionsLeft === 0) {
    return 'The crew have no actions left this turn.';
  }
  if (isFree(machine.state, member, job)) return undefined;
  return job === 'load'
    ? `${who} has acted this turn, and loading takes the whole of it.`
    : `${who} has no action left this turn. Multi-Action must be declared before a roll, and loading allows none.`;
}

/** Spends one of the turn's crew actions. An action with a roll fixes how many its hand takes. */
export function spendCrewAction(
  fight: WalkerFight,
  machine: Machine,
  { member, actions }: Hand,
  kind: 'rolled' | 'plain' | 'loading',
  table: Table,
): void {
  const { state } = machine;
  takeTurn(fight, machine, table);
  if (kind !== 'loading') state.actionsLeft--;
  if (!member) return;
  const { key } = member;
  if (!state.acted.some((each) => each.key === key)) state.acted.push({ key, taken: 0 });
  const acted = withKey(state.acted, key);
  acted.taken++;
  if (kind !== 'plain') acted.declared = kind === 'loading' ? 1 : actions;
}

export function multiAction({ actions }: Hand): Modifier {
  return ['Multi-Action', multiActionPenalty(actions)];
}

/** What bears on every roll by the crew, but for the Tilt. */
export function crewModifiers(state: MissileWalkerState, { modifier }: Hand): Modifier[] {
  return [
    joker(state),
    ['Distracted', state.distracted > 0 ? DISTRACTED_PENALTY : 0],
    ['modifier', modifier],
  ];
}

/** A single roll that the crew might make. The moves roll it, and the odds work it out. */
export interface CrewRoll {
  hand: Hand;
  skill: Skill;
  modifiers: Modifier[];
}

export function crewRoll(
  { state }: Machine,
  hand: Hand,
  skill: Skill,
  further: readonly Modifier[] = [],
): CrewRoll {
  const tilt: Modifier = ['Tilt', Math.min(hand.tilt, state.tilt)];
  return { hand, skill, modifiers: [...further, ...crewModifiers(state, hand), tilt] };
}

/** Rolls it, spends the Tilt and logs the working. */
export function rollCrew({ state }: Machine, roll: CrewRoll, table: Table): TraitRoll {
  const { hand, skill, modifiers } = roll;
  const rolled = rollTrait(table, capitalised(skill), traitOf(hand.member, skill), modifiers);
  state.tilt -= Math.min(hand.tilt, state.tilt);
  table.say(`${capitalised(skill)}: ${rolled.working}.`);
  return rolled;
}

/** An action with no roll. `deed` finishes the heading. */
function doOtherJob(fight: WalkerFight, args: Ordered, deed: (hand: Hand) => string, table: Table) {
  const machine = fighter(fight, args.machine);
  const hand = handFor(machine, 'other', args.orders);
  table.say(`${hand.who} ${deed(hand)}`);
  spendCrewAction(fight, machine, hand, 'plain', table);
  return { ...machine, member: hand.member };
}

const pushTilt: WalkerMove<Ordered> = (fight, args, table) => {
  const { state } = doOtherJob(
    fight,
    args,
    ({ member }) => roleRow(member?.role ?? 'skipper').push,
    table,
  );
  table.verdict(`The Tilt is ${++state.tilt}.`);
};

const configureCiws: WalkerMove<Ordered> = (fight, args, table) => {
  const { state, member } = doOtherJob(fight, args, () => 'configures the CIWS', table);
  state.ciws.die = member?.shooting ?? UNTRAINED;
  table.verdict(`The CIWS shoots at ${dieText(state.ciws.die)}.`);
};

const addPower: WalkerMove<Ordered & { power: number }> = (fight, args, table) => {
  const { design, state } = doOtherJob(fight, args, () => 'adds power', table);
  state.charge = Math.max(state.charge, Math.min(design.capacitors, state.charge + args.power));
  table.verdict(`The capacitors hold ${figure(state.charge)}.`);
};

/** Any other roll that the referee calls for. It takes no action. */
const rollSkill: WalkerMove<Ordered & { skill: Skill }> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const hand = handFor(machine, 'other', args.orders);
  table.say(`${hand.who} rolls ${capitalised(args.skill)}`);
  const rolled = rollCrew(machine, crewRoll(machine, hand, args.skill), table);
  table.verdict(`${capitalised(resultText(rolled))}.`);
};

export const crewMoves = { pushTilt, configureCiws, addPower, rollSkill };
