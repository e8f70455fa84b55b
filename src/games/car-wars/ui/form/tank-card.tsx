import type { ReactNode } from 'react';
import { NumberField, NumberFields } from '@/ui/fields/number-field';
import { Disclosure, PartCard } from '@/ui/section';
import { bound, withinCustom, type Edit } from '@/ui/workshop';
import type { Body } from '@/games/car-wars/design/body';
import { tankRow } from '@/games/car-wars/design/catalogue';
import { tankLines } from '@/games/car-wars/design/ledger';
import { TANK_OPTIONS, TANKS } from '@/games/car-wars/design/options';
import { limits, partSchemas, type Tank } from '@/games/car-wars/design/schema';
import { linesText, optionText } from './figures';
import { CustomFields, PartSelect } from './custom-parts';
import { chosenText, ComponentArmourFields, OptionChecks, withChosen } from './shared-fields';

const PER_GALLON = {
  cost: { label: '$ a gallon', schema: limits.perShot },
  weight: { label: 'Pounds a gallon', schema: limits.perShot },
};

interface TankCardProps {
  body: Body;
  tank: Tank;
  edit: Edit<Tank>;
}

export function TankCard({ body, tank, edit }: TankCardProps): ReactNode {
  const { part, options, componentArmour } = tank;
  const row = tankRow(part);
  return (
    <PartCard title="Gas tank" field="tank" summary={`${linesText(tankLines(tank, body))}, full`}>
      <div className="grid grid-cols-2 gap-3">
        <PartSelect
          label="Tank"
          hint={`${optionText(row)} · ${row.dp} DP`}
          part={part}
          rows={TANKS}
          custom={{ name: 'Custom tank', schema: partSchemas.customTank }}
          onChange={(next) => edit((draft) => (draft.part = next))}
        />
        <NumberField label="Gallons" schema={limits.gallons} {...bound(tank, 'gallons', edit)} />
      </div>
      {typeof part !== 'string' && (
        <CustomFields part={part} figures={['dp']} edit={withinCustom(edit)}>
          <NumberFields fields={PER_GALLON} part={part} edit={withinCustom(edit)} />
        </CustomFields>
      )}
      <Disclosure label="More options" summary={chosenText(options, componentArmour)}>
        <OptionChecks rows={withChosen(TANK_OPTIONS, options)} chosen={options} edit={edit} />
        <ComponentArmourFields owner="tank" part={tank} edit={edit} />
      </Disclosure>
    </PartCard>
  );
}
