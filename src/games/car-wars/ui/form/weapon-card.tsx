import { memo, type ReactNode } from 'react';
import { capitalised, joined } from '@/core/format';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure, PartCard } from '@/ui/section';
import { bound, within, withinCustom, type Edit } from '@/ui/workshop';
import { ammoFor, ammoRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { addLink, keepingFull, removeAmmo, setOption, unlink } from '@/games/car-wars/design/edits';
import { damageOf } from '@/games/car-wars/design/firepower';
import { mountLabel } from '@/games/car-wars/design/labels';
import { weaponLines } from '@/games/car-wars/design/ledger';
import { ammoOptions, isDropped, weaponOptions } from '@/games/car-wars/design/options';
import {
  changeWeapon,
  moveWeapon,
  partnerAt,
  removePairedWeapon,
} from '@/games/car-wars/design/pairs';
import { quantity, shotCapacity, shotsLoaded } from '@/games/car-wars/design/room';
import { limits, type Ammo, type Weapon } from '@/games/car-wars/design/schema';
import { isCorner } from '@/games/car-wars/design/terms';
import { linesText, optionText, shotText, weaponText } from './figures';
import { useHull, type ArmamentProps } from './props';
import { ofPart } from './saying';
import { CustomAmmo, CustomWeapon } from './custom-parts';
import {
  Buy,
  chosenText,
  ComponentArmourFields,
  OptionChecks,
  positionOptions,
  withChosen,
} from './shared-fields';

/** The options that are bought by number, and what their fields are called. */
const COUNTED: Record<string, string> = {
  'extra-magazine': 'Extra magazines',
  'rocket-magazine': 'Rocket magazine size',
};

/** Changes a weapon, and its twin if it has one. */
function useWeaponEdit({ key }: Weapon): Edit<Weapon> {
  const { body, edit } = useHull();
  return (recipe) => edit((draft) => changeWeapon(draft, body, key, recipe));
}

export function WeaponCard({ weapon, armament }: ArmamentProps & { weapon: Weapon }): ReactNode {
  const { key, count } = weapon;
  const row = weaponRow(weapon.part);
  const { body, edit, fieldOf } = useHull();
  const partner = partnerAt(armament, body, weapon.place);
  const editWeapon = useWeaponEdit(weapon);
  // A corner takes only dropped weapons.
  const onBody = body.places.filter((at) => !isCorner(at) || isDropped(row) || at === weapon.place);
  const places = [
    ...positionOptions(onBody),
    ...armament.mounts
      .filter((mount) => mount !== partner)
      .map((mount) => ({ value: mount.key, label: capitalised(mountLabel(mount)) })),
  ];

  return (
    <PartCard
      title={row.name}
      field={fieldOf(`weapon.${key}`)}
      summary={joined(' · ', [
        linesText(weaponLines(armament, body, weapon)),
        weaponText({ ...row, damage: damageOf(weapon), shots: 0 }),
        partner && `its twin in the ${mountLabel(partner)} changes with it`,
      ])}
      onRemove={() => edit(ofPart(key, (draft) => removePairedWeapon(draft, body, key)))}
    >
      {typeof weapon.part !== 'string' && (
        <CustomWeapon part={weapon.part} edit={withinCustom(editWeapon)} />
      )}
      <div className="fields">
        <NumberField
          label="How many"
          value={count}
          schema={limits.count}
          onChange={(value) =>
            editWeapon((draft) => keepingFull(draft, () => (draft.count = value)))
          }
        />
        <SelectField<Weapon['place']>
          label="Position"
          value={weapon.place}
          options={places}
          onChange={(place) => edit(ofPart(key, (draft) => moveWeapon(draft, body, key, place)))}
        />
        <FirstAmmoField weapon={weapon} edit={editWeapon} />
        {count > 1 && (
          <div className="self-end">
            <CheckField
              label="Linked"
              checked={armament.links.some((link) => link.weapons.includes(key))}
              onChange={(on) => edit((draft) => (on ? addLink(draft, [key]) : unlink(draft, key)))}
            />
          </div>
        )}
      </div>
      <MoreOptions weapon={weapon} />
    </PartCard>
  );
}

/** Most of a card, and all that does not depend on the other weapons. */
const MoreOptions = memo(function MoreOptions({ weapon }: { weapon: Weapon }) {
  const { fieldOf } = useHull();
  const edit = useWeaponEdit(weapon);
  const chosen = [...Object.keys(weapon.options), ...weapon.ammo.flatMap((line) => line.options)];
  return (
    <Disclosure label="More options" summary={chosenText(chosen, weapon.componentArmour)}>
      <WeaponOptions weapon={weapon} edit={edit} />
      <AmmoLines weapon={weapon} edit={edit} />
      <ComponentArmourFields owner={fieldOf(`weapon.${weapon.key}`)} part={weapon} edit={edit} />
    </Disclosure>
  );
});

interface WeaponProps {
  weapon: Weapon;
  edit: Edit<Weapon>;
}

function WeaponOptions({ weapon, edit }: WeaponProps) {
  const rows = withChosen(weaponOptions(weaponRow(weapon.part)), Object.keys(weapon.options));
  return (
    <div className="grid items-start gap-x-4 sm:grid-cols-2">
      {rows.map((row) => {
        const number = quantity(weapon, row.id);
        const set = (value: number) => edit((draft) => setOption(draft, row.id, value));
        const label = COUNTED[row.id];
        return label ? (
          <NumberField
            key={row.id}
            label={label}
            hint={`${optionText(row)}, for each weapon`}
            className="col-span-full mb-1 [&>input]:max-w-32"
            value={number}
            schema={limits.quantity}
            onChange={set}
          />
        ) : (
          <CheckField
            key={row.id}
            label={row.name}
            hint={optionText(row)}
            checked={number > 0}
            onChange={(on) => set(Number(on))}
          />
        );
      })}
    </div>
  );
}

/** The quick way to change a load of one kind. */
function FirstAmmoField({ weapon, edit }: WeaponProps): ReactNode {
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

function AmmoLines({ weapon, edit }: WeaponProps): ReactNode {
  const { fieldOf } = useHull();
  const [loaded, capacity] = [shotsLoaded(weapon), shotCapacity(weapon)];
  if (capacity === 0 && weapon.ammo.length === 0) return null;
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
      <Buy title="Add ammunition" part="ammo" weapon={weapon} />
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
