import { distance, pointAt, RADIANS, tidyPose, type Point, type Pose } from '@/core/geometry/pose';
import { boxAt, overlap } from '@/core/geometry/shapes';
import { entryInto } from '@/core/geometry/sight';
import { range } from '@/core/numbers';
import type { Person } from '../anatomy/components';
import type { Combat, Play, Unit } from '../combat';
import { isAble } from '../crew';
import { isOnFloor, isPlaced, mapOf, phaseCount } from '../map/board';
import { markOf, marksWhere, type Mark } from '../map/marks';
import { LOW } from '../map/muzzles';
import { isRubble, wallName } from '../map/walls';
import { pedestriansOf, SQUARE, type Pedestrian } from './pedestrians';

/** Clockwise from north, 45° apart. */
export const WAYS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;
export type Way = (typeof WAYS)[number];

const SIZE = { length: SQUARE, width: SQUARE };
/** How many squares from the door someone may come down. */
const LEAP = 6;

/** The middle of the square that a point is in. */
export function squareAt({ x, y }: Point): Pose {
  const middle = (inches: number) => (Math.floor(inches / SQUARE) + 1 / 2) * SQUARE;
  return tidyPose({ x: middle(x), y: middle(y), h: 0 });
}

/** A pedestrian climbs low walls and rubble, and passes between a walker's legs. */
function bars({ unit, wall, height, z }: Mark): boolean {
  if (wall) return height > LOW.weaponHeight && !isRubble(wall);
  return unit !== undefined && z <= LOW.height;
}

/** What keeps a pedestrian out of a square. */
export function whatBars(combat: Combat, at: Point, from?: Point): string | undefined {
  const square = (point: Point) => boxAt({ ...point, h: 0 }, SIZE);
  const box = square(at);
  if (!isOnFloor(mapOf(combat), box)) return 'the edge of the map';
  const found = marksWhere(combat, (other) => overlap(box, other)).find(
    // Someone who has been left under a machine may crawl out.
    (mark) => bars(mark) && !(from && mark.unit && overlap(square(from), mark.box)),
  );
  return found && (found.wall ? `the ${wallName(found.wall).toLowerCase()}` : found.unit?.label);
}

/** The free square that is nearest to someone's door: the driver's on the left, the rest on the right. */
export function doorOf(combat: Combat, unit: Unit, { member }: Person): Pose | undefined {
  if (!isPlaced(unit)) return undefined;
  const { box } = markOf(unit);
  const door = pointAt(box, 0, ((member.role === 'driver' ? -1 : 1) * (box.width + SQUARE)) / 2);
  const steps = range(-LEAP, LEAP).map((squares) => squares * SQUARE);
  const taken = [box, ...pedestriansOf(combat).flatMap((each) => each.box ?? [])];
  const walls = marksWhere(combat, () => true).filter((mark) => mark.wall && bars(mark));
  return steps
    .flatMap((x) => steps.map((y) => squareAt({ x: door.x + x, y: door.y + y })))
    .sort((one, other) => distance(door, one) - distance(door, other))
    .find(
      (square) =>
        !taken.some((other) => overlap(boxAt(square, SIZE), other)) &&
        !whatBars(combat, square) &&
        !walls.some((wall) => entryInto(box, square, wall.box)),
    );
}

/** When a map starts or ends, those on foot are put beside their machines, or taken off. */
export function placePedestrians(combat: Combat): void {
  const all = pedestriansOf(combat);
  for (const { afoot } of all) delete afoot.pose;
  for (const { unit, person, afoot } of all) {
    const pose = doorOf(combat, unit, person);
    if (pose) afoot.pose = pose;
  }
}

/** Someone who has used their firing action stays put until the turn ends. */
export function isRunning({ unit: { state }, person, afoot }: Pedestrian): boolean {
  return (
    afoot.running !== undefined &&
    isAble(state, person) &&
    !state.thisTurn.acted.includes(person.id)
  );
}

/** Takes this phase's step, if it is still to come. */
export function step(play: Play, pedestrian: Pedestrian): void {
  const { afoot, name } = pedestrian;
  const { pose, running: h = 0 } = afoot;
  if (!pose || !isRunning(pedestrian) || afoot.stepped === phaseCount(play)) return;
  const across = (share: number) => SQUARE * Math.round(share);
  const [x, y] = [across(Math.sin(h * RADIANS)), across(Math.cos(h * RADIANS))];
  const next = tidyPose({ x: pose.x + x, y: pose.y + y, h: 0 });
  const barrier = whatBars(play, next, pose);
  if (barrier) {
    delete afoot.running;
    return play.verdict(() => `${name} is stopped by ${barrier}.`);
  }
  Object.assign(afoot, { pose: next, stepped: phaseCount(play) });
}

/** As a phase begins. */
export function runOn(play: Play): void {
  for (const pedestrian of pedestriansOf(play)) step(play, pedestrian);
}
