import type { ReactNode } from 'react';
import { counted, joined } from '@/core/format';
import { nextKey, withKey } from '@/core/parts';
import { AddPart } from '@/ui/add-part';
import { NumberField, NumberFields } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { CalledField, CountField } from '@/ui/fields/part-fields';
import { TextField } from '@/ui/fields/text-field';
import { goToField } from '@/ui/go-to-field';
import type { PartChoice } from '@/ui/part-picker';
import { PartCard } from '@/ui/section';
import { bound, within, withinCustom, type Edit, type FormProps } from '@/ui/workshop';
import { ADD_ONS, WEAPONS, type AddOnRow, type WeaponRow } from '../../rules/catalogue';
import {
  bought,
  freeSlots,
  isBarred,
  lacksRanged,
  powerOf,
  weaponOn,
  type Carried,
  type Fitted,
  type WarbotFigures,
} from '../../rules/derive';
import {
  addAddOn,
  addWeapon,
  moveWounds,
  removeAddOn,
  removeWeapon,
  swapSlots,
} from '../../rules/edits';
import {
  addOnName,
  locationTitle,
  placeText,
  pointsText,
  statText,
  weaponText,
} from '../../rules/labels';
import { theLocation, type Location } from '../../rules/locations';
import {
  customAddOnSchema,
  customWeaponSchema,
  limits,
  type CustomAddOn,
  type CustomWeapon,
  type Warbot,
} from '../../rules/schema';

export interface BotFormProps extends FormProps<Warbot, WarbotFigures> {
  /** What each `data-field` starts with: nothing for a warbot, "bots.2." inside a warband. */
  prefix: string;
}

const KIND_NAMES = { ranged: 'Ranged', close: 'Close combat' };
const KINDS = wordOptions(['ranged', 'close'], KIND_NAMES);

/** Every mounting point in order, with its weapon or empty, and then the weapons on none. */
export function WeaponList(props: BotFormProps): ReactNode {
  const { derived, prefix } = props;
  const unseated = derived.weapons.filter(({ slots }) => slots.length === 0);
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
      {[...derived.slots.flatMap(slotRow), ...unseated.map(card)]}
      <AddWeapon {...props} />
    </>
  );
}

function AddWeapon({ slot, ...props }: BotFormProps & { slot?: Location }) {
  const field = `${props.prefix}weapons.${nextKey(props.design.weapons)}`;
  const edit: BotFormProps['edit'] = (recipe) => {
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

const placeOption = (id: Location) => ({ value: id, label: locationTitle(id) });

function WeaponCard({ weapon, derived, prefix, edit }: BotFormProps & { weapon: Carried }) {
  const { key, part, row, slots } = weapon;
  const editCustom = withinCustom(within(edit, (bot) => withKey(bot.weapons, key)));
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
            options={derived.slots.map(placeOption)}
            onChange={(other) => edit((bot) => swapSlots(bot, slot, other))}
          />
        ))}
      </div>
      {typeof part !== 'string' && <CustomWeaponFields part={part} edit={editCustom} />}
    </PartCard>
  );
}

export function AddOnList(props: BotFormProps): ReactNode {
  return (
    <>
      {props.derived.addOns.map((addOn) => (
        <AddOnCard key={addOn.key} {...props} addOn={addOn} />
      ))}
      <AddPart
        title="Add add-on"
        choices={() => addOnChoices(props)}
        onCustom={(name) => props.edit((bot) => addAddOn(bot, customAddOnSchema.parse({ name })))}
      />
    </>
  );
}

function AddOnCard({ addOn, derived, prefix, edit }: BotFormProps & { addOn: Fitted }) {
  const { key, part, row, count, location } = addOn;
  const editAddOn = within(edit, (bot) => withKey(bot.addOns, key));
  const places = new Set([...derived.locations.map(({ id }) => id), location ?? 'body']);
  return (
    <PartCard
      title={addOnName(addOn)}
      field={`${prefix}add-ons.${key}`}
      summary={joined(' · ', [pointsText(count * row.cost), !row.origin && row.effect])}
      aside={
        (row.repeats ?? count > 1) && (
          <CountField schema={limits.count} {...bound({ count }, 'count', editAddOn)} />
        )
      }
      onRemove={() => edit((bot) => removeAddOn(bot, key))}
    >
      {location && (
        <SelectField
          label="Location"
          hideLabel
          className="sm:max-w-44"
          value={location}
          options={[...places].map(placeOption)}
          onChange={(id) => edit((bot) => moveWounds(bot, key, id))}
        />
      )}
      {typeof part !== 'string' && <CustomAddOnFields part={part} edit={withinCustom(editAddOn)} />}
    </PartCard>
  );
}

