import { Plus } from 'lucide-react';
import { memo, type FC, type ReactNode } from 'react';
import { capitalised, counted, figure, joined } from '@/core/format';
import { toggled, withKey, withoutKey } from '@/core/parts';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { onDemand } from '@/ui/on-demand';
import { PartCard, Section } from '@/ui/section';
import { bound, ticked, within, withinCustom, type Edit } from '@/ui/workshop';
import { mountRow } from '@/games/car-wars/design/catalogue';
import { addLink, addMount } from '@/games/car-wars/design/edits';
import { mountLabel, weaponLabel } from '@/games/car-wars/design/labels';
import { linkLine, mountLines } from '@/games/car-wars/design/ledger/weapons';
import { isPod, mountOptions, podBoosters } from '@/games/car-wars/design/options';
import {
  addPairedWeapon,
  changeMount,
  moveMount,
  partnerAt,
  removePairedMount,
} from '@/games/car-wars/design/pairs';
import { capacityUsed } from '@/games/car-wars/design/room';
import { limits, partSchemas, type Link, type Mount } from '@/games/car-wars/design/schema';
import { HALVES, MOUNT_TYPE_NAMES, MOUNT_TYPES, positionName } from '@/games/car-wars/design/terms';
import { linesText } from './figures';
import { useHull, type ArmamentProps } from './props';
import { ofNewPart, ofPart } from './saying';
import { Buy, CustomFields, OptionChecks, PlatingFields, withChosen } from './shared-fields';
import { WeaponCard } from './weapon-card';

const LinkedEquipment = onDemand(async () => (await import('./rare-fields')).LinkedEquipment);
const PodBoosterFields = onDemand(async () => (await import('./rare-fields')).PodBoosterFields);

/** The ids of the hull's equipment. */
type WeaponsProps = ArmamentProps & { fitted: string[] };

export const MountsSection: FC<ArmamentProps> = memo(function MountsSection(props) {
  const { body, fieldOf, titled, adding } = useHull();
  const largest = Math.max(0, ...body.mounts.map(body.largestMount));
  return (
    <Section
      title={titled('turrets and pods')}
      field={fieldOf('mounts')}
      summary={largest > 0 ? `Up to ${counted(largest, 'space')} each on the ${body.name}` : ''}
    >
      {props.armament.mounts.map((mount) => (
        <MountCard key={mount.key} mount={mount} {...props} />
      ))}
      <Buy
        title={adding('mount')}
        choices={(lists, shop) => lists.mountChoices(shop)}
        onCustom={(name) =>
          props.edit(
            ofNewPart((draft) => addMount(draft, body, partSchemas.customMount.parse({ name }))),
          )
        }
      />
    </Section>
  );
});

export const WeaponsSection: FC<WeaponsProps> = memo(function WeaponsSection(props) {
  const { armament, edit } = props;
  const { body, fieldOf, titled, adding } = useHull();
  const addWeaponTo = (mount?: Mount) => (
    <Buy
      key={mount?.key}
      title={mount ? `Arm the ${mountLabel(mount)}` : adding('weapon')}
      choices={(lists, shop) => lists.weaponChoices(shop, mount)}
      onCustom={(name) => {
        const part = partSchemas.customWeapon.parse({ name, spaces: 1 });
        edit(ofNewPart((draft) => addPairedWeapon(draft, body, part, mount?.key ?? 'front')));
      }}
    />
  );
  return (
    <Section
      title={titled('weapons')}
      field={fieldOf('weapons')}
      summary={
        Number.isFinite(body.sideLimit)
          ? `Up to ${counted(body.sideLimit, 'space')} on one side`
          : ''
      }
    >
      {armament.weapons.map((weapon) => (
        <WeaponCard key={weapon.key} weapon={weapon} {...props} />
      ))}
      {armament.links.map((link) => (
        <LinkCard key={link.key} link={link} {...props} />
      ))}
      <div className="flex flex-wrap gap-2">
        {addWeaponTo()}
        {armament.mounts.map(addWeaponTo)}
        {armament.weapons.length + props.fitted.length > 1 && (
          <Button icon={Plus} onClick={() => edit((draft) => addLink(draft, []))}>
            {adding('link')}
          </Button>
        )}
      </div>
    </Section>
  );
});

function LinkCard({ link, armament, fitted, edit }: WeaponsProps & { link: Link }): ReactNode {
  const { fieldOf } = useHull();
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
        {fitted[0] && <LinkedEquipment part={link} fitted={fitted} edit={editLink} />}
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

function MountCard({ mount, armament, edit }: ArmamentProps & { mount: Mount }): ReactNode {
  const { key, part } = mount;
  const row = mountRow(part);
  const { body, fieldOf } = useHull();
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
          options={positions.map((value) => ({ value, label: capitalised(positionName(value)) }))}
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
