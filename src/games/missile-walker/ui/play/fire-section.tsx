import type { ReactNode } from 'react';
import { aiming, ELSEWHERE } from '@/core/fight/targets';
import { counted, joined, percent } from '@/core/format';
import { withKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { CheckField } from '@/ui/fields/check-field';
import { ActionButtons } from '@/ui/play/action-button';
import { OddsPanel } from '@/ui/play/odds-panel';
import { Reminders } from '@/ui/play/reminders';
import { TargetField } from '@/ui/play/target-field';
import { Cited } from '@/ui/rule-link';
import { PartCard } from '@/ui/section';
import { dieText, packageLabel, toughnessText } from '../../rules/labels';
import { manoeuvringRoll } from '../../rules/play/damage';
import { interceptRoll } from '../../rules/play/intercept';
import { ordersFor } from '../../rules/play/moves';
import { attackOdds, crewOdds } from '../../rules/play/odds';
import { loadingRoll, salvoOf } from '../../rules/play/salvos';
import { isWrecked, SUGGESTED_PLAY, type Salvo } from '../../rules/play/state';
import { targetDefences } from '../../rules/play/strike';
import { loadableTubes } from '../../rules/play/tubes';
import { LAYER_NAMES } from '../../rules/terms';
import { lettersText } from '../../rules/warheads';
import { MissilesField } from '../fields';
import { SalvosByHand, TypedTarget } from './by-hand';
import { Buttons, CrewSelect, dialledHand, OrdersFold } from './controls';
import type { WalkerProps } from './props';

/** The enemy's cruising salvos, and the ways to shoot at each. */
function Interception(play: WalkerProps): ReactNode {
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

const REMINDERS = [
  'A salvo attacks in the turn after its launch, or cruises until it does. Launching and attacking each take a crew action.',
  'An officer can launch, which spares Guns the Multi-Action penalty. If Guns is to launch after attacking, declare it under “Battle rolls”.',
  cite(
    'bennies',
    'Suggested: each Wild Card has 3 Bennies. Missile by missile, one rerolls a Battle roll, and the better result stands.',
  ),
  'A launch is electromagnetic and hard to detect. The missiles run hot once their motors light.',
];

function SalvoCard({ play: { actions }, salvo }: { play: WalkerProps; salvo: Salvo }) {
  const its = (move: 'launch' | 'cruise' | 'attack') =>
    actions[move]().filter(({ args }) => args.salvo === salvo.key);
  return (
    <PartCard
      title={salvo.name}
      summary={`${lettersText(salvo.missiles) || 'Empty'} · ${salvo.stage}`}
      aside={
        <div className="flex min-h-target gap-1 *:px-2.5">
          <ActionButtons of={its('launch')}>Launch</ActionButtons>
          <ActionButtons of={its('cruise')}>Cruise</ActionButtons>
          <ActionButtons tone="primary" of={its('attack')}>
            Attack
          </ActionButtons>
        </div>
      }
    />
  );
}

function Packages({ machine, actions }: WalkerProps) {
  const { packages } = machine.design;
  const loads = actions.load().filter(({ args }) => args.package !== undefined);
  if (loads.length === 0) return null;
  return (
    <Buttons>
      <ActionButtons className="max-w-full" of={loads}>
        {({ package: key = 0 }) => (
          <span className="truncate">Load {packageLabel(packages, withKey(packages, key))}</span>
        )}
      </ActionButtons>
    </Buttons>
  );
}

export function FireSection(play: WalkerProps): ReactNode {
  const { fight, machine, actions, dial } = play;
  const { design, state, dials } = machine;
  const aim = aiming(fight, machine, isWrecked);
  const defences = targetDefences(machine, aim.target, dials.inSight);
  const attack = { target: aim.target, orders: ordersFor(dials, 'attack'), inSight: dials.inSight };
  const { rolls, die } = defences.ciws;
  const hint = joined(' · ', [
    counted(defences.layers, LAYER_NAMES[defences.screen]),
    rolls > 0 ? `${counted(rolls, 'CIWS roll')} at ${dieText(die)}` : 'no CIWS fire',
    `Toughness ${toughnessText(defences)}`,
  ]);
  return (
    <>
      <TargetField play={play} isOut={isWrecked} hint={hint} />
      {state.salvos.map((salvo) => (
        <SalvoCard key={salvo.key} play={play} salvo={salvo} />
      ))}
      <Packages {...play} />
      <div className="grid grid-cols-2 items-end gap-2">
        <CrewSelect play={play} job="launch" />
        <CheckField
          label="Missile by missile"
          checked={dials.oneByOne}
          onChange={(oneByOne) => dial({ oneByOne })}
        />
      </div>
      <Interception {...play} />
      <div>
        {aim.id === ELSEWHERE && <TypedTarget {...play} />}
        <OrdersFold play={play} job="attack" label="Battle rolls">
          <CheckField
            label="The target’s CIWS has line of sight"
            checked={dials.inSight}
            onChange={(inSight) => dial({ inSight })}
          />
        </OrdersFold>
        <OrdersFold play={play} job="load" label="Loading">
          <MissilesField
            label="Other warheads"
            hint={`${counted(loadableTubes(machine), 'tube')} can be loaded this turn. A failure loads the front half; a raise pushes the Tilt.`}

            customWarheads={design.customWarheads}

            value={dials.missiles}
            onChange={(missiles) => dial({ missiles })}
          />
          <ActionButtons
            of={actions.load().filter(({ args }) => args.package === undefined)}
          >{`Load ${lettersText(dials.missiles) || 'these'}`}</ActionButtons>
        </OrdersFold>
      </div>
      <OddsPanel
        odds={[
          ...(aim.fault ? [] : attackOdds(fight, machine, attack)),
          crewOdds('A whole salvo loads', loadingRoll(machine, ordersFor(dials, 'load'))),
          crewOdds(
            'A manoeuvring roll keeps control',
            manoeuvringRoll(machine, ordersFor(dials, 'helm')),
          ),
        ]}
      />
      <div>
        <SalvosByHand {...play} />
        <Reminders label="Salvo reminders">{REMINDERS}</Reminders>
      </div>
    </>
  );
}
