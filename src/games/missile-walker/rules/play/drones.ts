import { fighter } from '@/core/fight/fight';
import type { By } from '@/core/fight/machine-moves';
import type { Table } from '@/core/fight/table';
import { capitalised, counted } from '@/core/format';
import type { Flock } from '../terms';
import { crewRoll, handFor, multiAction, rollCrew, spendCrewAction, type CrewRoll } from './crew';
import { soughtIn, type Seeking } from './search';
import type { Machine, Orders, WalkerFight } from './state';
import type { Armed } from './tubes';

const SINGULARS: Record<Flock, string> = { ravens: 'raven', wolves: 'wolf' };

/** Returns how many there are. */
export function fly({ state }: Armed, flock: Flock, out: boolean): number {
  const all = state[flock].flying + state[flock].aboard;
  state[flock] = out ? { flying: all, aboard: 0 } : { flying: 0, aboard: all };
  return all;
}

export function moveDrones(
  fight: WalkerFight,
  args: By & { flock: Flock; out: boolean },
  table: Table,
): void {
  const machine = fighter(fight, args.machine);
  const { flock, out } = args;
  const all = fly(machine, flock, out);
  table.say(
    `${machine.label} · ${capitalised(flock)} ${out ? `out: ${all} flying` : `in: ${all} aboard`}`,
  );
}

/** A wolf can shoot either kind. A raven has no gun, and can only ram another raven. */
export const HUNTS = {
  'Wolves on ravens': { hunters: 'wolves', prey: 'ravens' },
  'Wolves on wolves': { hunters: 'wolves', prey: 'wolves' },
  'Ravens ram ravens': { hunters: 'ravens', prey: 'ravens' },
} as const;
export type Hunt = keyof typeof HUNTS;

export function huntingRoll({ shared }: WalkerFight, machine: Machine, orders: Orders): CrewRoll {
  const hand = handFor(machine, 'drones', orders);
  return crewRoll(machine, hand, 'battle', [
    ['weather', shared.conditions.weather],
    multiAction(hand),
  ]);
}

/** Each success and each raise downs a drone, one at most for each hunter. A kill pushes the Tilt. */
export function hunt(fight: WalkerFight, args: Seeking & { hunt: Hunt }, table: Table): void {
  const machine = fighter(fight, args.machine);
  const { state } = machine;
  const target = soughtIn(fight, args);
  const { hunters, prey } = HUNTS[args.hunt];
  const roll = huntingRoll(fight, machine, args.orders);
  const { hand } = roll;
  table.say(`${hand.who} sends ${hunters} at ${target ? `${target.label}’s` : 'hostile'} ${prey}`);
  spendCrewAction(fight, machine, hand, 'rolled', table);
  const { successes } = rollCrew(machine, roll, table);
  const kills = Math.min(successes, state[hunters].flying, target?.state[prey].flying ?? Infinity);
  if (kills === 0) return table.verdict('Miss.');
  if (target) target.state[prey].flying -= kills;
  table.verdict(`Hit: ${counted(kills, SINGULARS[prey], prey)} down.`);
  if (hunters === 'ravens') {
    state.ravens.flying -= kills;
    table.verdict(`That costs ${counted(kills, 'raven')}.`);
  }
  table.verdict(`The Tilt is ${++state.tilt}.`);
}
