import { memo, type ReactNode } from 'react';
import { figure } from '@/core/format';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure, Section } from '@/ui/section';
import { within, withinCustom } from '@/ui/workshop';
import { setPlant } from '@/games/car-wars/design/edits';
import { PLANT_OPTIONS } from '@/games/car-wars/design/options';
import { powerFactorsOf } from '@/games/car-wars/design/performance';
import { limits, partSchemas, type Plant, type Vehicle } from '@/games/car-wars/design/schema';
import { amountsText } from './figures';
import { useFittings, type Fittings } from './hull-context';
import type { VehicleProps } from './props';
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

export function PlantSection({ rules, design, derived, edit }: VehicleProps): ReactNode {
  const body = useFittings(derived.body);
  return (
    <PlantFields rules={rules} body={body} plant={design.plant} tank={design.tank} edit={edit} />
  );
}

type Props = Pick<Vehicle, 'plant' | 'tank'> & Pick<VehicleProps, 'rules' | 'edit'>;

const PlantFields = memo(function PlantFields({
  rules,
  body,
  plant,
  tank,
  edit,
}: Props & { body: Fittings }) {
  const { part, options, componentArmour } = plant;
  const row = body.plantRow(part);
  const editPlant = within(edit, (draft) => draft.plant);
  const rows = withChosen(body.plantOptions(row), options, body.accessoryRow);
  const usual = rows.filter(
    (option) => option.powerPct && PLANT_OPTIONS[row.kind].includes(option),
  );
  const rare = rows.filter((option) => !usual.includes(option));

  const change = (next: Plant['part']) =>
    edit(saying((draft) => setPlant(draft, rules.derive(draft).body, next)));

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
