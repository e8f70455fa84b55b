import { figure } from '@/core/format';

interface Thresholds {
  light: number;
  heavy: number;
  overkill: number;
}

/** The least damage that gives each result. */
export function thresholds(armour: number): Thresholds {
  return { light: armour, heavy: 2 * armour, overkill: 3 * armour };
}

export function thresholdsText(armour: number): string {
  const { light, heavy, overkill } = thresholds(armour);
  return `Light ${figure(light)}, Heavy ${figure(heavy)}, Overkill ${figure(overkill)}`;
}
