import type { By, Move } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { capitalised, figure } from '@/core/format';
import type { Modifier } from '@/core/modifiers';
import { withKey } from '@/core/parts';
import { ableToFill, roleRow } from '../catalogue';
import { bestFirst, traitOf } from '../engagement';
import { crewLabel, dieText } from '../labels';
import type { CrewMember, MissileWalker } from '../schema';
import { SKILLS, UNTRAINED, type RoleId, type Skill } from '../terms';
import { multiActionPenalty, traitResultText, rollTrait, type TraitRoll } from '../traits';
import {
  byWalker,
  MOST_ACTIONS,
  type CrewJob,
  type WalkerFighter,
  type MissileWalkers,
  type MissileWalkerState,
  type Orders,
  type WalkerFight,
} from './state';
import { joker, takeTurn } from './turn';

const DISTRACTED_PENALTY = -2;

export const NO_ORDERS: Orders = { modifier: 0, tilt: 0, actions: 1 };

/** The jobs that belong to a role. */
const JOB_ROLES: Partial<Record<CrewJob, RoleId>> = {
  load: 'slinger',
  launch: 'guns',
  attack: 'guns',
  drones: 'drones',
};

/** Those who may do a job, in the order that it falls to them. One with no role is open to all. */
function ableTo({ crew }: MissileWalker, job: CrewJob): readonly CrewMember[] {
  if (job === 'helm') return bestFirst(crew, 'boating', 'nav');
  if (job === 'search') return bestFirst(crew, 'battle', 'nose');
  if (job === 'intercept') return bestFirst(crew, 'shooting', 'ciws-operator');
  return job === 'other' ? crew : ableToFill(crew, JOB_ROLES[job]);
}

function actionsTaken({ acted }: MissileWalkerState, key: number | undefined) {
  return acted.find((each) => each.key === key) ?? { taken: 0, declared: undefined };
}

/** Loading takes a whole turn, and steering takes no action. */
function isFree(state: MissileWalkerState, { key }: CrewMember, job: CrewJob): boolean {
  const { taken, declared = MOST_ACTIONS } = actionsTaken(state, key);
  return job === 'helm' || taken < (job === 'load' ? 1 : declared);
}

