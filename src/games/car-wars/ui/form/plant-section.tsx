import { memo, type ReactNode } from 'react';
import { figure } from '@/core/format';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure, Section } from '@/ui/section';
import { within, withinCustom, type Edit, type FormProps } from '@/ui/workshop';
import type { Body } from '@/games/car-wars/design/body';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import { setPlant } from '@/games/car-wars/design/edits';
import { PLANT_OPTIONS } from '@/games/car-wars/design/options';
import { powerFactorsOf } from '@/games/car-wars/design/performance';
import { limits, partSchemas, type Plant, type Powered } from '@/games/car-wars/design/schema';
import { amountsText } from './figures';
import { saying } from './saying';
import {
  chosenText,
  CustomFields,
  OptionChecks,
  PartSelect,
  PlatingFields,
  withChosen,
} from './shared-fields';
import { TankCard } from './tank-card';

const KINDS = [
  { value: 'electric', label: 'Electricity' },
  { value: 'gas', label: 'Gas' },
] as const;

export function PlantSection({
  design,
  derived: { body },
  edit,
}: FormProps<Powered, VehicleFigures>): ReactNode {
  return <PlantFields body={body} plant={design.plant} tank={design.tank} edit={edit} />;
}

type Props = Pick<Powered, 'plant' | 'tank'> & { body: Body; edit: Edit<Powered> };

const PlantFields = memo(function PlantFields({ body, plant, tank, edit }: Props) {
  const { part, options, componentArmour } = plant;
  const row = body.plantRow(part);
  const editPlant = within(edit, (draft) => draft.plant);
  const rows = withChosen(body.plantOptions(row), options, body.accessoryRow);
  const usual = rows.filter(
    (option) => option.powerPct && PLANT_OPTIONS[row.kind].includes(option),
  );
  const rare = rows.filter((option) => !usual.includes(option));

  const change = (next: Plant['part']) => edit(saying((draft) => setPlant(draft, body, next)));

  return (
    <Section
      title="Power plant"
      field="plant"
      summary={`${figure(powerFactorsOf(body, plant))} power factors`}
    >
      <PartSelect
        label="Power plant"
        hideLabel
        hint={`${amountsText(row)} · ${row.dp} DP`}
        part={part}
        rows={body.plants}
        custom={{ name: 'Custom plant', schema: partSchemas.customPlant }}
        onChange={change}
      />
      {typeof part !== 'string' && (
        <CustomFields part={part} edit={withinCustom(editPlant)}>
          <NumberField
            label="Power factors"
            value={part.powerFactors}
            schema={limits.powerFactors}
            onChange={(value) => withinCustom(editPlant)((draft) => (draft.powerFactors = value))}
          />
          <SelectField
            label="Runs on"
            value={part.kind}
            options={KINDS}
            onChange={(runsOn) => change({ ...part, kind: runsOn })}
          />
        </CustomFields>
      )}
      <OptionChecks rows={usual} chosen={options} edit={editPlant} />
      <Disclosure
        label="More options"
        summary={chosenText(
          options.filter((id) => rare.some((option) => option.id === id)),
          componentArmour,
          body.accessoryRow,
        )}
      >
        <OptionChecks rows={rare} chosen={options} edit={editPlant} />
        <PlatingFields
          owner="plant"
          plating={componentArmour}
          edit={within(editPlant, (draft) => draft.componentArmour)}
        />
      </Disclosure>
      {tank && <TankCard body={body} tank={tank} edit={within(edit, (draft) => draft.tank)} />}
    </Section>
  );
});
