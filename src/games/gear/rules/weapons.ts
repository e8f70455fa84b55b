import { counted, figure, joined, signed } from '@/core/format';
import { toHundredths } from '@/core/numbers';
import { weaponRow, type WeaponRow } from './catalogue';
import type { Weapon } from './schema';

const SUGGESTED_ROUNDS = 10;
const SUGGESTED_GRENADES = 3;

/** Whether rounds can be bought for it. */
export function takesRounds(row: WeaponRow): boolean {
  return row.tvPerRound > 0 || row.origin === 'custom';
}

/** The usual load, or our own where the books give none. */
export function startingRounds(row: WeaponRow): number {
  if (row.tvPerRound === 0) return 0;
  return row.usualRounds ?? (row.kind === 'grenade' ? SUGGESTED_GRENADES : SUGGESTED_ROUNDS);
}

/** The shots in all the weapons of one line, or undefined for those that never run out. */
export function fullLoad({ part, count, rounds }: Weapon): number | undefined {
  const row = weaponRow(part);
  if (row.tvPerRound > 0 || (takesRounds(row) && rounds > 0)) return count * rounds;
  return row.tags.includes('disposable') ? count : undefined;
}

/** "30 rounds", unless it never runs out. */
export function loadText(weapon: Weapon): string | undefined {
  const load = fullLoad(weapon);
  return load === undefined ? undefined : counted(load, 'round');
}

export function weaponTv({ part, count, rounds }: Weapon): number {
  const { tv, tvPerRound } = weaponRow(part);
  return toHundredths(count * (tv + tvPerRound * rounds));
}

export function rangeText({ ranges }: WeaponRow): string {
  return ranges.some(Boolean) ? ranges.join('/') : 'close';
}

export function qualitiesText({ tags, area, falloff, minRange }: WeaponRow): string {
  return joined(', ', [
    ...tags.map((tag) => (tag === 'heat' ? 'HEAT' : tag)),
    area !== undefined && `area ${area}`,
    falloff !== undefined && `−${falloff} damage a band`,
    minRange !== undefined && `minimum range ${minRange}`,
  ]);
}

/** "×8 · accuracy 0 · ROF 2 · range 2/4/8/16". */
export function weaponFigures(row: WeaponRow): string {
  return joined(' · ', [
    `×${figure(row.multiplier)}`,
    `accuracy ${signed(row.accuracy)}`,
    row.rof > 0 && `ROF ${row.rof}`,
    `range ${rangeText(row)}`,
    qualitiesText(row),
  ]);
}
