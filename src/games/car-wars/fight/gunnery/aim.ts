import { ELSEWHERE } from '@/core/fight/targets';
import type { Point } from '@/core/geometry/pose';
import type { Modifier } from '@/core/modifiers';
import type { Arc } from '@/games/car-wars/design/firepower';
import { isEnd, OPPOSITE, type Facing } from '@/games/car-wars/design/terms';
import { bodySeen, type Combat, type TargetPart, type Unit } from '../combat';
import { SURFACES, WEATHERS } from '../conditions';
import { isAfoot } from '../crew';
import { wallName } from '../map/walls';
import { pedestrianIn, type Pedestrian } from '../on-foot/pedestrians';
import type { State } from '../state';
import { rangeModifier, speedModifier } from '../tables';

const NIGHT = -3;
const PAINTED = -2;
const BLINDED = -10;

/** Things about a shot that are either so or not, each with what it adds to the roll. */
export const CIRCUMSTANCES = {
  oblique: { name: 'Firer outside that side’s arc', toHit: -2 },
  above: { name: 'Top of a lower vehicle', toHit: -2 },
  stray: { name: 'A miss that flies on', toHit: -2 },
  rubble: { name: 'Target in rubble', toHit: -4 },
  lit: { name: 'Target lit at night', toHit: 0 },
  closing: { name: 'Side by side and closing', toHit: 0 },
};
export type Circumstance = keyof typeof CIRCUMSTANCES;

/** A line of fire on the map. */
export interface LineOfFire {
  from: Point;
  to: Point;
  /** A miss flies on. */
  level?: boolean;
}

/** A shot's geometry, whether the players read it off their table or a map works it out. */
export interface Aim {
  /** A machine's or a pedestrian's id, a `wallTarget`, one of `BYSTANDERS`, or `NOTHING`. */
  target: string;
  /** The side that the target shows. */
  side: Facing;
  /** In inches. */
  range: number;
  /** The id of the `TargetPart` aimed at. Without one, the body. */
  part?: string;
  /** The firer's arc that the target is in. Without one, whichever the weapon faces. */
  bearing?: Arc;
  /** Inches of smoke or paint in the way. */
  smoke?: number;
  /** Feet up to the target. */
  climb?: number;
  /** Any other modifier. */
  other?: number;
  /** Only for a vehicle that is not in the fight. */
  targetSpeed?: number;
  /** The speed that counts against the firer, where the side and the bearing do not give it. */
  countsAs?: number;
  circumstances?: readonly Circumstance[];
  /** A person's id. Without one, the best placed who has not yet acted. */
  firer?: string;
  line?: LineOfFire;
  /** By id, the groups of weapons that have another aim than this, or why they have none. */
  groups?: Record<string, Aim | string>;
}

interface Bystander {
  name: string;
  toHit: number;
  soft?: 'person';
}

export const NOTHING = 'nothing';
export const GROUND = 'ground';
export const OUT_OF_ARC = 'The target is outside its arc';
export const AT_NOTHING: Aim = { target: NOTHING, side: 'front', range: 0 };

/** Targets that the fight keeps no record of. */
export const BYSTANDERS: Readonly<Record<string, Bystander>> = {
  pedestrian: { name: 'pedestrian', toHit: -3, soft: 'person' },
  prone: { name: 'prone pedestrian', toHit: -4, soft: 'person' },
  [ELSEWHERE]: { name: 'vehicle outside the fight', toHit: 0 },
  building: { name: 'building', toHit: 10 },
  [GROUND]: { name: 'ground', toHit: 4 },
  lamppost: { name: 'lamppost', toHit: -6 },
};

const WALL = 'wall.';

/** What an `Aim` calls the wall or the building that has this id on the map. */
export function wallTarget(id: string): string {
  return WALL + id;
}

export function wallIdIn(target: string): string | undefined {
  return target.startsWith(WALL) ? target.slice(WALL.length) : undefined;
}

/** A wall is as easy to hit as a building, and a tree as hard as a lamppost. */
function wallAsBystander({ fight }: Combat, target: string): Bystander | undefined {
  const wall = fight.shared.map?.walls[wallIdIn(target) ?? ''];
  const like = wall && BYSTANDERS[wall.kind === 'tree' ? 'lamppost' : 'building'];
  return like && { ...like, name: wallName(wall).toLowerCase() };
}

