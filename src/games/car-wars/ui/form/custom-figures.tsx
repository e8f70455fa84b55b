import type { ReactNode } from 'react';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField, OptionalNumberField } from '@/ui/fields/number-field';
import { CalledField } from '@/ui/fields/part-fields';
import { SelectField } from '@/ui/fields/select-field';
import { TextField } from '@/ui/fields/text-field';
import type { Edit } from '@/ui/workshop';
import { limits, type Ammo, type Armour, type Weapon } from '@/games/car-wars/design/schema';
import { CATEGORIES, CATEGORY_NAMES } from '@/games/car-wars/design/terms';
import { CustomFields } from './shared-fields';

// Few designs have these, so the cards fetch them on demand.

interface Props<Part> {
  part: Exclude<Part, string>;
  edit: Edit<Exclude<Part, string>>;
}

const KINDS = CATEGORIES.map((value) => ({ value, label: CATEGORY_NAMES[value] }));
const EFFECTS = [
  { value: undefined, label: 'None' },
  { value: 'area', label: 'Area' },
  { value: 'burst', label: 'Burst' },
] as const;

export function CustomWeapon({ part, edit }: Props<Weapon['part']>): ReactNode {
  return (
    <CustomFields part={part} edit={edit}>
      <OptionalNumberField
        label="To hit"
        value={part.toHit}
        schema={limits.toHit}
        onChange={(toHit) => edit((draft) => (draft.toHit = toHit))}
      />
      <TextField
        label="Damage"
        placeholder="2d+1"
        value={part.damage}
        schema={limits.damage}
        onChange={(damage) => edit((draft) => (draft.damage = damage))}
      />
      <NumberField
        label="Shots included"
        value={part.shots}
        schema={limits.shots}
        onChange={(shots) => edit((draft) => (draft.shots = shots))}
      />
      <SelectField
        label="Effect"
        value={part.effect}
        options={EFFECTS}
        onChange={(effect) => edit((draft) => (draft.effect = effect))}
      />
      <SelectField
        label="Counts among"
        className="col-span-2"
        value={part.category}
        options={KINDS}
        onChange={(category) => edit((draft) => (draft.category = category))}
      />
    </CustomFields>
  );
}

export function CustomAmmo({ part, edit }: Props<Ammo['part']>): ReactNode {
  return (
    <div className="fields">
      <CalledField part={part} edit={edit} />
      <NumberField
        label="$ a shot"
        value={part.cost}
        schema={limits.perShot}
        onChange={(cost) => edit((draft) => (draft.cost = cost))}
      />
      <NumberField
        label="Pounds a shot"
        value={part.weight}
        schema={limits.perShot}
        onChange={(weight) => edit((draft) => (draft.weight = weight))}
      />
      <TextField
        label="Damage"
        value={part.damage}
        schema={limits.damage}
        onChange={(damage) => edit((draft) => (draft.damage = damage))}
      />
    </div>
  );
}

const FACTORS = [
  ['costFactor', 'Times the price'],
  ['weightFactor', 'Times the weight'],
] as const;
const QUALITIES = [
  ['fireproof', 'Fireproof'],
  ['laserReflective', 'Laser-reflective'],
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
          value={part[factor]}
          schema={limits.factor}
          onChange={(value) => edit((draft) => (draft[factor] = value))}
        />
      ))}
      {QUALITIES.map(([quality, label]) => (
        <CheckField
          key={quality}
          label={label}
          checked={part[quality]}
          onChange={(on) => edit((draft) => (draft[quality] = on))}
        />
      ))}
    </div>
  );
}
