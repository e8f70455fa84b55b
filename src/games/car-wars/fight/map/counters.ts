import kinds from '@data/car-wars/counters.json';
import { withId } from '@/core/catalogue';
import { figure } from '@/core/format';
import { tidyPose, type Pose } from '@/core/geometry/pose';
import type { Size } from '@/core/geometry/shapes';
import type { Combat, Play, Unit } from '../combat';
import { PHASES } from '../conditions';
import { entriesWhere, mapOf, nextIdOnMap, phaseCount } from './board';
import { MOST_COUNTERS, type Counter } from './schema';

interface CounterKind extends Size {
  id: string;
  name: string;
  /** The id of its `RoadHazard`, where that is not its own. */
  hazard?: string;
  /** It hangs in the air, and so cannot be stepped over. */
  cloud?: boolean;
  /** It hinders fire as smoke does. */
  hides?: boolean;
  /** It lies for so many more phases, or to the end of so many more turns. */
  phases?: number;
  turns?: number;
  /** What it leaves when it expires. */
  becomes?: string;
  /** The cloud that it leaves when it is set off. */
  releases?: string;
}

export const COUNTER_KINDS: readonly CounterKind[] = kinds;

export function kindOf({ kind }: Pick<Counter, 'kind'>): CounterKind {
  return withId(COUNTER_KINDS, kind);
}

export function counterName(counter: Counter): string {
  return counter.name ?? kindOf(counter).name;
}

/** The trace that leads to whoever laid a counter. */
export function counterTrace(id: string): string {
  return `counter.${id}`;
}

/** Without a map, a hazard that a machine meets is the work of the last other one to drop its like. */
export function hazardTrace(kind: string, meeting: Unit): string {
  return `${kind}.${meeting.id}`;
}

/** Without a size, it has that of its kind. */
export type NewCounter = Pose & Partial<Size> & Pick<Counter, 'kind' | 'name' | 'placed'>;

function lastPhase(combat: Combat, { phases, turns }: CounterKind): number | undefined {
  if (phases !== undefined) return phaseCount(combat) + phases;
  return turns === undefined ? undefined : PHASES * (combat.fight.turn + turns + 1);
}

export function counterFrom(combat: Combat, wanted: NewCounter): Counter {
  const row = kindOf(wanted);
  const { kind, name, placed, length = row.length, width = row.width } = wanted;
  const until = lastPhase(combat, row);
  const counter: Counter = { kind, ...tidyPose(wanted), length, width };
  if (name) counter.name = name;
  if (until !== undefined) counter.until = until;
  if (placed) counter.placed = true;
  return counter;
}

/** Returns its id. On a full map, the oldest that was dropped makes way. */
export function lay(play: Play, wanted: NewCounter): string {
  const map = mapOf(play);
  const ids = Object.keys(map.counters);
  if (ids.length >= MOST_COUNTERS && !wanted.placed) {
    const [oldest = ''] = [...ids.filter((id) => !map.counters[id]?.placed), ...ids];
    Reflect.deleteProperty(map.counters, oldest);
    play.say(`The map holds ${figure(MOST_COUNTERS)} counters, so the oldest is taken up.`);
  }
  const id = nextIdOnMap(map);
  map.counters[id] = counterFrom(play, wanted);
  return id;
}

/** As a phase begins: clouds clear, and flaming oil lights or burns out. */
export function ageCounters(play: Play): void {
  const now = phaseCount(play);
  const { counters } = mapOf(play);
  for (const [id, counter] of entriesWhere(counters, ({ until = now }) => until < now)) {
    const { becomes } = kindOf(counter);
    Reflect.deleteProperty(counters, id);
    if (!becomes) continue;
    const next = lay(play, { ...counter, kind: becomes, placed: false });
    play.dealtBy(counterTrace(id), () => play.trace(counterTrace(next)));
  }
}
