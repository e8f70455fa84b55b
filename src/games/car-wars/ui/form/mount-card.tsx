import type { ReactNode } from 'react';
import { capitalised, figure, joined } from '@/core/format';
import { toggled, withKey, withoutKey } from '@/core/parts';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, SelectField, wordOptions } from '@/ui/fields/select-field';
import { PartCard } from '@/ui/section';
import { bound, ticked, within, withinCustom, type Edit } from '@/ui/workshop';
import { mountRow } from '@/games/car-wars/design/catalogue';
import { mountLabel, weaponLabel } from '@/games/car-wars/design/labels';
import { linkLine, mountLines } from '@/games/car-wars/design/ledger';
import { equipmentName } from '@/games/car-wars/design/links';
import { isPod, mountOptions, podBoosters } from '@/games/car-wars/design/options';
import {
  changeMount,
  moveMount,
  partnerAt,
  removePairedMount,
} from '@/games/car-wars/design/pairs';
import { capacityUsed } from '@/games/car-wars/design/room';
import { limits, type Link, type Mount } from '@/games/car-wars/design/schema';
import { HALVES, MOUNT_TYPE_NAMES, MOUNT_TYPES } from '@/games/car-wars/design/terms';
import { linesText } from './figures';
import { useHull, type ArmamentProps } from './props';
import { PodBoosterFields } from './fakes-and-boosters';
import { ofPart } from './saying';
import { CustomFields } from './custom-parts';
import { OptionChecks, PlatingFields, positionOptions, withChosen } from './shared-fields';

interface LinkCardProps extends ArmamentProps {
  link: Link;
  linkable: string[];
}

export function LinkCard({ link, armament, linkable }: LinkCardProps): ReactNode {
  const { body, edit, fieldOf } = useHull();
  const equipment = (link.equipment ?? []).filter((id) => linkable.includes(id));
  const line = linkLine(link);
  const editLink = within(edit, (draft) => withKey(draft.links, link.key));
  return (
    <PartCard
      title={line.name}
      field={fieldOf(line.field)}
      summary={`${linesText([line])} · fires these together`}
      onRemove={() => edit((draft) => (draft.links = withoutKey(draft.links, link.key)))}
    >
      <div className="grid gap-x-4 sm:grid-cols-2">
        {armament.weapons.map((weapon) => (
          <CheckField
            key={weapon.key}
            label={weaponLabel(armament, weapon)}
            checked={link.weapons.includes(weapon.key)}
            onChange={(on) =>
              editLink((draft) => (draft.weapons = toggled(draft.weapons, weapon.key, on)))
            }
          />
        ))}
        {linkable.map((id) => (
          <CheckField
            key={id}
            label={capitalised(equipmentName(body, id))}
            checked={equipment.includes(id)}
            onChange={(on) => editLink((draft) => (draft.equipment = toggled(equipment, id, on)))}
          />
        ))}
      </div>
      <CheckField
        label="Smart"
        hint="aims identical weapons in different positions together"
        {...ticked(link, 'smart', editLink)}
      />
    </PartCard>
  );
}

const TYPES = wordOptions(MOUNT_TYPES, MOUNT_TYPE_NAMES);

export function MountCard({ mount, armament }: ArmamentProps & { mount: Mount }): ReactNode {
  const { key, part } = mount;
  const row = mountRow(part);
  const { body, edit, fieldOf } = useHull();
  const field = fieldOf(`mount.${key}`);
  const partner = partnerAt(armament, body, key);
  const sizes = body.mounts.filter(({ type }) => type === row.type);
  const positions = body.mountPositions(row).filter((each) => each !== partner?.position);
  const editMount: Edit<Mount> = (recipe) => edit((draft) => changeMount(draft, body, key, recipe));
  const editCustom = withinCustom(editMount);
  const boosters = podBoosters(body, row);
  const remove = () => edit(ofPart(key, (draft) => removePairedMount(draft, body, key)));

  return (
    <PartCard
      title={row.name}
      field={field}
      summary={joined(' · ', [
        linesText(mountLines(mount, body)),
        `holds ${figure(capacityUsed(armament, mount))} of ${row.capacity}`,
        partner && `the ${mountLabel(partner)} changes with it`,
      ])}
      onRemove={row.builtIn ? undefined : remove}
    >
      {typeof part !== 'string' && (
        <CustomFields part={part} figures={['cost', 'weight', 'spaces']} edit={editCustom}>
          <NumberField
            label="Holds"
            schema={limits.quantity}
            {...bound(part, 'capacity', editCustom)}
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
            options={TYPES}
            {...bound(part, 'type', editCustom)}
          />
        )}
        <SelectField
          label="Position"
          value={mount.position}
          options={positionOptions(positions)}
          onChange={(to) => edit(ofPart(key, (draft) => moveMount(draft, body, key, to)))}
        />
        {isPod(row) && (
          <SelectField
            label="Fires to the"
            options={wordOptions(HALVES)}
            {...bound(mount, 'facing', editMount)}
          />
        )}
      </div>
      <OptionChecks
        rows={withChosen(mountOptions(row), mount.options)}
        chosen={mount.options}
        edit={editMount}
      />
      {(boosters[0] ?? mount.booster) && (
        <PodBoosterFields part={mount} rows={boosters} edit={editMount} />
      )}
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
