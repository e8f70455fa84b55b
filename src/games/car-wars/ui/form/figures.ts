import { cached } from '@/core/cached';
import { bracketed, counted, dollars, joined, pounds, signed } from '@/core/format';
import { columnTotal } from '@/core/ledger';
import type { Amounts, Line } from '@/games/car-wars/design/body';
import type { AccessoryRow, AmmoRow, WeaponRow } from '@/games/car-wars/design/rows';

/** "$2,700 · 450 lb · 2 spaces". */
export function amountsText({ cost = 0, weight = 0, spaces = 0 }: Amounts): string {
  return joined(' · ', [
    dollars(cost),
    weight !== 0 && pounds(weight),
    spaces !== 0 && counted(spaces, 'space'),
  ]);
}

export function linesText(lines: readonly Line[]): string {
  return amountsText({
    cost: columnTotal(lines, 'cost'),
    weight: columnTotal(lines, 'weight'),
    spaces: columnTotal(lines, 'spaces'),
  });
}

export function weaponText({ toHit, damage, effect, dp, shots }: WeaponRow): string {
  return joined(' · ', [
    toHit !== undefined && `to hit ${toHit}`,
    damage && bracketed(`damage ${damage}`, [effect]),
    `${dp} DP`,
    shots > 0 && counted(shots, 'shot'),
  ]);
}

export function shotText(row: AmmoRow): string {
  return joined(' · ', [`${amountsText(row)} a shot`, row.damage && `damage ${row.damage}`]);
}

const UNITS: Record<string, string> = {
  'magazine-space': ' a space',
  'covered-space': ' for each space covered',
  'loaded-lb': ' for each loaded lb',
  side: ' a side',
  shot: ' a shot',
  gallon: ' a gallon',
  wheel: ' a wheel',
};

/** An option's price and what it does, in a line. */
export const optionText: (row: AccessoryRow) => string = cached((row) => {
  const { cost, weight, per, costPct, weightPct, powerPct, costPerAddedPf, note } = row;
  const spaces = per === 'each' ? row.spaces : 0;
  const flat = amountsText({ cost, weight, spaces }).replaceAll(' · ', ', ');
  const price = joined(', ', [
    (cost > 0 || !costPct) && flat + (UNITS[per] ?? ''),
    cost === 0 && costPct !== undefined && weight > 0 && signed(weight, pounds),
    costPerAddedPf !== undefined && `${dollars(costPerAddedPf)} for each power factor added`,
    costPct !== undefined && `${signed(costPct)}% cost`,
    weightPct !== undefined && `${signed(weightPct)}% weight`,
    powerPct !== undefined && `${signed(powerPct)}% power`,
  ]);
  return joined('. ', [price, note]);
});
