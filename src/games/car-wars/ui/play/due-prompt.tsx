import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { promptsOf } from '@/games/car-wars/fight/due';
import type { UnitProps } from './props';

/** The next roll that the rules call for, on whichever machine: a shot calls for its target's. */
export function DuePrompt({ arena, moves }: UnitProps): ReactNode {
  const [due, ...later] = promptsOf(arena).sort((a, b) => Number(a.patient) - Number(b.patient));
  if (!due) return null;
  const { machine, label, title, why } = due;
  return (
    <section
      aria-label="Roll due"
      className="panel flex items-center justify-end gap-1 border-2 border-caution py-1 pr-1 pl-2.5 xl:flex-wrap"
    >
      <div role="alert" className="min-w-0 grow leading-tight xl:w-full xl:py-1">
        <h2 className="text-base leading-tight text-caution">
          {label}: {title} {later.length > 0 && `(1 of ${later.length + 1})`}
        </h2>
        <p className="text-xs">{why}</p>
      </div>
      <Button tone="quiet" className="shrink-0 px-1.5" onClick={() => moves.waiveDue({ machine })}>
        Waive
      </Button>
      <Button
        tone="primary"
        icon={Dices}
        className="shrink-0 px-2"
        onClick={() => moves.rollDue({ machine })}
      >
        Roll
      </Button>
    </section>
  );
}
