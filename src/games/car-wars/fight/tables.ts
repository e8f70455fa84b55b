import braking from '@data/car-wars/braking.json';
import control from '@data/car-wars/control.json';
import controlledSkids from '@data/car-wars/controlled-skids.json';
import roadHazards from '@data/car-wars/road-hazards.json';
import manoeuvres from '@data/car-wars/manoeuvres.json';
import movement from '@data/car-wars/movement.json';
import { capitalised, figure } from '@/core/format';
import { floorTo } from '@/core/numbers';
import type { DamageDice } from '@/games/car-wars/design/firepower';
import { SPEED_STEP } from '@/games/car-wars/design/performance';
import { PHASES, type Surface } from './conditions';

/** No roll, the least that 1d must show, or control lost without a roll. */
type ControlEntry = 'safe' | number | 'XX';

interface SpeedBand {
  /** In mph. */
  upTo: number;
  crashModifier: number;
  /** For each handling status from 0 down to the worst. */
  byStatus: ControlEntry[];
}

/** The modifier to aimed fire for the rest of the turn. Null forbids it. */
export type AimPenalty = number | null;

/** What a skid costs, chosen or not. */
export interface Skid {
  /** How far its next move slides along the old heading. */
  inches: number;
  /** The mph lost. */
  slows: number;
  /** The DP off each foot. */
  wear: number;
  aim: AimPenalty;
}

export interface Band {
  /** As it is printed: "3–4". */
  roll: string;
  /** The last row has no limit. */
  upTo?: number;
}

/** A crash table's rows run from the mildest to the worst. */
export interface CrashRow extends Band, Skid {
  name: string;
  text: string;
  /** How far it spins in each move. */
  degrees?: number;
  /** The place in the table of the skid that follows on the move after. */
  then?: number;
  /** It goes on from move to move. */
  lasts?: 'spin' | 'roll';
}

export interface ControlledSkid extends Skid {
  difficulty: number;
}

export interface Manoeuvre {
  type: 'bend' | 'swerve' | 'drift' | 'bootlegger' | 't-stop' | 'pivot';
  /** How far it turns. */
  degrees?: number;
  /** How far a drift goes sideways. */
  inches?: number;
}

/** A manoeuvre as it is driven. */
export interface Steering extends Manoeuvre {
  /** Only a map needs to know. In reverse, it is the way that the back goes, looking back. */
  towards?: 'left' | 'right';
  /** Inches of controlled skid, where one may follow. */
  skid?: number;
  /** On a map, the whole inches that it goes first. */
  after?: number;
  /** The back corner that a pivot turns on. Without one, that on the inside. */
  corner?: 'left' | 'right';
}

/** It serves for any smaller manoeuvre of its type that no earlier row does. */
export interface ManoeuvreRow extends Manoeuvre {
  difficulty: number;
}

/** Something on the ground to run over. */
export interface RoadHazard {
  id: string;
  name: string;
  hazard?: number;
  oncePerPhase?: boolean;
  surface?: Surface;
  paints?: boolean;
  /** It does nothing unless a die sets it off. */
  trigger?: 'spikes' | 'mines';
  /** The damage to each foot. */
  feet?: string;
  underbody?: string;
  fireModifier?: number;
  burnDuration?: number;
}

// JSON has no literal types. The tests play through every row.
export const CONTROL_TABLE = control as SpeedBand[];
export const MANOEUVRES = manoeuvres as ManoeuvreRow[];
export const ROAD_HAZARDS = roadHazards as RoadHazard[];
export const BRAKING: { upTo: number; difficulty: number; wear?: string }[] = braking;
export const CONTROLLED_SKIDS: ControlledSkid[] = controlledSkids;

export const WORST_STATUS = -6;
/** The mph that a T-stop sheds in each inch. */
export const T_STOP_SHEDS = 20;

export function manoeuvreName({ type, degrees = 0, inches = 0 }: Manoeuvre): string {
  if (type === 'drift') return inches > 1 / 4 ? 'Steep drift' : 'Drift';
  return maySkid({ type }) ? `${figure(degrees)}° ${type}` : capitalised(type);
}

/** Whether a controlled skid may follow it. */
export function maySkid({ type }: Manoeuvre): boolean {
  return type === 'bend' || type === 'swerve';
}

/** Whether it ends in a stop. */
export function stopsShort({ type }: Manoeuvre): boolean {
  return type === 'bootlegger' || type === 't-stop';
}

export function bandOf<Row extends Band>(table: readonly Row[], total: number): Row {
  return table.find(({ upTo = Infinity }) => total <= upTo) as Row;
}

/** The last band serves for any speed beyond it. */
export function speedBand(speed: number): SpeedBand {
  return (CONTROL_TABLE.find(({ upTo }) => speed <= upTo) ?? CONTROL_TABLE.at(-1)) as SpeedBand;
}

/** A standing vehicle, or one with a status above 0, is safe. */
export function controlEntry(speed: number, status: number): ControlEntry {
  return (speed > 0 && status <= 0 && speedBand(speed).byStatus[-status]) || 'safe';
}

export function lossOfControl(speed: number, status: number): number {
  const entry = controlEntry(speed, status);
  if (entry === 'safe') return 0;
  return entry === 'XX' ? 1 : (entry - 1) / 6;
}

/** Each full 50 mph is an inch in every phase. */
function chartInches(speed: number, phase: number): number {
  return Math.floor(speed / 50) + (movement[(speed % 50) / 5]?.inches[phase - 1] ?? 0);
}

/** An odd 2.5 mph is ¼″, in the phase where the next 5 mph would add its ½″. */
export function inchesIn(phase: number, speed: number): number {
  const round = floorTo(5, speed);
  const inches = chartInches(round, phase);
  return speed - round < 2.5 ? inches : (inches + chartInches(round + 5, phase)) / 2;
}

export function inchesByPhase(speed: number): number[] {
  return Array.from({ length: PHASES }, (_, index) => inchesIn(index + 1, speed));
}

/** That of anything on wheels. */
export function reverseSpeedFor(top: number): number {
  return floorTo(SPEED_STEP, top / 5);
}

const POINT_BLANK = 4;

export function rangeModifier(inches: number): number {
  return inches < 1 ? POINT_BLANK : 0 - Math.floor(inches / 4);
}

export function speedModifier(speed: number): number {
  return speed < 30 ? 0 : Math.max(-6, 2 - Math.floor(speed / 10));
}

/** The chart starts at 5 mph, and that row serves for anything slower. */
export function ramDamage(speed: number): DamageDice {
  if (speed < 10) return { dice: 1, bonus: -4 };
  if (speed < 15) return { dice: 1, bonus: -2 };
  if (speed < 20) return { dice: 1, bonus: -1 };
  return { dice: Math.max(1, Math.floor((speed - 25) / 5)), bonus: 0 };
}

/** What a vehicle of this weight multiplies a ram roll by. */
export function damageModifier(weight: number): number {
  if (weight <= 2000) return 1 / 3;
  return weight <= 4000 ? 2 / 3 : Math.ceil(weight / 4000) - 1;
}

/** The hazard of being hit for some damage. */
export function hitHazard(points: number): number {
  if (points === 0) return 0;
  if (points < 6) return 1;
  return points < 10 ? 2 : 3;
}
