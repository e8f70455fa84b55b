import { useState, type ReactNode } from 'react';
import { dollars, mph } from '@/core/format';
import { OptionalNumberField } from '@/ui/fields/number-field';
import { RefusedContext, useRefused } from '@/ui/fields/field-form';
import { SelectField } from '@/ui/fields/select-field';
import type { Goals } from '@/games/car-wars/design/fit-armour';
import { limits } from '@/games/car-wars/design/schema';
import type { VehicleProps } from '../form/props';

/** A tool's goals and their fields. While one is refused, `refusal` says to correct it. */
export function useGoals(
  { design, derived }: Pick<VehicleProps, 'design' | 'derived'>,
  firstBudget: number | undefined,
): { goals: Goals; fields: ReactNode; refusal?: string } {
  const [goals, setGoals] = useState<Goals>({ budget: firstBudget });
  const [refused, report] = useRefused();
  const own =
    design.budget === undefined
      ? undefined
      : `Never more than the design’s own ${dollars(design.budget)}`;
  const quicker = derived.drive.steps.slice(0, -1).toReversed();
  const fields = (
    <div className="grid grid-cols-2 items-start gap-3 sm:grid-cols-3">
      <RefusedContext value={report}>
        <OptionalNumberField
          label="Budget"
          className="max-sm:col-span-2"
          placeholder={String(design.budget ?? 'Any, in $')}
          hint={own}
          value={goals.budget}
          schema={limits.cost}
          onChange={(budget) => setGoals({ ...goals, budget })}
        />
        <OptionalNumberField
          label="Least speed"
          placeholder="Any, in mph"
          value={goals.topSpeed}
          schema={limits.speed}
          onChange={(topSpeed) => setGoals({ ...goals, topSpeed })}
        />
        <SelectField
          label="Least accel."
          value={goals.acceleration}
          options={[
            { value: undefined, label: 'Any' },
            ...quicker.map((step) => ({ value: step.mph, label: mph(step.mph) })),
          ]}
          onChange={(acceleration) => setGoals({ ...goals, acceleration })}
        />
      </RefusedContext>
    </div>
  );
  return { goals, fields, refusal: refused && `Correct “${refused}” first.` };
}