/** Who would do a job now, and what they would add. */
export interface CrewHand extends Omit<Orders, 'crew'> {
  machine: WalkerFighter;
  job: CrewJob;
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
export function handFor(
  machine: WalkerFighter,
  job: CrewJob,
  orders: Orders = NO_ORDERS,
): CrewHand {
  const { design, label, state } = machine;
  const all = ableTo(design, job);
  const free = all.filter((member) => isFree(state, member, job));
  const able = free.length > 0 && job !== 'other' ? free : all;
  const member = able.find(({ key }) => key === orders.crew) ?? able[0];
  const { taken, declared } = actionsTaken(state, member?.key);
  const actions = declared ?? Math.min(MOST_ACTIONS, Math.max(orders.actions, taken + 1));
  const who = member ? `${label}’s ${crewLabel(design.crew, member)}` : label;
  return { ...orders, machine, job, actions, member, able, who };
}

/** Why nobody can do a job now, if nobody can. Loading is not one of the three crew actions. */
export function whyNoHand({ machine, job, member, who }: CrewHand): string | undefined {
  const role = JOB_ROLES[job];
  if (!member) return role ? `That takes ${roleRow(role).name} or an officer.` : 'That takes crew.';
  if (job !== 'load' && machine.state.actionsLeft === 0) {
    return 'The crew have no actions left this turn.';
  }
  if (isFree(machine.state, member, job)) return undefined;
  return job === 'load'
    ? `${who} has acted this turn, and loading takes the whole of it.`
    : `${who} has no action left this turn. Multi-Action must be declared before a roll, and loading allows none.`;
}

/** A `Move` as whoever does the job sees it. Its arguments gain the orders that are dialled in. */
interface CrewMove<Args> {
  list(dials: MissileWalkers['dials'], machine: WalkerFighter, fight: WalkerFight): NoInfer<Args>[];
  whyNot?(hand: CrewHand, args: Args, fight: WalkerFight): string | undefined;
  make(hand: CrewHand, args: Args, table: Table, fight: WalkerFight): void;
}

export function byCrew<Args = object>(
  job: CrewJob,
  move: CrewMove<Args>,
): Move<MissileWalkers, Args & By & { orders: Orders }> {
  return byWalker<Args & { orders: Orders }>({
    list(dials, machine, fight) {
      const orders = dials.jobs[job] ?? NO_ORDERS;
      return move.list(dials, machine, fight).map((args) => ({ ...args, orders }));
    },
    whyNot: (machine, args, fight) =>
      move.whyNot?.(handFor(machine, job, args.orders), args, fight),
    make: (machine, args, ...rest) => move.make(handFor(machine, job, args.orders), args, ...rest),
  });
}

/**
 * Spends an action on a deed, which finishes the step's heading. A job with a roll fixes how many
 * actions its hand takes.
 */
export function act(fight: WalkerFight, hand: CrewHand, deed: string, table: Table): void {
  const { machine, job, member } = hand;
  const { state } = machine;
  table.say(`${hand.who} ${deed}`);
  takeTurn(fight, machine, table);
  if (job !== 'load') state.actionsLeft--;
  if (!member) return;
  const { key } = member;
  if (!state.acted.some((each) => each.key === key)) state.acted.push({ key, taken: 0 });
  const acted = withKey(state.acted, key);
  acted.taken++;
  if (job !== 'launch' && job !== 'other') acted.declared = job === 'load' ? 1 : hand.actions;
}

export function multiAction({ actions }: CrewHand): Modifier {
  return ['Multi-Action', multiActionPenalty(actions)];
}

/** What bears on every roll by the crew, but for the Tilt. */
export function crewModifiers({ machine: { state }, modifier }: CrewHand): Modifier[] {
  return [
    joker(state),
    ['Distracted', state.distracted > 0 ? DISTRACTED_PENALTY : 0],
    ['modifier', modifier],
  ];
}

/** A single roll that the crew might make. The moves roll it, and the odds work it out. */
export interface CrewRoll {
  hand: CrewHand;
  skill: Skill;
  modifiers: Modifier[];
}

const tiltSpent = ({ machine, tilt }: CrewHand) => Math.min(tilt, machine.state.tilt);

export function crewRoll(hand: CrewHand, skill: Skill, further: Modifier[] = []): CrewRoll {
  const modifiers: Modifier[] = [...further, ...crewModifiers(hand), ['Tilt', tiltSpent(hand)]];
  return { hand, skill, modifiers };
}

/** Rolls it, spends the Tilt and logs the working. */
export function rollCrew({ hand, skill, modifiers }: CrewRoll, table: Table): TraitRoll {
  const rolled = rollTrait(table, capitalised(skill), traitOf(hand.member, skill), modifiers);
  hand.machine.state.tilt -= tiltSpent(hand);
  table.say(`${capitalised(skill)}: ${rolled.working}.`);
  return rolled;
}

export const crewMoves = {
  pushTilt: byCrew('other', {
    list: () => [{}],
    whyNot: whyNoHand,
    make(hand, _args, table, fight) {
      act(fight, hand, roleRow(hand.member?.role ?? 'skipper').push, table);
      table.verdict(`The Tilt is ${++hand.machine.state.tilt}.`);
    },
  }),

  configureCiws: byCrew('other', {
    list: (_dials, { design }) => (design.ciws.count > 0 ? [{}] : []),
    whyNot: whyNoHand,
    make(hand, _args, table, fight) {
      const { ciws } = hand.machine.state;
      act(fight, hand, 'configures the CIWS', table);
      ciws.die = hand.member?.shooting ?? UNTRAINED;
      table.verdict(`The CIWS shoots at ${dieText(ciws.die)}.`);
    },
  }),

  addPower: byCrew<{ power: number }>('other', {
    list: ({ power }) => [{ power }],
    whyNot: whyNoHand,
    make(hand, { power }, table, fight) {
      const { design, state } = hand.machine;
      act(fight, hand, 'adds power', table);
      state.charge = Math.max(state.charge, Math.min(design.capacitors, state.charge + power));
      table.verdict(`The capacitors hold ${figure(state.charge)}.`);
    },
  }),

  /** Any other roll that the referee calls for. It takes no action. */
  rollSkill: byCrew<{ skill: Skill }>('other', {
    list: () => SKILLS.map((skill) => ({ skill })),
    make(hand, { skill }, table) {
      table.say(`${hand.who} rolls ${capitalised(skill)}`);
      table.verdict(`${capitalised(traitResultText(rollCrew(crewRoll(hand, skill), table)))}.`);
    },
  }),
};
