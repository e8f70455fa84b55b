import type { ReactNode } from 'react';
import { CountField } from '@/ui/fields/part-fields';
import { PartCard } from '@/ui/section';
import { within, withinCustom, type Edit } from '@/ui/workshop';
import { gearRow } from '@/games/car-wars/design/catalogue';
import { loadedGear } from '@/games/car-wars/design/ledger/crew';
import { limits, partSchemas, type CrewMember } from '@/games/car-wars/design/schema';
import { amountsText } from './figures';
import { CustomFields } from './shared-fields';
import { Buy } from './shop';

interface GearListProps {
  member: CrewMember;
  edit: Edit<CrewMember>;
}

export function GearList({ member, edit }: GearListProps): ReactNode {
  return (
    <>
      {member.gear.map(({ part, count }, index) => {
        const editGear = within(edit, (draft) => draft.gear[index]);
        return (
          <PartCard
            key={index}
            title={gearRow(part).name}
            summary={amountsText(loadedGear(gearRow(part)))}
            aside={
              <CountField
                value={count}
                schema={limits.count}
                onChange={(value) => editGear((draft) => (draft.count = value))}
              />
            }
            onRemove={() => edit((draft) => draft.gear.splice(index, 1))}
          >
            {typeof part !== 'string' && (
              <CustomFields
                part={part}
                figures={['cost', 'weight']}
                edit={withinCustom(editGear)}
              />
            )}
          </PartCard>
        );
      })}
      <Buy
        title="Add personal gear"
        choices={(lists, shop) => lists.gearChoices(shop, member)}
        onCustom={(name) =>
          edit((draft) => draft.gear.push(partSchemas.gear.parse({ part: { name } })))
        }
      />
    </>
  );
}
