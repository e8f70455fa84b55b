import { figure, mph } from '@/core/format';
import { distance, pointAt, RADIANS, tidyPose, type Point, type Pose } from '@/core/geometry/pose';
import { boxAt, distanceBetween, overlap, TOUCH } from '@/core/geometry/shapes';
import { entryInto } from '@/core/geometry/sight';
import { range } from '@/core/numbers';
import { cite } from '@/core/rulings';
import type { Person } from '../anatomy/components';
import type { Combat, Play, UnitMove, Unit } from '../combat';
import { driverOf, isAble } from '../crew';
import { boxOf, isOnFloor, isPlaced, mapOf, phaseCount } from '../map/board';
import { markOf, marksWhere, type Mark } from '../map/marks';
import { LOW } from '../map/muzzles';
import { isRubble, wallName } from '../map/walls';
import { keepingStatus } from '../movement/handling';
import { rollPoints } from '../rolls';
import { ramDamage } from '../tables';
import { hurt, hurtByDice } from './harm';
import { pedestrianOf, pedestriansOf, SQUARE, type Pedestrian } from './pedestrians';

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
function squareAt({ x, y }: Point): Pose {
  const middle = (inches: number) => (Math.floor(inches / SQUARE) + 1 / 2) * SQUARE;
  return tidyPose({ x: middle(x), y: middle(y), h: 0 });
}

/** A pedestrian climbs low walls and rubble, and passes under a machine that stands high. */
function bars({ unit, wall, height, z }: Mark): boolean {
  if (wall) return height > LOW.weaponHeight && !isRubble(wall);
  return unit !== undefined && z <= LOW.height;
}

