import type { ReactNode } from 'react';
import type { Bill } from '@/core/fight/fight';
import type { MachineResult } from '@/core/fight/result';
import { dollars } from '@/core/format';
import { columnTotal } from '@/core/ledger';
import { groupBy } from '@/core/parts';
import { cite } from '@/core/rulings';
import { CheckField } from '@/ui/fields/check-field';
import type { FightProps } from '@/ui/play/fight-kit';
import { MachineLabel, SideDot } from '@/ui/play/label';
import { Cited } from '@/ui/rule-link';

const ROW = 'flex items-center justify-between gap-3';

function Sum(props: { label: string; amount: number; className?: string }): ReactNode {
  const { label, amount, className = '' } = props;
  return (
    <p className={`${ROW} ${className}`}>
      {label}{' '}
      <output aria-label={label} aria-live="off" className="shrink-0">
        {dollars(amount)}
      </output>
    </p>
  );
}

type Moves = Pick<FightProps, 'moves'>;

function VehicleBill({ machine, bill, moves }: Moves & { machine: MachineResult; bill: Bill }) {
  const { id: vehicle, label, side, ticked } = machine;
  const { lines, total, yourself, price, salvage, sale } = bill;
  const tick = (repair?: string) => (on: boolean) =>
    moves.tickRepair({ vehicle, repair, ticked: on });
  return (
    <div role="group" aria-label={label} className="panel grid min-w-0 grid-cols-1 gap-2 p-3">
      <div className={ROW}>
        <h3 className="flex min-w-0 items-center gap-1.5 font-heading text-lg font-semibold">
          <SideDot side={side} /> <MachineLabel text={label} />
        </h3>
        {lines.length > 1 && (
          <CheckField label="All" checked={ticked.length === lines.length} onChange={tick()} />
        )}
      </div>
      {lines.length === 0 && <p className="text-muted">It needs no repairs.</p>}
      {[...groupBy(lines, ({ group }) => group)].map(([group, repairs]) => (
        <div key={group}>
          <h4 className="text-xs font-semibold tracking-wide text-muted uppercase">{group}</h4>
          <ul>
            {repairs.map((line) => (
              <li key={line.id} className={ROW}>
                <CheckField
                  label={line.name}
                  hint={line.detail}
                  checked={ticked.includes(line)}
                  onChange={tick(line.id)}
                />
                <span
                  className={`shrink-0 ${ticked.includes(line) ? '' : 'text-muted line-through'}`}
                >
                  {dollars(line.amounts.cost ?? 0)}
                </span>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <div className="grid grid-cols-1 gap-0.5 border-t border-line pt-2">
        <Sum label="Repair bill" amount={total} className="text-base font-semibold" />
        {ticked.length < lines.length && (
          <Sum label="Ticked" amount={columnTotal(ticked, 'cost')} />
        )}
        {yourself < total && (
          <Sum label="Doing the work yourself" amount={yourself} className="text-muted" />
        )}
        <Sum label="Salvage value" amount={salvage} className="mt-1 text-base font-semibold" />
        <p className="text-xs text-muted">
          <Cited>
            {cite(
              'salvage',
              `${dollars(price)} new, less the bill. It sells for ${dollars(sale)} (suggested).`,
            )}
          </Cited>
        </p>
      </div>
    </div>
  );
}

export function Repairs({ machines, moves }: Moves & { machines: MachineResult[] }): ReactNode {
  return (
    <section aria-label="Repairs" className="grid grid-cols-1 gap-2">
      <h2 className="ruled">Repairs</h2>
      <p className="text-muted">
        <Cited>
          {cite(
            'repair-prices',
            'Untick what an owner does without. Where the rules give no price, it is suggested.',
          )}
        </Cited>
      </p>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,22rem),1fr))] items-start gap-3">
        {machines.map(
          (machine) =>
            machine.bill && (
              <VehicleBill key={machine.id} bill={machine.bill} {...{ machine, moves }} />
            ),
        )}
      </div>
    </section>
  );
}