/** An aim, and what it comes to in the fight. */
export interface Sight {
  aim: Aim;
  /** The target itself, where it is in the fight. */
  unit?: Unit;
  /** The part aimed at: the body, if the one chosen cannot be seen from there. */
  part?: TargetPart;
  bystander?: Bystander;
  /** Who that bystander is, for one of a crew. */
  pedestrian?: Pedestrian;
  /** Only vehicles have one. */
  speed?: number;
}

/** The sight, or why there is none. */
export function sightOf(combat: Combat, firer: Unit, aim: Aim): Sight | string {
  const { target: id, side, part: chosen, targetSpeed = 0 } = aim;
  const unit = combat.units.find((other) => other.id === id && other !== firer);
  if (unit) {
    const { targetParts } = unit.anatomy;
    const part = targetParts.find(
      (each) =>
        each.id === chosen && each.modifier(side) !== undefined && !isAfoot(unit.state, each),
    );
    return { aim, unit, part: part ?? bodySeen(unit.anatomy, side), speed: unit.state.speed };
  }
  const bystander = BYSTANDERS[id] ?? wallAsBystander(combat, id);
  if (bystander) return { aim, bystander, speed: id === ELSEWHERE ? targetSpeed : undefined };
  const pedestrian = pedestrianIn(combat, id);
  if (pedestrian?.dp === 0) return 'Its target is dead';
  if (pedestrian) {
    return { aim, pedestrian, bystander: BYSTANDERS[pedestrian.prone ? 'prone' : 'pedestrian'] };
  }
  return id === NOTHING ? 'No target is chosen' : 'Its target has left the fight';
}

/** What an aimed shot goes for, or what any other does. */
export function partHitBy({ aim, unit, part }: Sight, aimed: boolean): TargetPart | undefined {
  return aimed ? part : unit && bodySeen(unit.anatomy, aim.side, part?.id);
}

type Motion = Pick<State, 'speed' | 'reverse'>;

/** A vehicle in reverse leads with its back. */
function asTravelling(side: Facing, { reverse }: Motion): Facing {
  return reverse ? OPPOSITE[side] : side;
}

/** The speed that counts against the firer, by the arc that each is in as the other sees it. */
export function apparentSpeed(
  target: Motion,
  firer: Motion,
  side: Facing,
  bearing: Facing,
  closing: boolean,
): number {
  const [shown, faced] = [asTravelling(side, target), asTravelling(bearing, firer)];
  const difference = Math.abs(target.speed - firer.speed);
  if (isEnd(shown)) return (faced === OPPOSITE[shown] ? difference : target.speed) / 2;
  return isEnd(faced) || closing ? target.speed : difference;
}

function motion(firer: Motion, { aim, unit, speed }: Sight, bearing: Arc): Modifier {
  if (speed === undefined || speed === 0) return ['still target', Number(speed === 0)];
  const { side, circumstances = [], countsAs } = aim;
  const target = unit?.state ?? { speed, reverse: false };
  const apparent =
    countsAs ?? apparentSpeed(target, firer, side, bearing, circumstances.includes('closing'));
  return [`speed as ${apparent} mph`, speedModifier(apparent)];
}

export function smokeModifier(inches: number): number {
  return -Math.ceil(2 * inches);
}

/** The modifiers that do not depend on who fires, or on how well it is aimed. */
export function situation({ fight }: Combat, firer: Unit, sight: Sight, bearing: Arc): Modifier[] {
  const { weather, ground, night } = fight.shared;
  const { speed, thisPhase, thisTurn, painted } = firer.state;
  const { range, smoke = 0, climb = 0, other = 0, circumstances = [] } = sight.aim;
  const surface = SURFACES[thisPhase.surface ?? ground];
  const all: Modifier[] = [
    [range < 1 ? 'point blank' : 'range', rangeModifier(range)],
    motion(firer.state, sight, bearing),
  ];
  const add = (reason: string, amount: number) => amount !== 0 && all.push([reason, amount]);
  add('standing still', Number(speed === 0));
  add('manoeuvre or hazard', -thisPhase.difficulty);
  add('smoke or paint', smokeModifier(smoke));
  add('painted', painted > 0 ? PAINTED : 0);
  add('blinded', thisTurn.blinded ? BLINDED : 0);
  add(WEATHERS[weather].name, WEATHERS[weather].toHit);
  add(surface.name, surface.toHit);
  add('night', night && !circumstances.includes('lit') ? NIGHT : 0);
  add('firing upwards', -Math.floor(climb / 10));
  for (const id of circumstances) add(CIRCUMSTANCES[id].name, CIRCUMSTANCES[id].toHit);
  add('other', other);
  return all;
}
