import type { ReactNode } from 'react';
import { figure, signed } from '@/core/format';
import { DataTable } from '@/ui/data-table';
import { speedBands, type Mover } from '../rules/speed';
import { MODE_NAMES, PACE_NAMES } from '../rules/terms';

export function SpeedTable(gear: Mover): ReactNode {
  return (
    <DataTable
      label="Speed bands"
      head={['Band', 'Hexes', 'kph', 'Target modifier', 'Rough Threshold', 'Fall damage']}
      figures={[1, 2, 3, 4, 5]}
      rows={speedBands(gear).map(({ mode, band, hexes, kph, modifier, threshold, fallDamage }) => [
        <span className="in-[.sheet]:whitespace-nowrap sm:whitespace-nowrap">
          {MODE_NAMES[mode]} {band === 'half' ? '½\u00a0Combat' : PACE_NAMES[band]}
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
