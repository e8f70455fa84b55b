import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure } from '@/ui/section';
import { playLimits } from '@/games/car-wars/fight/state';
import type { UnitProps } from './props';

export function Hazards({ unit, moves, dial }: UnitProps): ReactNode {
  const { id: machine, anatomy } = unit;
  const { counter = anatomy.counters[0]?.id ?? '', hazard: difficulty } = unit.dials;
  const triggered = anatomy.counters.some(({ id, trigger }) => id === counter && trigger);
  return (
    <Disclosure label="Hazards" summary="debris, oil, mines, spikes">
      <div className="grid grid-cols-2 items-start gap-2">
        <SelectField
          label="On the road"
          className="col-span-2"
          value={counter}
          options={rowOptions(anatomy.counters)}
          onChange={(counter) => dial({ counter })}
        />
        <Button onClick={() => moves.runOver({ machine, counter })}>Run over it</Button>
        <Button
          disabled={!triggered}
          onClick={() => moves.runOver({ machine, counter, adjacent: true })}
        >
          Pass beside it
        </Button>
        <NumberField
          label="Other hazard’s D"
          value={difficulty}
          schema={playLimits.difficulty}
          onChange={(hazard) => dial({ hazard })}
        />
        <Button className="mt-5" onClick={() => moves.meetHazard({ machine, difficulty })}>
          Take the hazard
        </Button>
      </div>
    </Disclosure>
  );
}
