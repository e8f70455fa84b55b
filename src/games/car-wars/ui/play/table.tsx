import { Reply, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Action, By } from '@/core/fight/fight';
import { figure, mph } from '@/core/format';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { SelectField } from '@/ui/fields/select-field';
import { ActionButton } from '@/ui/play/action-button';
import { dialsOf } from '@/ui/play/bindings';
import type { TurnStanding } from '@/ui/play/fight-kit';
import { Count } from '@/ui/play/label';
import { unitIn, type Combat, type Unit } from '@/games/car-wars/fight/combat';
import { PHASES, SURFACES, WEATHERS } from '@/games/car-wars/fight/conditions';
import { turnEndOf } from '@/games/car-wars/fight/dials';
import { promptsOf } from '@/games/car-wars/fight/due';
import type { Firing } from '@/games/car-wars/fight/gunnery/firing';
import { firersFor, holdOf } from '@/games/car-wars/fight/gunnery/plan';
import { shotsAt } from '@/games/car-wars/fight/map/shots';
import { distanceNow } from '@/games/car-wars/fight/movement/driving';
import { asFiring } from '@/games/car-wars/fight/on-foot/pedestrians';
import { namedOptions, type TableProps, type UnitProps } from './props';

export function Clock({ fight, combat, action }: TableProps): ReactNode {
  const { phase, map } = fight.shared;
  const last = phase === PHASES && !map;
  const end = turnEndOf(combat, fight.machines);
  return (
    <>
      <Count of="Phase" className="max-md:mr-auto max-sm:ml-1">
        {phase}
      </Count>
      <ActionButton tone="primary" className="px-2" disabled={last} action={action.nextPhase(end)}>
        <span>
          Next <span className="max-sm:sr-only">phase</span>
        </span>
      </ActionButton>
      <ActionButton tone={last ? 'primary' : 'plain'} className="px-2" action={action.endTurn(end)}>
        End turn
      </ActionButton>
    </>
  );
}

export function Settings({ fight, moves }: TableProps): ReactNode {
  const { field, check } = dialsOf({ machine: { dials: fight.shared }, dial: moves.setConditions });
  return (
    <div className="grid grid-cols-2 gap-2">
      <SelectField {...field('weather', 'Weather')} options={namedOptions(WEATHERS)} />
      <SelectField {...field('ground', 'Ground')} options={namedOptions(SURFACES)} />
      <CheckField {...check('night', 'Night')} />
      <CheckField {...check('concussion', 'Concussion')} hint="optional rule" />
    </div>
  );
}

/** The next roll that the rules call for, on whichever machine: a shot calls for its target's. */
export function DuePrompt({ combat, action }: UnitProps): ReactNode {
  const [due, ...later] = promptsOf(combat);
  if (!due) return null;
  const { machine, label, title, why } = due;
  const roll = action.rollDue({ machine });
  return (
    <section
      aria-label="Roll due"
      className="panel flex items-center justify-end gap-1 border-2 border-caution py-1 pr-1 pl-2.5 xl:flex-wrap"
    >
      <div role="alert" className="min-w-0 grow leading-tight xl:w-full xl:py-1">
        <h2 className="text-base leading-tight text-caution">
          {label}: {title} {later.length > 0 && `(1 of ${later.length + 1})`}
        </h2>
        <p className="text-xs">{why}</p>
      </div>
      <ActionButton tone="quiet" className="shrink-0 px-1.5" action={action.waiveDue({ machine })}>
        Waive
      </ActionButton>
      <ActionButton tone="primary" icon={Dices} className="shrink-0 px-2" action={roll}>
        Roll
      </ActionButton>
    </section>
  );
}

/** Whether it has a weapon ready, and someone with a firing action left for it. */
function hasShotLeft(unit: Unit): boolean {
  return unit.anatomy.volleys.some(({ guns }) =>
    guns.some((gun) => {
      const firing = asFiring(unit, gun.battery);
      return !holdOf(firing, gun, false) && typeof firersFor(firing, gun) !== 'string';
    }),
  );
}

export function standingOf(combat: Combat, id: string): TurnStanding {
  const unit = unitIn(combat, id);
  const { speed, status, thisPhase } = unit.state;
  return {
    pace: mph(speed),
    handling: `HS ${figure(status)}`,
    toMove: distanceNow(combat, unit) > 0 && !thisPhase.moved,
    toFire: hasShotLeft(unit),
  };
}

/** After a shot: turns to its target, with the firer dialled in from the same range. */
export function ReturnFire(props: TableProps & { last: Action }): ReactNode {
  const { fight, combat, last, show } = props;
  if (last.move !== 'fire') return null;
  const { machine, target, volley, range, smoke = 0, bearing } = (last.args ?? {}) as Firing & By;
  const [firer, victim] = [machine, target].map((id) =>
    combat.units.find((unit) => unit.id === id),
  );
  if (!firer || !victim || !hasShotLeft(victim)) return null;
  const bears = () =>
    shotsAt(combat, victim, { target: machine }).some(({ shots }) => shots[0]?.firing.line);
  if (fight.shared.map && !bears()) return null;
  const { arcs = [] } =
    firer.anatomy.volleys.find(({ id }) => id === volley)?.guns[0]?.battery ?? {};
  const side = bearing ?? (arcs.length === 1 ? arcs[0] : undefined);
  const dials = {
    target: machine,
    ...(!fight.shared.map && { range, smoke, ...(side && { side }) }),
  };
  return (
    <Button
      icon={Reply}
      title={`${victim.label} at ${firer.label}`}
      className="leading-none max-sm:w-14 max-sm:px-0 max-sm:*:hidden"
      onClick={() => show(victim.id, { section: 'Fire', dials })}
    >
      Return fire
    </Button>
  );
}
