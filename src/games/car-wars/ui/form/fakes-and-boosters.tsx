import type { ReactNode } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, SelectField, wordOptions } from '@/ui/fields/select-field';
import { Disclosure } from '@/ui/section';
import { bound, within, type Edit } from '@/ui/workshop';
import { WEAPONS } from '@/games/car-wars/design/catalogue';
import type { AccessoryRow } from '@/games/car-wars/design/rows';
import { boosterOf, boosterWeight } from '@/games/car-wars/design/room';
import { limits, type Accessory, type Booster, type Mount } from '@/games/car-wars/design/schema';
import { MOUNT_TYPE_NAMES } from '@/games/car-wars/design/terms';
import { useHull } from './props';
import { positionOptions } from './shared-fields';

interface Props<Part> {
  part: Part;
  edit: Edit<Part>;
}

/** What a fake weapon or mount looks like, and where it is. */
export function FakeFields({ part: fake, edit }: Props<Accessory>): ReactNode {
  const { body } = useHull();
  const mounts = body.mounts.filter((row) => body.mountPositions(row)[0]);
  const isMount = fake.part === 'fake-turret';
  const models = isMount
    ? wordOptions([...new Set(mounts.map(({ type }) => type))], MOUNT_TYPE_NAMES)
    : rowOptions(WEAPONS);
  // A fake weapon in a mount is where the mount is.
  const placesOf = (model?: string) => [
    ...new Set([
      ...(isMount ? [] : body.places),
      ...mounts.filter(({ type }) => !isMount || type === model).flatMap(body.mountPositions),
    ]),
  ];
  const choose = (model?: string) =>
    edit((draft) => {
      const places = model ? placesOf(model) : [];
      Object.assign(draft, {
        model,
        position: places.find((each) => each === fake.position) ?? places[0],
      });
      if (isMount && model) draft.count = 1;
    });
  return (
    <div className="grid grid-cols-2 gap-3">
      <SelectField
        label="Looks like"
        value={fake.model}
        options={[{ value: undefined, label: 'Not chosen' }, ...models]}
        onChange={choose}
      />
      {fake.model && (
        <SelectField
          label="Position"
          options={positionOptions(placesOf(fake.model))}
          {...bound(fake, 'position', edit)}
        />
      )}
    </div>
  );
}

export function BoosterWeight({ part, edit }: Props<Pick<Booster, 'count' | 'short'>>): ReactNode {
  return (
    <NumberField
      label="Pounds"
      className="w-20"
      schema={limits.boosterWeight}
      value={boosterWeight(part)}
      onChange={(weight) => edit((draft) => Object.assign(draft, boosterOf(weight)))}
    />
  );
}

export function PodBoosterFields({
  part: { booster },
  rows,
  edit,
}: Props<Mount> & { rows: AccessoryRow[] }): ReactNode {
  const { body } = useHull();
  const editBooster = within(edit, (draft) => draft.booster);
  const row = booster && body.accessoryRow(booster.part);
  const choose = (part?: string) => {
    const [position = 'back'] = rows.find(({ id }) => id === part)?.positions ?? [];
    edit(
      (draft) =>
        (draft.booster =
          part === undefined ? undefined : { count: 10, ...booster, part, position }),
    );
  };
  return (
    <Disclosure
      label="Boosters in the pod"
      summary={booster && `${row?.name}, ${boosterWeight(booster)} lb`}
    >
      <div className="fields">
        <SelectField
          label="Holds"
          value={booster?.part}
          options={[{ value: undefined, label: 'None' }, ...rowOptions(rows)]}
          onChange={choose}
        />
        {booster && <BoosterWeight part={booster} edit={editBooster} />}
        {booster && (
          <SelectField
            label="Points to the"
            options={wordOptions(row?.positions ?? [])}
            {...bound(booster, 'position', editBooster)}
          />
        )}
      </div>
    </Disclosure>
  );
}
