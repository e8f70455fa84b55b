import type { ReactNode } from 'react';
import { aiming, ELSEWHERE } from '@/core/fight/targets';
import { counted, joined, percent } from '@/core/format';
import { withKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { AddButton } from '@/ui/add-part';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { Pairs } from '@/ui/fields/pairs';
import { ActionButton, ActionButtons } from '@/ui/play/action-button';
import { dialsOf, stateByHand } from '@/ui/play/bindings';
import { OddsPanel, Reminders } from '@/ui/play/readouts';
import { TargetField } from '@/ui/play/target-field';
import { Cited } from '@/ui/rule-link';
import { Disclosure, PartCard } from '@/ui/section';
import { dieText, packageLabel, toughnessText } from '../../rules/labels';
import { manoeuvringRoll } from '../../rules/play/damage';
import { attackOdds, crewOdds } from '../../rules/play/odds';
import { interceptRoll, loadableTubes, loadingRoll, quarryOf } from '../../rules/play/salvos';
import {
  isWrecked,
  playLimits,
  SALVO_STAGES,
  SUGGESTED_PLAY,
  type Salvo,
} from '../../rules/play/state';
import { defencesOf } from '../../rules/play/strike';
import { limits } from '../../rules/schema';
import { LAYER_NAMES, SCREENS } from '../../rules/terms';
import { lettersText } from '../../rules/warheads';
import { DieField, MissilesField } from '../fields';
import {
  Buttons,
  CrewSelect,
  dialledHand,
  MultiActionField,
  OrdersFold,
  type WalkerProps,
} from './controls';

/** The figures of a target that is not in the fight. */
function TypedTarget(play: WalkerProps): ReactNode {
  const typed = stateByHand(play).within('typed', 'Target elsewhere · ');
  const ciws = typed.within('ciws');
  return (
    <Disclosure label="The target’s figures">
      <p className="text-xs text-muted">
        <Cited ruling="missile-walker">They start as the suggested figures.</Cited>
      </p>
      <Pairs>
        <SelectField {...typed.field('screen', 'It is under')} options={wordOptions(SCREENS)} />
        <NumberField {...typed.field('layers', 'Its layers')} schema={limits.layers} />
        <NumberField {...typed.field('toughness', 'Its Toughness')} schema={limits.toughness} />
        <NumberField {...typed.field('armour', 'Its armour')} schema={limits.armour} />
        <NumberField {...typed.field('wounds', 'Its Wounds so far')} schema={playLimits.count} />
        <NumberField {...ciws.field('mounts', 'Its CIWS mounts')} schema={limits.ciws} />
        <DieField {...ciws.field('die', 'Its CIWS skill')} />
        <MultiActionField {...ciws.field('actions', 'Its rolls for each CIWS')} />
      </Pairs>
    </Disclosure>
  );
}

function SalvosByHand({ machine: { id, design, state }, moves }: WalkerProps): ReactNode {
  return (
    <Disclosure label="Set salvos by hand">
      {state.salvos.map(({ key, name, missiles, stage }) => {
        const of = { machine: id, salvo: key };
        return (
          <PartCard key={key} title={`${name} by hand`} onRemove={() => moves.removeSalvo(of)}>
            <Pairs>
              <MissilesField
                label="Missiles left"
                value={missiles}
                customWarheads={design.customWarheads}
                onChange={(left) => moves.setSalvo({ ...of, missiles: left })}
              />
              <SelectField
                label="Stage"
                value={stage}
                options={wordOptions(SALVO_STAGES)}
                onChange={(value) => moves.setSalvo({ ...of, stage: value })}
              />
            </Pairs>
          </PartCard>
        );
      })}
      <AddButton onClick={() => moves.addSalvo({ machine: id })}>Add a salvo</AddButton>
    </Disclosure>
  );
}

/** The enemy's cruising salvos, and the ways to shoot at each. */
function Interception(play: WalkerProps): ReactNode {
  const { fight, machine, actions } = play;
  const shots = actions.intercept();
  if (shots.length === 0) return null;
  const hand = dialledHand(play, 'intercept');
  return (
    <>
      <h3 className="caption">Cruising, at +4 to hit</h3>
      {shots.map((shot) => {
        const [owner, salvo] = quarryOf(fight, shot.args);
        const { chance } = crewOdds('', interceptRoll(fight, hand, salvo));
        const own = actions.sendShotguns().filter(({ args }) => quarryOf(fight, args)[1] === salvo);
        return (
          <PartCard
            key={`${owner.id} ${salvo.key}`}
            title={`${owner.label}’s ${salvo.name}`}
            summary={lettersText(salvo.missiles)}
          >
            <Buttons>
              <ActionButton action={shot}>Fire the CIWS, {percent(chance, 0)}</ActionButton>
              <ActionButtons of={own}>
                {(args) => `Send ${withKey(machine.state.salvos, args.salvo).name}’s Shotguns`}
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
    `Suggested: each Wild Card has ${SUGGESTED_PLAY.bennies} Bennies. Missile by missile, one rerolls a Battle roll, and the better result stands.`,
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
  const { fight, machine, actions } = play;
  const { design, state, dials } = machine;
  const aim = aiming(fight, machine, isWrecked);
  const defences = defencesOf(machine, aim.target, dials.inSight);
  const dialled = dialsOf(play);
  const attack = dialledHand(play, 'attack');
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
        <CheckField {...dialled.check('oneByOne', 'Missile by missile')} />
      </div>
      <Interception {...play} />
      <div>
        {aim.id === ELSEWHERE && <TypedTarget {...play} />}
        <OrdersFold play={play} job="attack" label="Battle rolls">
          <CheckField {...dialled.check('inSight', 'The target’s CIWS has line of sight')} />
        </OrdersFold>
        <OrdersFold play={play} job="load" label="Loading">
          <MissilesField
            {...dialled.field('missiles', 'Other warheads')}
            hint={`${counted(loadableTubes(machine), 'tube')} can be loaded this turn. A failure loads the front half; a raise pushes the Tilt.`}
            customWarheads={design.customWarheads}
          />
          <ActionButtons
            of={actions.load().filter(({ args }) => args.package === undefined)}
          >{`Load ${lettersText(dials.missiles) || 'these'}`}</ActionButtons>
        </OrdersFold>
      </div>
      <OddsPanel
        odds={[
          ...(aim.fault ? [] : attackOdds(fight, attack, dials.inSight, aim.target)),
          crewOdds('A whole salvo loads', loadingRoll(dialledHand(play, 'load'))),
          crewOdds('A manoeuvring roll keeps control', manoeuvringRoll(dialledHand(play, 'helm'))),
        ]}
      />
      <div>
        <SalvosByHand {...play} />
        <Reminders label="Salvo reminders">{REMINDERS}</Reminders>
      </div>
    </>
  );
}
