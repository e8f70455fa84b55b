import { ArrowRight, Check } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { figure, mph, percent, signed } from '@/core/format';
import { Button } from '@/ui/button';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, SelectField } from '@/ui/fields/select-field';
import { ActionButton, ActionButtons } from '@/ui/play/action-button';
import { dialsOf, stateByHand } from '@/ui/play/bindings';
import type { Pressable } from '@/ui/play/fight-kit';
import { Reminders } from '@/ui/play/readouts';
import { Disclosure } from '@/ui/section';
import { unitIn } from '@/games/car-wars/fight/combat';
import {
  distanceNow,
  manoeuvreRisk,
  paceRisk,
  reachOf,
  standInFor,
  type Pace,
  type Risk,
} from '@/games/car-wars/fight/movement/driving';
import { handlingClass } from '@/games/car-wars/fight/movement/handling';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { inches } from '@/games/car-wars/fight/rolls';
import { playLimits } from '@/games/car-wars/fight/state';
import { CONTROLLED_SKIDS, manoeuvreName } from '@/games/car-wars/fight/tables';
import { nextToMove } from '@/games/car-wars/fight/turn';
import { MovementChart } from './movement-chart';
import { OnFoot } from './on-foot';
import type { UnitProps } from './props';

export function Hazards(props: UnitProps): ReactNode {
  const { unit, actions } = props;
  const crossings = actions.runOver();
  const { field } = dialsOf(props);
  return (
    <Disclosure lazy label="Hazards" summary="debris, oil, mines, spikes">
      <div className="grid grid-cols-2 items-start gap-2">
        <SelectField
          {...field('counter', 'On the road')}
          className="col-span-2"
          value={crossings[0]?.args.counter ?? ''}
          options={rowOptions(unit.anatomy.roadHazards)}
        />
        <ActionButtons of={crossings}>
          {({ adjacent }) => (adjacent ? 'Pass beside it' : 'Run over it')}
        </ActionButtons>
        <NumberField {...field('hazard', 'Other hazard’s D')} schema={playLimits.difficulty} />
        <ActionButtons of={actions.meetHazard()} className="mt-5">
          Take the hazard
        </ActionButtons>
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

export function SkidField(props: UnitProps): ReactNode {
  const label = 'Controlled skid after the next bend or swerve';
  return <SelectField {...dialsOf(props).field('skid', label)} options={SKIDS} />;
}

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

/** The everyday ones, the movement chart, and then the rest. */
function Manoeuvres(props: UnitProps): ReactNode {
  const { combat, unit, machine, actions } = props;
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
      <Chart {...props} />
      {unit.anatomy.controlledSkids.length > 0 && (
        <Disclosure lazy label="Swerves and skids" summary={skid ? `skidding ${inches(skid)}` : ''}>
          <SkidField {...props} />
          <ButtonGrid>{buttons.slice(EVERYDAY)}</ButtonGrid>
        </Disclosure>
      )}
    </>
  );
}

/** The changes of speed that are allowed, each with its name and its risk. */
interface Paces extends Record<'safe' | 'hard', { action: Pressable; name: string; risk: Risk }[]> {
  refusal?: string;
}

export function pacesOf({ combat, unit, actions }: UnitProps): Paces {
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

/** The turn's one change of speed. The row keeps its height once that is spent. */
export function SpeedButtons({ safe, refusal }: Paces): ReactNode {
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

export function HardBraking({ hard }: Paces): ReactNode {
  if (hard.length === 0) return null;
  return (
    <Disclosure lazy label="Hard braking">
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
export function Advance({ combat, unit, action, show }: UnitProps): ReactNode {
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

export function SpeedField({ combat, fight, unit, moves }: UnitProps): ReactNode {
  const { id, state } = unit;
  const { topSpeed, acceleration } = reachOf(combat, unit);
  const limits = `${state.speed > topSpeed ? 'Above its top' : 'Top'} ${mph(topSpeed)}, accel. ${acceleration}`;
  return (
    <NumberField
      label="Speed"
      hint={fight.shared.map ? undefined : limits}
      value={state.speed}
      schema={playLimits.speed}
      onChange={(speed) => moves.setSpeed({ machine: id, speed })}
    />
  );
}

export function HandlingField(props: UnitProps): ReactNode {
  const { fight, unit } = props;
  const hc = handlingClass(unit, fight.shared);
  return (
    <NumberField
      {...stateByHand(props).field('status', 'Handling status')}
      hint={`${unit.state.status > hc ? 'Above its ' : ''}HC ${figure(hc)}`}
      schema={playLimits.status}
    />
  );
}

/** The movement chart, and what is seldom on offer: a stand-in for the driver, an about-turn, a hitch. */
export function Chart(props: UnitProps): ReactNode {
  const { combat, unit, actions } = props;
  return (
    <>
      <MovementChart {...props} />
      <ActionButtons of={actions.takeControls()}>
        {() => `${standInFor(unit)?.name} takes the controls`}
      </ActionButtons>
      <ActionButtons of={actions.wheelRound()}>Wheel it round</ActionButtons>
      <ActionButtons of={actions.hitch()}>
        {({ to }) => (to ? `Hitch to ${unitIn(combat, to).label}` : 'Unhitch')}
      </ActionButtons>
    </>
  );
}

export function MoveSection(props: UnitProps): ReactNode {
  const { unit, action } = props;
  const [paces, reflexes] = [pacesOf(props), action.rollReflexes()];
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-2">
        <SpeedField {...props} />
        <HandlingField {...props} />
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
      <Manoeuvres {...props} />
      <HardBraking {...paces} />
      <Hazards {...props} />
      <OnFoot {...props} />
      <Reminders label="Reminders on moving">{remindersOf(unit, 'moving')}</Reminders>
    </>
  );
}
