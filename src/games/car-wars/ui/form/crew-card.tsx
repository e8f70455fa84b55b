import type { ReactNode } from 'react';
import { dollars, joined } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure, PartCard } from '@/ui/section';
import { within, type Edit } from '@/ui/workshop';
import { drivingSkill } from '@/games/car-wars/design/body';
import { gearRow, mountRow } from '@/games/car-wars/design/catalogue';
import { servedWeapon } from '@/games/car-wars/design/gunnery';
import { crewLabel, mountLabel, weaponLabel } from '@/games/car-wars/design/labels';
import {
  COMPUTERS,
  crewOptions,
  isCupola,
  SEATS,
  SINGLE_WEAPON_COMPUTERS,
} from '@/games/car-wars/design/options';
import type { AccessoryRow } from '@/games/car-wars/design/rows';
import type { CrewMember } from '@/games/car-wars/design/schema';
import { GearList } from './gear-list';
import { useHull } from './hull-context';
import type { ArmamentProps } from './props';
import { chosenText, OptionChecks, PlatingFields, SKILL_LEVELS, withChosen } from './shared-fields';

const isSingle = (id: string) => SINGLE_WEAPON_COMPUTERS.includes(id);

interface OneOfProps {
  label: string;
  className?: string;
  rows: readonly AccessoryRow[];
  member: CrewMember;
  edit: Edit<CrewMember>;
}

/** An option of which a person has one at most. */
function OneOf({ label, className, rows, member, edit }: OneOfProps) {
  const isOne = (id: string) => rows.some((row) => row.id === id);
  const options = rows.map(({ id, name, cost, toHitBonus }) => ({
    value: id,
    label: `${name} (${joined(', ', [toHitBonus !== undefined && `+${toHitBonus}`, dollars(cost)])})`,
  }));
  return (
    <SelectField
      label={label}
      className={className}
      value={member.options.find(isOne) ?? ''}
      options={[{ value: '', label: 'None' }, ...options]}
      onChange={(id) =>
        edit((draft) => {
          draft.options = [...draft.options.filter((other) => !isOne(other)), ...(id ? [id] : [])];
          if (!draft.options.some(isSingle)) delete draft.aims;
        })
      }
    />
  );
}

interface CrewCardProps extends ArmamentProps {
  member: CrewMember;
}

export function CrewCard({ member, armament, edit }: CrewCardProps): ReactNode {
  const { key, role, options, componentArmour } = member;
  const { body, fieldOf } = useHull();
  const { skill } = body;
  const field = fieldOf(`crew.${key}`);
  const served = servedWeapon(armament, member);
  const editMember = within(edit, (draft) => withKey(draft.crew, key));
  const cupolas = armament.mounts.filter(
    (mount) => mount.key === member.cupola || (role === 'gunner' && isCupola(mountRow(mount.part))),
  );
  const others = withChosen(crewOptions(role), options).filter(
    (row) => !COMPUTERS.includes(row) && !SEATS.includes(row),
  );
  const folded = joined(', ', [
    chosenText(
      options.filter((id) => COMPUTERS.every((row) => row.id !== id)),
      componentArmour,
    ),
    ...member.gear.map(({ part }) => gearRow(part).name),
  ]);

  return (
    <PartCard
      title={crewLabel(armament.crew, member)}
      field={field}
      onRemove={() => edit((draft) => (draft.crew = withoutKey(draft.crew, key)))}
    >
      <div className="fields">
        <OneOf
          label="Computer"
          className="col-span-2"
          rows={COMPUTERS}
          member={member}
          edit={editMember}
        />
        <SelectField
          label="Gunner skill"
          value={member.gunnerSkill}
          options={SKILL_LEVELS}
          onChange={(level) => editMember((draft) => (draft.gunnerSkill = level))}
        />
        {role === 'driver' && skill && (
          <SelectField
            label={`${skill.name} skill`}
            value={drivingSkill(body, member) ?? undefined}
            options={[
              ...(skill.rare ? [{ value: undefined, label: 'Untrained' }] : []),
              ...SKILL_LEVELS,
            ]}
            onChange={(level) =>
              editMember((draft) => Object.assign(draft, { [skill.field]: level ?? null }))
            }
          />
        )}
        {cupolas.length > 0 && (
          <SelectField
            label="Sits in"
            value={member.cupola}
            options={[
              { value: undefined, label: 'the body' },
              ...cupolas.map((mount) => ({ value: mount.key, label: mountLabel(mount) })),
            ]}
            onChange={(cupola) => editMember((draft) => (draft.cupola = cupola))}
          />
        )}
        {options.some(isSingle) && (
          <SelectField
            label="Tied to"
            hint={served ? `Serves the ${weaponLabel(armament, served)}.` : 'Serves no weapon yet.'}
            className="col-span-2"
            value={member.aims}
            options={[
              { value: undefined, label: 'The first weapon that they can fire' },
              ...armament.weapons.map((weapon) => ({
                value: weapon.key,
                label: weaponLabel(armament, weapon),
              })),
            ]}
            onChange={(aims) => editMember((draft) => (draft.aims = aims))}
          />
        )}
      </div>
      <Disclosure label="Seat, gear and armour" summary={folded}>
        <OneOf label="Seat" rows={SEATS} member={member} edit={editMember} />
        <OptionChecks rows={others} chosen={options} edit={editMember} />
        <PlatingFields
          owner={field}
          plating={componentArmour}
          edit={within(editMember, (draft) => draft.componentArmour)}
        />
        <GearList member={member} edit={editMember} />
      </Disclosure>
    </PartCard>
  );
}
