import type { Damage } from '@/core/fight/fight';
import { capitalised, joined, mph } from '@/core/format';
import { toggled } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { coversOf, type Gauge, type Plate } from './anatomy/components';
import type { Anatomy, UnitMove, Unit } from './combat';
import {
  driverOf,
  firingDp,
  hasConsciousCrew,
  helplessAs,
  isDestroyed,
  lostBeforeFiring,
} from './crew';
import { dueRolls } from './due';
import { aimText, keepingStatus } from './movement/handling';
import { crashComing } from './movement/skids';
import { BODY, change, leftOf, type State } from './state';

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

export function armourOf({ hulls }: Anatomy): Plate[] {
  return hulls.flatMap(({ armour }) => Object.values(armour).flat());
}

/** Everything that can run down, each of which `setLeft` can set. */
export function recordOf({ anatomy, state }: Unit): RecordGroup[] {
  const { feet, components, guns } = anatomy;
  const changed = ({ id }: Gauge) => id in state.left;
  const parts = fewEnough(components, changed);
  const guards = anatomy.guards.filter(({ full }) => full > 0);
  const groups: [string, readonly Gauge[]][] = [
    ['Armour', [...armourOf(anatomy), ...guards]],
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

function gaugesOf(unit: Unit): RecordGroup['gauges'] {
  return recordOf(unit).flatMap(({ gauges }) => gauges);
}

/** Pods and wheels. */
export function detachableOf({ anatomy }: Pick<Unit, 'anatomy'>): Omit<Gauge, 'full'>[] {
  const pods = anatomy.hulls.flatMap(({ mounts }) => mounts.filter(({ pod }) => pod));
  return [...pods, ...anatomy.detachable];
}

/** The record by id. A pod or a wheel is 1 or, once torn off, 0, and takes its weapons with it. */
export function remainsOf(unit: Unit): Damage {
  const { anatomy, state } = unit;
  const gauges = gaugesOf(unit);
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

export const setLeft: UnitMove<{ gauge: string; left: number }> = {
  byHand: true,
  make({ say }, unit, { gauge: id, left }) {
    const gauge = gaugesOf(unit).find((each) => each.id === id);
    if (!gauge) throw new Refusal('It has no such part.');
    say(`${unit.label}: ${gauge.name} set by hand, ${change(gauge.left, left)}`);
    unit.state.left[id] = left;
    Reflect.deleteProperty(unit.state.thisPhase.had, id);
  },
};

/** Whether something that this phase's gunfire has put out may still fire back. */
export function firesBack({ anatomy, state }: Unit): boolean {
  return anatomy.components.some((part) =>
    part.kind === 'person'
      ? firingDp(state, part) > leftOf(state, part)
      : isDestroyed(state, part) && !lostBeforeFiring(state, part),
  );
}

/** Something that is either so or not, for the referee to overrule. */
interface Flag {
  id: string;
  name: string;
  on: boolean;
  set(on: boolean): void;
}

/** What can be ticked as well as cleared. */
function standingFlags(unit: Unit): Flag[] {
  const { anatomy, state } = unit;
  const { fires, gone, untrained, fallen } = state;
  const onFire = (id: string, name: string): Flag => ({
    id: `fire.${id}`,
    name,
    on: fires.includes(id),
    set: (on) => (state.fires = toggled(fires, id, on)),
  });
  const tornOff = ({ id, name }: Omit<Gauge, 'full'>): Flag => ({
    id: `gone.${id}`,
    name: `${capitalised(name)} torn off`,
    on: gone.includes(id),
    set: (on) => (state.gone = toggled(gone, id, on)),
  });
  const lacking = (skill: (typeof untrained)[number], name: string): Flag => ({
    id: `untrained.${skill}`,
    name,
    on: untrained.includes(skill),
    set: (on) => (state.untrained = toggled(untrained, skill, on)),
  });
  const burningFeet = anatomy.feet.filter(({ id }) => fires.includes(id));
  return [
    onFire(BODY, 'On fire'),
    ...burningFeet.map(({ id, name }) => onFire(id, `${name} on fire`)),
    ...detachableOf(unit).map(tornOff),
    { id: 'reverse', name: 'In reverse', on: state.reverse, set: (on) => (state.reverse = on) },
    {
      id: 'fallen',
      name: fallen ? `Lying on its ${fallen}` : 'Fallen over',
      on: fallen !== undefined,
      set(on) {
        if (on) state.fallen = 'left';
        else delete state.fallen;
        delete state.crash;
        state.waiting = [];
      },
    },
    ...(anatomy.untrained ? [lacking('driving', 'Untrained driver')] : []),
    lacking('gunnery', 'Untrained gunners'),
  ];
}

/** What is listed only while it is so, to be cleared. */
function passingFlags(unit: Unit): Flag[] {
  const { state } = unit;
  const { thisTurn } = state;
  const forgetActions = () => Object.assign(thisTurn, { acted: [], fired: {} });
  const rows: [id: string, name: string, so: unknown, clear: () => void][] = [
    ['crash', `${crashComing(unit)?.name} to come`, state.crash, () => delete state.crash],
    ['exploded', 'Blown up', state.exploded, () => delete state.exploded],
    ['aim', aimText(thisTurn.aim), thisTurn.aim !== 0, () => (thisTurn.aim = 0)],
    ['painted', 'Painted', state.painted, () => (state.painted = 0)],
    ['stunned', 'Stunned', Object.keys(state.stunned).length, () => (state.stunned = {})],
    ['speed', 'Has changed speed', thisTurn.speedChange, () => (thisTurn.speedChange = 0)],
    ['acted', 'Has used firing actions', thisTurn.acted.length, forgetActions],
  ];
  return rows.flatMap(([id, name, so, set]) => (so ? { id, name, on: true, set } : []));
}

export function flagsOf(unit: Unit): Flag[] {
  return [...standingFlags(unit), ...passingFlags(unit)];
}

export const flip: UnitMove<{ flag: string }> = {
  byHand: true,
  make(play, unit, args) {
    const flag = flagsOf(unit).find(({ id }) => id === args.flag);
    if (!flag) throw new Refusal('That no longer applies.');
    play.say(`${unit.label}: “${flag.name}” ${flag.on ? 'cleared' : 'set'} by hand`);
    keepingStatus(play, [unit], () => flag.set(!flag.on));
  },
};

/** "front armour 3 of 10", for whichever has the smallest share left. */
function worstOf(state: State, gauges: readonly Gauge[]): string | undefined {
  const share = (gauge: Gauge) => leftOf(state, gauge) / gauge.full;
  const [worst] = gauges.filter((gauge) => share(gauge) < 1).sort((a, b) => share(a) - share(b));
  // "Tyre 1 0 of 24" would read as 10.
  const name = worst?.name.toLowerCase().replace(/\d$/, '$& at');
  return worst && `${name} ${leftOf(state, worst)} of ${worst.full}`;
}

function crewText(unit: Unit): string | false {
  const { anatomy, state } = unit;
  if (state.afoot) return `${Object.keys(state.afoot).length} on foot`;
  if (!hasConsciousCrew(unit)) return anatomy.people.length > 0 && 'crew out';
  return !anatomy.couplings && !driverOf(unit) && 'driver out';
}

/** "40 mph, front armour 3 of 10, roll due". */
export function statusOf(unit: Unit): string {
  const { anatomy, state } = unit;
  if (state.exploded) return 'Blown up';
  if (state.departed) return 'Left the arena';
  const helpless = helplessAs(unit);
  const pace = `${mph(state.speed)}${state.reverse && state.speed > 0 ? ' in reverse' : ''}`;
  return capitalised(
    joined(', ', [
      helpless,
      (!helpless || state.speed > 0) && pace,
      crewText(unit),
      isDestroyed(state, anatomy.plant) && 'no power',
      state.fires.length > 0 && 'on fire',
      worstOf(state, anatomy.feet) ?? worstOf(state, armourOf(anatomy)),
      dueRolls(unit).length > 0 && 'roll due',
    ]),
  );
}
