import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { CheckField } from '@/ui/fields/check-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { bound, ticked, type Edit, type FormProps } from '@/ui/workshop';
import type { HullId, VehicleFigures } from '@/games/car-wars/design/derive';
import { accessoryRow } from '@/games/car-wars/kinds/road/catalogue';
import { fittedAt } from '@/games/car-wars/kinds/road/checks/contents';
import type { RoadVehicle } from '@/games/car-wars/kinds/road/schema';
import type { AccessoryFields } from '@/games/car-wars/ui/form/accessories-section';
import { HullSections } from '@/games/car-wars/ui/form/hull-sections';
import type { VehicleProps } from '@/games/car-wars/ui/form/props';
import { MATERIALS } from './wheels-section';

const loadSignposts = async () => (await import('./signposts')).SIGNPOSTS;

/** Where an accessory goes and what it is made of, for those that have the choice. */
function FittingFields({ accessory, edit }: ComponentProps<AccessoryFields>): ReactNode {
  const { positions, armourType } = accessoryRow(accessory.part);
  return (
    <div className="grid grid-cols-2 gap-3 empty:hidden">
      {positions && (
        <SelectField
          label="Position"
          value={fittedAt(accessory)}
          options={wordOptions(positions)}
          onChange={(position) => edit((draft) => (draft.position = position))}
        />
      )}
      {(armourType === 'chosen' || armourType === 'matching') && (
        <SelectField
          label="Made of"
          options={MATERIALS}
          {...bound(accessory, 'armourType', edit)}
        />
      )}
    </div>
  );
}

/** All that goes into one hull of a vehicle on tyres. */
export function RoadHullSections(
  props: VehicleProps & FormProps<RoadVehicle, VehicleFigures> & { id: HullId },
): ReactNode {
  const { weighGear } = props.design;
  const edit: Edit<RoadVehicle> = props.edit;
  const gearField = useMemo(
    () => (
      <CheckField
        label="Weigh hand gear"
        hint="in place of the limit of 6 grenade equivalents each"
        {...ticked({ weighGear }, 'weighGear', edit)}
      />
    ),
    [weighGear, edit],
  );
  return (
    <HullSections
      {...props}
      loadSignposts={loadSignposts}
      AccessoryFields={FittingFields}
      crewFields={props.id === 'main' && gearField}
    />
  );
}
