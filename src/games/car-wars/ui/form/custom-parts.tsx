import type { ReactNode } from 'react';
import type * as z from 'zod/mini';
import type { FieldProps } from '@/ui/fields/field';
import { NumberField, NumberFields, OptionalNumberField } from '@/ui/fields/number-field';
import type { Row } from '@/games/car-wars/design/rows';
import { CheckField } from '@/ui/fields/check-field';
import { rowOptions, SelectField, wordOptions } from '@/ui/fields/select-field';
import { CalledField } from '@/ui/fields/part-fields';
import { TextField } from '@/ui/fields/text-field';
import { bound, ticked, type Edit } from '@/ui/workshop';
import {
  limits,
  type Ammo,
  type Armour,
  type CustomPart,
  type Weapon,
} from '@/games/car-wars/design/schema';
import { CATEGORIES, CATEGORY_NAMES } from '@/games/car-wars/design/terms';

interface PartSelectProps<Custom> extends FieldProps {
  part: string | Custom;
  rows: readonly Row[];
  custom: { name: string; schema: z.ZodMiniType<Custom> & { shape: object } };
  onChange: (part: string | Custom) => void;
}

/** One of a few parts, or a custom one that starts from the figures of the part it replaces. */
export function PartSelect<Custom extends object>(props: PartSelectProps<Custom>): ReactNode {
  const { part, rows, custom, onChange, ...field } = props;
  const asCustom = () => {
    const figures = Object.entries(rows.find(({ id }) => id === part) ?? {});
    const kept = figures.filter(([key]) => key in custom.schema.shape);
    return custom.schema.parse({ ...Object.fromEntries(kept), name: custom.name });
  };
  return (
    <SelectField
      {...field}
      value={typeof part === 'string' ? part : 'custom'}
      options={[...rowOptions(rows), { value: 'custom', label: custom.name }]}
      onChange={(id) => onChange(id === 'custom' ? asCustom() : id)}
    />
  );
}

const FIGURES = {
  cost: { label: 'Price, $', schema: limits.cost },
  weight: { label: 'Pounds', schema: limits.weight },
  spaces: { label: 'Size in spaces', schema: limits.spaces },
  dp: { label: 'DP', schema: limits.points },
};
type Figure = keyof typeof FIGURES;
const ALL_FIGURES = Object.keys(FIGURES);

interface CustomFieldsProps<Shown extends Figure> {
  part: Pick<CustomPart, 'name' | Shown>;
  figures?: readonly Shown[];
  edit: Edit<Pick<CustomPart, 'name' | Shown>>;
  /** The fields that this kind of part has besides. */
  children?: ReactNode;
}

export function CustomFields<Shown extends Figure>(props: CustomFieldsProps<Shown>): ReactNode {
  const { part, figures = ALL_FIGURES as Shown[], edit, children } = props;
  return (
    <div className="fields">
      <CalledField className="col-span-full" part={part} edit={edit} />
      {figures.map((figure) => (
        <NumberField
          key={figure}
          {...FIGURES[figure]}
          value={part[figure]}
          onChange={(value) => edit((draft) => Object.assign(draft, { [figure]: value }))}
        />
      ))}
      {children}
    </div>
  );
}

interface Props<Part> {
  part: Exclude<Part, string>;
  edit: Edit<Exclude<Part, string>>;
}

const KINDS = wordOptions(CATEGORIES, CATEGORY_NAMES);
const EFFECTS = [{ value: undefined, label: 'None' }, ...wordOptions(['area', 'burst'])];

export function CustomWeapon({ part, edit }: Props<Weapon['part']>): ReactNode {
  return (
    <CustomFields part={part} edit={edit}>
      <OptionalNumberField label="To hit" schema={limits.toHit} {...bound(part, 'toHit', edit)} />
      <TextField
        label="Damage"
        placeholder="2d+1"
        schema={limits.damage}
        {...bound(part, 'damage', edit)}
      />
      <NumberField label="Shots included" schema={limits.shots} {...bound(part, 'shots', edit)} />
      <SelectField label="Effect" options={EFFECTS} {...bound(part, 'effect', edit)} />
      <SelectField
        label="Counts among"
        className="col-span-2"
        options={KINDS}
        {...bound(part, 'category', edit)}
      />
    </CustomFields>
  );
}

export function CustomAmmo({ part, edit }: Props<Ammo['part']>): ReactNode {
  return (
    <div className="fields">
      <CalledField part={part} edit={edit} />
      <NumberField label="$ a shot" schema={limits.perShot} {...bound(part, 'cost', edit)} />
      <NumberField label="Pounds a shot" schema={limits.perShot} {...bound(part, 'weight', edit)} />
      <TextField label="Damage" schema={limits.damage} {...bound(part, 'damage', edit)} />
    </div>
  );
}

const FACTORS = {
  costFactor: { label: 'Times the price', hint: 'Of plain plastic', schema: limits.factor },
  weightFactor: { label: 'Times the weight', hint: 'Of plain plastic', schema: limits.factor },
};

export function CustomArmour({ part, edit }: Props<Armour['plasticType']>): ReactNode {
  return (
    <div className="fields">
      <CalledField className="col-span-2" part={part} edit={edit} />
      <NumberFields fields={FACTORS} part={part} edit={edit} />
      <CheckField label="Fireproof" {...ticked(part, 'fireproof', edit)} />
      <CheckField label="Laser-reflective" {...ticked(part, 'laserReflective', edit)} />
    </div>
  );
}
