import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Recipe } from '@/core/findings';
import { counted } from '@/core/format';
import { nextKey, withKey, withoutKey } from '@/core/parts';
import { Button } from '@/ui/button';
import { wordOptions } from '@/ui/fields/options';
import { Pairs } from '@/ui/fields/pairs';
import { SelectField } from '@/ui/fields/select-field';
import { Reminders } from '@/ui/play/reminders';
import { Disclosure, PartCard, Section } from '@/ui/section';
import { ableTo } from '../../rules/play/crew';
import { emptyTubes, SALVO_STAGES, setStage, stageOf, type Salvo } from '../../rules/play/state';
import { lettersText } from '../../rules/warheads';
import { MissilesField } from '../fields';
import { Buttons } from './controls';
import type { ScreenProps } from './props';
import { CrewSelect, useRoller } from './roller';

interface SalvosProps {
  play: ScreenProps;
  onAttack: (salvo: number) => void;
  /** The form for loading. */
  children: ReactNode;
}

export function SalvosSection({ play, onAttack, children }: SalvosProps): ReactNode {
  const { design, state, act } = play;
  const launcher = useRoller(design.crew, ableTo(design, 'guns'));
  const stage = (salvo: Salvo) => stageOf(salvo, state.turn);
  const canLaunch = state.salvos.some((salvo) => stage(salvo) === 'spun up');
  return (
    <Section title="Salvos" summary={counted(emptyTubes(play), 'empty tube')}>
      {state.salvos.map((salvo) => {
        const { key, name, missiles } = salvo;
        return (
          <PartCard
            key={key}
            title={name}
            summary={`${lettersText(missiles) || 'Empty'} · ${stage(salvo)}`}
            aside={
              <Buttons>
                {stage(salvo) === 'spun up' && (
                  <Button
                    onClick={() => act({ type: 'launch', salvo: key, crew: launcher.member?.key })}
                  >
                    Launch
                  </Button>
                )}
                {stage(salvo) === 'ready to attack' && (
                  <>
                    <Button onClick={() => act({ type: 'cruise', salvo: key })}>Cruise</Button>
                    <Button tone="primary" onClick={() => onAttack(key)}>
                      Attack
                    </Button>
                  </>
                )}
              </Buttons>
            }
          />
        );
      })}
      {canLaunch && <CrewSelect label="Launched by" roller={launcher} />}
      {children}
      <SalvosByHand {...play} />
      <Reminders>
        {[
          'A salvo attacks in the turn after its launch, or cruises until it does. Launching and attacking each take a crew action.',
          'An officer can launch, which spares Guns the Multi-Action penalty on an attack in the same turn.',
          'Most attacks on a cruising salvo get +4, and a Shotgun warhead can destroy its missiles. Once it attacks, little but a CIWS can catch it.',
          'A launch is electromagnetic and hard to detect. The missiles run hot once their motors light.',
        ]}
      </Reminders>
    </Section>
  );
}

const STAGE_OPTIONS = wordOptions(SALVO_STAGES);

function SalvosByHand({ design, state, adjust }: ScreenProps) {
  const add = () =>
    adjust('A salvo is added by hand', ({ salvos }) => {
      const key = nextKey(salvos);
      salvos.push({ key, name: `Mixed salvo ${key}`, missiles: '' });
    });
  return (
    <Disclosure label="Set salvos by hand">
      {state.salvos.map((salvo) => {
        const { key, name, missiles } = salvo;
        const set = (line: string, recipe: Recipe<Salvo>) =>
          adjust(`${name}: ${line}`, (draft) => recipe(withKey(draft.salvos, key)));
        return (
          <PartCard
            key={key}
            title={`${name} by hand`}
            onRemove={() =>
              adjust(`${name} is gone`, (draft) => (draft.salvos = withoutKey(draft.salvos, key)))
            }
          >
            <Pairs>
              <MissilesField
                label="Missiles left"
                value={missiles}
                customWarheads={design.customWarheads}
                onChange={(left) =>
                  set(lettersText(left) || 'empty', (draft) => (draft.missiles = left))
                }
              />
              <SelectField
                label="Stage"
                value={stageOf(salvo, state.turn)}
                options={STAGE_OPTIONS}
                onChange={(stage) => set(stage, (draft) => setStage(draft, stage, state.turn))}
              />
            </Pairs>
          </PartCard>
        );
      })}
      <Button icon={Plus} className="justify-self-start" onClick={add}>
        Add a salvo
      </Button>
    </Disclosure>
  );
}
