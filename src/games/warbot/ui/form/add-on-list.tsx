import type { ReactNode } from 'react';
import { joined } from '@/core/format';
import { withKey } from '@/core/parts';
import { AddPart } from '@/ui/add-part';
import { CountField } from '@/ui/fields/part-fields';
import { SelectField } from '@/ui/fields/select-field';
import { PartCard } from '@/ui/section';
import { bound, within, withinCustom } from '@/ui/workshop';
import type { Fitted } from '../../rules/derive';
import { addAddOn, moveWounds, removeAddOn } from '../../rules/edits';
import { addOnName, locationTitle, pointsText } from '../../rules/labels';
import { customAddOnSchema, limits } from '../../rules/schema';
import { addOnChoices } from './choices';
import { CustomAddOnFields } from './custom-fields';
import type { BotProps } from './props';

export function AddOnList(props: BotProps): ReactNode {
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

function AddOnCard({ addOn, derived, prefix, edit }: BotProps & { addOn: Fitted }) {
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
          <CountField
            schema={limits.count}

            {...bound({ count }, 'count', editAddOn)}
          />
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
          options={[...places].map((id) => ({ value: id, label: locationTitle(id) }))}
          onChange={(id) => edit((bot) => moveWounds(bot, key, id))}
        />
      )}
      {typeof part !== 'string' && <CustomAddOnFields part={part} edit={withinCustom(editAddOn)} />}
    </PartCard>
  );
}
