import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckField } from '@/ui/fields/check-field';
import { SelectField } from '@/ui/fields/select-field';
import { ActionButton } from '@/ui/play/action-button';
import { Count } from '@/ui/play/label';
import { PHASES, SURFACES, WEATHERS } from '@/games/car-wars/fight/conditions';
import { turnEndOf } from '@/games/car-wars/fight/dials';
import { promptsOf } from '@/games/car-wars/fight/due';
import { namedOptions, type TableProps, type UnitProps } from './props';

export function Clock({ fight, combat, action }: TableProps): ReactNode {
  const { phase, map } = fight.shared;
  const end = turnEndOf(combat, fight.machines);
  return (
    <>
      <Count of="Phase" className="max-md:mr-auto max-sm:ml-1">
        {phase}
      </Count>
      <ActionButton
        tone="primary"
        className="px-2"
        disabled={phase === PHASES && !map}
        action={action.nextPhase(end)}
      >
        <span>
          Next <span className="max-sm:sr-only">phase</span>
        </span>
      </ActionButton>
      <ActionButton
        tone={phase === PHASES && !map ? 'primary' : 'plain'}
        className="px-2"
        action={action.endTurn(end)}
      >
        End turn
      </ActionButton>
    </>
  );
}

export function Settings({ fight: { shared }, moves }: TableProps): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-2">
      <SelectField
        label="Weather"
        value={shared.weather}
        options={namedOptions(WEATHERS)}
        onChange={(weather) => moves.setConditions({ weather })}
      />
      <SelectField
        label="Ground"
        value={shared.ground}
        options={namedOptions(SURFACES)}
        onChange={(ground) => moves.setConditions({ ground })}
      />
      <CheckField
        label="Night"
        checked={shared.night}
        onChange={(night) => moves.setConditions({ night })}
      />
      <CheckField
        label="Concussion"
        hint="optional rule"
        checked={shared.concussion}
        onChange={(concussion) => moves.setConditions({ concussion })}
      />
    </div>
  );
}

/** The next roll that the rules call for, on whichever machine: a shot calls for its target's. */
export function DuePrompt({ combat, action }: UnitProps): ReactNode {
  const [due, ...later] = promptsOf(combat);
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
      <ActionButton tone="quiet" className="shrink-0 px-1.5" action={action.waiveDue({ machine })}>
        Waive
      </ActionButton>
      <ActionButton
        tone="primary"
        icon={Dices}
        className="shrink-0 px-2"
        action={action.rollDue({ machine })}
      >
        Roll
      </ActionButton>
    </section>
  );
}
