import type { Table } from '@/core/fight/table';
import type { Offset } from '@/core/geometry/pose';
import type { Size } from '@/core/geometry/shapes';
import type { Odds } from '@/core/odds';
import { Refusal } from '@/core/refusal';
import type { Facing } from '@/games/car-wars/design/terms';
import type { Component, Plate } from './anatomy/components';
import type { Parts } from './anatomy/parts';
import type { Gun } from './anatomy/weapons';
import type { Conditions, Shared } from './conditions';
import type { Due, State } from './state';
import type { ControlledSkid, CrashRow, ManoeuvreRow, RoadHazard } from './tables';

/** A machine in a fight. Rules change its `state` in place. */
export interface Unit {
  id: string;
  label: string;
  side: string;
  anatomy: Anatomy;
  state: State;
}

/** What a question about a fight is asked of. */
export interface Combat {
  fight: { turn: number; shared: Shared };
  units: Unit[];
}

/** What a move works on. */
export type Play = Combat & Table;

/** A move that one machine makes. Its arguments are all that it knows of the table or the map. */
export interface UnitMove<Args = object> {
  /** It must wait while the machine has a roll due. */
  waits?: boolean;
  /** It is the referee's, and sets a figure. */
  byHand?: boolean;
  /** The arguments that a player would look for now, allowed or not. */
  choices?(combat: Combat, unit: Unit): Args[];
  /** Asked first, so that `make` need not check. */
  whyNot?(combat: Combat, unit: Unit, args: Args): string | undefined;
  make(play: Play, unit: Unit, args: Args): void;
}

/** One lot of damage on its way through a vehicle, and what it has done so far. */
export interface Hit {
  play: Play;
  unit: Unit;
  /** A strain is the wear of braking, skidding or buckling. */
  kind: 'gunfire' | 'mines' | 'spikes' | 'ground' | 'collision' | 'burning' | 'strain';
  /** It is this phase's gunfire, or follows from it, and so does not stop return fire. */
  simultaneous: boolean;
  from: Facing;
  laser: boolean;
  /** The points that it takes off each layer of metal that it reaches. */
  wear: number;
  /** What it has reached that could burn: the body, or a tyre. */
  kindled?: string;
  wornMetal: boolean;
  /** It reaches so many parts that the log has no line for each. */
  hushed: boolean;
  /** The parts that it has damaged, each with the DP that it had. */
  hurt: { part: Component; had: number }[];
}

/** Something on a vehicle that can be aimed at. */
export interface TargetPart {
  id: string;
  /** As it stands in a sentence: "top turret". */
  name?: string;
  /** For the body, or a section of it, which goes by the wall that it shows: "left side". */
  wallName?(side: Facing): string;
  /** To hit it from a side, the vehicle's size included. Undefined where it cannot be seen. */
  modifier(side: Facing): number | undefined;
  /** It is open only to this side of the centre line. */
  flank?: 'left' | 'right';
  /** Whether the faces of the damage dice can matter. */
  metal: boolean;
  /** Hand weapons and spikes harm only these. */
  soft?: 'tyre' | 'person';
  /** The share of a kill that getting through it would be, leaving aside any weapons lost. */
  vital: number;
  /** What a hit there passes through, for judging whether it is worth the aim. */
  layers(side: Facing): readonly (Plate | Component)[];
  strike: (hit: Hit, points: number) => void;
}

/** A roll that a rule has called for. */
export interface DueRoll {
  title(due: Due): string;
  why(combat: Combat, unit: Unit, due: Due): string;
  make(play: Play, unit: Unit, due: Due): void;
  whyNotWaive?: string;
  /** It must be made before the turn ends, but holds nothing else up. */
  patient?: boolean;
}

/** A machine's counter, and the heights that matter to a line of fire. All are in inches. */
export interface CounterSize extends Size {
  /** A top turret fires from here. */
  height: number;
  /** How far up its other weapons fire, and its body is hit. */
  weaponHeight: number;
  /** For one that steps over things: how much of the counter's front its feet take up. */
  feet?: number;
}

