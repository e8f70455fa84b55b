import type { ReactNode } from 'react';
import type { Accessory } from '@/games/car-wars/design/schema';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import type { Edit } from '@/ui/workshop';
import { accessoryRow } from '@/games/car-wars/kinds/wheeled/catalogue';
import { positionOf } from '@/games/car-wars/kinds/wheeled/checks/fittings';
import { MadeOfField } from './wheel-armour-fields';

/** Where an accessory goes and what it is made of, for those that have the choice. */
export function FittingFields({
  accessory,
  edit,
}: {
  accessory: Accessory;
  edit: Edit<Accessory>;
}): ReactNode {
  const { positions, armourType } = accessoryRow(accessory.part);
  return (
    <div className="grid grid-cols-2 gap-3 empty:hidden">
      {positions && (
        <SelectField
          label="Position"
          value={positionOf(accessory)}
          options={wordOptions(positions)}
          onChange={(side) => edit((draft) => (draft.position = side))}
        />
      )}
      {(armourType === 'chosen' || armourType === 'matching') && (
        <MadeOfField
          type={accessory.armourType}
          onChange={(id) => edit((draft) => (draft.armourType = id))}
        />
      )}
    </div>
  );
}
