import { ArrowRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { figure, mph, signed } from '@/core/format';
import { Button } from '@/ui/button';
import { NumberField } from '@/ui/fields/number-field';
import { Reminders } from '@/ui/play/reminders';
import { Disclosure } from '@/ui/section';
import {
  paceChoices,
  speedProblem,
  standInFor,
  type Pace,
} from '@/games/car-wars/fight/movement/driving';
import { handlingClass } from '@/games/car-wars/fight/movement/handling';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { inches } from '@/games/car-wars/fight/rolls';
import { advanceProblem, lackReflexes, movementChart } from '@/games/car-wars/fight/sequence';
import { playLimits } from '@/games/car-wars/fight/state';
import { Hazards } from './hazards';
import { ButtonGrid, Manoeuvres, RiskButton } from './manoeuvres';
import { MovementChart } from './movement-chart';
import type { UnitProps } from './props';

function paceName({ unit: { state } }: UnitProps, { speed, reverse }: Pace): string {
  if (reverse !== state.reverse) return `${reverse ? 'Back' : 'Ahead'} ${figure(speed)}`;
  return signed(speed - state.speed);
}

/** The turn's one change of speed. The row keeps its height once that is spent. */
function SpeedButtons(props: UnitProps) {
  const { arena, unit, moves } = props;
  const safe = paceChoices(arena, unit).filter(({ difficulty }) => difficulty === 0);
  return (
    <div
      role="group"
      aria-label="Change speed"
      className="flex min-h-target flex-wrap items-center gap-1"
    >
      {safe.toReversed().map((pace) => (
        <Button
          key={paceName(props, pace)}
          className="relative grow px-1"
          onClick={() => moves.changeSpeed({ machine: unit.id, ...pace })}
        >
          {paceName(props, pace)} <span className="text-xs font-normal text-muted">mph</span>
        </Button>
      ))}
      {safe.length === 0 && (
        <p className="text-xs text-muted">{speedProblem(unit) ?? 'It cannot change speed.'}</p>
      )}
    </div>
  );
}

function HardBraking(props: UnitProps) {
  const { arena, unit, moves } = props;
  const hard = paceChoices(arena, unit).filter(({ difficulty }) => difficulty > 0);
  if (hard.length === 0) return null;
  return (
    <Disclosure label="Hard braking">
      <ButtonGrid>
        {hard.map((pace) => (
          <RiskButton
            key={pace.speed}
            risk={pace}
            onClick={() => moves.changeSpeed({ machine: unit.id, ...pace })}
          >
            {paceName(props, pace)} mph
          </RiskButton>
        ))}
      </ButtonGrid>
    </Disclosure>
  );
}

/** Marks this machine's move as made, or leads to the machine whose move it is. */
function Advance({ arena, unit, moves, show }: UnitProps) {
  const rows = movementChart(arena);
  const next = rows.find((row) => row.next);
  const length = rows.find((row) => row.machine === unit.id)?.inches[arena.fight.shared.phase - 1];
  const problem = advanceProblem(arena, unit);
  const idle = rows.some(({ moved }) => moved) ? 'All have moved' : 'Nobody moves now';
  if (problem && next && next.machine !== unit.id) {
    return (
      <Button icon={ArrowRight} onClick={() => show(next.machine)}>
        <span className="truncate">{next.label} moves next</span>
      </Button>
    );
  }
  return (
    <Button
      icon={next && Check}
      tone={next?.machine === unit.id ? 'primary' : 'plain'}
      disabled={problem !== undefined}
      onClick={() => moves.advance({ machine: unit.id })}
    >
      {next ? `Move ${inches(length ?? 0)} straight on` : idle}
    </Button>
  );
}

export function MoveSection(props: UnitProps): ReactNode {
  const { arena, unit, fight, moves } = props;
  const { id: machine, state, anatomy } = unit;
  const { topSpeed, acceleration } = anatomy.figures;
  const hc = handlingClass(unit, fight.shared);
  const standIn = standInFor(unit);
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-2">
        <NumberField
          label="Speed"
          hint={`${state.speed > topSpeed ? 'Above its top' : 'Top'} ${mph(topSpeed)}, accel. ${acceleration}`}
          value={state.speed}
          schema={playLimits.speed}
          onChange={(speed) => moves.setSpeed({ machine, speed })}
        />
        <NumberField
          label="Handling status"
          hint={`${state.status > hc ? 'Above its ' : ''}HC ${figure(hc)}`}
          value={state.status}
          schema={playLimits.status}
          onChange={(value) =>
            moves.set({ machine, path: ['status'], label: 'Handling status', value })
          }
        />
      </div>
      <SpeedButtons {...props} />
      <div className="flex gap-1 *:first:min-w-0 *:first:grow">
        <Advance {...props} />
        {lackReflexes(arena).length > 0 && (
          <Button className="shrink-0 px-2" onClick={() => moves.rollReflexes()}>
            Roll reflexes
          </Button>
        )}
      </div>
      <Manoeuvres {...props}>
        <MovementChart rows={movementChart(arena)} phase={fight.shared.phase} shown={machine} />
        {standIn && (
          <Button onClick={() => moves.takeControls({ machine })}>
            {standIn.name} takes the controls
          </Button>
        )}
      </Manoeuvres>
      <HardBraking {...props} />
      <Hazards {...props} />
      <Reminders label="Reminders on moving">{remindersOf(unit, 'moving')}</Reminders>
    </>
  );
}
