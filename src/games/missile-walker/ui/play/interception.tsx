import type { ReactNode } from 'react';
import { percent } from '@/core/format';
import { ActionButtons } from '@/ui/play/action-button';
import { Cited } from '@/ui/rule-link';
import { PartCard } from '@/ui/section';
import { interceptRoll } from '../../rules/play/intercept';
import { crewOdds } from '../../rules/play/odds';
import { salvoOf } from '../../rules/play/salvos';
import { SUGGESTED_PLAY } from '../../rules/play/state';
import { lettersText } from '../../rules/warheads';
import { Buttons, dialledHand, OrdersFold } from './controls';
import type { WalkerProps } from './props';

/** The enemy's cruising salvos, and the ways to shoot at each. */
export function Interception(play: WalkerProps): ReactNode {
  const { fight, machine, actions } = play;
  const shots = actions.intercept();
  if (shots.length === 0) return null;
  const hand = dialledHand({ play, job: 'intercept' });
  return (
    <>
      <h3 className="caption">Cruising, at +4 to hit</h3>
      {shots.map((shot) => {
        const { quarry } = shot.args;
        const [owner, salvo] = salvoOf(fight, quarry);
        const { chance } = crewOdds('', interceptRoll(fight, machine, hand, 'shooting', salvo));
        const shotguns = actions
          .sendShotguns()
          .filter(({ args }) => salvoOf(fight, args.quarry)[1] === salvo);
        return (
          <PartCard
            key={`${owner.id} ${salvo.key}`}
            title={`${owner.label}’s ${salvo.name}`}
            summary={lettersText(salvo.missiles)}
          >
            <Buttons>
              <ActionButtons of={[shot]}>{`Fire the CIWS, ${percent(chance, 0)}`}</ActionButtons>
              <ActionButtons of={shotguns}>
                {(own) => `Send ${salvoOf(fight, own)[1].name}’s Shotguns`}
              </ActionButtons>
            </Buttons>
          </PartCard>
        );
      })}
      <OrdersFold play={play} job="intercept" label="Aiming the CIWS">
        <p className="text-muted">
          <Cited ruling="interception">Suggested: either takes a crew action.</Cited> Each success
          and raise kills 1 missile with the CIWS, or {SUGGESTED_PLAY.shotgunKills} with a Shotgun
          warhead that is already in the air.
        </p>
      </OrdersFold>
    </>
  );
}
