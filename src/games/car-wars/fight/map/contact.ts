import { tidyPose } from '@/core/geometry/pose';
import { gapBetween, isNear, TOUCH, type Box } from '@/core/geometry/shapes';
import { firstTouch, sweepOf, type Motion, type Sweep } from '@/core/geometry/sweep';
import type { Combat, Unit } from '../combat';
import { boxOf, isPlaced, mapOf, type Placed } from './board';
import type { Wall } from './schema';
import { piecesOf } from './walls';

/** Counters that overlap by more than this are one beneath the other, and are free to part. */
const BENEATH = 100 * TOUCH;
/** Things that end a phase nearer than this have stayed in contact. */
const IN_CONTACT = 1 / 16;

/** What a sweep runs into, and at what share of its way. */
export type Contact = { share: number; box: Box } & (
  { other: Placed; wall?: undefined } | { wall: string; other?: undefined }
);

function passesThrough(unit: Unit, start: Box, other: Placed, box: Box): boolean {
  return (
    other.id === unit.id ||
    other.state.towedBy === unit.id ||
    unit.state.towedBy === other.id ||
    unit.anatomy.straddles?.(unit, other) === true ||
    gapBetween(start, box) < -BENEATH
  );
}

/** The first wall or machine in the way. `others` are the machines that may be. */
export function firstContact(
  combat: Combat,
  unit: Unit,
  sweep: Sweep,
  others: readonly Unit[] = combat.units,
): Contact | undefined {
  const { start, travel } = sweep;
  const { walls } = mapOf(combat);
  let first: Contact | undefined;
  /** Of two met together, the earlier in the list stands, however the floats fall. */
  function sooner(box: Box): number | undefined {
    const share = firstTouch(sweep, box);
    return share !== undefined && share < (first?.share ?? 2) - TOUCH / 10 ? share : undefined;
  }
  for (const other of others) {
    if (!isPlaced(other)) continue;
    const box = boxOf(other);
    if (!isNear(start, box, travel) || passesThrough(unit, start, other, box)) continue;
    const share = sooner(box);
    if (share !== undefined) first = { share, box, other };
  }
  for (const id in walls) {
    const wall = walls[id] as Wall;
    if (!isNear(start, wall, travel) || gapBetween(start, wall) > travel) continue;
    for (const box of piecesOf(wall)) {
      const share = sooner(box);
      if (share !== undefined) first = { share, box, wall: id };
    }
  }
  return first;
}

/** Moves it as far as there is room, with no collision. */
export function shift(combat: Combat, unit: Placed, motion: Motion): void {
  const sweep = sweepOf(boxOf(unit), motion);
  unit.state.pose = tidyPose(sweep.at(firstContact(combat, unit, sweep)?.share ?? 1));
}

const wallKey = (id: string) => `wall.${id}`;

/** Notes that they touch, and returns whether they already did. */
export function stayInContact(unit: Unit, { other, wall }: Contact): boolean {
  const key = other ? other.id : wallKey(wall);
  if (unit.state.touching?.includes(key)) return true;
  (unit.state.touching ??= []).push(key);
  if (other) (other.state.touching ??= []).push(unit.id);
  return false;
}

/** As a phase ends, it forgets whatever it has parted from. */
export function partCompany(combat: Combat, unit: Placed): void {
  const { state } = unit;
  if (!state.touching) return;
  const box = boxOf(unit);
  const touches = (other: Box) => gapBetween(box, other) < IN_CONTACT;
  const still = [
    ...combat.units.filter((other) => isPlaced(other) && touches(boxOf(other))).map(({ id }) => id),
    ...Object.entries(mapOf(combat).walls)
      .filter(([, wall]) => touches(wall) && piecesOf(wall).some(touches))
      .map(([id]) => wallKey(id)),
  ];
  state.touching = state.touching.filter((key) => still.includes(key));
  if (state.touching.length === 0) delete state.touching;
}
