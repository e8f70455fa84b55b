import type { Bill } from '@/core/fight/fight';
import type { FightResult, MachineResult } from '@/core/fight/result';
import { winnerText } from '@/core/fight/roster';
import { bracketed, capitalised, dollars, figure, joined, listed } from '@/core/format';
import { columnTotal, lineLabel } from '@/core/ledger';
import { uncited } from '@/core/rulings';

function labelOf({ machines }: FightResult, id?: string): string | undefined {
  return machines.find((machine) => machine.id === id)?.label;
}

export function winnersText({ winner, machines }: FightResult): string {
  const labels = machines.filter(({ won }) => won).map(({ label }) => label);
  return winnerText(winner, labels);
}

/** "Killed by Ox; driver dead". */
export function fateText(result: FightResult, machine: MachineResult): string {
  const { killed, killedBy, escaped, crew } = machine;
  const killer = labelOf(result, killedBy);
  const hurt = crew.filter(({ health }) => health !== 'unhurt');
  return joined('; ', [
    killed ? joined(' by ', ['Killed', killer]) : escaped ? 'Escaped' : 'Not killed',
    ...hurt.map(({ name, health }) => `${name.toLowerCase()} ${health}`),
  ]);
}

function salvageText({ price, total, salvage, sale }: Bill): string {
  const working = salvage > 0 && `${dollars(price)} new, less ${dollars(total)}`;
  return `${bracketed(dollars(salvage), [working])}; it sells for ${dollars(sale)}`;
}

function billLines({ bill, ticked }: MachineResult): string[] {
  if (!bill) return [];
  const declined = ticked.length < bill.lines.length;
  const chosen = declined && `${dollars(columnTotal(ticked, 'cost'))} of it ticked`;
  return [
    bracketed(`Repairs: ${dollars(bill.total)}`, [chosen]),
    ...bill.lines.map((line) => {
      const left = !ticked.includes(line) && 'not ticked';
      return `  ${joined(', ', [`${lineLabel(line)}: ${dollars(line.amounts.cost ?? 0)}`, left])}`;
    }),
    `Salvage value: ${salvageText(bill)}`,
  ];
}

/** Plain text, for a forum. */
export function resultText(name: string, result: FightResult, harmIn: string): string {
  const blocks = result.machines.map((machine) => {
    const { label, side, kills, dealt, taken } = machine;
    const victims = kills.flatMap((id) => labelOf(result, id) ?? []);
    return [
      `${label} (${side}): ${fateText(result, machine)}`,
      `Kills: ${listed(victims) || 'none'}`,
      `${capitalised(harmIn)}: dealt ${figure(dealt)}, taken ${figure(taken)}`,
      ...billLines(machine),
    ];
  });
  const head = [name, `${winnersText(result)} (ended in turn ${result.turns})`];
  return uncited([head, ...blocks].map((lines) => lines.join('\n')).join('\n\n'));
}