function weaponFit(figures: WarbotFigures, row: WeaponRow): PartChoice['fit'] {
  if (isBarred(figures, row)) return { fits: false, text: 'Ranged weapons only' };
  if (lacksRanged(row, figures.weapons)) return { fits: false, text: 'Needs a ranged weapon' };
  const short = row.hands - freeSlots(figures).length;
  return short > 0
    ? { fits: false, text: `${counted(short, 'mounting point')} short` }
    : { fits: true, text: 'Fits' };
}

/** For one mounting point, only the weapons that take one. */
function weaponChoices({ derived, edit }: BotFormProps, slot?: Location): PartChoice[] {
  return WEAPONS.filter((row) => !slot || row.hands > 0).map((row) => ({
    ...row,
    group: KIND_NAMES[row.kind],
    figures: joined(' · ', [
      pointsText(row.cost),
      weaponText({ row, power: powerOf(row, derived.stats.POW) }),
      row.hands !== 1 && counted(row.hands, 'hand'),
    ]),
    fit: weaponFit(derived, row),
    add: () => edit((bot) => addWeapon(bot, row.id, slot)),
  }));
}

function addOnFit({ chassis, addOns }: WarbotFigures, row: AddOnRow): PartChoice['fit'] {
  if (chassis.emplaced && row.moves) return { fits: false, text: `${chassis.name} cannot move` };
  if (row.cover && addOns.some((addOn) => addOn.row.cover)) {
    return { fits: false, text: 'One shield at most' };
  }
  return undefined;
}

function addOnChoices({ design, derived, edit }: BotFormProps): PartChoice[] {
  return ADD_ONS.map((row) => {
    const { id, cost, raises, repeats } = row;
    const location = id === 'dam' ? 'body' : undefined;
    const raised = raises && `brings ${raises} to ${statText(raises, derived.stats[raises] + 1)}`;
    return {
      ...row,
      group: repeats ? 'As often as you like' : 'Once',
      figures: joined(' · ', [pointsText(cost), raised]),
      note: location ? 'One more wound. It starts on the body, and can be moved.' : row.effect,
      fit: addOnFit(derived, row),
      banned: !repeats && bought(design, id) ? 'The bot has it already.' : undefined,
      add: () => edit((bot) => addAddOn(bot, id, 1, location)),
    };
  });
}

interface CustomProps<Part> {
  part: Part;
  edit: Edit<Part>;
}

function NameAndCost({ part, edit }: CustomProps<{ name: string; cost: number }>) {
  return (
    <>
      <CalledField className="sm:col-span-3" part={part} edit={edit} />
      <NumberField label="Cost" schema={limits.cost} {...bound(part, 'cost', edit)} />
    </>
  );
}

const FIGURES = {
  close: {
    inches: { label: 'Reach, inches', hint: '0 for base contact', schema: limits.inches },
    power: { label: 'Power', hint: 'Added to the bot’s POW', schema: limits.power },
    attacks: { label: 'Hits', schema: limits.attacks },
    hands: { label: 'Hands', schema: limits.hands },
  },
  ranged: {
    inches: { label: 'Range, inches', hint: '0 for the template', schema: limits.inches },
    power: { label: 'Power', schema: limits.power },
    attacks: { label: 'Shots', schema: limits.attacks },
    hands: { label: 'Hands', schema: limits.hands },
  },
};

function CustomWeaponFields({ part, edit }: CustomProps<CustomWeapon>): ReactNode {
  return (
    <div className="fields">
      <NameAndCost part={part} edit={edit} />
      <SelectField label="Kind" options={KINDS} {...bound(part, 'kind', edit)} />
      <TextField
        label="Keywords"
        className="sm:col-span-3"
        schema={limits.words}
        {...bound(part, 'keywords', edit)}
      />
      <NumberFields fields={FIGURES[part.kind]} part={part} edit={edit} />
    </div>
  );
}

function CustomAddOnFields({ part, edit }: CustomProps<CustomAddOn>): ReactNode {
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
