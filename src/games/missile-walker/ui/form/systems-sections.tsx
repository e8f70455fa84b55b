import { memo, type FC, type ReactNode } from 'react';
import { capitalised, figure, joined, signed } from '@/core/format';
import { toggled, withKey, withoutKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { AddButton, AddPart } from '@/ui/add-part';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField, NumberFields } from '@/ui/fields/number-field';
import { CalledField, CountField } from '@/ui/fields/part-fields';
import { TextField } from '@/ui/fields/text-field';
import { PartCard, Section } from '@/ui/section';
import { bound, within, withinCustom } from '@/ui/workshop';
import { EQUIPMENT, equipmentRow, SENSORS, SUGGESTED } from '../../rules/catalogue';
import { addEquipment, addReactor } from '../../rules/edits';
import { dronesText } from '../../rules/labels';
import { limits, type Equipment } from '../../rules/schema';
import type { SliceProps, WalkerFormProps } from '../fields';
import { PowerTable } from '../power-table';

/** The hint under a figure that is ours: "Suggested: 2 a turn". */
export function suggesting(amount: number, per?: string): string {
  return cite('missile-walker', joined(' ', [`Suggested: ${amount}`, per]));
}

function powerField(label: string, suggested: number, per?: string) {
  return { label, hint: suggesting(suggested, per), schema: limits.power };
}

const STORAGE = { capacitors: powerField('Capacitor storage', SUGGESTED.capacitors) };
const DRAWS = {
  running: powerField('Draw to run', SUGGESTED.draws.running, 'a turn'),
  launch: powerField('Draw to launch', SUGGESTED.draws.launch, 'a missile'),
  ciws: powerField('Draw to fire CIWS', SUGGESTED.draws.ciws, 'a roll'),
};

export function PowerSection({ design, derived, edit }: WalkerFormProps): ReactNode {
  const { reactors, capacitors, draws } = design;
  return (
    <Section title="Power" field="reactors" summary={`${signed(derived.output)} a turn`}>
      <PowerFields reactors={reactors} capacitors={capacitors} draws={draws} edit={edit} />
      <PowerTable design={design} derived={derived} />
    </Section>
  );
}

type PowerProps = SliceProps<'reactors' | 'capacitors' | 'draws'>;

const PowerFields = memo(function PowerFields({ reactors, capacitors, draws, edit }: PowerProps) {
  const editDraws = within(edit, (draft) => draft.draws);
  return (
    <>
      {reactors.map(({ key, output }, index) => (
        <PartCard
          key={key}
          title={`Reactor ${index + 1}`}
          summary={`Adds ${figure(output)} a turn. ${suggesting(SUGGESTED.reactor)}`}
          field={`reactor.${key}`}
          aside={
            <CountField
              label="Output"
              className="w-20"
              value={output}
              schema={limits.power}
              onChange={(value) => edit((draft) => (withKey(draft.reactors, key).output = value))}
            />
          }
          onRemove={() => edit((draft) => (draft.reactors = withoutKey(draft.reactors, key)))}
        />
      ))}
      <AddButton onClick={() => edit(addReactor)}>Add reactor</AddButton>
      <div className="fields">
        <NumberFields fields={STORAGE} part={{ capacitors }} edit={edit} prefix="" />
        <NumberFields fields={DRAWS} part={draws} edit={editDraws} prefix="draws." />
      </div>
    </>
  );
});

export const SensorsSection: FC<SliceProps<'sensors' | 'droneCubes'>> = memo(
  function SensorsSection({ sensors, droneCubes, edit }) {
    return (
      <Section title="Sensors and drones" field="sensors">
        <div className="grid gap-x-4 sm:grid-cols-2">
          {SENSORS.map(({ id, name, note }) => (
            <CheckField
              key={id}
              label={name}
              hint={note}
              field={`sensors.${id}`}
              checked={sensors.includes(id)}
              onChange={(on) => edit((draft) => (draft.sensors = toggled(draft.sensors, id, on)))}
            />
          ))}
        </div>
        <div className="fields">
          <NumberField
            label="Drone cubes"
            hint={capitalised(dronesText(droneCubes))}
            field="drones"
            schema={limits.droneCubes}
            {...bound({ droneCubes }, 'droneCubes', edit)}
          />
        </div>
      </Section>
    );
  },
);

export const EquipmentSection: FC<SliceProps<'equipment'>> = memo(function EquipmentSection(props) {
  const { equipment, edit } = props;
  return (
    <Section title="Equipment" field="equipment">
      {equipment.map((item) => (
        <EquipmentCard key={item.key} item={item} edit={edit} />
      ))}
      <AddPart
        title="Add equipment"
        choices={() =>
          EQUIPMENT.map((row) => ({
            ...row,
            group: 'Equipment',
            figures: 'No figures in the rules',
            add: () => edit((draft) => addEquipment(draft, row.id)),
          }))
        }
        onCustom={(name) => edit((draft) => addEquipment(draft, { name, note: '' }))}
      />
    </Section>
  );
});

function EquipmentCard(props: SliceProps & { item: Equipment }) {
  const { item } = props;
  const { key, part } = item;
  const { name, note } = equipmentRow(part);
  const edit = within(props.edit, (draft) => withKey(draft.equipment, key));
  const editCustom = withinCustom(edit);
  const custom = typeof part !== 'string';
  return (
    <PartCard
      title={name}
      summary={custom ? undefined : note}
      field={`equipment.${key}`}
      aside={
        <NumberField
          label="Draw a turn"
          className="w-20"
          schema={limits.power}
          {...bound(item, 'draw', edit)}
        />
      }
      onRemove={() => props.edit((draft) => (draft.equipment = withoutKey(draft.equipment, key)))}
    >
      {custom && (
        <div className="grid gap-3 sm:grid-cols-2">
          <CalledField part={part} edit={editCustom} />
          <TextField
            label="What it does"
            schema={limits.note}
            {...bound(part, 'note', editCustom)}
          />
        </div>
      )}
    </PartCard>
  );
}
