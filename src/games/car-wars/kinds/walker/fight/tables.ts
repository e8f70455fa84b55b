import legBuckle from '@data/car-wars/walker/leg-buckle.json';
import targeting from '@data/car-wars/walker/targeting.json';
import walkerControl from '@data/car-wars/walker/walker-control.json';
import { MANOEUVRES, type CrashRow, type ManoeuvreRow } from '@/games/car-wars/fight/tables';

export const BUCKLE_DICE = {
  '1d3+5': { count: 1, sides: 3, bonus: 5 },
  '1d6+2': { count: 1, sides: 6, bonus: 2 },
  '2d6': { count: 2, sides: 6, bonus: 0 },
};
export type BuckleDice = keyof typeof BUCKLE_DICE;

interface ControlRow extends CrashRow {
  buckle?: BuckleDice;
  topples?: boolean;
}

interface BuckleRow {
  roll: number;
  hazard?: number;
  damage?: number | '1d6';
  snaps?: boolean;
  topples?: boolean;
  text: string;
}

export interface TargetingRow {
  part: 'torso' | 'leg';
  frames: string[];
  side: number;
  frontOrBack: number;
  suggested?: boolean;
  /** What is aimed at. */
  text: string;
}

// JSON has no literal types. The tests play through every row.
export const WALKER_CONTROL_TABLE = walkerControl as ControlRow[];
export const LEG_BUCKLE_TABLE = legBuckle as BuckleRow[];
export const TARGETING = targeting as TargetingRow[];

export const WALKER_MANOEUVRES: ManoeuvreRow[] = MANOEUVRES.filter(
  ({ type, degrees = 0 }) => type === 'drift' || (type === 'bend' && degrees <= 60),
);

export function buckleRow(total: number): BuckleRow {
  return LEG_BUCKLE_TABLE.find(({ roll }) => roll === total) as BuckleRow;
}

/** The torso's row, then the legs'. */
export function targetingOf(frame: string): TargetingRow[] {
  return TARGETING.filter(({ frames }) => frames.includes(frame));
}
