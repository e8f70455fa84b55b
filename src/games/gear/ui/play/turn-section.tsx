import type { ReactNode } from 'react';
import { counted, figure, joined, signed } from '@/core/format';
import { modifierTotal } from '@/core/modifiers';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { ChoiceField } from '@/ui/fields/choice-field';
import { wordOptions } from '@/ui/fields/options';
import { Reminders } from '@/ui/play/reminders';
import { StateCheck, StateTrack } from '@/ui/play/state-fields';
import { Tracks } from '@/ui/play/track';
import { Disclosure, Section } from '@/ui/section';
import { noRoughGroundTest } from '../../rules/play/movement';
import { runningModifiers } from '../../rules/play/rolls';
import { isDestroyed, playLimits } from '../../rules/play/state';
import { speedAt } from '../../rules/speed';
import { MODE_NAMES, MODES, PACE_NAMES, PACES } from '../../rules/terms';
import type { ScreenProps } from './props';

const REMINDERS = [
  'Test each time the Gear crosses rough ground on its SMS. The Threshold is 5 plus the Target Speed Modifier, and a tie passes.',
  'A failure is a stumble: its margin comes off every roll for the rest of the turn.',
  'A Fumble is a fall, which does Size × (Threshold − 1) damage and ends the turn’s actions. Getting up takes an action.',
  'Declare actions before the first. Each one beyond the free ones puts −1 on them all.',
  'A hex is 50 m. If you count MP, a rough hex costs 1 on foot and 2 on the SMS.',
];

function Standing({ state }: ScreenProps) {
  const left =
    state.actionsLost || state.evading ? 0 : Math.max(0, state.actions - state.actionsUsed);
  const figures = {
    'On every roll': signed(modifierTotal(runningModifiers(state))),
    Stance: state.fallen ? 'Fallen' : state.stumble < 0 ? 'Stumbling' : 'Upright',
    'Actions left': figure(left),
  };
  return (
    <dl className="grid grid-cols-3 gap-2">
      {Object.entries(figures).map(([label, text]) => (
        <div key={label}>
          <dt className="caption tracking-normal">{label}</dt>
          <dd className="text-lg font-semibold">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function TurnSection(play: ScreenProps): ReactNode {
  const { design, state, act, adjust } = play;
  const { hexes, kph, modifier, threshold, fallDamage } = speedAt(design, state.mode, state.pace);
  const noTest = noRoughGroundTest(play);
  const modes = MODES.filter((mode) => design.topSpeed[mode] > 0 || mode === state.mode);
  return (
    <Section title={`Turn ${state.turn}`}>
      {isDestroyed(state) && <Callout tone="error">This Gear is destroyed.</Callout>}
      <Standing {...play} />
      <ChoiceField
        label="Movement"
        value={state.mode}
        options={wordOptions(modes, MODE_NAMES)}
        onChange={(mode) => adjust(`Movement: ${MODE_NAMES[mode]}`, (draft) => (draft.mode = mode))}
      />
      <ChoiceField
        label="Speed"
        className="[&>div]:grid [&>div]:grid-cols-2"
        value={state.pace}
        options={wordOptions(PACES, PACE_NAMES)}
        onChange={(pace) => adjust(`Speed: ${PACE_NAMES[pace]}`, (draft) => (draft.pace = pace))}
      />
      <p className="text-xs text-muted">
        {counted(hexes, 'hex', 'hexes')}, {figure(kph)} kph, {signed(modifier)} to defence.{' '}
        {noTest ??
          `Rough ground is Threshold ${threshold}, and a fall does ${figure(fallDamage)} damage.`}
      </p>
      <div className="grid grid-cols-2 gap-2">
        {state.fallen ? (
          <Button onClick={() => act({ type: 'get-up' })}>Get up</Button>
        ) : (
          <Button disabled={Boolean(noTest)} onClick={() => act({ type: 'rough-ground' })}>
            Rough-ground test
          </Button>
        )}
        <Button tone="primary" onClick={() => act({ type: 'next-turn' })}>
          Next turn
        </Button>
      </div>
      <div>
        <Disclosure
          label="Actions and modifiers"
          summary={joined(', ', [
            state.actions > 1 && `${state.actions} declared`,
            state.evading && 'evading',
            state.stumble < 0 && `stumble ${figure(state.stumble)}`,
            state.otherModifier !== 0 && `other ${signed(state.otherModifier)}`,
          ])}
        >
          <Tracks>
            <StateTrack
              play={play}
              of="actions"
              label="Actions declared"
              limits={playLimits.actions}
            />
            <StateTrack
              play={play}
              of="actionsUsed"
              label="Actions used"
              limits={playLimits.actionsUsed}
            />
            <StateTrack play={play} of="stumble" label="Stumble" limits={playLimits.penalty} />
            <StateTrack
              play={play}
              of="otherModifier"
              label="Other modifier"
              limits={playLimits.modifier}
            />
            <StateTrack play={play} of="turn" label="Turn number" limits={playLimits.turn} />
          </Tracks>
          <div>
            <StateCheck
              play={play}
              of="evading"
              label="Evading"
              hint="+3 to defence, and no other action"
            />
            <StateCheck play={play} of="fallen" label="Fallen" />
            <StateCheck play={play} of="actionsLost" label="Actions lost this turn" />
          </div>
        </Disclosure>
        <Reminders label="Movement reminders">{REMINDERS}</Reminders>
      </div>
    </Section>
  );
}
