import type { ReactNode } from 'react';
import { NumberField, OptionalNumberField } from '@/ui/fields/number-field';
import { bound, type Edit } from '@/ui/workshop';
import { limits } from '@/games/car-wars/design/schema';
import type { CustomBody } from '@/games/car-wars/kinds/road/schema';
import { CustomFields } from '@/games/car-wars/ui/form/shared-fields';

interface Props {
  part: CustomBody;
  edit: Edit<CustomBody>;
  children: ReactNode;
}

export function CustomBodyFields({ part, edit, children }: Props): ReactNode {
  return (
    <div className="order-last col-span-full">
      <CustomFields part={part} figures={['cost', 'weight', 'spaces']} edit={edit}>
        <OptionalNumberField
          label="Load, lb"
          placeholder="No limit"
          schema={limits.weight}
          {...bound(part, 'load', edit)}
        />
        <NumberField
          label="$ a point"
          hint="Of plain plastic"
          schema={limits.factor}
          {...bound(part, 'armourCost', edit)}
        />
        <NumberField
          label="Pounds a point"
          schema={limits.factor}
          {...bound(part, 'armourWeight', edit)}
        />
        {children}
      </CustomFields>
    </div>
  );
}
