import type { ReactNode } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { CalledField } from '@/ui/fields/part-fields';
import { SelectField } from '@/ui/fields/select-field';
import { TextField } from '@/ui/fields/text-field';
import type { Edit } from '@/ui/workshop';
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
        value={part.cost}
        schema={limits.cost}
        onChange={(cost) => edit((draft) => (draft.cost = cost))}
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
        value={part.kind}
        options={KINDS}
        onChange={(kind) => edit((draft) => (draft.kind = kind))}
      />
      <TextField
        label="Keywords"
        className="sm:col-span-3"
        value={part.keywords}
        schema={limits.words}
        onChange={(keywords) => edit((draft) => (draft.keywords = keywords))}
      />
      {(['inches', 'power', 'attacks', 'hands'] as const).map((figure) => (
        <NumberField
          key={figure}
          {...FIGURE_LABELS[part.kind][figure]}
          value={part[figure]}
          schema={limits[figure]}
          onChange={(value) => edit((draft) => (draft[figure] = value))}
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
        value={part.effect}
        schema={limits.words}
        onChange={(effect) => edit((draft) => (draft.effect = effect))}
      />
    </div>
  );
}
