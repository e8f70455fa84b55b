import { useState, type ReactNode } from 'react';
import { counted, dollars, mph, pounds } from '@/core/format';
import { toggled } from '@/core/parts';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { CheckField } from '@/ui/fields/check-field';
import { ChoiceField } from '@/ui/fields/choice-field';
import { rowOptions } from '@/ui/fields/select-field';
import { hullOf } from '@/games/car-wars/design/derive';
import { pointsText } from '@/games/car-wars/design/labels';
import { fitArmour, type FitOptions } from '@/games/car-wars/design/fit-armour';
import { patternsFor } from '@/games/car-wars/design/patterns';
import type { ToolDialogProps } from '../form/props';
import { applyFit, pointsOn } from './apply-fit';
import { useGoals } from './goal-fields';

export function FitDialog({ present, onClose }: ToolDialogProps): ReactNode {
  const props = present();
  const { rules, design, derived } = props;
  const { goals, fields, refusal } = useGoals(props, design.budget);
  const [pattern, setPattern] = useState('present');
  const [locked, setLocked] = useState<NonNullable<FitOptions['locked']>>({});
  const patterns = patternsFor(derived.body);
  const options = { ...goals, pattern: patterns.find(({ id }) => id === pattern), locked };
  const fitted = refusal ? undefined : fitArmour(design, derived, options);
  const figures = fitted && rules.derive(fitted);
  const obstacle =
    refusal ?? 'Those limits are passed even with no armour on the unlocked locations.';

  return (
    <Dialog title="Fitting options" onClose={onClose}>
      {fields}
      <ChoiceField
        label="Proportions"
        value={pattern}
        options={[{ value: 'present', label: 'As it is now' }, ...rowOptions(patterns)]}
        onChange={setPattern}
      />
      {derived.hulls.map(({ id, hull, body }) => (
        <fieldset key={id}>
          <legend className="text-xs font-medium text-muted">
            Lock a location of the {body.noun} to leave it as it is
          </legend>
          <div className="grid grid-cols-2 gap-x-3 sm:grid-cols-4">
            {body.locations.map(({ id: at, name }) => (
              <CheckField
                key={at}
                label={name}
                hint={`${pointsText(hull.armour, at)} → ${fitted ? pointsText(hullOf(fitted, id).armour, at) : '–'}`}
                checked={locked[id]?.includes(at) ?? false}
                onChange={(on) => setLocked({ ...locked, [id]: toggled(locked[id] ?? [], at, on) })}
              />
            ))}
          </div>
        </fieldset>
      ))}
      <div className="flex items-center justify-between gap-3 border-t border-line pt-3">
        <p role="status" className="font-medium">
          {figures
            ? [
                counted(pointsOn(figures), 'point'),
                pounds(figures.weight),
                dollars(figures.cost),
                mph(figures.topSpeed),
                `accel. ${figures.acceleration}`,
                `HC ${figures.hc}`,
              ].join(' · ')
            : obstacle}
        </p>
        <Button
          tone="primary"
          className="shrink-0"
          disabled={!fitted}
          onClick={() => {
            applyFit(props, options);
            onClose();
          }}
        >
          Apply
        </Button>
      </div>
    </Dialog>
  );
}
