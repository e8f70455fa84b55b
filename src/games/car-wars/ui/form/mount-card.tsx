import type { ReactNode } from 'react';
import { capitalised, figure, joined } from '@/core/format';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { PartCard } from '@/ui/section';
import { within, withinCustom, type Edit } from '@/ui/workshop';
import { mountRow } from '@/games/car-wars/design/catalogue';
import { mountLabel } from '@/games/car-wars/design/labels';
import { mountLines } from '@/games/car-wars/design/ledger/weapons';
import { isPod, mountOptions } from '@/games/car-wars/design/options';
import {
  changeMount,
  moveMount,
  partnerAt,
  removePairedMount,
} from '@/games/car-wars/design/pairs';
import { capacityUsed } from '@/games/car-wars/design/room';
import { limits, type Mount } from '@/games/car-wars/design/schema';
import { HALVES, MOUNT_TYPE_NAMES, MOUNT_TYPES, positionName } from '@/games/car-wars/design/terms';
import { linesText } from './figures';
import { useHull } from './hull-context';
import type { ArmamentProps } from './props';
import { ofPart } from './saying';
import { CustomFields, OptionChecks, PlatingFields, withChosen } from './shared-fields';

const TYPES = wordOptions(MOUNT_TYPES, MOUNT_TYPE_NAMES);

export function MountCard({ mount, armament, edit }: ArmamentProps & { mount: Mount }): ReactNode {
  const { key, part } = mount;
  const row = mountRow(part);
  const { body, fieldOf } = useHull();
  const field = fieldOf(`mount.${key}`);
  const partner = partnerAt(armament, body, key);
  const sizes = body.mounts.filter(({ type }) => type === row.type);
  const positions = body.mountPositions(row).filter((side) => side !== partner?.position);
  const editMount: Edit<Mount> = (recipe) => edit((draft) => changeMount(draft, body, key, recipe));
  const editCustom = withinCustom(editMount);
  const remove = () => edit(ofPart(key, (draft) => removePairedMount(draft, body, key)));

  return (
    <PartCard
      title={row.name}
      field={field}
      summary={joined(' · ', [
        linesText(mountLines(mount)),
        `holds ${figure(capacityUsed(armament, mount))} of ${row.capacity}`,
        partner && `the ${mountLabel(partner)} changes with it`,
      ])}
      onRemove={row.builtIn ? undefined : remove}
    >
      {typeof part !== 'string' && (
        <CustomFields part={part} figures={['cost', 'weight', 'spaces']} edit={editCustom}>
          <NumberField
            label="Holds"
            value={part.capacity}
            schema={limits.quantity}
            onChange={(capacity) => editCustom((draft) => (draft.capacity = capacity))}
          />
        </CustomFields>
      )}
      <div className="fields">
        {typeof part === 'string' ? (
          <SelectField
            label="Size"
            className="col-span-2"
            value={part}
            options={rowOptions(row.builtIn ? [row] : sizes)}
            onChange={(id) => editMount((draft) => (draft.part = id))}
          />
        ) : (
          <SelectField
            label="Works as"
            className="col-span-2"
            value={part.type}
            options={TYPES}
            onChange={(type) => editCustom((draft) => (draft.type = type))}
          />
        )}
        <SelectField
          label="Position"
          value={mount.position}
          options={positions.map((value) => ({ value, label: capitalised(positionName(value)) }))}
          onChange={(side) => edit(ofPart(key, (draft) => moveMount(draft, body, key, side)))}
        />
        {isPod(row) && (
          <SelectField
            label="Fires to the"
            value={mount.facing}
            options={wordOptions(HALVES)}
            onChange={(facing) => editMount((draft) => (draft.facing = facing))}
          />
        )}
      </div>
      <OptionChecks
        rows={withChosen(mountOptions(row), mount.options)}
        chosen={mount.options}
        edit={editMount}
      />
      {(row.ownArmour ?? mount.armour.points > 0) && (
        <PlatingFields
          kind="ewp-armour"
          owner={field}
          plating={mount.armour}
          edit={within(editMount, (draft) => draft.armour)}
        />
      )}
    </PartCard>
  );
}
