import type { ReactNode } from 'react';
import { counted, figure, joined } from '@/core/format';
import { toggled } from '@/core/parts';
import { CheckField } from '@/ui/fields/check-field';
import { ChoiceField } from '@/ui/fields/choice-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { stateByHand } from '@/ui/play/bindings';
import { Track } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { layersLabel } from '../../rules/labels';
import { playLimits } from '../../rules/play/state';
import { cardName, DECK } from '../../rules/play/turn';
import { limits } from '../../rules/schema';
import { SCREENS } from '../../rules/terms';
import type { WalkerProps } from './controls';

const CARD_OPTIONS = [
  { value: undefined, label: 'None' },
  ...DECK.toReversed().map((value) => ({ value, label: cardName(value) })),
];

const PROGRESS = {
  waiting: 'Its turn is to come',
  acting: 'Its turn has started',
  done: 'It has had its turn',
};

function Steps(play: WalkerProps) {
  const { design, state } = play.machine;
  const { skips = {}, reactorsOff } = state;
  const byHand = stateByHand(play);
  const automatic = (step: keyof typeof skips, label: string) => ({
    checked: !skips[step],
    onChange: (on: boolean) =>
      byHand.within('skips').set(step, label, !on, on ? 'taken' : 'skipped'),
  });
  const reactor = (key: number, name: string) => ({
    label: `${name} active`,
    checked: !reactorsOff.includes(key),
    onChange: (on: boolean) =>
      byHand.set('reactorsOff', name, toggled(reactorsOff, key, !on), on ? 'active' : 'off'),
  });
  const skipped = joined(', ', [
    skips.reactors && 'skipping the reactors',
    skips.layer && 'skipping the layer',
    reactorsOff.length > 0 && `${counted(reactorsOff.length, 'reactor')} off`,
  ]);
  return (
    <Disclosure label="Steps of a turn" summary={skipped}>
      <div>
        <CheckField
          label="1. The reactors charge the capacitors"
          {...automatic('reactors', 'The reactors’ step')}
        />
        {design.reactors.map(({ key, output }, index) => (
          <div key={key} className="pl-6">
            <CheckField {...reactor(key, `Reactor ${index + 1}`)} hint={`adds ${figure(output)}`} />
          </div>
        ))}
        <CheckField label="2. One more layer goes up" {...automatic('layer', 'The layer’s step')} />
      </div>
      <p className="text-muted">
        Those two come as the walker’s turn starts, unless an officer skips them. Then slingers load
        (3), the crew take three other actions (4), and the walker moves at any point (5).
      </p>
      <Track {...byHand.field('heat', 'Turns of heat')} max={playLimits.count.max} />
    </Disclosure>
  );
}

export function MoveSection(play: WalkerProps): ReactNode {
  const { fight, machine, moves } = play;
  const { id, design, state } = machine;
  const by = { machine: id };
  const byHand = stateByHand(play);
  const fitted = SCREENS.filter((screen) => design[screen].layers > 0);
  return (
    <>
      <div className="grid grid-cols-2 items-end gap-2">
        <SelectField
          label="Action Card"
          value={state.card}
          options={CARD_OPTIONS}
          onChange={(card) => moves.setCard({ ...by, card })}
        />
        <p className="text-xs text-muted">
          {PROGRESS[state.progress]}.<br />
          Pace {design.hull.pace}.
        </p>
      </div>
      <div className="grid grid-cols-2 items-start gap-2">
        <Track
          {...byHand.field('charge', 'Capacitors')}
          max={design.capacitors}
          full={design.capacitors}
        />
        <Track
          {...byHand.field('layers', layersLabel(state.screen))}
          max={limits.layers.max}
          full={design[state.screen].layers}
        />
      </div>
      {fitted.length > 1 && (
        <ChoiceField
          label="Cloak or shields"
          hideLabel
          className="[&_label]:grow"
          value={state.screen}
          options={wordOptions(fitted)}
          onChange={(screen) => moves.changeScreen({ ...by, screen })}
        />
      )}
      <div className="grid grid-cols-2 gap-x-2">
        <CheckField
          label="Running"
          hint={`${figure(design.draws.running)} a turn`}
          checked={state.running}
          onChange={(running) => moves.run({ ...by, running })}
        />
        <CheckField {...byHand.check('weaponsFree', 'Weapons free')} />
        <CheckField
          label="Run cold"
          hint={state.hot ? 'dumping heat' : `${state.heat} of ${fight.shared.heatLimit}`}
          checked={state.cold}
          onChange={(cold) => moves.runCold({ ...by, cold })}
        />
        <CheckField {...byHand.check('silent', 'Run silent')} />
      </div>
      <Steps {...play} />
    </>
  );
}
