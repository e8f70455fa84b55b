import { fighter } from '@/core/fight/fight';
import type { By } from '@/core/fight/machine-moves';
import type { Table } from '@/core/fight/table';
import { capitalised, figure } from '@/core/format';
import { alertRow, type Alert } from '../catalogue';
import { chargeAt } from '../power';
import { FLOCKS } from '../terms';
import { fly } from './drones';
import type { WalkerFight } from './state';
import { spinUpPackages, type Armed } from './tubes';

/** The charge, missiles and drones that an alert level calls for. */
export function prepare(machine: Armed, alert: Alert, table: Table): void {
  const { design, state } = machine;
  state.charge = chargeAt(alert, design.capacitors);
  table.say(`The capacitors are at ${alert.percent}%: ${figure(state.charge)}.`);
  if (alert.spinsUp) spinUpPackages(machine, table);
  else standDown(machine, table);
  for (const flock of FLOCKS) {
    if (!alert.launchesDrones || state[flock].aboard === 0) continue;
    table.say(`${capitalised(flock)} out: ${fly(machine, flock, true)} flying.`);
  }
}

/** With all quiet no missile is spun up, and only ravens stay out. */
function standDown(machine: Armed, table: Table): void {
  const { state } = machine;
  for (const { name, stage } of state.salvos) {
    if (stage === 'spun up') table.say(`${name} is stood down.`);
  }
  state.salvos = state.salvos.filter(({ stage }) => stage !== 'spun up');
  if (state.wolves.flying > 0) table.say(`Wolves in: ${fly(machine, 'wolves', false)} aboard.`);
}

export function hasBegun({ turn, machines }: WalkerFight): boolean {
  return turn > 1 || machines.some(({ state }) => state.progress !== 'waiting');
}

/** Once turns have begun there is no time to prepare, unless the referee allows it. */
export function setAlert(
  fight: WalkerFight,
  args: By & { level: string; prepared?: boolean },
  table: Table,
): void {
  const machine = fighter(fight, args.machine);
  const alert = alertRow(args.level);
  machine.state.alert = alert.id;
  table.say(`${machine.label} goes to ${alert.name}`);
  if (args.prepared || !hasBegun(fight)) prepare(machine, alert, table);
  else table.verdict('With no time to prepare, its charge, missiles and drones stay as they are.');
}
