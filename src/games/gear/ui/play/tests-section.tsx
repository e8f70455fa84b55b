import type { ReactNode } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { ActionButtons } from '@/ui/play/action-button';
import { dialsOf } from '@/ui/play/bindings';
import { Reminders } from '@/ui/play/readouts';
import { skillText } from '../../rules/facts';
import { STANDINGS, traitReminders } from '../../rules/play/reminders';
import { playLimits, SKILLS } from '../../rules/play/state';
import type { GearProps } from './props';

const REMINDERS = [
  'Roll a die for each level of skill and keep the best. Each further 6 adds 1, and all ones is a Fumble.',
  'With no skill, roll two dice and keep the worse. A 1 on either is a Fumble.',
];

export function TestsSection(play: GearProps): ReactNode {
  const { machine, actions } = play;
  const { piloting, agility, gunnery, perception } = machine.design.pilot;
  const dialled = dialsOf(play);
  const traits = traitReminders(machine);
  return (
    <>
      <p className="text-xs text-muted">
        Piloting {skillText(piloting, agility)}, Gunnery {skillText(gunnery, perception)}
      </p>
      <div className="grid grid-cols-[4fr_3fr_4fr] items-start gap-2">
        <SelectField {...dialled.field('skill', 'Skill')} options={wordOptions(SKILLS)} />
        <NumberField {...dialled.field('threshold', 'Threshold')} schema={playLimits.total} />
        <ActionButtons className="mt-5 px-1" of={actions.testSkill()}>
          Roll skill test
        </ActionButtons>
      </div>
      <div>
        {Object.entries(STANDINGS).map(([standing, label]) => {
          const texts = traits.flatMap((trait) => (trait.standing === standing ? trait.text : []));
          if (texts.length === 0) return null;
          return (
            <Reminders key={standing} label={label}>
              {[...new Set(texts)]}
            </Reminders>
          );
        })}
        <Reminders label="Dice reminders">{REMINDERS}</Reminders>
      </div>
    </>
  );
}
