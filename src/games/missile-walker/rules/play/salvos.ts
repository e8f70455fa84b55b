import { fighter } from '@/core/fight/fight';
import type { By } from '@/core/fight/machine-moves';
import type { Table } from '@/core/fight/table';
import { nextKey, withoutKey } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { packageLabel } from '../labels';
import { inKillingLine, lettersText } from '../warheads';
import { crewRoll, handFor, rollCrew, spendCrewAction, type CrewRoll, type Ordered } from './crew';
import { drawPower } from './power';
import type { Machine, Orders, Salvo, WalkerFight } from './state';
import { spinUp } from './tubes';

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

export interface Loading extends Ordered {
  missiles: string;
  /** The key of the package that they are, if they are one. */
  package?: number;
}

export function load(fight: WalkerFight, args: Loading, table: Table): void {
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
}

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

export function launch(fight: WalkerFight, args: BySalvo & Ordered, table: Table): void {
  const [machine, salvo] = salvoOf(fight, args);
  const hand = handFor(machine, 'launch', args.orders);
  table.say(`${hand.who} launches ${salvo.name}`);
  spendCrewAction(fight, machine, hand, 'plain', table);
  drawPower(machine, salvo.missiles.length * machine.design.draws.launch, 'The launch', table);
  salvo.stage = 'launched';
  table.verdict(`${salvo.name} is away, and can attack next turn.`);
}

export function cruise(fight: WalkerFight, args: BySalvo, table: Table): void {
  const [machine, salvo] = salvoOf(fight, args);
  salvo.stage = 'cruising';
  table.say(`${machine.label}’s ${salvo.name} cruises`);
  table.verdict('It runs hot: attacks on it get +4.');
}

// The referee's own changes.

export function addSalvo(fight: WalkerFight, by: By, table: Table): void {
  const machine = fighter(fight, by.machine);
  spinUp(machine, mixedName(machine), '');
  table.say(`${machine.label} · A salvo is added by hand`);
}

export function setSalvo(
  fight: WalkerFight,
  args: BySalvo & Partial<Pick<Salvo, 'missiles' | 'stage'>>,
  table: Table,
): void {
  const [machine, salvo] = salvoOf(fight, args);
  const { missiles = salvo.missiles, stage = salvo.stage } = args;
  Object.assign(salvo, { stage, missiles: inKillingLine(missiles) });
  table.say(`${machine.label} · ${salvo.name}: ${lettersText(missiles) || 'empty'}, ${stage}`);
}

export function removeSalvo(fight: WalkerFight, args: BySalvo, table: Table): void {
  const [machine, salvo] = salvoOf(fight, args);
  leaveMissiles(machine, salvo, '');
  table.say(`${machine.label} · ${salvo.name} is gone`);
}
