import { RotateCcw, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { ActionButton } from '@/ui/play/action-button';
import { unitIn } from '@/games/car-wars/fight/combat';
import { playLimits } from '@/games/car-wars/fight/state';
import type { UnitProps } from '@/games/car-wars/ui/play/props';
import { twistText, victimName } from '../fight/moves';

/** Nothing for a machine that lists no twist. */
export function TorsoTwist({ unit, moves, actions }: UnitProps): ReactNode {
  const { id: machine, state } = unit;
  const [label, twists] = ['Torso twist', actions.twist()];
  if (twists.length === 0) return null;
  return (
    <div className="grid grid-cols-[2fr_1fr_1fr] items-start gap-1.5">
      <NumberField
        label={label}
        hint={`It faces ${twistText(state.twist)}`}
        value={state.twist}
        schema={playLimits.twist}
        onChange={(value) =>
          moves.set({ machine, path: ['twist'], label, value, text: twistText(value) })
        }
      />
      {twists.map((action) => (
        <ActionButton
          key={action.args.by}
          data-stepper
          icon={action.args.by < 0 ? RotateCcw : RotateCw}
          className="mt-5 px-0"
          aria-label={`Twist ${twistText(action.args.by)}`}
          action={action}
        >
          {Math.abs(action.args.by)}°
        </ActionButton>
      ))}
    </div>
  );
}

/** A walker's stomps, and a cyclist's tries at passing under one. */
export function Underfoot({ combat, actions }: UnitProps): ReactNode {
  return (
    <>
      {actions.stomp().map((action) => (
        <ActionButton key={action.args.victim} action={action}>
          Stomp on {victimName(combat, action.args.victim)}
        </ActionButton>
      ))}
      {actions.passBetween().map((action) => {
        const { walker, from } = action.args;
        return (
          <ActionButton key={walker + from} action={action}>
            Ride between the legs of {unitIn(combat, walker).label}, from its {from}
          </ActionButton>
        );
      })}
    </>
  );
}
