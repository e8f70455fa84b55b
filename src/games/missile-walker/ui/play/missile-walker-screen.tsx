import type { ReactNode } from 'react';
import { OddsPanel } from '@/ui/play/odds-panel';
import { useDialled } from '@/ui/play/use-dialled';
import { bestFirst } from '../../rules/engagement';
import type { Aim } from '../../rules/play/attack';
import { ableTo } from '../../rules/play/crew';
import { attackOdds, loadingOdds, manoeuvreOdds } from '../../rules/play/odds';
import { ContactsSection } from './contacts-section';
import { CrewSection } from './crew-section';
import { HullSection } from './hull-section';
import { LoadForm } from './load-form';
import { CiwsSection, OrdersSection } from './orders-sections';
import type { ScreenProps } from './props';
import { RefereeSection } from './referee-section';
import { useRoller } from './roller';
import { SalvosSection } from './salvos-section';
import { TargetSection, TYPED_TARGET, type Targeting } from './target-section';
import { TurnSection } from './turn-section';

export function MissileWalkerScreen(play: ScreenProps): ReactNode {
  const { design, others } = play;
  const { crew } = design;
  const guns = useRoller(crew, ableTo(design, 'guns'));
  const slinger = useRoller(crew, ableTo(design, 'slinger'));
  const helm = useRoller(crew, bestFirst(crew, 'boating', 'nav'));
  const targeting = useDialled<Targeting>({ actions: 1, inSight: true });

  const { id, actions, inSight } = targeting.settings;
  const target =
    id === TYPED_TARGET ? undefined : (others.find((other) => other.id === id) ?? others[0]);
  const aim: Aim = { crew: guns.member?.key, extras: guns.extras, actions, inSight };
  const attack = (salvo: number) => {
    const event = { type: 'attack', salvo, aim } as const;
    if (target) play.attack(target.id, event);
    else play.act(event);
  };

  return (
    <>
      <TurnSection {...play} />
      <SalvosSection play={play} onAttack={attack}>
        <LoadForm play={play} slinger={slinger} />
      </SalvosSection>
      <TargetSection play={play} target={target} guns={guns} {...targeting} />
      <OddsPanel
        odds={[
          ...attackOdds(play, target, aim),
          loadingOdds(play, slinger),
          manoeuvreOdds(play, helm),
        ]}
      />
      <HullSection play={play} helm={helm} />
      <CrewSection {...play} />
      <CiwsSection {...play} />
      <OrdersSection {...play} />
      <ContactsSection {...play} />
      <RefereeSection {...play} />
    </>
  );
}
