import type { ReactNode } from 'react';
import { percent } from '@/core/format';
import { Button } from '@/ui/button';
import { Cited } from '@/ui/rule-link';
import { PartCard } from '@/ui/section';
import { interceptRoll, quarriesOf, shotgunSalvos } from '../../rules/play/intercept';
import { crewOdds } from '../../rules/play/odds';
import { SUGGESTED_PLAY } from '../../rules/play/state';
import { lettersText } from '../../rules/warheads';
import { Buttons, RollerFold } from './controls';
import type { WalkerProps } from './props';

/** The enemy's cruising salvos, and the ways to shoot at each. */
export function Interception(play: WalkerProps): ReactNode {
  const { fight, machine, moves } = play;
  const quarries = quarriesOf(fight, machine);
  if (quarries.length === 0) return null;
  return (
    <>
      <h3 className="caption">Cruising, at +4 to hit</h3>
      {quarries.map(({ owner, salvo }) => {
        const at = { machine: machine.id, quarry: { machine: owner.id, salvo: salvo.key } };
        const { chance } = crewOdds('', interceptRoll(fight, machine, salvo));
        return (
          <PartCard
            key={`${owner.id} ${salvo.key}`}
            title={`${owner.label}’s ${salvo.name}`}
            summary={lettersText(salvo.missiles)}
          >
            <Buttons>
              <Button
                disabled={machine.state.ciws.mounts === 0}
                onClick={() => moves.intercept(at)}
              >
                Fire the CIWS, {percent(chance, 0)}
              </Button>
              {shotgunSalvos(machine).map(({ key, name }) => (
                <Button key={key} onClick={() => moves.sendShotguns({ ...at, salvo: key })}>
                  Send {name}’s Shotguns
                </Button>
              ))}
            </Buttons>
          </PartCard>
        );
      })}
      <RollerFold play={play} job="intercept" label="Aiming the CIWS">
        <p className="text-muted">
          <Cited ruling="interception">Suggested: either takes a crew action.</Cited> Each success
          and raise kills 1 missile with the CIWS, or {SUGGESTED_PLAY.shotgunKills} with a Shotgun
          warhead that is already in the air.
        </p>
      </RollerFold>
    </>
  );
}
