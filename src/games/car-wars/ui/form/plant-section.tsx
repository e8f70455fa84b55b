import { memo, type ReactNode } from 'react';
import { figure } from '@/core/format';
import { range } from '@/core/numbers';
import { toggled } from '@/core/parts';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure, Section } from '@/ui/section';
import { bound, within, withinCustom, type Edit, type FormProps } from '@/ui/workshop';
import type { Body } from '@/games/car-wars/design/body';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import { setPlant } from '@/games/car-wars/design/edits';
import { PLANT_OPTIONS } from '@/games/car-wars/design/options';
import { powerFactorsOf } from '@/games/car-wars/design/performance';
import { CELLS, cellSets } from '@/games/car-wars/design/room';
import { limits, partSchemas, type Plant, type Powered } from '@/games/car-wars/design/schema';
import { amountsText } from './figures';
import { saying } from './saying';
import { CustomFields, PartSelect } from './custom-parts';
import { chosenText, ComponentArmourFields, OptionChecks, withChosen } from './shared-fields';
import { TankCard } from './tank-card';

const SET_COUNTS = range(1, limits.cellSets.max).map((value) => ({ value, label: String(value) }));

const KINDS = [
  { value: 'electric', label: 'Electricity' },
  { value: 'gas', label: 'Gas' },
] as const;

export function PlantSection({
  design,
  derived,
  edit,
}: FormProps<Powered, VehicleFigures>): ReactNode {
  return <PlantFields body={derived.body} plant={design.plant} tank={design.tank} edit={edit} />;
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
  const setCells = (sets: number) =>
    editPlant((draft) => {
      draft.options = [...toggled(options, CELLS, false), ...range(1, sets).map(() => CELLS)];
    });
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
            schema={limits.powerFactors}
            {...bound(part, 'powerFactors', withinCustom(editPlant))}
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
        {options.includes(CELLS) && (
          <SelectField
            label="Sets of extra power cells"
            value={cellSets(plant)}
            options={SET_COUNTS}
            onChange={setCells}
          />
        )}
        <ComponentArmourFields owner="plant" part={plant} edit={editPlant} />
      </Disclosure>
      {tank && <TankCard body={body} tank={tank} edit={within(edit, (draft) => draft.tank)} />}
    </Section>
  );
});
