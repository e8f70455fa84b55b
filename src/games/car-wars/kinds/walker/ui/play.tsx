import { RotateCcw, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { ActionButton, ActionButtons } from '@/ui/play/action-button';
import { bodyAngleOf, unitIn } from '@/games/car-wars/fight/combat';
import type { UnitProps } from '@/games/car-wars/ui/play/props';
import { victimName, WALKER_MOVES } from '../fight/moves';
import { twistSchema, twistText } from '../fight/torso';

export type WalkerProps = UnitProps<typeof WALKER_MOVES>;

/** Nothing for a machine that lists no twist. */
export function TorsoTwist({ unit, moves, actions }: WalkerProps): ReactNode {
  const [machine, angle] = [unit.id, bodyAngleOf(unit)];
  const [label, twists] = ['Torso twist', actions.twist()];
  if (twists.length === 0) return null;
  return (
    <div className="grid grid-cols-[2fr_1fr_1fr] items-start gap-1.5">
      <NumberField
        label={label}
        hint={`It faces ${twistText(angle)}`}
        value={angle}
        schema={twistSchema}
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
export function Underfoot({ combat, actions }: WalkerProps): ReactNode {
  return (
    <>
      <ActionButtons of={actions.stomp()}>
        {({ victim }) => `Stomp on ${victimName(combat, victim)}`}
      </ActionButtons>
      <ActionButtons of={actions.passBetween()}>
        {({ walker, from }) =>
          `Ride between the legs of ${unitIn(combat, walker).label}, from its ${from}`
        }
      </ActionButtons>
    </>
  );
}
