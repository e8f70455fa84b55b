import type { ReactNode } from 'react';
import { capitalised } from '@/core/format';
import { cite } from '@/core/rulings';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions } from '@/ui/fields/options';
import { Pairs } from '@/ui/fields/pairs';
import { SelectField } from '@/ui/fields/select-field';
import { HandTrack } from '@/ui/play/hand-fields';
import { Reminders } from '@/ui/play/reminders';
import { Tracks } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { alertRow, ALERTS } from '../../rules/catalogue';
import { crewLabel, dieText } from '../../rules/labels';
import { rollerFor } from '../../rules/play/crew';
import { hasBegun } from '../../rules/play/orders';
import { CREW_ACTIONS, playLimits, SUGGESTED_PLAY } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { SKILLS, UNTRAINED } from '../../rules/terms';
import { Buttons, CrewSelect, ExtrasFields } from './controls';
import type { WalkerProps } from './props';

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
  const { machine, moves, dial } = play;
  const { id, design, state, dials } = machine;
  const by = { machine: id };
  const { member } = rollerFor(machine, 'other');
  return (
    <Disclosure label="Other actions and rolls">
      {design.ciws.count > 0 && (
        <Button onClick={() => moves.configureCiws(by)}>
          Configure the CIWS at {dieText(member?.shooting ?? UNTRAINED)}
        </Button>
      )}
      <Pairs>
        <NumberField
          label="Power to add"
          hint={cite('added-power', `Suggested: ${SUGGESTED_PLAY.addedPower}`)}
          value={dials.power}
          schema={limits.power}
          onChange={(power) => dial({ power })}
        />
        <Button className="mt-5" onClick={() => moves.addPower(by)}>
          Add power
        </Button>
        <ExtrasFields play={play} job="other" />
      </Pairs>
      <Buttons>
        {SKILLS.map((skill) => (
          <Button key={skill} onClick={() => moves.rollSkill({ ...by, skill })}>
            Roll {capitalised(skill)} {dieText(member?.[skill] ?? UNTRAINED)}
          </Button>
        ))}
        <Button disabled={state.acted.length === 0} onClick={() => moves.freeCrew(by)}>
          Forget who has acted
        </Button>
      </Buttons>
    </Disclosure>
  );
}

function Bennies(play: WalkerProps) {
  const { design, state } = play.machine;
  const held = design.crew
    .filter(({ wildCard }) => wildCard)
    .map((member) => ({
      key: member.key,
      who: crewLabel(design.crew, member),
      left: state.bennies[member.key] ?? 0,
    }));
  if (held.length === 0) return null;
  return (
    <Disclosure label="Bennies" summary={held.map(({ who, left }) => `${who} ${left}`).join(', ')}>
      <Tracks>
        {held.map(({ key, who, left }) => (
          <HandTrack
            key={key}
            play={play}
            path={['bennies', key]}
            label={`Bennies of ${who}`}
            value={left}
            max={max}
          />
        ))}
      </Tracks>
    </Disclosure>
  );
}

export function CrewSection(play: WalkerProps): ReactNode {
  const { fight, machine, moves, dial } = play;
  const { id, state, dials } = machine;
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-2">
        <HandTrack
          play={play}
          path={['actionsLeft']}
          label="Crew actions left"
          value={state.actionsLeft}
          max={max}
          full={CREW_ACTIONS}
        />
        <HandTrack play={play} path={['tilt']} label="Tilt" value={state.tilt} max={max} />
        <CrewSelect play={play} job="other" />
        <Button className="mt-5" onClick={() => moves.pushTilt({ machine: id })}>
          Push the Tilt
        </Button>
        <SelectField
          label="Alert level"
          value={state.alert}
          options={rowOptions(ALERTS)}
          onChange={(level) => moves.setAlert({ machine: id, level })}
        />
        <div className="mt-5">
          <CheckField
            label="With time to prepare"
            checked={dials.prepared || !hasBegun(fight)}
            disabled={!hasBegun(fight)}
            onChange={(prepared) => dial({ prepared })}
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
