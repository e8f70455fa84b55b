import type { ReactNode } from 'react';
import { counted, figure, joined, percent, signed } from '@/core/format';
import { modifierTotal } from '@/core/modifiers';
import { CheckField } from '@/ui/fields/check-field';
import { ChoiceField } from '@/ui/fields/choice-field';
import { wordOptions } from '@/ui/fields/select-field';
import { ActionButtons } from '@/ui/play/action-button';
import { stateByHand } from '@/ui/play/bindings';
import { FigureStrip, Reminders } from '@/ui/play/readouts';
import { Track, Tracks } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { footingChance } from '../../rules/play/odds';
import { defenceTest, runningModifiers } from '../../rules/play/rolls';
import {
  actionsLeft,
  isDestroyed,
  METRES_PER_HEX,
  modesOf,
  paceOf,
  playLimits,
} from '../../rules/play/state';
import { ORDER } from '../../rules/play/actions';
import { speedAt } from '../../rules/speed';
import { MODE_NAMES, PACE_NAMES, PACES } from '../../rules/terms';
import type { GearProps } from './props';

const REMINDERS = [
  'Test each time the Gear crosses rough ground on its SMS. The Threshold is 5 plus the Target Speed Modifier, and a tie passes.',
  'A failure is a stumble: its margin comes off every roll for the rest of the turn.',
  'A Fumble is a fall, which does Size × (Threshold − 1) damage and ends the turn’s actions. Getting up takes an action.',
  'Evading adds 3 to defence, and takes the place of every action this turn.',
  'A hex is 50 m. If you count MP, a rough hex costs 1 on foot and 2 on the SMS.',
];

function ByHand(play: GearProps) {
  const { state } = play.machine;
  const byHand = stateByHand(play);
  const tracks = [
    { of: 'initiative', label: 'Initiative', limits: playLimits.total },
    { of: 'actionsUsed', label: 'Actions used', limits: { min: 0, max: state.actions } },
    { of: 'stumble', label: 'Stumble', limits: playLimits.penalty },
    { of: 'otherModifier', label: 'Other modifier', limits: playLimits.modifier },
  ] as const;
  const summary = joined(', ', [
    state.stumble < 0 && `stumble ${figure(state.stumble)}`,
    state.otherModifier !== 0 && `other ${signed(state.otherModifier)}`,
  ]);
  return (
    <Disclosure label="Set by hand" summary={summary}>
      <Tracks>
        {tracks.map(({ of, label, limits: { min, max } }) => (
          <Track key={of} {...byHand.field(of, label)} value={state[of] ?? 0} min={min} max={max} />
        ))}
      </Tracks>
      <div>
        {state.evading && <CheckField {...byHand.check('evading', 'Evading')} />}
        <CheckField {...byHand.check('fallen', 'Fallen')} />
        <CheckField {...byHand.check('actionsLost', 'Actions lost this turn')} />
      </div>
    </Disclosure>
  );
}

export function MoveSection(play: GearProps): ReactNode {
  const { fight, machine, moves, actions } = play;
  const { id, design, state } = machine;
  const by = { machine: id };
  const pace = paceOf(state);
  const { hexes, kph, modifier, threshold } = speedAt(design, state.mode, pace);
  const noTest = actions.crossRoughGround()[0]?.refusal;
  const order = ORDER.inOrder(fight);
  return (
    <>
      <FigureStrip
        of={{
          Order: isDestroyed(machine) ? 'Out' : `${order.indexOf(machine) + 1} of ${order.length}`,
          'Actions left': figure(actionsLeft(state)),
          'Every roll': signed(modifierTotal(runningModifiers(state))),
          Defence: signed(modifierTotal(defenceTest(machine, 'front').modifiers)),
        }}
      />
      <ChoiceField
        label="Movement"
        hideLabel
        className="[&_label]:grow"
        value={state.mode}
        options={wordOptions(modesOf(design), MODE_NAMES)}
        onChange={(mode) => moves.setSpeed({ ...by, mode })}
      />
      <ChoiceField
        label="Speed"
        className="[&>div]:grid [&>div]:grid-cols-2"
        value={pace}
        options={wordOptions(PACES, PACE_NAMES)}
        onChange={(chosen) => moves.setSpeed({ ...by, pace: chosen })}
      />
      <div className="grid grid-cols-2 gap-2 *:px-1">
        <ActionButtons tone="primary" of={actions.getUp()}>
          Get up
        </ActionButtons>
        {!state.fallen && (
          <ActionButtons of={actions.crossRoughGround()}>Rough-ground test</ActionButtons>
        )}
        <ActionButtons of={actions.evade()}>{state.evading ? 'Evading' : 'Evade'}</ActionButtons>
      </div>
      <p className="min-h-8 text-xs text-muted">
        {counted(hexes, 'hex', 'hexes')} ({figure(hexes * METRES_PER_HEX)} m), {figure(kph)} kph,{' '}
        {signed(modifier)} to defence.{' '}
        {noTest ??
          `Rough ground is Threshold ${threshold}: ${percent(footingChance(machine, pace))} to pass.`}
      </p>
      <div>
        <ByHand {...play} />
        <Reminders label="Movement reminders">{REMINDERS}</Reminders>
      </div>
    </>
  );
}
