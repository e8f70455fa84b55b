import { ArrowRight, Check } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { figure, mph, percent, signed } from '@/core/format';
import { Button } from '@/ui/button';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { ActionButton } from '@/ui/play/action-button';
import { Reminders } from '@/ui/play/readouts';
import { Disclosure } from '@/ui/section';
import {
  distanceNow,
  manoeuvreRisk,
  paceRisk,
  standInFor,
  type Pace,
  type Risk,
} from '@/games/car-wars/fight/movement/driving';
import { handlingClass } from '@/games/car-wars/fight/movement/handling';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { inches } from '@/games/car-wars/fight/rolls';
import { playLimits } from '@/games/car-wars/fight/state';
import { CONTROLLED_SKIDS, manoeuvreName } from '@/games/car-wars/fight/tables';
import { movementChart, nextToMove } from '@/games/car-wars/fight/turn';
import { MovementChart } from './movement-chart';
import type { UnitProps } from './props';

function Hazards({ unit: { anatomy }, machine: { dials }, actions, dial }: UnitProps) {
  const crossings = actions.runOver();
  return (
    <Disclosure label="Hazards" summary="debris, oil, mines, spikes">
      <div className="grid grid-cols-2 items-start gap-2">
        <SelectField
          label="On the road"
          className="col-span-2"
          value={crossings[0]?.args.counter ?? ''}
          options={rowOptions(anatomy.roadHazards)}
          onChange={(counter) => dial({ counter })}
        />
        {crossings.map((action, index) => (
          <ActionButton key={index} action={action}>
            {action.args.adjacent ? 'Pass beside it' : 'Run over it'}
          </ActionButton>
        ))}
        <NumberField
          label="Other hazard’s D"
          value={dials.hazard}
          schema={playLimits.difficulty}
          onChange={(hazard) => dial({ hazard })}
        />
        {actions.meetHazard().map((action, index) => (
          <ActionButton key={index} className="mt-5" action={action}>
            Take the hazard
          </ActionButton>
        ))}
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
function RiskButton(props: { risk: Risk } & ComponentProps<typeof ActionButton>): ReactNode {
  const { risk, children, ...button } = props;
  return (
    <ActionButton className="flex-col gap-0 px-0 py-1 text-xs leading-tight" {...button}>
      {children}{' '}
      <span className={risk.chance > 0 ? 'font-semibold text-caution' : 'font-normal text-muted'}>
        D{risk.difficulty} {risk.chance > 0 ? percent(risk.chance, 0) : 'safe'}
      </span>
    </ActionButton>
  );
}

function Manoeuvres(props: UnitProps & { children: ReactNode }): ReactNode {
  const { combat, unit, machine, actions, dial, children } = props;
  const { skid } = machine.dials;
  const choices = actions.manoeuvre();
  const buttons = choices.map((action, index) => (
    <RiskButton key={index} risk={manoeuvreRisk(combat, unit, action.args)} action={action}>
      {manoeuvreName(action.args)}
    </RiskButton>
  ));
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-1 text-xs font-medium text-muted">
          {choices[0]?.refusal ?? 'Manoeuvres, with the risk of losing control'}
        </legend>
        <ButtonGrid>{buttons.slice(0, EVERYDAY)}</ButtonGrid>
      </fieldset>
      {children}
      {unit.anatomy.controlledSkids.length > 0 && (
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

/** The changes of speed that are allowed, each with its name and its risk. */
function pacesOf({ combat, unit, actions }: UnitProps) {
  const { state } = unit;
  const nameOf = ({ speed, reverse }: Pace) =>
    reverse === state.reverse
      ? signed(speed - state.speed)
      : `${reverse ? 'Back' : 'Ahead'} ${figure(speed)}`;
  const listed = actions.changeSpeed();
  const paces = listed
    .filter(({ refusal }) => !refusal)
    .map((action) => ({
      action,
      name: nameOf(action.args),
      risk: paceRisk(combat, unit, action.args),
    }));
  return {
    safe: paces.filter(({ risk }) => risk.difficulty === 0),
    hard: paces.filter(({ risk }) => risk.difficulty > 0),
    refusal: listed[0]?.refusal,
  };
}

type Paces = ReturnType<typeof pacesOf>;

/** The turn's one change of speed. The row keeps its height once that is spent. */
function SpeedButtons({ safe, refusal }: Paces) {
  return (
    <div
      role="group"
      aria-label="Change speed"
      className="flex min-h-target flex-wrap items-center gap-1"
    >
      {safe.toReversed().map(({ action, name }) => (
        <ActionButton key={name} className="relative grow px-1" action={action}>
          {name} <span className="text-xs font-normal text-muted">mph</span>
        </ActionButton>
      ))}
      {safe.length === 0 && (
        <p className="text-xs text-muted">{refusal ?? 'It cannot change speed.'}</p>
      )}
    </div>
  );
}

function HardBraking({ hard }: Paces) {
  if (hard.length === 0) return null;
  return (
    <Disclosure label="Hard braking">
      <ButtonGrid>
        {hard.map(({ action, name, risk }) => (
          <RiskButton key={name} risk={risk} action={action}>
            {name} mph
          </RiskButton>
        ))}
      </ButtonGrid>
    </Disclosure>
  );
}

/** Marks this machine's move as made, or leads to the machine whose move it is. */
function Advance({ combat, unit, action, show }: UnitProps) {
  const next = nextToMove(combat);
  const straightOn = action.advance({ machine: unit.id });
  const moved = combat.units.some(({ state }) => state.thisPhase.moved);
  const idle = moved ? 'All have moved' : 'Nobody moves now';
  if (straightOn.refusal && next && next !== unit) {
    return (
      <Button icon={ArrowRight} onClick={() => show(next.id)}>
        <span className="truncate">{next.label} moves next</span>
      </Button>
    );
  }
  return (
    <ActionButton
      icon={next && Check}
      tone={next === unit ? 'primary' : 'plain'}
      action={straightOn}
    >
      {next ? `Move ${inches(distanceNow(combat, unit))} straight on` : idle}
    </ActionButton>
  );
}

export function MoveSection(props: UnitProps): ReactNode {
  const { combat, unit, fight, moves, action, actions } = props;
  const { id: machine, state, anatomy } = unit;
  const { topSpeed, acceleration } = anatomy.figures;
  const hc = handlingClass(unit, fight.shared);
  const [paces, reflexes] = [pacesOf(props), action.rollReflexes()];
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
      <SpeedButtons {...paces} />
      <div className="flex gap-1 *:first:min-w-0 *:first:grow">
        <Advance {...props} />
        {!reflexes.refusal && (
          <ActionButton className="shrink-0 px-2" action={reflexes}>
            Roll reflexes
          </ActionButton>
        )}
      </div>
      <Manoeuvres {...props}>
        <MovementChart rows={movementChart(combat)} phase={fight.shared.phase} shown={machine} />
        {actions.takeControls().map((standIn, index) => (
          <ActionButton key={index} action={standIn}>
            {standInFor(unit)?.name} takes the controls
          </ActionButton>
        ))}
      </Manoeuvres>
      <HardBraking {...paces} />
      <Hazards {...props} />
      <Reminders label="Reminders on moving">{remindersOf(unit, 'moving')}</Reminders>
    </>
  );
}
