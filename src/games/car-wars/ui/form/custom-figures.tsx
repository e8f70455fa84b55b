import type { ReactNode } from 'react';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField, OptionalNumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { CalledField } from '@/ui/fields/part-fields';
import { SelectField } from '@/ui/fields/select-field';
import { TextField } from '@/ui/fields/text-field';
import { bound, ticked, type Edit } from '@/ui/workshop';
import { limits, type Ammo, type Armour, type Weapon } from '@/games/car-wars/design/schema';
import { CATEGORIES, CATEGORY_NAMES } from '@/games/car-wars/design/terms';
import { CustomFields } from './shared-fields';

// Few designs have these, so the cards fetch them on demand.

interface Props<Part> {
  part: Exclude<Part, string>;
  edit: Edit<Exclude<Part, string>>;
}

const KINDS = wordOptions(CATEGORIES, CATEGORY_NAMES);
const EFFECTS = [
  { value: undefined, label: 'None' },
  { value: 'area', label: 'Area' },
  { value: 'burst', label: 'Burst' },
] as const;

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

const FACTORS = [
  ['costFactor', 'Times the price'],
  ['weightFactor', 'Times the weight'],
] as const;

export function CustomArmour({ part, edit }: Props<Armour['plasticType']>): ReactNode {
  return (
    <div className="fields">
      <CalledField className="col-span-2" part={part} edit={edit} />
      {FACTORS.map(([factor, label]) => (
        <NumberField
          key={factor}
          label={label}
          hint="Of plain plastic"
          schema={limits.factor}
          {...bound(part, factor, edit)}
        />
      ))}
      <CheckField label="Fireproof" {...ticked(part, 'fireproof', edit)} />
      <CheckField label="Laser-reflective" {...ticked(part, 'laserReflective', edit)} />
    </div>
  );
}
