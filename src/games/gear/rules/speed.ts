import speedModifiers from '@data/gear/speed-modifiers.json';
import type { Gear } from './schema';
import { BANDS, MODE_NAMES, MODES, PACE_NAMES, type Mode, type Pace } from './terms';

export const KPH_PER_HEX = 6;
const ROUGH_GROUND_THRESHOLD = 5;

export type Chassis = Pick<Gear, 'size' | 'topSpeed'>;

export interface Speed {
  mode: Mode;
  pace: Pace;
}

/** What follows from going at some speed. */
interface Going {
  hexes: number;
  kph: number;
  /** The Target Speed Modifier. */
  modifier: number;
  /** Of the Piloting test for crossing rough ground. */
  threshold: number;
  fallDamage: number;
}

export function combatSpeed(top: number): number {
  return Math.ceil(top / 2);
}

export function targetSpeedModifier(hexes: number): number {
  return Math.max(
    ...speedModifiers.filter(({ fromHexes }) => hexes >= fromHexes).map((row) => row.modifier),
  );
}

export function speedAt({ size, topSpeed }: Chassis, mode: Mode, pace: Pace): Going {
  const top = topSpeed[mode];
  const combat = combatSpeed(top);
  const hexes = { still: 0, half: Math.floor(combat / 2), combat, top }[pace];
  const modifier = targetSpeedModifier(hexes);
  const threshold = ROUGH_GROUND_THRESHOLD + modifier;
  const fallDamage = size * (threshold - 1);
  return { hexes, kph: hexes * KPH_PER_HEX, modifier, threshold, fallDamage };
}

/** Each band of each mode that the Gear has. */
export function speedBands(gear: Chassis): (Speed & Going)[] {
  return MODES.filter((mode) => gear.topSpeed[mode] > 0).flatMap((mode) =>
    BANDS.map((pace) => ({ mode, pace, ...speedAt(gear, mode, pace) })),
  );
}

/** Combat and Top, as record sheets give them: "4/7". */
export function speedText(top: number): string {
  return `${combatSpeed(top)}/${top}`;
}

/** For a list: "Ground, Top". */
export function speedLabel({ mode, pace }: Speed): string {
  return `${MODE_NAMES[mode]}, ${PACE_NAMES[pace]}`;
}
