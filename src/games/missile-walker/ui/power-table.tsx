import type { ReactNode } from 'react';
import { figure, signed } from '@/core/format';
import { DataTable } from '@/ui/data-table';
import type { ViewProps } from '@/ui/workshop';
import { ALERTS } from '../rules/catalogue';
import {
  budgets,
  chargeAt,
  lastsText,
  refillText,
  type MissileWalkerFigures,
} from '../rules/derive';
import type { MissileWalker } from '../rules/schema';

/** The power budget and the charge at each alert level, for the form and the record sheet. */
export function PowerTable(props: ViewProps<MissileWalker, MissileWalkerFigures>): ReactNode {
  const { design, derived } = props;
  const charges = ALERTS.map(
    (alert) => `${figure(chargeAt(alert, derived.storage))} at ${alert.name}`,
  );
  return (
    <>
      <DataTable
        label="Power budget"
        head={['Each turn', 'Draw', 'Net', 'Lasts', 'Refills in']}
        figures={[1, 2, 3, 4]}
        rows={budgets(design, derived).map((turn) => [
          turn.label,
          figure(turn.draw),
          signed(turn.net),
          <span className="whitespace-nowrap">{lastsText(turn)}</span>,
          <span className="whitespace-nowrap">{refillText(derived, turn)}</span>,
        ])}
      />
      <p>
        <span className="font-medium">Charge:</span> {charges.join(', ')}
      </p>
    </>
  );
}
