import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { Pairs } from '@/ui/fields/pairs';
import { SelectField } from '@/ui/fields/select-field';
import { Reminders } from '@/ui/play/reminders';
import type { Dialled } from '@/ui/play/use-dialled';
import { Section } from '@/ui/section';
import { joined } from '@/core/format';
import { traitRow } from '../../rules/catalogue';
import { skillText } from '../../rules/facts';
import { SKILLS, type Skill } from '../../rules/play/rolls';
import { playLimits } from '../../rules/play/state';
import { TRAIT_LISTS } from '../../rules/terms';
import { effectOf, traitLabel } from '../../rules/traits';
import type { ScreenProps } from './props';

export interface Trial {
  skill: Skill;
  threshold: number;
}

const SKILL_OPTIONS = wordOptions(SKILLS);

const REMINDERS = [
  'Roll a die for each level of skill and keep the best. Each further 6 adds 1, and all ones is a Fumble.',
  'With no skill, roll two dice and keep the worse. A 1 on either is a Fumble.',
];

export function PilotSection({
  play: { design, act },
  settings,
  onChange,
}: Dialled<Trial> & { play: ScreenProps }): ReactNode {
  const { piloting, agility, gunnery, perception } = design.pilot;
  const traits = TRAIT_LISTS.flatMap((list) =>
    design[list].map((trait) =>
      joined(': ', [traitLabel(list, trait), effectOf(design, traitRow(list, trait.part))]),
    ),
  );
  return (
    <Section
      title="Pilot"
      summary={`Piloting ${skillText(piloting, agility)}, Gunnery ${skillText(gunnery, perception)}`}
    >
      <Pairs>
        <SelectField
          label="Skill"
          value={settings.skill}
          options={SKILL_OPTIONS}
          onChange={(skill) => onChange({ skill })}
        />
        <NumberField
          label="Threshold"
          value={settings.threshold}
          schema={playLimits.total}
          onChange={(threshold) => onChange({ threshold })}
        />
      </Pairs>
      <Button onClick={() => act({ type: 'test', ...settings })}>Roll skill test</Button>
      <div>
        {traits.length > 0 && <Reminders label="Perks and flaws">{[...new Set(traits)]}</Reminders>}
        <Reminders label="Dice reminders">{REMINDERS}</Reminders>
      </div>
    </Section>
  );
}
