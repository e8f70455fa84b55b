import type { Damage } from '@/core/fight/fight';
import { Refusal } from '@/core/refusal';
import { coversOf, type Gauge } from '../anatomy/components';
import { firingDp, isLost, lostBeforeFiring } from '../crew';
import { unitIn, type Scene, type Unit } from '../scene';
import { BODY, change, leftOf } from '../state';

/** Past this many, only the first of each group is listed, and some of those that have changed. */
const MOST_LISTED = 60;

export interface RecordGroup {
  title: string;
  gauges: (Gauge & { left: number })[];
}

function fewEnough<Part extends Gauge>(parts: readonly Part[], changed: (part: Part) => boolean) {
  if (parts.length <= MOST_LISTED) return parts;
  const others = new Set(parts.filter(changed).slice(0, MOST_LISTED));
  return parts.filter((part) => !/\.(?!1$)\d+$/.test(part.id) || others.has(part));
}

/** Everything that can run down, each of which `setLeft` can set. */
export function recordOf({ anatomy, state }: Unit): RecordGroup[] {
  const { hull, sidecar, feet, components, guns } = anatomy;
  const changed = ({ id }: Gauge) => id in state.left;
  const parts = fewEnough(components, changed);
  const armour = [hull, sidecar].flatMap((each) => Object.values(each?.armour ?? {}).flat());
  const guards = anatomy.guards.filter(({ full }) => full > 0);
  const groups: [string, readonly Gauge[]][] = [
    ['Armour', [...armour, ...guards]],
    [anatomy.feetName, feet.map((foot) => ({ ...foot, name: `${foot.name} DP` }))],
    ['Parts and crew', [...parts, ...coversOf(parts)]],
    ['Shots', fewEnough(guns, ({ loads }) => loads.some(changed)).flatMap(({ loads }) => loads)],
  ];
  return groups
    .filter(([, gauges]) => gauges.length > 0)
    .map(([title, gauges]) => ({
      title,
      gauges: gauges.map((gauge) => {
        const { id, name, full } = gauge;
        return { id, name, full, left: leftOf(state, gauge) };
      }),
    }));
}

/** Pods and wheels. */
export function detachableOf({ anatomy }: Pick<Unit, 'anatomy'>): { id: string; name: string }[] {
  return [...anatomy.hull.mounts.filter(({ pod }) => pod), ...anatomy.detachable];
}

/** The record by id. A pod or a wheel is 1 or, once torn off, 0, and takes its weapons with it. */
export function damageOf(unit: Unit): Damage {
  const { anatomy, state } = unit;
  const gauges = recordOf(unit).flatMap((group) => group.gauges);
  const torn = anatomy.components.filter(({ place }) => state.gone.includes(place));
  const whole = (id: string, so: boolean) => [id, { left: Number(so), full: 1 }] as const;
  return Object.fromEntries([
    whole('upright', !state.fallen),
    whole('unburnt', !state.exploded && !state.fires.includes(BODY)),
    ...gauges.map(({ id, left, full }) => [id, { left, full }] as const),
    ...torn.map(({ id, full }) => [id, { left: 0, full }] as const),
    ...detachableOf(unit).map(({ id }) => whole(id, !state.gone.includes(id))),
  ]);
}

export function setLeft(
  scene: Scene,
  args: { machine: string; gauge: string; left: number },
): void {
  const unit = unitIn(scene, args.machine);
  const { state, label } = unit;
  const gauge = recordOf(unit)
    .flatMap(({ gauges }) => gauges)
    .find(({ id }) => id === args.gauge);
  if (!gauge) throw new Refusal('It has no such part.');
  scene.say(`${label}: ${gauge.name} set by hand, ${change(gauge.left, args.left)}`);
  state.left[gauge.id] = args.left;
  Reflect.deleteProperty(state.thisPhase.had, gauge.id);
}

/** Whether something that this phase's gunfire has put out may still fire back. */
export function firesBack({ anatomy, state }: Unit): boolean {
  return anatomy.components.some((part) =>
    part.kind === 'person'
      ? firingDp(state, part) > leftOf(state, part)
      : isLost(state, part) && !lostBeforeFiring(state, part),
  );
}
