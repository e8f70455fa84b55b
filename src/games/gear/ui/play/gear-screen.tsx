import type { ReactNode } from 'react';
import { OddsPanel } from '@/ui/play/odds-panel';
import { useDialled } from '@/ui/play/use-dialled';
import {
  attackOdds,
  backupOdds,
  defenceOdds,
  roughGroundOdds,
  testOdds,
} from '../../rules/play/odds';
import { AttackSection, possibleAim, type Aim } from './attack-section';
import { DamageSection, type Threat } from './damage-section';
import { PilotSection, type Trial } from './pilot-section';
import type { ScreenProps } from './props';
import { TurnSection } from './turn-section';

export function GearScreen(play: ScreenProps): ReactNode {
  const { design, others } = play;
  const threat = useDialled<Threat>({
    damage: design.armour,
    total: 6,
    multiplier: 8,
    facing: 'front',
    qualities: [],
  });
  const trial = useDialled<Trial>({ skill: 'Piloting', threshold: 4 });
  const attack = useDialled<Aim>({
    means: '',
    range: 'short',
    burst: 0,
    cover: 0,
    facing: 'front',
    defence: 4,
  });
  // The target may have been taken off the table since it was chosen.
  const target = others.find(({ id }) => id === attack.settings.target);
  const aim = possibleAim(design, { ...attack.settings, target: target?.id });
  return (
    <>
      <TurnSection {...play} />
      <AttackSection play={play} settings={aim} onChange={attack.onChange} />
      <DamageSection play={play} {...threat} />
      <OddsPanel
        odds={[
          ...roughGroundOdds(play),
          ...backupOdds(play),
          ...attackOdds(play, aim, target ?? aim.defence),
          defenceOdds(play, threat.settings),
          testOdds(play, trial.settings.skill, trial.settings.threshold),
        ]}
      />
      <PilotSection play={play} {...trial} />
    </>
  );
}
