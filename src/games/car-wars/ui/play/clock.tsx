import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { SelectField } from '@/ui/fields/select-field';
import { SURFACES, WEATHERS } from '@/games/car-wars/fight/conditions';
import { PHASES } from '@/games/car-wars/fight/tables';
import { namedOptions } from './options';
import type { TableProps } from './props';

export function Clock({ fight, moves }: TableProps): ReactNode {
  const { phase } = fight.shared;
  return (
    <>
      <p className="font-heading text-xl font-semibold whitespace-nowrap max-md:mr-auto xl:text-2xl">
        Phase {phase}
      </p>
      <Button
        tone="primary"
        className="px-2"
        disabled={phase === PHASES}
        onClick={() => moves.nextPhase()}
      >
        <span>
          Next <span className="max-sm:sr-only">phase</span>
        </span>
      </Button>
      <Button
        tone={phase === PHASES ? 'primary' : 'plain'}
        className="px-2"
        onClick={() => moves.endTurn()}
      >
        End turn
      </Button>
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
