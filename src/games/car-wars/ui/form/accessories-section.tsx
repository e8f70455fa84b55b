import { memo, type ComponentType, type FC } from 'react';
import { joined } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { CheckField } from '@/ui/fields/check-field';
import { CountField } from '@/ui/fields/part-fields';
import { PartCard, Section } from '@/ui/section';
import { bound, ticked, within, withinCustom, type Edit } from '@/ui/workshop';
import type { HullFigures } from '@/games/car-wars/design/derive';
import { accessoryName } from '@/games/car-wars/design/labels';
import { HOUSED_WITH_PLANT } from '@/games/car-wars/design/options';
import { limits, type Accessory, type Hull } from '@/games/car-wars/design/schema';
import { BoosterWeight, FakeFields } from './fakes-and-boosters';
import { useHull } from './props';
import { CustomFields } from './custom-parts';
import { Buy } from './shared-fields';

/** The choices that a kind of vehicle adds to an accessory's card. */
export type AccessoryFields = ComponentType<{ accessory: Accessory; edit: Edit<Accessory> }>;

/** What the count is of, where it is not pieces. */
const COUNTS: Record<string, string> = { point: 'Points', pair: 'Pairs' };

interface Props {
  Fields?: AccessoryFields;
}

interface SectionProps extends Props, Pick<Hull, 'accessories'>, Pick<HullFigures, 'housed'> {
  /** Of each accessory. Some follow the armour, which is not passed since it changes with each key. */
  prices: string[];
}

export const AccessoriesSection: FC<SectionProps> = memo(function AccessoriesSection(props) {
  const { accessories, prices, housed, Fields } = props;
  const { fieldOf, titled, adding } = useHull();
  return (
    <Section title={titled('accessories')} field={fieldOf('accessories')}>
      {accessories.map((accessory, index) => (
        <AccessoryCard
          key={accessory.key}
          accessory={accessory}
          summary={prices[index]}
          enclosed={housed.includes(accessory) && !accessory.withPlant}
          Fields={Fields}
        />
      ))}
      <Buy title={adding('accessory')} part="accessory" />
    </Section>
  );
});

const AccessoryCard = memo(function AccessoryCard(
  props: Props & { accessory: Accessory; summary?: string; enclosed: boolean },
) {
  const { accessory, summary, enclosed, Fields } = props;
  const { key, part, count } = accessory;
  const { id, body, edit: editHull, fieldOf } = useHull();
  const row = body.accessoryRow(part);
  const edit = within(editHull, (draft) => withKey(draft.accessories, key));
  const unit = COUNTS[row.per];
  const single = row.per === 'wheel' || (part === 'fake-turret' && accessory.model);
  return (
    <PartCard
      title={accessoryName(body, accessory)}
      field={fieldOf(`accessory.${key}`)}
      summary={joined(', ', [
        summary,
        row.per === 'wheel' && 'for all the wheels',
        enclosed && 'covered with the plant',
      ])}
      aside={
        row.per === '10-lb' ? (
          <BoosterWeight part={accessory} edit={edit} />
        ) : (
          (!single || count > 1) && (
            <CountField
              {...(unit && { label: unit, hideLabel: false })}
              schema={limits.count}
              {...bound(accessory, 'count', edit)}
            />
          )
        )
      }
      onRemove={() => editHull((draft) => (draft.accessories = withoutKey(draft.accessories, key)))}
    >
      {typeof part !== 'string' && <CustomFields part={part} edit={withinCustom(edit)} />}
      {(part === 'fake-weapon' || part === 'fake-turret') && (
        <FakeFields part={accessory} edit={edit} />
      )}
      {Fields && <Fields accessory={accessory} edit={edit} />}
      {id === 'main' && !enclosed && HOUSED_WITH_PLANT.includes(row.id) && (
        <CheckField
          label="Housed with the plant"
          hint="as it always is when the plant has component armour or an insulator"
          {...ticked(accessory, 'withPlant', edit)}
        />
      )}
    </PartCard>
  );
});
