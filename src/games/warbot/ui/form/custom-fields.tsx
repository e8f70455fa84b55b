import type { ReactNode } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { CalledField } from '@/ui/fields/part-fields';
import { SelectField } from '@/ui/fields/select-field';
import { TextField } from '@/ui/fields/text-field';
import { bound, type Edit } from '@/ui/workshop';
import { limits, type CustomAddOn, type CustomWeapon } from '../../rules/schema';

interface CustomProps<Part> {
  part: Part;
  edit: Edit<Part>;
}

function NameAndCost({ part, edit }: CustomProps<{ name: string; cost: number }>) {
  return (
    <>
      <CalledField className="sm:col-span-3" part={part} edit={edit} />
      <NumberField
        label="Cost"

        schema={limits.cost}

        {...bound(part, 'cost', edit)}
      />
    </>
  );
}

const KINDS = [
  { value: 'ranged', label: 'Ranged' },
  { value: 'close', label: 'Close combat' },
] as const;

const FIGURE_LABELS = {
  close: {
    inches: { label: 'Reach, inches', hint: '0 for base contact' },
    power: { label: 'Power', hint: 'Added to the bot’s POW' },
    attacks: { label: 'Hits' },
    hands: { label: 'Hands' },
  },
  ranged: {
    inches: { label: 'Range, inches', hint: '0 for the template' },
    power: { label: 'Power' },
    attacks: { label: 'Shots' },
    hands: { label: 'Hands' },
  },
};

export function CustomWeaponFields({ part, edit }: CustomProps<CustomWeapon>): ReactNode {
  return (
    <div className="fields">
      <NameAndCost part={part} edit={edit} />
      <SelectField
        label="Kind"

        options={KINDS}

        {...bound(part, 'kind', edit)}
      />
      <TextField
        label="Keywords"
        className="sm:col-span-3"

        schema={limits.words}

        {...bound(part, 'keywords', edit)}
      />
      {(['inches', 'power', 'attacks', 'hands'] as const).map((figure) => (
        <NumberField
          key={figure}
          {...FIGURE_LABELS[part.kind][figure]}

          schema={limits[figure]}

          {...bound(part, figure, edit)}
        />
      ))}
    </div>
  );
}

export function CustomAddOnFields({ part, edit }: CustomProps<CustomAddOn>): ReactNode {
  return (
    <div className="fields">
      <NameAndCost part={part} edit={edit} />
      <TextField
        label="What it does"
        className="col-span-full"

        schema={limits.words}

        {...bound(part, 'effect', edit)}
      />
    </div>
  );
}
