import type { ReactNode } from 'react';
import { figure, signed } from '@/core/format';
import { DataTable } from '@/ui/data-table';
import { speedBands, type Chassis } from '../rules/speed';
import { MODE_NAMES, PACE_NAMES } from '../rules/terms';

export function SpeedTable(gear: Chassis): ReactNode {
  return (
    <DataTable
      label="Speed bands"
      head={['Band', 'Hexes', 'kph', 'Target modifier', 'Rough Threshold', 'Fall damage']}
      figures={[1, 2, 3, 4, 5]}
      rows={speedBands(gear).map(({ mode, pace, hexes, kph, modifier, threshold, fallDamage }) => [
        <span className="in-[.sheet]:whitespace-nowrap sm:whitespace-nowrap">
          {MODE_NAMES[mode]} {pace === 'half' ? '½\u00a0Combat' : PACE_NAMES[pace]}
        </span>,
        figure(hexes),
        figure(kph),
        signed(modifier),
        figure(threshold),
        figure(fallDamage),
      ])}
    />
  );
}
