import type { ReactNode } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { onDemand } from '@/ui/on-demand';
import { PartCard } from '@/ui/section';
import { bound, within, withinCustom, type Edit } from '@/ui/workshop';
import { ammoFor, ammoRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { addAmmo, removeAmmo } from '@/games/car-wars/design/loading';
import { ammoOptions } from '@/games/car-wars/design/options';
import { shotCapacity, shotsLoaded } from '@/games/car-wars/design/room';
import { limits, partSchemas, type Ammo, type Weapon } from '@/games/car-wars/design/schema';
import { shotText } from './figures';
import { useHull } from './props';
import { OptionChecks, withChosen } from './shared-fields';
import { Buy } from './shop';

const CustomAmmo = onDemand(async () => (await import('./custom-figures')).CustomAmmo);

interface AmmoProps {
  weapon: Weapon;
  edit: Edit<Weapon>;
}

/** The quick way to change a load of one kind. */
export function FirstAmmoField({ weapon, edit }: AmmoProps): ReactNode {
  const kinds = ammoFor(weaponRow(weapon.part));
  const [line, second] = weapon.ammo;
  if (typeof line?.part !== 'string' || second || kinds.length < 2) return null;
  return (
    <SelectField
      label="Ammunition"
      value={line.part}
      options={kinds.map(({ id, name, military }) => ({
        value: id,
        label: military ? `${name} (military)` : name,
      }))}
      onChange={(id) => within(edit, (draft) => draft.ammo[0])((draft) => (draft.part = id))}
    />
  );
}

export function AmmoLines({ weapon, edit }: AmmoProps): ReactNode {
  const { fieldOf } = useHull();
  const [loaded, capacity] = [shotsLoaded(weapon), shotCapacity(weapon)];
  if (capacity === 0 && weapon.ammo.length === 0) return null;
  const add = (part: Ammo['part']) => edit((draft) => addAmmo(draft, part));
  return (
    <div data-field={fieldOf(`weapon.${weapon.key}.ammo`)} className="grid gap-2">
      <p className="caption">
        Load: {loaded} of {capacity} shots{weapon.count > 1 && ' in each'}
      </p>
      {weapon.ammo.map((line, index) => (
        <AmmoCard
          key={index}
          weapon={weapon}
          line={line}
          edit={within(edit, (draft) => draft.ammo[index])}
          onRemove={() => edit((draft) => removeAmmo(draft, index))}
        />
      ))}
      <Buy
        title="Add ammunition"
        choices={(lists, shop) => lists.ammoChoices(shop, weapon, add)}
        onCustom={(name) => add(partSchemas.customAmmo.parse({ name }))}
      />
    </div>
  );
}

interface AmmoCardProps {
  weapon: Weapon;
  line: Ammo;
  edit: Edit<Ammo>;
  onRemove: () => void;
}

function AmmoCard({ weapon, line, edit, onRemove }: AmmoCardProps) {
  const { part, options } = line;
  const row = ammoRow(part);
  return (
    <PartCard
      title={`${row.name} ammunition`}
      summary={shotText(row)}
      aside={
        <NumberField
          label="Shots"
          className="w-16"
          schema={limits.shots}
          {...bound(line, 'shots', edit)}
        />
      }
      onRemove={onRemove}
    >
      {typeof part !== 'string' && <CustomAmmo part={part} edit={withinCustom(edit)} />}
      <OptionChecks
        rows={withChosen(ammoOptions(weaponRow(weapon.part)), options)}
        chosen={options}
        edit={edit}
      />
    </PartCard>
  );
}
