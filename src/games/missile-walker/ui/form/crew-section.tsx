import { Plus } from 'lucide-react';
import { memo, type FC } from 'react';
import { capitalised } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { CalledField } from '@/ui/fields/part-fields';
import { PartCard, Section } from '@/ui/section';
import { bound, ticked, within } from '@/ui/workshop';
import { roleRow, ROLES } from '../../rules/catalogue';
import { addCrew } from '../../rules/edits';
import { postLabel } from '../../rules/labels';
import type { CrewMember } from '../../rules/schema';
import { SKILLS } from '../../rules/terms';
import { DieField, type SliceProps } from '../fields';

export const CrewSection: FC<SliceProps<'crew'>> = memo(function CrewSection({ crew, edit }) {
  const summary = cite('missile-walker', 'Suggested dice. With none, a skill rolls d4−2');
  return (
    <Section title="Crew" field="crew" summary={summary}>
      {crew.map((member) => (
        <CrewCard key={member.key} title={postLabel(crew, member)} member={member} edit={edit} />
      ))}
      <div className="flex flex-wrap gap-2">
        {ROLES.map(({ id, name }) => (
          <Button
            key={id}
            icon={Plus}
            aria-label={`Add ${name}`}
            onClick={() => edit((draft) => addCrew(draft, id))}
          >
            {name}
          </Button>
        ))}
      </div>
    </Section>
  );
});

const CrewCard = memo(function CrewCard(props: SliceProps & { title: string; member: CrewMember }) {
  const { title, member } = props;
  const edit = within(props.edit, (draft) => withKey(draft.crew, member.key));
  return (
    <PartCard
      title={title}
      summary={roleRow(member.role).officer ? 'Officer: can flex to any role' : undefined}
      field={`crew.${member.key}`}
      aside={<CheckField label="Wild Card" {...ticked(member, 'wildCard', edit)} />}
      onRemove={() => props.edit((draft) => (draft.crew = withoutKey(draft.crew, member.key)))}
    >
      <div className="grid grid-cols-3 gap-x-3 gap-y-2 sm:grid-cols-5">
        {SKILLS.map((skill) => (
          <DieField key={skill} label={capitalised(skill)} {...bound(member, skill, edit)} />
        ))}
        <CalledField className="col-span-3 sm:col-span-2" part={member} edit={edit} />
      </div>
    </PartCard>
  );
});
