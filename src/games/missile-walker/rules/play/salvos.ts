import { fighter, type By } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { counted } from '@/core/format';
import { nextKey, withoutKey } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { packageLabel } from '../labels';
import { ECM, SHOTGUN } from '../terms';
import { inKillingLine, lettersText } from '../warheads';
import { crewRoll, handFor, multiAction, rollCrew, spendCrewAction } from './crew';
import type { CrewRoll, Hand, Ordered } from './crew';
import { drawPower } from './power';
import { isWrecked, SUGGESTED_PLAY } from './state';
import type { Machine, Orders, Salvo, WalkerFight, WalkerMove } from './state';
import { isCruising, spinUp } from './tubes';

export interface BySalvo extends By {
  salvo: number;
}

/** The slinger may roll Battle or Boating, so takes the better. */
export function loadingRoll(machine: Machine, orders: Orders): CrewRoll {
  const hand = handFor(machine, 'load', orders);
  const { boating = 0, battle = 0 } = hand.member ?? {};
  return crewRoll(machine, hand, boating > battle ? 'boating' : 'battle');
}

const mixedName = ({ state }: Machine) => `Mixed salvo ${nextKey(state.salvos)}`;

interface Loading extends Ordered {
  missiles: string;
  /** The key of the package that they are, if they are one. */
  package?: number;
}

const load: WalkerMove<Loading> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const { design, state } = machine;
  const chosen = design.packages.find(({ key }) => key === args.package);
  const name = chosen ? packageLabel(design.packages, chosen) : mixedName(machine);
  const wanted = inKillingLine(args.missiles);
  const roll = loadingRoll(machine, args.orders);
  table.say(`${roll.hand.who} loads ${name}`);
  spendCrewAction(fight, machine, roll.hand, 'loading', table);
  const { successes } = rollCrew(machine, roll, table);
  const missiles = successes > 0 ? wanted : wanted.slice(0, Math.floor(wanted.length / 2));
  state.batteriesLoaded++;
  if (missiles) spinUp(machine, name, missiles);
  table.verdict(
    `${successes > 0 ? 'Spun up' : 'Only half is spun up'}: ${lettersText(missiles) || 'nothing'}.`,
  );
  if (successes > 1) table.verdict(`The raise pushes the Tilt to ${++state.tilt}.`);
};

export function salvoOf(fight: WalkerFight, args: BySalvo): [owner: Machine, salvo: Salvo] {
  const owner = fighter(fight, args.machine);
  const salvo = owner.state.salvos.find(({ key }) => key === args.salvo);
  if (!salvo) throw new Refusal('That salvo is gone.');
  return [owner, salvo];
}

/** A salvo with no missile left is gone. */
export function leaveMissiles({ state }: Machine, salvo: Salvo, missiles: string): void {
  salvo.missiles = missiles;
  if (missiles === '') state.salvos = withoutKey(state.salvos, salvo.key);
}

const launch: WalkerMove<BySalvo & Ordered> = (fight, args, table) => {
  const [machine, salvo] = salvoOf(fight, args);
  const hand = handFor(machine, 'launch', args.orders);
  table.say(`${hand.who} launches ${salvo.name}`);
  spendCrewAction(fight, machine, hand, 'plain', table);
  drawPower(machine, salvo.missiles.length * machine.design.draws.launch, 'The launch', table);
  salvo.stage = 'launched';
  table.verdict(`${salvo.name} is away, and can attack next turn.`);
};

const cruise: WalkerMove<BySalvo> = (fight, args, table) => {
  const [machine, salvo] = salvoOf(fight, args);
  salvo.stage = 'cruising';
  table.say(`${machine.label}’s ${salvo.name} cruises`);
  table.verdict('It runs hot: attacks on it get +4.');
};

// The referee's own changes.

const addSalvo: WalkerMove<By> = (fight, by, table) => {
  const machine = fighter(fight, by.machine);
  spinUp(machine, mixedName(machine), '');
  table.say(`${machine.label} · A salvo is added by hand`);
};

type SalvoChanges = Partial<Pick<Salvo, 'missiles' | 'stage'>>;

