import { useState, type ReactNode } from 'react';
import { counted, joined } from '@/core/format';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { ChoiceField } from '@/ui/fields/choice-field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions } from '@/ui/fields/options';
import { Pairs } from '@/ui/fields/pairs';
import { StateCheck, StateTrack } from '@/ui/play/state-fields';
import { Track } from '@/ui/play/track';
import { Disclosure, Section } from '@/ui/section';
import { alertRow, ALERTS } from '../../rules/catalogue';
import { dieText } from '../../rules/labels';
import { playLimits } from '../../rules/play/state';
import { DieField } from '../fields';
import { MultiActionField } from './controls';
import type { ScreenProps } from './props';

export function CiwsSection({ design, state: { ciws }, adjust }: ScreenProps): ReactNode {
  if (design.ciws.count === 0) return null;
  const orders = joined(', ', [
    `${counted(ciws.mounts * ciws.actions, 'roll')} at ${dieText(ciws.die)}`,
    ciws.tilt > 0 && `Tilt ${ciws.tilt}`,
  ]);
  return (
    <Section title="CIWS" summary="Fires by itself at each incoming salvo">
      <Disclosure label="Standing orders" summary={orders}>
        <Pairs>
          <MultiActionField
            label="Rolls for each CIWS"
            hint={`${design.draws.ciws} power a roll`}
            value={ciws.actions}
            onChange={(rolls) =>
              adjust(`Rolls for each CIWS: ${rolls}`, (draft) => (draft.ciws.actions = rolls))
            }
          />
          <NumberField
            label="CIWS Tilt"
            hint="Spent on each roll"
            value={ciws.tilt}
            schema={playLimits.tiltSpent}
            onChange={(tilt) => adjust(`CIWS Tilt: ${tilt}`, (draft) => (draft.ciws.tilt = tilt))}
          />
          <DieField
            label="CIWS Shooting"
            hint="Of whoever last configured it"
            value={ciws.die}
            onChange={(die) =>
              adjust(`CIWS Shooting: ${dieText(die)}`, (draft) => (draft.ciws.die = die))
            }
          />
          <Track
            label="CIWS working"
            value={ciws.mounts}
            max={design.ciws.count}
            onChange={(mounts, line) => adjust(line, (draft) => (draft.ciws.mounts = mounts))}
          />
        </Pairs>
        <p className="text-muted">
          An officer or Guns gives these orders. A CIWS fires through the walker’s own shields, and
          covers every side but the underside.
        </p>
      </Disclosure>
    </Section>
  );
}

const LEVELS = rowOptions(ALERTS);

export function OrdersSection(play: ScreenProps): ReactNode {
  const { state, act, adjust } = play;
  const [prepared, setPrepared] = useState(true);
  return (
    <Section title="Orders">
      <ChoiceField
        label="Alert level"
        value={state.alert}
        options={LEVELS}
        onChange={(level) => act({ type: 'alert', level, prepared })}
      />
      <p className="text-xs text-muted">{alertRow(state.alert).crew}</p>
      <div>
        <CheckField
          label="With time to prepare"
          hint="a new level sets the charge, missiles and drones"
          checked={prepared}
          onChange={setPrepared}
        />
        <StateCheck
          play={play}
          of="weaponsFree"
          label="Weapons free"
          hint="fire at will, within the rules of engagement"
        />
        <StateCheck play={play} of="silent" label="Run silent" hint="much harder to hear" />
        <StateCheck
          play={play}
          of="cold"
          label="Run cold"
          hint="much less heat to see, but it builds up"
        />
      </div>
      {(state.cold || state.heat > 0) && (
        <Pairs>
          <StateTrack
            play={play}
            of="heat"
            label="Turns of heat"
            limits={playLimits.count}
            hint="The referee sets the limit"
          />
          <Button
            className="mt-5"
            onClick={() =>
              adjust('The heat sinks open, and the heat is dumped', (draft) => {
                draft.heat = 0;
                draft.cold = false;
              })
            }
          >
            Dump heat
          </Button>
        </Pairs>
      )}
    </Section>
  );
}
