import { figure } from '@/core/format';
import { poseAt, tidyPose, type Pose } from '@/core/geometry/pose';
import { boxAt, overlap, type Box } from '@/core/geometry/shapes';
import { Refusal } from '@/core/refusal';
import { unitIn, type Combat, type Play, type UnitMove, type Unit } from '../combat';
import { placePedestrians } from '../on-foot/moves';
import { isStopping } from '../state';
import { ARENAS } from './arenas';
import {
  boxOf,
  floorOf,
  isOnFloor,
  isPlaced,
  lift,
  mapOf,
  nextIdOnMap,
  type Placed,
} from './board';
import { COUNTER_KINDS, counterFrom, counterName, lay, type NewCounter } from './counters';
import { WALL_KINDS, type FightMap, type Wall } from './schema';
import { coupledTo, lacksCoupling, towedBy } from './towing';
import { piecesOf, wallName } from './walls';

/** How many rows of machines may queue before a gate, and how many each side of it. */
const QUEUE = 12;

/** A machine's counter at a pose, and straight behind it that of whatever it tows. */
function rigAt(unit: Unit, pose: Pose, towed?: Unit): [Unit, Box][] {
  const own: [Unit, Box] = [unit, boxAt(pose, unit.anatomy.size)];
  if (!towed) return [own];
  const behind = (unit.anatomy.size.length + towed.anatomy.size.length) / 2;
  return [own, [towed, boxAt(poseAt(pose, -behind, 0), towed.anatomy.size)]];
}

/** Why a machine cannot stand somewhere. */
function whyNotStand(combat: Combat, unit: Unit, pose: Pose, towed = towedBy(combat, unit)) {
  const map = mapOf(combat);
  const boxes = rigAt(unit, pose, towed).map(([, box]) => box);
  if (!boxes.some((box) => isOnFloor(map, box))) return 'That is off the map.';
  const others = combat.units
    .filter(isPlaced)
    .filter(({ id }) => id !== unit.id && id !== towed?.id);
  const other = others.find((each) => boxes.some((box) => overlap(box, boxOf(each))));
  if (other) return `${other.label} is in the way.`;
  const wall = Object.values(map.walls).find((each) => boxes.some((box) => standsOn(each, box)));
  return wall && `The ${wallName(wall).toLowerCase()} is in the way.`;
}

function standsOn(wall: Wall, box: Box): boolean {
  return overlap(wall, box) && piecesOf(wall).some((piece) => overlap(piece, box));
}

function stand(combat: Combat, unit: Unit, pose: Pose, towed = towedBy(combat, unit)): void {
  for (const [{ state }, box] of rigAt(unit, pose, towed)) {
    state.pose = tidyPose(box);
    delete state.departed;
    delete state.touching;
    delete state.thisPhase.surface;
  }
}

/** At the first free gate or, when all are taken, as near to one as there is room. */
export function enter(combat: Combat, unit: Unit): void {
  const { gates } = mapOf(combat);
  const { length, width } = unit.anatomy.size;
  // A long counter keeps its back where a car's would be.
  const ahead = Math.max(0, length - 1) / 2 + (towedBy(combat, unit)?.anatomy.size.length ?? 0);
  for (let row = 0; row < QUEUE; row++) {
    for (let place = 0; place < QUEUE; place++) {
      const right = (width + 1 / 2) * Math.ceil(place / 2) * (place % 2 ? 1 : -1);
      const pose = gates
        .map((gate) => tidyPose(poseAt(gate, ahead + row * (length + 1), right)))
        .find((each) => !whyNotStand(combat, unit, each));
      if (pose) return stand(combat, unit, pose);
    }
  }
  throw new Refusal(`There is no room on the map for ${unit.label}.`);
}

/** Starts to use a map, or changes to another. Without an arena's id, it is the first. */
export function startMap(play: Play, { arena: id }: { arena?: string } = {}): void {
  const arena = ARENAS.find((each) => each.id === (id ?? each.id));
  if (!arena) throw new Refusal('There is no such arena.');
  const { width, depth, gates, walls } = structuredClone(arena);
  const map: FightMap = { arena: arena.id, width, depth, gates, walls: {}, counters: {}, laid: 0 };
  play.say(`The fight is on a map: ${arena.name}`);
  play.fight.shared.map = map;
  for (const wall of walls) map.walls[nextIdOnMap(map)] = wall;
  for (const counter of arena.counters) lay(play, { ...counter, placed: true });
  play.units.forEach(lift);
  for (const unit of play.units) if (!unit.state.towedBy) enter(play, unit);
  placePedestrians(play);
}

export function leaveMap(play: Play): void {
  mapOf(play);
  play.say('The fight goes on without a map');
  delete play.fight.shared.map;
  for (const { state } of play.units) {
    // Without a map, a bootlegger or a T-stop ends at once.
    if (isStopping(state)) state.speed = 0;
  }
  play.units.forEach(lift);
  placePedestrians(play);
}

/** For a fight that starts again: its walls are whole, and what was dropped is gone. */
export function clearedMap(map: FightMap): FightMap {
  const cleared = structuredClone(map);
  for (const wall of Object.values(cleared.walls)) delete wall.breaches;
  const kept = Object.entries(cleared.counters).filter(([, { placed, until }]) => placed && !until);
  return { ...cleared, counters: Object.fromEntries(kept) };
}