const setSalvo: WalkerMove<BySalvo & SalvoChanges> = (fight, args, table) => {
  const [machine, salvo] = salvoOf(fight, args);
  const { missiles = salvo.missiles, stage = salvo.stage } = args;
  Object.assign(salvo, { stage, missiles: inKillingLine(missiles) });
  table.say(`${machine.label} · ${salvo.name}: ${lettersText(missiles) || 'empty'}, ${stage}`);
};

const removeSalvo: WalkerMove<BySalvo> = (fight, args, table) => {
  const [machine, salvo] = salvoOf(fight, args);
  leaveMissiles(machine, salvo, '');
  table.say(`${machine.label} · ${salvo.name} is gone`);
};

const CRUISING_BONUS = 4;

interface AtQuarry extends Ordered {
  /** Another walker's cruising salvo. */
  quarry: BySalvo;
}

export function quarriesOf({ machines }: WalkerFight, { side }: Machine): BySalvo[] {
  return machines
    .filter((owner) => owner.side !== side && !isWrecked(owner))
    .flatMap(({ id, state }) =>
      state.salvos.filter(isCruising).map(({ key }) => ({ machine: id, salvo: key })),
    );
}

/** Shooting aims a CIWS at a cruising salvo, and Battle a Shotgun warhead. */
export function interceptRoll(
  { shared }: WalkerFight,
  machine: Machine,
  hand: Hand,
  skill: 'shooting' | 'battle',
  { missiles }: Salvo,
): CrewRoll {
  return crewRoll(machine, hand, skill, [
    ['cruising', CRUISING_BONUS],
    ['ECM', missiles.includes(ECM) ? shared.conditions.ecm : 0],
    ['weather', shared.conditions.weather],
    multiAction(hand),
  ]);
}

function tellOfKills(salvo: Salvo, before: string, table: Table): void {
  const killed = before.length - salvo.missiles.length;
  if (killed === 0) return table.verdict('Miss.');
  const left = salvo.missiles ? `${lettersText(salvo.missiles)} flies on` : `${salvo.name} is gone`;
  table.verdict(`Hit: ${counted(killed, 'missile')} down. ${left}.`);
}

/** One of the crew aims a CIWS. Each success and each raise kills a missile, from the front. */
const intercept: WalkerMove<AtQuarry> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const [owner, salvo] = salvoOf(fight, args.quarry);
  const hand = handFor(machine, 'intercept', args.orders);
  const roll = interceptRoll(fight, machine, hand, 'shooting', salvo);
  table.say(`${hand.who} fires at ${owner.label}’s ${salvo.name}`);
  spendCrewAction(fight, machine, hand, 'rolled', table);
  drawPower(machine, machine.design.draws.ciws, 'The CIWS', table);
  const before = salvo.missiles;
  leaveMissiles(owner, salvo, before.slice(rollCrew(machine, roll, table).successes));
  tellOfKills(salvo, before, table);
};

/** The Shotgun warheads leave their salvo one by one, until the quarry is dead. The rest fly on. */
const sendShotguns: WalkerMove<BySalvo & AtQuarry> = (fight, args, table) => {
  const [machine, own] = salvoOf(fight, args);
  const [owner, salvo] = salvoOf(fight, args.quarry);
  const hand = handFor(machine, 'attack', args.orders);
  table.say(`${hand.who} sends Shotgun warheads at ${owner.label}’s ${salvo.name}`);
  spendCrewAction(fight, machine, hand, 'rolled', table);
  const before = salvo.missiles;
  while (own.missiles.includes(SHOTGUN) && salvo.missiles !== '') {
    const roll = interceptRoll(fight, machine, hand, 'battle', salvo);
    const kills = rollCrew(machine, roll, table).successes * SUGGESTED_PLAY.shotgunKills;
    leaveMissiles(owner, salvo, salvo.missiles.slice(kills));
    leaveMissiles(machine, own, own.missiles.replace(SHOTGUN, ''));
  }
  tellOfKills(salvo, before, table);
};

export const salvoMoves = {
  load,
  launch,
  cruise,
  intercept,
  sendShotguns,
  addSalvo,
  setSalvo,
  removeSalvo,
};
