import { Reply } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Action, By } from '@/core/fight/fight';
import { figure, mph } from '@/core/format';
import { Button } from '@/ui/button';
import type { Standing } from '@/ui/play/fight-kit';
import { unitIn, type Combat, type Unit } from '@/games/car-wars/fight/combat';
import type { Firing } from '@/games/car-wars/fight/gunnery/firing';
import { firersFor, holdOf } from '@/games/car-wars/fight/gunnery/plan';
import { shotsAt } from '@/games/car-wars/fight/map/shots';
import { distanceNow } from '@/games/car-wars/fight/movement/driving';
import { asFiring } from '@/games/car-wars/fight/on-foot/pedestrians';
import type { TableProps } from './props';

/** Whether it has a weapon ready, and someone with a firing action left for it. */
function canFire(unit: Unit): boolean {
  return unit.anatomy.volleys.some(({ guns }) =>
    guns.some((gun) => {
      const firing = asFiring(unit, gun.battery);
      return !holdOf(firing, gun, false) && typeof firersFor(firing, gun) !== 'string';
    }),
  );
}

export function standingOf(combat: Combat, id: string): Standing {
  const unit = unitIn(combat, id);
  const { speed, status, thisPhase } = unit.state;
  return {
    pace: mph(speed),
    handling: `HS ${figure(status)}`,
    toMove: distanceNow(combat, unit) > 0 && !thisPhase.moved,
    toFire: canFire(unit),
  };
}

/** After a shot: turns to its target, with the firer dialled in from the same range. */
export function ReturnFire({
  fight,
  combat,
  last,
  show,
}: TableProps & { last: Action }): ReactNode {
  if (last.move !== 'fire') return null;
  const { machine, target, volley, range, smoke = 0, bearing } = (last.args ?? {}) as Firing & By;
  const [firer, victim] = [machine, target].map((id) =>
    combat.units.find((unit) => unit.id === id),
  );
  if (!firer || !victim || !canFire(victim)) return null;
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
