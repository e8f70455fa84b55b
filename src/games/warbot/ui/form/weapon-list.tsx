import type { ReactNode } from 'react';
import { nextKey, withKey } from '@/core/parts';
import { AddPart } from '@/ui/add-part';
import { SelectField } from '@/ui/fields/select-field';
import { goToField } from '@/ui/go-to-field';
import { PartCard } from '@/ui/section';
import { within, withinCustom } from '@/ui/workshop';
import { weaponOn, type Carried } from '../../rules/derive';
import { addWeapon, removeWeapon, swapSlots } from '../../rules/edits';
import { locationTitle, placeText, pointsText, weaponText } from '../../rules/labels';
import { theLocation, type Location } from '../../rules/locations';
import { customWeaponSchema } from '../../rules/schema';
import { weaponChoices } from './choices';
import { CustomWeaponFields } from './custom-fields';
import type { BotProps } from './props';

/** Every mounting point in order, with its weapon or empty, and then the weapons on none. */
export function WeaponList(props: BotProps): ReactNode {
  const { derived, prefix } = props;
  const card = (weapon: Carried) => <WeaponCard key={weapon.key} {...props} weapon={weapon} />;
  const slotRow = (slot: Location) => {
    const weapon = weaponOn(derived, slot);
    if (weapon) return weapon.slots[0] === slot ? card(weapon) : [];
    return (
      <div
        key={slot}
        data-field={`${prefix}weapons.${slot}`}
        className="flex flex-wrap items-center justify-between gap-2 rounded-md border border-dashed border-edge/60 px-3 py-2"
      >
        <p className="text-muted">{locationTitle(slot)}: empty</p>
        <AddWeapon {...props} slot={slot} />
      </div>
    );
  };
  return (
    <>
      {[
        ...derived.slots.flatMap(slotRow),
        ...derived.weapons.filter(({ slots }) => slots.length === 0).map(card),
      ]}
      <AddWeapon {...props} />
    </>
  );
}

function AddWeapon({ slot, ...props }: BotProps & { slot?: Location }) {
  const field = `${props.prefix}weapons.${nextKey(props.design.weapons)}`;
  const edit: BotProps['edit'] = (recipe) => {
    props.edit(recipe);
    // An empty slot's button gives way to the weapon's card, so the focus goes there.
    if (slot) requestAnimationFrame(() => goToField(field));
  };
  return (
    <AddPart
      title={slot ? `Arm ${theLocation(slot)}` : 'Add weapon'}
      choices={() => weaponChoices({ ...props, edit }, slot)}
      onCustom={(name) => edit((bot) => addWeapon(bot, customWeaponSchema.parse({ name }), slot))}
    />
  );
}

function WeaponCard({ weapon, derived, prefix, edit }: BotProps & { weapon: Carried }) {
  const { key, part, row, slots } = weapon;
  const options = derived.slots.map((slot) => ({ value: slot, label: locationTitle(slot) }));
  return (
    <PartCard
      title={row.name}
      field={`${prefix}weapons.${key}`}
      summary={`${pointsText(row.cost)} · ${weaponText(weapon)}`}
      onRemove={() => edit((bot) => removeWeapon(bot, key))}
    >
      <div className="grid grid-cols-[repeat(auto-fill,minmax(10rem,1fr))] gap-2">
        {slots.length === 0 && <p className="col-span-full font-medium">{placeText(weapon)}</p>}
        {slots.map((slot, hand) => (
          <SelectField
            key={hand}
            label={hand === 0 ? 'Mounted on' : 'Second hand on'}
            hideLabel
            value={slot}
            options={options}
            onChange={(other) => edit((bot) => swapSlots(bot, slot, other))}
          />
        ))}
      </div>
      {typeof part !== 'string' && (
        <CustomWeaponFields
          part={part}
          edit={withinCustom(within(edit, (bot) => withKey(bot.weapons, key)))}
        />
      )}
    </PartCard>
  );
}
