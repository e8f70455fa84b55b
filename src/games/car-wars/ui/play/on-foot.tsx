import { ArrowUp, PersonStanding } from 'lucide-react';
import type { ReactNode } from 'react';
import { joined, mph } from '@/core/format';
import { NumberField } from '@/ui/fields/number-field';
import { ActionButton, ActionButtons } from '@/ui/play/action-button';
import { Cited } from '@/ui/rule-link';
import { Disclosure } from '@/ui/section';
import { cite } from '@/core/rulings';
import { HEALTH } from '@/games/car-wars/fight/crew';
import { mapLimits } from '@/games/car-wars/fight/map/schema';
import {
  isRunning,
  personIn,
  SAFE_TO_JUMP,
  WAYS,
  type Way,
} from '@/games/car-wars/fight/on-foot/moves';
import { pedestriansOf, type Pedestrian } from '@/games/car-wars/fight/on-foot/pedestrians';
import { diceText } from '@/games/car-wars/fight/rolls';
import { ramDamage } from '@/games/car-wars/fight/tables';
import type { UnitProps } from './props';

/** As they lie on a compass, with standing still in the middle. */
const COMPASS = [7, 0, 1, 6, -1, 2, 5, 4, 3].map((at): Way | undefined => WAYS[at]);

function doingText(pedestrian: Pedestrian): string {
  const { afoot, prone, dp } = pedestrian;
  const way = WAYS[(afoot.running ?? -45) / 45];
  const going = isRunning(pedestrian) ? `running ${way}` : `will run ${way} next turn`;
  return joined(', ', [HEALTH[dp], dp > 1 && (prone ? 'prone' : way ? going : 'standing')]);
}

function Controls({ pedestrian, action, moves }: UnitProps & { pedestrian: Pedestrian }) {
  const { unit, person, afoot, dp } = pedestrian;
  const who = { machine: unit.id, person: person.id };
  const { pose, running, prone } = afoot;
  return (
    <section aria-label={`${person.name} on foot`} className="grid gap-1 border-t border-line pt-1">
      <h3 className="text-sm font-medium">
        {person.name} on foot{' '}
        <span className="font-normal text-muted">{doingText(pedestrian)}</span>
      </h3>
      {dp > 0 && (
        <div className="flex gap-2">
          <div className="grid shrink-0 grid-cols-3 gap-1">
            {COMPASS.map((way, at) => {
              const heading = way && 45 * WAYS.indexOf(way);
              return (
                <ActionButton
                  key={at}
                  className="w-target px-0"
                  tone={way && heading === running ? 'primary' : 'plain'}
                  aria-label={way ? `Run ${way}` : 'Stand'}
                  aria-pressed={!prone && heading === running}
                  action={action.run({ ...who, way })}
                >
                  {way ? (
                    <ArrowUp aria-hidden size={16} style={{ rotate: `${heading}deg` }} />
                  ) : (
                    <PersonStanding aria-hidden size={18} />
                  )}
                </ActionButton>
              );
            })}
          </div>
          <div className="grid min-w-0 grow gap-1">
            <ActionButton action={action.lieDown(who)}>Lie down</ActionButton>
            <ActionButton action={action.climbIn(who)}>Climb back in</ActionButton>
            <ActionButton action={action.takeBurst(who)}>Take a burst, 1d</ActionButton>
          </div>
        </div>
      )}
      {pose && (
        <Disclosure label={`Place the ${person.name.toLowerCase()}`}>
          <div className="grid grid-cols-2 items-start gap-2">
            {(['x', 'y'] as const).map((axis) => (
              <NumberField
                key={axis}
                label={`${person.name}, inches ${axis === 'x' ? 'east' : 'north'}`}
                value={pose[axis]}
                schema={mapLimits.coordinate}
                onChange={(value) =>
                  moves.placePedestrian({ ...who, x: pose.x, y: pose.y, [axis]: value })
                }
              />
            ))}
          </div>
        </Disclosure>
      )}
    </section>
  );
}

/** Bailing out, and the moves of those who have. They fire from the machine's list of weapons. */
export function OnFoot(props: UnitProps): ReactNode {
  const { unit, actions } = props;
  const { speed } = unit.state;
  const crew = actions.bailOut();
  const aboard = crew.length - Object.keys(unit.state.afoot ?? {}).length;
  const fall = speed > SAFE_TO_JUMP && diceText(ramDamage(speed - SAFE_TO_JUMP));
  const risk = fall ? `At ${mph(speed)} the fall does ${fall}` : 'At this speed it does no harm';
  return (
    <>
      {crew.length > 0 && (
        <Disclosure label="Bailing out" summary={`${aboard} aboard`}>
          <p className="text-xs text-muted">
            <Cited>{cite('bailing-out', `It takes a firing action. ${risk} (suggested).`)}</Cited>
          </p>
          <ActionButtons of={crew}>
            {(who) => `${personIn(unit, who)?.name} bails out`}
          </ActionButtons>
        </Disclosure>
      )}
      {pedestriansOf({ units: [unit] }).map((pedestrian) => (
        <Controls key={pedestrian.id} {...props} pedestrian={pedestrian} />
      ))}
    </>
  );
}
