import { useState, type ReactNode } from 'react';
import { capitalised, counted } from '@/core/format';
import { Button } from '@/ui/button';
import { NumberField } from '@/ui/fields/number-field';
import { Pairs } from '@/ui/fields/pairs';
import { Reminders } from '@/ui/play/reminders';
import { Disclosure, Section } from '@/ui/section';
import { dieText } from '../../rules/labels';
import { limits } from '../../rules/schema';
import { SKILLS, UNTRAINED } from '../../rules/terms';
import { Buttons } from './controls';
import type { ScreenProps } from './props';
import { CrewSelect, ExtrasFields, useRoller } from './roller';

export function CrewSection({ design, state, act, adjust }: ScreenProps): ReactNode {
  const roller = useRoller(design.crew, design.crew);
  const [power, setPower] = useState(1);
  const { member, extras } = roller;
  const crew = member?.key;
  const freeCrew = () =>
    adjust('Everyone is free to act again', (draft) => {
      draft.acted = [];
      draft.batteriesLoaded = 0;
    });
  return (
    <Section title="Crew" summary={`${counted(state.actionsLeft, 'action')} left`}>
      <CrewSelect label="Who acts" roller={roller} />
      <Buttons>
        <Button onClick={() => act({ type: 'push', crew })}>Push the Tilt</Button>
        {design.ciws.count > 0 && (
          <Button onClick={() => act({ type: 'configure', crew })}>
            Configure the CIWS at {dieText(member?.shooting ?? UNTRAINED)}
          </Button>
        )}
      </Buttons>
      <div>
        <Disclosure label="Other actions and rolls">
          <div className="grid grid-cols-2 items-end gap-3">
            <NumberField
              label="Power to add"
              value={power}
              schema={limits.power}
              onChange={setPower}
            />
            <Button onClick={() => act({ type: 'power', crew, power })}>Add power</Button>
          </div>
          <Pairs>
            <ExtrasFields roll="Skill" roller={roller} />
          </Pairs>
          <Buttons>
            {SKILLS.map((skill) => (
              <Button key={skill} onClick={() => act({ type: 'roll', crew, skill, extras })}>
                Roll {capitalised(skill)} {dieText(member?.[skill] ?? UNTRAINED)}
              </Button>
            ))}
            <Button disabled={state.acted.length === 0} onClick={freeCrew}>
              Forget who has acted
            </Button>
          </Buttons>
        </Disclosure>
        <Reminders>
          {[
            'Suggested: a push raises the Tilt by 1, and each point spent adds 1 to one roll. The referee may call for a roll first; a skill roll here costs no action.',
            'Officers push with orders, Nav by plotting, Nose with ECM and ECCM, the CIWS operator by recalibrating, Drones by scouting and a slinger by re-tuning a salvo.',
            'The referee says which actions add power, and how much.',
            'Support gives an ally +1, or +2 with a raise. A Joker gives +2 to trait and damage rolls.',
          ]}
        </Reminders>
      </div>
    </Section>
  );
}
