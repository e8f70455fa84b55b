import { Plus } from 'lucide-react';
import { memo, type FC, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Disclosure, Section } from '@/ui/section';
import { within } from '@/ui/workshop';
import { addCrew } from '@/games/car-wars/design/edits';
import type { Plating } from '@/games/car-wars/design/schema';
import { ROLES } from '@/games/car-wars/design/terms';
import { CrewCard } from './crew-card';
import { useHull } from './hull-context';
import type { ArmamentProps } from './props';
import { chosenText, PlatingFields } from './shared-fields';

interface Props extends ArmamentProps {
  summary: string;
  crewArmour: Plating;
  /** More choices for the whole crew. */
  children: ReactNode;
}

export const CrewSection: FC<Props> = memo(function CrewSection(props) {
  const { summary, armament, crewArmour, edit, children } = props;
  const { body, fieldOf, titled, adding } = useHull();
  const needsDriver = body.skill && armament.crew.every(({ role }) => role !== 'driver');
  return (
    <Section title={titled('crew')} field={fieldOf('crew')} summary={summary}>
      {armament.crew.map((member) => (
        <CrewCard key={member.key} member={member} armament={armament} edit={edit} />
      ))}
      <div className="flex flex-wrap gap-2">
        {ROLES.filter((role) => role !== 'driver' || needsDriver).map((role) => (
          <Button key={role} icon={Plus} onClick={() => edit((draft) => addCrew(draft, role))}>
            {adding(role)}
          </Button>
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