/** What keeps a pedestrian out of a square. */
function whatBars(combat: Combat, at: Point, from?: Point): string | undefined {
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
function doorOf(combat: Combat, unit: Unit, { member }: Person): Pose | undefined {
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
function step(play: Play, pedestrian: Pedestrian): void {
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

/** In mph. A jump from anything faster is a ram at the difference. */
export const SAFE_TO_JUMP = 10;

interface Who {
  person: string;
}

export function personIn({ anatomy }: Unit, { person }: Who): Person | undefined {
  return anatomy.people.find(({ id }) => id === person);
}

function whyNotAct({ state }: Unit, person: Person): string | undefined {
  if (!isAble(state, person)) return `${person.name} is in no state to.`;
  if (state.thisTurn.acted.includes(person.id)) return `${person.name} has no firing action left.`;
}

const bailOut: UnitMove<Who> = {
  waits: true,
  choices: (_combat, { anatomy }) => anatomy.people.map(({ id }) => ({ person: id })),
  whyNot(combat, unit, who) {
    const person = personIn(unit, who);
    if (!person) return 'It has no such crew.';
    if (pedestrianOf(unit, person)) return `${person.name} is on foot.`;
    const shutIn = combat.fight.shared.map && !doorOf(combat, unit, person);
    return (
      whyNotAct(unit, person) ?? (shutIn ? 'There is nowhere on the map to get out.' : undefined)
    );
  },
  make(play, unit, who) {
    const { anatomy, state, label } = unit;
    const person = personIn(unit, who) as Person;
    const [pose, drove] = [doorOf(play, unit, person), driverOf(unit) === person];
    play.say(`${label}: ${person.name} bails out`);
    keepingStatus(
      play,
      [unit],
      () => (state.afoot = { ...state.afoot, [person.id]: pose ? { pose } : {} }),
    );
    state.thisTurn.acted.push(person.id);
    if (state.speed > SAFE_TO_JUMP) {
      const speed = state.speed - SAFE_TO_JUMP;
      const points = rollPoints(play, ramDamage(speed), 'The fall');
      play.say(cite('bailing-out', `The jump is a ram at ${mph(speed)} (suggested).`));
      play.verdict(`The fall does ${figure(points)}.`);
      hurt(play, pedestrianOf(unit, person) as Pedestrian, 'collision', points);
    }
    if (!drove || driverOf(unit)) return;
    play.verdict(`Nobody is at the controls of ${label}.`);
    if (state.speed > 0) anatomy.afterLosingDriver?.(play, unit);
  },
};

/** A move of someone who is on foot. */
interface FootMove<Args> extends Pick<UnitMove, 'byHand'> {
  choices?: Args[];
  whyNot?(combat: Combat, pedestrian: Pedestrian, args: Args): string | undefined;
  make(play: Play, pedestrian: Pedestrian, args: Args): void;
}

function onFoot<Args extends object>(move: FootMove<Args>): UnitMove<Args & Who> {
  const named = (unit: Unit, { person }: Who) =>
    pedestriansOf({ units: [unit] }).find((each) => each.person.id === person);
  return {
    byHand: move.byHand,
    choices: (_combat, unit) =>
      pedestriansOf({ units: [unit] }).flatMap(({ person }) =>
        (move.choices ?? []).map((args) => ({ ...args, person: person.id })),
      ),
    whyNot(combat, unit, args) {
      const pedestrian = named(unit, args);
      return pedestrian
        ? move.whyNot?.(combat, pedestrian, args)
        : 'Nobody of that name is on foot.';
    },
    make: (play, unit, args) => move.make(play, named(unit, args) as Pedestrian, args),
  };
}

function whyNotMove(_combat: Combat, { unit, person }: Pedestrian): string | undefined {
  return isAble(unit.state, person) ? undefined : whyNotAct(unit, person);
}

/** They go on, a square a phase, until they are told otherwise. Without a `way`, they stand. */
const run = onFoot<{ way?: Way }>({
  choices: [{}, ...WAYS.map((way) => ({ way }))],
  whyNot: (combat, pedestrian, { way }) =>
    way && !WAYS.includes(way) ? 'There is no such way.' : whyNotMove(combat, pedestrian),
  make(play, pedestrian, { way }) {
    const { afoot, name, unit, person } = pedestrian;
    delete afoot.prone;
    delete afoot.running;
    play.say(`${name} ${way ? `runs ${way}` : 'stands'}`);
    if (!way) return;
    afoot.running = 45 * WAYS.indexOf(way);
    if (unit.state.thisTurn.acted.includes(person.id)) play.verdict('They set off next turn.');
    else if (!afoot.pose) play.verdict('Move their counter ¼″ in each phase.');
    step(play, pedestrian);
  },
});

const lieDown = onFoot({
  choices: [{}],
  whyNot: (combat, pedestrian) =>
    whyNotMove(combat, pedestrian) ?? (pedestrian.prone ? 'They are lying down.' : undefined),
  make({ say }, { afoot, name }) {
    say(`${name} lies down`);
    afoot.prone = true;
    delete afoot.running;
  },
});

const climbIn = onFoot({
  choices: [{}],
  whyNot({ fight }, { unit, person, box }) {
    const { state, label } = unit;
    const beside = box && isPlaced(unit) && distanceBetween(box, boxOf(unit)) <= SQUARE + TOUCH;
    if (state.exploded) return `${label} has blown up.`;
    if (state.speed > 0) return `${label} must stop first.`;
    return fight.shared.map && !beside ? `${label} is more than ¼″ away.` : whyNotAct(unit, person);
  },
  make(play, { unit, person, name }) {
    const { state } = unit;
    const others = Object.entries(state.afoot ?? {}).filter(([id]) => id !== person.id);
    play.say(`${name} climbs back in`);
    keepingStatus(play, [unit], () => {
      if (others.length > 0) state.afoot = Object.fromEntries(others);
      else delete state.afoot;
    });
    state.thisTurn.acted.push(person.id);
  },
});

/** For a burst that no map has measured. */
const takeBurst = onFoot({
  choices: [{}],
  whyNot: (_combat, { dp }) => (dp > 0 ? undefined : 'They are dead.'),
  make(play, pedestrian) {
    play.say(`${pedestrian.name} is caught in a burst`);
    hurtByDice(play, pedestrian, 'The burst');
  },
});

/** The referee's. They stand in the square that the point is in. */
const placePedestrian = onFoot<Point>({
  byHand: true,
  whyNot(combat, _pedestrian, point) {
    if (!combat.fight.shared.map) return 'This fight has no map.';
    const barrier = whatBars(combat, squareAt(point));
    return barrier && `That square is barred by ${barrier}.`;
  },
  make({ say }, { afoot, name }, point) {
    const { x, y } = (afoot.pose = squareAt(point));
    say(`${name} is placed at ${figure(x)}″ east, ${figure(y)}″ north`);
  },
});

export const ON_FOOT = { bailOut, run, lieDown, climbIn, takeBurst, placePedestrian };
