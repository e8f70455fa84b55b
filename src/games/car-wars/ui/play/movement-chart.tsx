import { Check, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { figure } from '@/core/format';
import { range } from '@/core/numbers';
import { Icon } from '@/ui/icon';
import { MachineLabel } from '@/ui/play/label';
import type { Unit } from '@/games/car-wars/fight/combat';
import { PHASES } from '@/games/car-wars/fight/conditions';
import { forcedText } from '@/games/car-wars/fight/movement/skids';
import { inches } from '@/games/car-wars/fight/rolls';
import { inchesByPhase } from '@/games/car-wars/fight/tables';
import { inOrder, nextToMove } from '@/games/car-wars/fight/turn';
import type { UnitProps } from './props';

export function MovementChart({ combat, unit: shown }: UnitProps): ReactNode {
  const { phase } = combat.fight.shared;
  const next = nextToMove(combat);
  const column = (each: number) => (each === phase ? 'bg-tint font-semibold' : 'text-muted');
  const rowOf = (unit: Unit) => {
    const [{ speed }, { moved }] = [unit.state, unit.state.thisPhase];
    const [isNext, crash] = [unit === next, forcedText(unit)];
    return (
      <tr key={unit.id} className="border-t border-line *:py-0.5">
        <th scope="row" className={`text-left ${unit === shown ? '' : 'font-normal'}`}>
          <span className="relative flex items-center gap-1">
            <Icon
              of={moved ? Check : Play}
              className={`size-3 shrink-0 text-accent ${isNext ? 'fill-current' : moved ? '' : 'invisible'}`}
            />
            <MachineLabel text={unit.label} />
            <span className="sr-only">{isNext ? ', next' : moved && ', has moved'}</span>
          </span>
          {crash && <span className="text-xs font-medium text-danger">{crash}</span>}
        </th>
        <td>{figure(speed)}</td>
        {inchesByPhase(speed).map((length, index) => (
          <td key={index} className={`whitespace-nowrap ${column(index + 1)}`}>
            {length > 0 ? inches(length) : '–'}
          </td>
        ))}
      </tr>
    );
  };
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
      <tbody>{inOrder(combat).map(rowOf)}</tbody>
    </table>
  );
}
