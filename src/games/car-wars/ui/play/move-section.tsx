import { ArrowRight, Check } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { figure, mph, percent, signed } from '@/core/format';
import { Button } from '@/ui/button';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { Reminders } from '@/ui/play/reminders';
import { Disclosure } from '@/ui/section';
import {
  manoeuvreChoices,
  paceChoices,
  speedProblem,
  standInFor,
  type Pace,
  type Risk,
} from '@/games/car-wars/fight/movement/driving';
import { handlingClass } from '@/games/car-wars/fight/movement/handling';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { inches } from '@/games/car-wars/fight/rolls';
import { playLimits } from '@/games/car-wars/fight/state';
import { CONTROLLED_SKIDS } from '@/games/car-wars/fight/tables';
import { advanceProblem, lackReflexes, movementChart } from '@/games/car-wars/fight/turn';
import { MovementChart } from './movement-chart';
import type { UnitProps } from './props';

function Hazards({ unit, moves, dial }: UnitProps): ReactNode {
  const { id: machine, anatomy } = unit;
  const { counter = anatomy.roadHazards[0]?.id ?? '', hazard: difficulty } = unit.dials;
  const triggered = anatomy.roadHazards.some(({ id, trigger }) => id === counter && trigger);
  return (
    <Disclosure label="Hazards" summary="debris, oil, mines, spikes">
      <div className="grid grid-cols-2 items-start gap-2">
        <SelectField
          label="On the road"
          className="col-span-2"
          value={counter}
          options={rowOptions(anatomy.roadHazards)}
          onChange={(counter) => dial({ counter })}
        />
        <Button onClick={() => moves.runOver({ machine, counter })}>Run over it</Button>
        <Button
          disabled={!triggered}
          onClick={() => moves.runOver({ machine, counter, adjacent: true })}
        >
          Pass beside it
        </Button>
        <NumberField
          label="Other hazard’s D"
          value={difficulty}
          schema={playLimits.difficulty}
          onChange={(hazard) => dial({ hazard })}
        />
        <Button className="mt-5" onClick={() => moves.meetHazard({ machine, difficulty })}>
          Take the hazard
        </Button>
      </div>
    </Disclosure>
  );
}

/** Bends and drifts come first in the table. The rest fold away. */
const EVERYDAY = 8;

const SKIDS = [
  { value: undefined, label: 'None' },
  ...CONTROLLED_SKIDS.map((skid) => ({ value: skid.inches, label: inches(skid.inches) })),
];

function ButtonGrid({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(4.5rem,1fr))] gap-1">{children}</div>
  );
}

/** A move with its difficulty, and the chance that it loses control. */
function RiskButton(props: { risk: Risk } & ComponentProps<typeof Button>): ReactNode {
  const { risk, children, ...button } = props;
  return (
    <Button className="flex-col gap-0 px-0 py-1 text-xs leading-tight" {...button}>
      {children}{' '}
      <span className={risk.chance > 0 ? 'font-semibold text-caution' : 'font-normal text-muted'}>
        D{risk.difficulty} {risk.chance > 0 ? percent(risk.chance, 0) : 'safe'}
      </span>
    </Button>
  );
}

function Manoeuvres(props: UnitProps & { children: ReactNode }): ReactNode {
  const { combat, unit, moves, dial, children } = props;
  const { skid } = unit.dials;
  const choices = manoeuvreChoices(combat, unit, skid);
  const buttons = choices.map((choice) => (
    <RiskButton
      key={choice.name}
      risk={choice}
      disabled={choice.problem !== undefined}
      onClick={() => moves.manoeuvre({ machine: unit.id, name: choice.name, skid })}
    >
      {choice.name}
    </RiskButton>
  ));
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-1 text-xs font-medium text-muted">
          {choices[0]?.problem ?? 'Manoeuvres, with the risk of losing control'}
        </legend>
        <ButtonGrid>{buttons.slice(0, EVERYDAY)}</ButtonGrid>
      </fieldset>
      {children}
      {choices.some(({ maySkid }) => maySkid) && (
        <Disclosure label="Swerves and skids" summary={skid ? `skidding ${inches(skid)}` : ''}>
          <SelectField
            label="Controlled skid after the next bend or swerve"
            value={skid}
            options={SKIDS}
            onChange={(skid) => dial({ skid })}
          />
          <ButtonGrid>{buttons.slice(EVERYDAY)}</ButtonGrid>
        </Disclosure>
      )}
    </>
  );
}

function paceName({ unit: { state } }: UnitProps, { speed, reverse }: Pace): string {
  if (reverse !== state.reverse) return `${reverse ? 'Back' : 'Ahead'} ${figure(speed)}`;
  return signed(speed - state.speed);
}

/** The turn's one change of speed. The row keeps its height once that is spent. */
function SpeedButtons(props: UnitProps) {
  const { combat, unit, moves } = props;
  const safe = paceChoices(combat, unit).filter(({ difficulty }) => difficulty === 0);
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
  const { combat, unit, moves } = props;
  const hard = paceChoices(combat, unit).filter(({ difficulty }) => difficulty > 0);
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
function Advance({ combat, unit, moves, show }: UnitProps) {
  const rows = movementChart(combat);
  const next = rows.find((row) => row.next);
  const length = rows.find((row) => row.machine === unit.id)?.inches[combat.fight.shared.phase - 1];
  const problem = advanceProblem(combat, unit);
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
  const { combat, unit, fight, moves } = props;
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
        {lackReflexes(combat).length > 0 && (
          <Button className="shrink-0 px-2" onClick={() => moves.rollReflexes()}>
            Roll reflexes
          </Button>
        )}
      </div>
      <Manoeuvres {...props}>
        <MovementChart rows={movementChart(combat)} phase={fight.shared.phase} shown={machine} />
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
