import type { ReactNode } from 'react';
import { capitalised } from '@/core/format';
import { cite } from '@/core/rulings';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, SelectField } from '@/ui/fields/select-field';
import { Pairs } from '@/ui/fields/pairs';
import { ActionButtons } from '@/ui/play/action-button';
import { dialsOf, stateByHand } from '@/ui/play/bindings';
import { Reminders } from '@/ui/play/readouts';
import { Track, Tracks } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { alertRow, ALERTS } from '../../rules/catalogue';
import { crewLabel, dieText } from '../../rules/labels';
import { hasBegun } from '../../rules/play/readiness';
import { CREW_ACTIONS, playLimits, SUGGESTED_PLAY } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { UNTRAINED } from '../../rules/terms';
import { Buttons, CrewSelect, dialledHand, ExtrasFields, type WalkerProps } from './controls';

const REMINDERS = [
  cite(
    'tilt',
    'Suggested: a push raises the Tilt by 1, and each point spent adds 1 to one roll. The referee may call for a roll first; a skill roll here costs no action.',
  ),
  'Officers push with orders, Nav by plotting, Nose with ECM and ECCM, the CIWS operator by recalibrating, Drones by scouting and a slinger by re-tuning a salvo.',
  'Support gives an ally +1, or +2 with a raise: enter it as that roll’s modifier. A Joker’s +2 to trait and damage rolls is added for you.',
];

const { max } = playLimits.count;

function OtherActions(play: WalkerProps) {
  const { machine, moves, actions } = play;
  const { id, state } = machine;
  const { member } = dialledHand(play, 'other');
  return (
    <Disclosure label="Other actions and rolls">
      <ActionButtons
        of={actions.configureCiws()}
      >{`Configure the CIWS at ${dieText(member?.shooting ?? UNTRAINED)}`}</ActionButtons>
      <Pairs>
        <NumberField
          {...dialsOf(play).field('power', 'Power to add')}
          hint={cite('added-power', `Suggested: ${SUGGESTED_PLAY.addedPower}`)}
          schema={limits.power}
        />
        <ActionButtons className="mt-5" of={actions.addPower()}>
          Add power
        </ActionButtons>
        <ExtrasFields play={play} job="other" />
      </Pairs>
      <Buttons>
        <ActionButtons of={actions.rollSkill()}>
          {({ skill }) => `Roll ${capitalised(skill)} ${dieText(member?.[skill] ?? UNTRAINED)}`}
        </ActionButtons>
        <Button disabled={state.acted.length === 0} onClick={() => moves.freeCrew({ machine: id })}>
          Forget who has acted
        </Button>
      </Buttons>
    </Disclosure>
  );
}

function Bennies(play: WalkerProps) {
  const { design, state } = play.machine;
  const wildCards = design.crew.filter(({ wildCard }) => wildCard);
  if (wildCards.length === 0) return null;
  const bennies = stateByHand(play).within('bennies');
  const held = wildCards.map(
    (each) => `${crewLabel(design.crew, each)} ${state.bennies[each.key]}`,
  );
  return (
    <Disclosure label="Bennies" summary={held.join(', ')}>
      <Tracks>
        {wildCards.map((each) => {
          const label = `Bennies of ${crewLabel(design.crew, each)}`;
          return <Track key={each.key} {...bennies.field(`${each.key}`, label)} max={max} />;
        })}
      </Tracks>
    </Disclosure>
  );
}

export function CrewActionsSection(play: WalkerProps): ReactNode {
  const { fight, machine, moves, actions } = play;
  const { id, state, dials } = machine;
  const byHand = stateByHand(play);
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-2">
        <Track
          {...byHand.field('actionsLeft', 'Crew actions left')}
          max={max}
          full={CREW_ACTIONS}
        />
        <Track {...byHand.field('tilt', 'Tilt')} max={max} />
        <CrewSelect play={play} job="other" />
        <ActionButtons className="mt-5" of={actions.pushTilt()}>
          Push the Tilt
        </ActionButtons>
        <SelectField
          label="Alert level"
          value={state.alert}
          options={rowOptions(ALERTS)}
          onChange={(level) => moves.setAlert({ machine: id, level, prepared: dials.prepared })}
        />
        <div className="mt-5">
          <CheckField
            {...dialsOf(play).check('prepared', 'With time to prepare')}
            checked={dials.prepared || !hasBegun(fight)}
            disabled={!hasBegun(fight)}
          />
        </div>
      </div>
      <p className="text-xs text-muted">
        {alertRow(state.alert).crew} Given time, a new level sets the charge, missiles and drones.
      </p>
      <div>
        <OtherActions {...play} />
        <Bennies {...play} />
        <Reminders label="Crew reminders">{REMINDERS}</Reminders>
      </div>
    </>
  );
}