function whereText({ x, y, h }: Pose): string {
  return `${figure(x)}″ east, ${figure(y)}″ north, heading ${figure(h)}°`;
}

/** The referee's. It brings back one that has left, too. */
export const place: UnitMove<Pose> = {
  byHand: true,
  whyNot(combat, unit, pose) {
    if (!combat.fight.shared.map) return 'This fight has no map.';
    if (unit.state.towedBy) return 'It follows what tows it. Place that, or unhitch it.';
    return whyNotStand(combat, unit, pose);
  },
  make(play, unit, pose) {
    play.say(() => `${unit.label} is placed at ${whereText(tidyPose(pose))}`);
    stand(play, unit, pose);
  },
};

function canTow({ anatomy }: Unit, towed: Unit): boolean {
  return anatomy.tows?.some((coupling) => towed.anatomy.couplings?.includes(coupling)) === true;
}

/** Where a tower stands once hitched: where it is or, with no room behind, the other's length ahead. */
function hitchingPose(combat: Combat, tower: Placed, towed: Unit): Pose {
  const { pose } = tower.state;
  return whyNotStand(combat, tower, pose, towed)
    ? poseAt(pose, towed.anatomy.size.length, 0)
    : pose;
}

/** The referee's, with a map or without: hitches it `to` a machine or, given none, unhitches it. */
export const hitch: UnitMove<{ to?: string }> = {
  byHand: true,
  choices: ({ units }, unit) =>
    unit.state.towedBy
      ? [{}]
      : units.filter((each) => canTow(each, unit)).map(({ id }) => ({ to: id })),
  whyNot(combat, unit, { to }) {
    if (to === undefined) return unit.state.towedBy ? undefined : 'It is not hitched.';
    const tower = unitIn(combat, to);
    if (to === unit.id || !canTow(tower, unit)) return `${tower.label} has no coupling for it.`;
    const broken = [unit, tower].find(lacksCoupling);
    if (broken) return `The coupling of ${broken.label} is destroyed.`;
    const taken = [unit, tower].find((each) => coupledTo(combat, each));
    if (taken) return `${taken.label} is already hitched.`;
    if (tower.state.departed) return `${tower.label} has left the arena.`;
    if (isPlaced(tower)) return whyNotStand(combat, tower, hitchingPose(combat, tower, unit), unit);
  },
  make(play, unit, { to }) {
    if (to === undefined) {
      delete unit.state.towedBy;
      return play.say(`${unit.label} is unhitched`);
    }
    const tower = unitIn(play, to);
    play.say(`${unit.label} is hitched to ${tower.label}`);
    unit.state.towedBy = to;
    if (isPlaced(tower)) stand(play, tower, hitchingPose(play, tower, unit));
  },
};

/** With an id, it changes the one that has it; without, it adds one. */
type Setting<Thing> = Partial<Thing> & { id?: string };

function existing<Thing>(things: Record<string, Thing>, id: string): Thing {
  if (!Object.hasOwn(things, id)) throw new Refusal('That is no longer on the map.');
  return things[id] as Thing;
}

/** Adds, moves or changes a wall or a building. A new one has its kind's figures unless given. */
export function setWall(play: Play, { id, ...changes }: Setting<Wall>): void {
  const map = mapOf(play);
  const { kind = 'wall' } = changes;
  if (!Object.hasOwn(WALL_KINDS, kind)) throw new Refusal('There is no such wall.');
  const { length, width, height, dp } = WALL_KINDS[kind];
  const usual = { kind, ...floorOf(map), length, width, height, dp };
  const wall: Wall = { ...(id ? existing(map.walls, id) : usual), ...changes };
  Object.assign(wall, tidyPose(wall));
  const crushed = play.units.find((unit) => isPlaced(unit) && standsOn(wall, boxOf(unit)));
  if (crushed) throw new Refusal(`${crushed.label} is in the way.`);
  map.walls[id ?? nextIdOnMap(map)] = wall;
  play.say(`${wallName(wall)} ${id ? 'set' : 'added'} at ${whereText(wall)}`);
}

/** Adds, moves or changes a counter. One that keeps its kind keeps its age. */
export function setCounter(play: Play, { id, ...changes }: Setting<NewCounter>): void {
  const map = mapOf(play);
  const old = id ? existing(map.counters, id) : undefined;
  const wanted = {
    kind: 'obstacle',
    ...(old ?? { ...tidyPose(floorOf(map)), placed: true }),
    ...changes,
  };
  if (!COUNTER_KINDS.some((each) => each.id === wanted.kind)) {
    throw new Refusal('There is no such counter.');
  }
  const counter = counterFrom(play, wanted);
  if (old?.until && old.kind === counter.kind) counter.until = old.until;
  map.counters[id ?? nextIdOnMap(map)] = counter;
  play.say(`${counterName(counter)} ${id ? 'set' : 'added'} at ${whereText(counter)}`);
}

/** A wall or a counter. */
export function removeFromMap(play: Play, { id }: { id: string }): void {
  const { walls, counters } = mapOf(play);
  const isWall = Object.hasOwn(walls, id);
  const name = isWall ? wallName(existing(walls, id)) : counterName(existing(counters, id));
  Reflect.deleteProperty(isWall ? walls : counters, id);
  play.say(`${name} removed from the map`);
}
