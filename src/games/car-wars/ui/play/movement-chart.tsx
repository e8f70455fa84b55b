import { Check, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { figure } from '@/core/format';
import { range } from '@/core/numbers';
import { Icon } from '@/ui/icon';
import { Label } from '@/ui/play/label';
import { PHASES } from '@/games/car-wars/fight/conditions';
import { inches } from '@/games/car-wars/fight/rolls';
import type { ChartRow } from '@/games/car-wars/fight/turn';

interface ChartProps {
  rows: readonly ChartRow[];
  phase: number;
  /** The machine on screen. */
  shown: string;
}

export function MovementChart({ rows, phase, shown }: ChartProps): ReactNode {
  const column = (each: number) => (each === phase ? 'bg-tint font-semibold' : 'text-muted');
  return (
    <table className="w-full table-fixed text-center text-[0.8125rem]">
      <caption className="sr-only">
        Movement chart: inches in each phase, in order of moving
      </caption>
      <thead>
        <tr className="text-xs *:py-0.5">
          <th scope="col" className="w-[36%] text-left font-normal text-muted">
            In order
          </th>
          <th scope="col" className="font-normal text-muted">
            mph
          </th>
          {range(1, PHASES).map((each) => (
            <th key={each} scope="col" aria-current={each === phase} className={column(each)}>
              <span className="sr-only">Phase</span> {each}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ machine, label, speed, inches: lengths, moved, next, crash }) => (
          <tr key={machine} className="border-t border-line *:py-0.5">
            <th scope="row" className={`text-left ${machine === shown ? '' : 'font-normal'}`}>
              <span className="relative flex items-center gap-1">
                <Icon
                  of={moved ? Check : Play}
                  className={`size-3 shrink-0 text-accent ${next ? 'fill-current' : moved ? '' : 'invisible'}`}
                />
                <Label text={label} />
                <span className="sr-only">{next ? ', next' : moved && ', has moved'}</span>
              </span>
              {crash && <span className="text-xs font-medium text-danger">{crash}</span>}
            </th>
            <td>{figure(speed)}</td>
            {lengths.map((length, index) => (
              <td key={index} className={`whitespace-nowrap ${column(index + 1)}`}>
                {length > 0 ? inches(length) : '–'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
