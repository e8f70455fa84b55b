import { memo, type FC, type ReactNode } from 'react';
import { dollars, joined } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { AddButton } from '@/ui/add-part';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure, PartCard, Section } from '@/ui/section';
import { bound, within, type Edit } from '@/ui/workshop';
import { drivingSkill } from '@/games/car-wars/design/body';
import { gearRow, mountRow } from '@/games/car-wars/design/catalogue';
import { addCrew } from '@/games/car-wars/design/edits';
import { servedWeapon } from '@/games/car-wars/design/firepower';
import { crewLabel, mountLabel, weaponLabel } from '@/games/car-wars/design/labels';
import {
  COMPUTERS,
  crewOptions,
  isCupola,
  SEATS,
  SINGLE_WEAPON_COMPUTERS,
} from '@/games/car-wars/design/options';
import type { AccessoryRow } from '@/games/car-wars/design/rows';
import type { CrewMember, Plating } from '@/games/car-wars/design/schema';
import { ROLES } from '@/games/car-wars/design/terms';
import { GearCard } from './gear-card';
import { useHull, type ArmamentProps } from './props';
import {
  Buy,
  chosenText,
  ComponentArmourFields,
  OptionChecks,
  PlatingFields,
  SKILL_LEVELS,
  withChosen,
} from './shared-fields';

interface Props extends ArmamentProps {
  summary: string;
  crewArmour: Plating;
  /** More choices for the whole crew. */
  children: ReactNode;
}

export const CrewSection: FC<Props> = memo(function CrewSection(props) {
  const { summary, armament, crewArmour, children } = props;
  const { body, edit, fieldOf, titled, adding } = useHull();
  const needsDriver = body.skill && armament.crew.every(({ role }) => role !== 'driver');
  return (
    <Section title={titled('crew')} field={fieldOf('crew')} summary={summary}>
      {armament.crew.map((member) => (
        <CrewCard key={member.key} member={member} armament={armament} />
      ))}
      <div className="flex flex-wrap gap-2">
        {ROLES.filter((role) => role !== 'driver' || needsDriver).map((role) => (
          <AddButton key={role} onClick={() => edit((draft) => addCrew(draft, role))}>
            {adding(role)}
          </AddButton>
        ))}
      </div>
      <Disclosure label="For the whole crew" summary={chosenText([], crewArmour)}>
        <PlatingFields
          owner={fieldOf('crew')}
          label="Shared component armour"
          plating={crewArmour}
          edit={within(edit, (draft) => draft.crewArmour)}
        />
        {children}
      </Disclosure>
    </Section>
  );
});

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

function CrewCard({ member, armament }: ArmamentProps & { member: CrewMember }): ReactNode {
  const { key, role, options } = member;
  const { body, edit, fieldOf } = useHull();
  const { skill } = body;
  const served = servedWeapon(armament, member);
  const editMember = within(edit, (draft) => withKey(draft.crew, key));
  const cupolas = armament.mounts.filter(
    (mount) => mount.key === member.cupola || (role === 'gunner' && isCupola(mountRow(mount.part))),
  );

  return (
    <PartCard
      title={crewLabel(armament.crew, member)}
      field={fieldOf(`crew.${key}`)}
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
          options={SKILL_LEVELS}
          {...bound(member, 'gunnerSkill', editMember)}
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
            options={[
              { value: undefined, label: 'the body' },
              ...cupolas.map((mount) => ({ value: mount.key, label: mountLabel(mount) })),
            ]}
            {...bound(member, 'cupola', editMember)}
          />
        )}
        {options.some(isSingle) && (
          <SelectField
            label="Tied to"
            hint={served ? `Serves the ${weaponLabel(armament, served)}.` : 'Serves no weapon yet.'}
            className="col-span-2"
            options={[
              { value: undefined, label: 'The first weapon that they can fire' },
              ...armament.weapons.map((weapon) => ({
                value: weapon.key,
                label: weaponLabel(armament, weapon),
              })),
            ]}
            {...bound(member, 'aims', editMember)}
          />
        )}
      </div>
      <Belongings member={member} />
    </PartCard>
  );
}

/** Most of a card, and all that does not depend on the weapons or the other people. */
const Belongings = memo(function Belongings({ member }: { member: CrewMember }) {
  const { key, role, options, componentArmour } = member;
  const { edit, fieldOf } = useHull();
  const editMember = within(edit, (draft) => withKey(draft.crew, key));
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
    <Disclosure label="Seat, gear and armour" summary={folded}>
      <OneOf label="Seat" rows={SEATS} member={member} edit={editMember} />
      <OptionChecks rows={others} chosen={options} edit={editMember} />
      <ComponentArmourFields owner={fieldOf(`crew.${key}`)} part={member} edit={editMember} />
      {member.gear.map((gear, index) => (
        <GearCard
          key={index}
          gear={gear}
          edit={within(editMember, (draft) => draft.gear[index])}
          onRemove={() => editMember((draft) => draft.gear.splice(index, 1))}
        />
      ))}
      <Buy title="Add personal gear" part="gear" member={member} />
    </Disclosure>
  );
});
