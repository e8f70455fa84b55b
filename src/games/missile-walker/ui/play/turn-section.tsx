import type { ReactNode } from 'react';
import { capitalised, counted, figure, joined } from '@/core/format';
import { toggled } from '@/core/parts';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { ChoiceField } from '@/ui/fields/choice-field';
import { wordOptions } from '@/ui/fields/options';
import { StateTrack } from '@/ui/play/state-fields';
import { Tracks } from '@/ui/play/track';
import { useDialled } from '@/ui/play/use-dialled';
import { Disclosure, Section } from '@/ui/section';
import { alertRow } from '../../rules/catalogue';
import { isWrecked, playLimits } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { LAYER_NAMES, SCREENS } from '../../rules/terms';
import type { ScreenProps } from './props';

export function TurnSection(play: ScreenProps): ReactNode {
  const { design, state, act, adjust } = play;
  const { settings: steps, onChange: setSteps } = useDialled({ reactors: true, layer: true });
  const fitted = SCREENS.filter((screen) => design[screen].layers > 0);
  const skipped = joined(', ', [
    !steps.reactors && 'skipping the reactors',
    !steps.layer && 'skipping the layer',
    state.reactorsOff.length > 0 && `${counted(state.reactorsOff.length, 'reactor')} off`,
  ]);
  return (
    <Section
      title={state.turn > 0 ? `Turn ${state.turn}` : 'Before the first turn'}
      summary={`${alertRow(state.alert).name} · Pace ${design.hull.pace}`}
    >
      {isWrecked(play) && <Callout tone="error">This walker is wrecked.</Callout>}
      {state.controlRolls > 0 && (
        <Callout tone="warning">
          Damage calls for {counted(state.controlRolls, 'manoeuvring roll')}: see Hull, below.
        </Callout>
      )}
      <Button tone="primary" onClick={() => act({ type: 'turn', steps })}>
        Next turn
      </Button>
      <Tracks>
        <StateTrack
          play={play}
          of="charge"
          label="Capacitors"
          limits={{ min: 0, max: design.capacitors }}
          full={design.capacitors}
        />
        <StateTrack
          play={play}
          of="layers"
          label={`${capitalised(LAYER_NAMES[state.screen])}s`}
          limits={limits.layers}
          full={design[state.screen].layers}
        />
        <StateTrack
          play={play}
          of="actionsLeft"
          label="Crew actions left"
          limits={playLimits.count}
        />
        <StateTrack play={play} of="tilt" label="Tilt" limits={playLimits.count} />
      </Tracks>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        {fitted.length > 1 && (
          <ChoiceField
            label="Cloak or shields"
            hideLabel
            value={state.screen}
            options={wordOptions(fitted)}
            onChange={(screen) => act({ type: 'screen', screen })}
          />
        )}
        <CheckField
          label="Running"
          hint={`${figure(design.draws.running)} a turn`}
          checked={state.running}
          onChange={(running) => act({ type: 'run', running })}
        />
      </div>
      <Disclosure label="Steps of a turn" summary={skipped}>
        <div>
          <CheckField
            label="1. The reactors charge the capacitors"
            checked={steps.reactors}
            onChange={(reactors) => setSteps({ reactors })}
          />
          {design.reactors.map(({ key, output }, index) => (
            <div key={key} className="pl-6">
              <CheckField
                label={`Reactor ${index + 1} active`}
                hint={`adds ${figure(output)}`}
                checked={!state.reactorsOff.includes(key)}
                onChange={(on) =>
                  adjust(`Reactor ${index + 1}: ${on ? 'active' : 'off'}`, (draft) => {
                    draft.reactorsOff = toggled(draft.reactorsOff, key, !on);
                  })
                }
              />
            </div>
          ))}
          <CheckField
            label="2. One more layer goes up"
            checked={steps.layer}
            onChange={(layer) => setSteps({ layer })}
          />
        </div>
        <p className="text-muted">
          Those two are automatic, unless an officer skips them. Then slingers load (3), the crew
          take three other actions (4), and the walker moves at any point (5).
        </p>
        <Tracks>
          <StateTrack play={play} of="turn" label="Turn number" limits={playLimits.count} />
        </Tracks>
      </Disclosure>
    </Section>
  );
}
