import crashes from '@data/car-wars/wheeled/crash-table-1.json';
import fishtails from '@data/car-wars/wheeled/crash-table-2.json';
import targeting from '@data/car-wars/wheeled/targeting.json';
import {
  MANOEUVRES,
  type AimPenalty,
  type Band,
  type CrashRow,
} from '@/games/car-wars/fight/tables';

interface WheeledCrashRow extends CrashRow {
  burns?: boolean;
  vaults?: boolean;
}

interface FishtailRow extends Band {
  name: string;
  /** How far its tail swings, and the angle that this makes. */
  inches: number;
  degrees: number;
  aim: AimPenalty;
  /** A roll on the first table follows. */
  crashes?: boolean;
}

interface TargetingRow {
  text: string;
  /** The first row serves for every other body. */
  bodies?: string[];
  side: number;
  frontOrBack: number;
}

// JSON has no literal types. The tests play through every row.
export const CRASH_TABLE_1 = crashes as WheeledCrashRow[];
export const CRASH_TABLE_2: FishtailRow[] = fishtails;
export const TARGETING: TargetingRow[] = targeting;

export function targetingOf(body: string): TargetingRow {
  return (TARGETING.find(({ bodies }) => bodies?.includes(body)) ?? TARGETING[0]) as TargetingRow;
}

export const WITHOUT_BOOTLEGGER = MANOEUVRES.filter(({ type }) => type !== 'bootlegger');
