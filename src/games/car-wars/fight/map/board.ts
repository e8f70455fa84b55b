import { angleBetween, type Pose } from '@/core/geometry/pose';
import { boxAt, overlap, type Box } from '@/core/geometry/shapes';
import { Refusal } from '@/core/refusal';
import { ARCS, type Arc } from '@/games/car-wars/design/firepower';
import type { Combat, Unit } from '../combat';
import { PHASES } from '../conditions';
import { onMapFields, type FightMap } from './schema';

/** A machine that is on the map. */
export type Placed = Unit & { state: { pose: Pose } };

export function isPlaced(unit: Unit): unit is Placed {
  return unit.state.pose !== undefined;
}

/** Takes it off the map, with all that it remembers of where it was. */
export function lift({ state }: Unit): void {
  for (const key in onMapFields) Reflect.deleteProperty(state, key);
}

/** For a move that needs one. */
export function mapOf({ fight }: Combat): FightMap {
  if (!fight.shared.map) throw new Refusal('This fight has no map.');
  return fight.shared.map;
}

/** Its counter, where it stands or at another pose. */
export function boxOf({ anatomy, state }: Placed, pose: Pose = state.pose): Box {
  return boxAt(pose, anatomy.size);
}

/** The way that its leading end points. */
export function headingOf({ state }: Placed, { h }: Pose = state.pose): number {
  return state.reverse ? h + 180 : h;
}

/** The way that it is going or, at a stand, facing. */
export function courseOf(unit: Placed): number {
  const { speed, slide, pose } = unit.state;
  return speed === 0 ? pose.h : (slide?.course ?? headingOf(unit));
}

/** The side of a counter that most nearly faces a heading. An end wins a tie. */
export function sideFacing({ h }: Pose, heading: number): Arc {
  const off = (side: Arc) => angleBetween(h + bearingOf(side), heading);
  if (off('front') <= 45) return 'front';
  if (off('back') <= 45) return 'back';
  return off('left') < 90 ? 'left' : 'right';
}

/** Degrees clockwise from the front. */
export function bearingOf(side: Arc): number {
  return 90 * ARCS.indexOf(side);
}

export function floorOf({ width, depth }: FightMap): Box {
  return { x: width / 2, y: depth / 2, h: 0, length: depth, width };
}

/** The walls or the counters that pass a test, with their ids. It is far quicker than a filter. */
export function entriesWhere<Thing>(
  things: Record<string, Thing>,
  passes: (thing: Thing) => boolean,
): [string, Thing][] {
  const entries: [string, Thing][] = [];
  for (const id in things) if (passes(things[id] as Thing)) entries.push([id, things[id] as Thing]);
  return entries;
}

export function isOnFloor(map: FightMap, box: Box): boolean {
  return overlap(box, floorOf(map));
}

/** The phases since the fight began. */
export function phaseCount({ fight }: Combat): number {
  return PHASES * fight.turn + fight.shared.phase;
}

export function nextIdOnMap(map: FightMap): string {
  return String(++map.laid);
}
