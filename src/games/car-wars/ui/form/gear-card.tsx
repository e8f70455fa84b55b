import type { ReactNode } from 'react';
import { bracketed, dollars, joined } from '@/core/format';
import { AddButton } from '@/ui/add-part';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { CountField } from '@/ui/fields/part-fields';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure, PartCard } from '@/ui/section';
import { bound, withinCustom, type Edit } from '@/ui/workshop';
import { gearRow } from '@/games/car-wars/design/catalogue';
import {
  fittedTo,
  FUSE,
  gearDetails,
  gearPrice,
  HAND_AMMO,
  HAND_OPTIONS,
  handCapacity,
  handLoad,
  handShots,
  setHandOption,
  suiting,
} from '@/games/car-wars/design/hand-weapons';
import { limits, type Gear } from '@/games/car-wars/design/schema';
import { amountsText } from './figures';
import { CustomFields } from './custom-parts';

interface Props {
  gear: Gear;
  edit: Edit<Gear>;
}

export function GearCard({ gear, edit, onRemove }: Props & { onRemove: () => void }): ReactNode {
  const { part, options = {} } = gear;
  const row = gearRow(part);
  const offered = new Set([
    ...suiting(HAND_OPTIONS, gear),
    ...fittedTo(gear).map((each) => each.row),
  ]);
  const fields = [...offered].map(({ id, name, cost, loads }) => {
    const set = (count: number) => edit((draft) => setHandOption(draft, id, count));
    const hint = joined(' ', [
      dollars(cost),
      id === FUSE && 'a grenade',
      !!loads && 'each, and its rounds',
    ]);
    return loads ? (
      <NumberField
        key={id}
        label={`${name}s`}
        hint={hint}
        schema={limits.quantity}
        value={options[id] ?? 0}
        onChange={set}
      />
    ) : (
      <CheckField
        key={id}
        label={name}
        hint={hint}
        checked={id in options}
        onChange={(on) => set(Number(on))}
      />
    );
  });
  return (
    <PartCard
      title={row.name}
      summary={amountsText(gearPrice(gear))}
      aside={<CountField schema={limits.count} {...bound(gear, 'count', edit)} />}
      onRemove={onRemove}
    >
      {typeof part !== 'string' && (
        <CustomFields part={part} figures={['cost', 'weight']} edit={withinCustom(edit)} />
      )}
      {row.shots ? (
        <Disclosure label="Rounds and options" summary={gearDetails(gear).join(', ')}>
          <LoadFields gear={gear} edit={edit} />
          <div className="grid items-start gap-x-3 gap-y-1 sm:grid-cols-2">{fields}</div>
        </Disclosure>
      ) : (
        fields
      )}
    </PartCard>
  );
}

type Load = NonNullable<Gear['ammo']>;

function LoadFields({ gear, edit }: Props): ReactNode {
  const { costPerShot = 0, damage } = gearRow(gear.part);
  const kinds = [
    { id: undefined, name: 'Standard', cost: costPerShot, damage },
    ...suiting(HAND_AMMO, gear),
  ];
  const options = kinds.map((kind) => ({
    value: kind.id,
    label: bracketed(kind.name, [dollars(kind.cost), kind.damage]),
  }));
  const lines = handLoad(gear);
  const editLoad: Edit<Load> = (recipe) => edit((draft) => recipe((draft.ammo = handLoad(draft))));
  const change = (index: number, fields: Partial<Load[number]>) =>
    editLoad((load) => Object.assign(load[index] ?? {}, fields));
  const room = Math.max(0, handCapacity(gear) - handShots(gear));
  return (
    <>
      {lines.map(({ part, shots }, index) => (
        <div key={index} className="grid grid-cols-3 items-start gap-3">
          <SelectField
            label={index ? `Rounds ${index + 1}` : 'Rounds'}
            className="col-span-2"
            value={part}
            options={lines[1] ? [...options, { value: 'none', label: 'None' }] : options}
            onChange={(id) =>
              id === 'none'
                ? editLoad((load) => load.splice(index, 1))
                : change(index, { part: id })
            }
          />
          <NumberField
            label={index ? `Shots ${index + 1}` : 'Shots'}
            hint={`Of ${handCapacity(gear)}`}
            schema={limits.shots}
            value={shots}
            onChange={(value) => change(index, { shots: value })}
          />
        </div>
      ))}
      {lines.length < kinds.length && (
        <AddButton onClick={() => editLoad((load) => load.push({ shots: room }))}>
          Add another kind
        </AddButton>
      )}
    </>
  );
}
