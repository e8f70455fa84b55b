import { memo, type FC } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { ChoiceField } from '@/ui/fields/choice-field';
import { Section } from '@/ui/section';
import { pilotGrade, PILOTS } from '../../rules/catalogue';
import { limits, type Gear } from '../../rules/schema';
import type { SliceProps } from './props';

const FIGURES = [
  { key: 'piloting', label: 'Piloting', hint: 'Skill, in dice', schema: limits.skill },
  { key: 'agility', label: 'Agility', hint: 'Adds to Piloting', schema: limits.modifier },
  { key: 'gunnery', label: 'Gunnery', hint: 'Skill, in dice', schema: limits.skill },
  { key: 'perception', label: 'Perception', hint: 'Adds to Gunnery', schema: limits.modifier },
] as const;

const GRADES = PILOTS.map(({ name }) => ({ value: name, label: name }));

function setGrade(gear: Gear, name: string): void {
  const grade = PILOTS.find((row) => row.name === name);
  if (grade) for (const { key } of FIGURES) gear.pilot[key] = grade[key];
}

export const PilotSection: FC<SliceProps<'pilot'>> = memo(function PilotSection({ pilot, edit }) {
  return (
    <Section title="Pilot" field="pilot">
      <ChoiceField
        label="Standard crews"
        className="max-sm:[&>div]:grid max-sm:[&>div]:grid-cols-2"
        value={pilotGrade(pilot)?.name ?? ''}
        options={GRADES}
        onChange={(name) => edit((draft) => setGrade(draft, name))}
      />
      <div className="fields">
        {FIGURES.map(({ key, ...field }) => (
          <NumberField
            key={key}
            {...field}
            value={pilot[key]}
            onChange={(value) => edit((draft) => (draft.pilot[key] = value))}
          />
        ))}
      </div>
    </Section>
  );
});