/** How a kind of vehicle moves, crashes and takes damage. The shared rules know no more of it. */
export interface KindRules {
  size: CounterSize;
  /** The kinds of coupling by which it can tow. */
  tows?: readonly string[];
  /** The kinds of coupling by which it can be towed, if it is made to be. */
  couplings?: readonly string[];
  /** What it stands on, such as tyres. */
  feet: readonly Component[];
  /** "Tyres". */
  feetName: string;
  /** Armour that is no part of the body, such as wheelguards. */
  guards: readonly Plate[];
  /** The body's sections come first. */
  targetParts: readonly TargetPart[];
  manoeuvres: readonly ManoeuvreRow[];
  controlledSkids: readonly ControlledSkid[];
  roadHazards: readonly RoadHazard[];
  /** Added to the highest face that sets off a dropped weapon. */
  tread: number;
  /** Nought for one that cannot reverse. */
  reverseSpeed: number;
  /** What an untrained driver does to its handling class. Undefined if they cannot move it. */
  untrained?: number;
  /** The share of a ram's damage that is dealt and taken when it is the rammer. */
  ramShare: number;
  ramplate: boolean;
  /** It is as low and narrow as a cycle. */
  slight: boolean;
  /** Wheels and the like, which `state.gone` may list beside the pods. */
  detachable: readonly { id: string; name: string }[];
  crashTable: readonly CrashRow[];
  /** By name. One must be called "crash". */
  rolls: Readonly<Record<string, DueRoll>>;
  reminders: Readonly<Record<'moving' | 'firing' | 'damage' | 'collisions', readonly string[]>>;

  /** Before the driver's reflexes. */
  handlingClass(state: State, conditions: Conditions): number;
  /** Why nobody could ever drive it again, in a word or two: "toppled". */
  wreckedAs(unit: Unit): string | undefined;
  /** Rolls that follow from how it stands, so that a figure set by hand calls for them too. */
  standingRolls(unit: Unit): Due[];
  /** Takes a ram in place of the body, if it returns true. */
  takesRam?(hit: Hit, points: number): boolean;
  /** For a body that turns on what it stands on. */
  bodyAngle?(unit: Unit): number;
  /** Where a foot is, in shares of the counter's length and width. Without it, mines reach all. */
  footAt?(foot: Component): Offset;
  /** Whether it passes over another machine, and may stand above it. */
  straddles?(unit: Unit, other: Unit): boolean;
  /** Whether another that comes at one of its sides gets through beneath it. */
  letsThrough?(play: Play, unit: Unit, other: Unit, side: Facing): boolean;
  afterDamage(hit: Hit): void;
  afterMoving?(unit: Unit): void;
  afterTurn?(unit: Unit): void;
  afterFiring?(play: Play, unit: Unit, guns: readonly Gun[]): void;
  afterLosingDriver?(play: Play, unit: Unit): void;
  /** Called as each move begins, while a crash result lasts. */
  tumble?(play: Play, unit: Unit): void;
  /** Slows it as a turn ends, while it is helpless. */
  drag(play: Play, unit: Unit): void;
  odds?(combat: Combat, unit: Unit): Odds[];
}

/** All that follows from a frozen design, worked out once. */
export type Anatomy = Parts & KindRules;

export function unitIn({ units }: Combat, id: string): Unit {
  const unit = units.find((candidate) => candidate.id === id);
  if (!unit) throw new Refusal('That machine is no longer in the fight.');
  return unit;
}

/** The degrees clockwise from its heading that its body faces. */
export function bodyAngleOf(unit: Unit): number {
  return unit.anatomy.bodyAngle?.(unit) ?? 0;
}

/** Every hit has every field from the start, which keeps a duel quick. */
export function newHit(play: Play, unit: Unit, kind: Hit['kind'], from: Facing, wear = 0): Hit {
  return {
    play,
    unit,
    kind,
    simultaneous: kind === 'gunfire',
    from,
    laser: false,
    wear,
    kindled: undefined,
    wornMetal: false,
    hushed: false,
    hurt: [],
  };
}

/** The section of the body that a hit from one side meets: the one with this id, if it shows there. */
export function bodySeen({ targetParts }: Anatomy, side: Facing, id?: string): TargetPart {
  const shows = (part: TargetPart) => part.wallName && part.modifier(side) !== undefined;
  return (targetParts.find((part) => part.id === id && shows(part)) ??
    targetParts.find(shows)) as TargetPart;
}

/** Sends a hit through that section. */
export function strikeBody(hit: Hit, points: number, section?: string): void {
  bodySeen(hit.unit.anatomy, hit.from, section).strike(hit, points);
}
