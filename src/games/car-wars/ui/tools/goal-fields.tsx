import type { ReactNode } from 'react';
import { dollars, mph } from '@/core/format';
import { OptionalNumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import type { Goals } from '@/games/car-wars/design/fit-armour';
import { limits } from '@/games/car-wars/design/schema';
import type { VehicleProps } from '../form/props';

interface GoalFieldsProps extends Pick<VehicleProps, 'design' | 'derived'> {
  goals: Goals;
  onChange: (goals: Goals) => void;
}

export function GoalFields({ design, derived, goals, onChange }: GoalFieldsProps): ReactNode {
  const quicker = derived.drive.steps.slice(0, -1).toReversed();
  return (
    <div className="grid grid-cols-2 items-start gap-3 sm:grid-cols-3">
      <OptionalNumberField
        label="Budget"
        className="max-sm:col-span-2"
        placeholder={String(design.budget ?? 'Any, in $')}
        hint={
          design.budget === undefined
            ? undefined
            : `Never more than the design’s own ${dollars(design.budget)}`
        }
        value={goals.budget}
        schema={limits.cost}
        onChange={(budget) => onChange({ ...goals, budget })}
      />
      <OptionalNumberField
        label="Least speed"
        placeholder="Any, in mph"
        value={goals.topSpeed}
        schema={limits.speed}
        onChange={(topSpeed) => onChange({ ...goals, topSpeed })}
      />
      <SelectField
        label="Least accel."
        value={goals.acceleration}
        options={[
          { value: undefined, label: 'Any' },
          ...quicker.map((step) => ({ value: step.mph, label: mph(step.mph) })),
        ]}
        onChange={(acceleration) => onChange({ ...goals, acceleration })}
      />
    </div>
  );
}
