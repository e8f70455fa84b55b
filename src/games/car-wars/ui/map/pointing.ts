import { create } from 'zustand';
import { figure, percent } from '@/core/format';
import type { Steering } from '@/games/car-wars/fight/tables';

/** What the map and the sections beside it point out to each other. None of it is stored. */
interface Pointing {
  /** The name of the manoeuvre under the pointer or the focus. */
  lit?: string;
  /** Walls and counters can be picked and dragged. */
  editing: boolean;
  /** The fan shows swerves and stops, in place of bends and drifts. */
  rare: boolean;
  /** The id of a wall or a counter. */
  picked?: string;
}

export const usePointing = create<Pointing>(() => ({ editing: false, rare: false }));

/** The props of anything that lights up a manoeuvre's ghost. */
export function lighting(name: string): Record<`on${string}`, () => void> {
  const on = () => usePointing.setState({ lit: name });
  const off = () => usePointing.setState({ lit: undefined });
  return { onPointerEnter: on, onFocus: on, onPointerLeave: off, onBlur: off };
}

/** Bends and drifts, and a pivot, which never competes with them. The rest fold away. */
export function isEveryday({ type }: Steering): boolean {
  return type === 'bend' || type === 'drift' || type === 'pivot';
}

/** What its chip and its button say, and how far round the fan it stands. */
export function chipOf({ type, degrees = 0, inches = 0 }: Steering): [text: string, angle: number] {
  if (type === 'drift') return inches > 1 / 4 ? ['Steep', 120] : ['Drift', 105];
  if (type === 't-stop') return ['T-stop', 105];
  if (type === 'bootlegger') return ['Boot', 120];
  return [`${figure(degrees)}°`, type === 'pivot' ? (degrees * 2) / 3 : degrees];
}

export function riskText(difficulty: number, chance: number): string {
  return `D${difficulty}${chance > 0 ? ` ${percent(chance, 0)}` : ''}`;
}
