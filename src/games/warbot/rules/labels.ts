import { bracketed, capitalised, counted, figure, joined } from '@/core/format';
import { STATS, type Stat, type WeaponRow } from './catalogue';
import {
  fits,
  weaponOn,
  type Carried,
  type Fitted,
  type HitLocation,
  type WarbotFigures,
} from './derive';
import { locationName, type Location } from './locations';

export function pointsText(points: number): string {
  return counted(points, 'point');
}

export function statText(stat: Stat, value: number): string {
  return `${figure(value)}${stat === 'MOV' ? '"' : ''}`;
}

/** `ACU 3, AGI 1, POW 5, ARM 7, MOV 6"`. */
export function profileText(stats: Record<Stat, number>, separator: string = ', '): string {
  return STATS.map((stat) => `${stat} ${statText(stat, stats[stat])}`).join(separator);
}

export function locationTitle(location: Location): string {
  return capitalised(locationName(location));
}

/** "+1 DAM (body)". */
export function addOnName({ row, location }: Pick<Fitted, 'row' | 'location'>): string {
  return bracketed(row.name, [location && locationName(location)]);
}

export function distanceText({ kind, inches }: WeaponRow): string {
  if (inches > 0) return `${inches}"`;
  return kind === 'close' ? 'base contact' : 'template';
}

export function attacksText({ kind, attacks }: WeaponRow): string {
  return counted(attacks, kind === 'close' ? 'hit' : 'shot');
}

/** As the tables print it: "6", "X" or "X+3". */
export function printedPower({ kind, power }: WeaponRow): string {
  return kind === 'close' ? joined('+', ['X', power > 0 && String(power)]) : String(power);
}

/** With X worked out: "6", or "8 (X+3)". */
export function powerText({ row, power }: Pick<Carried, 'row' | 'power'>): string {
  return bracketed(String(power), [row.kind === 'close' && printedPower(row)]);
}

/** `reach 2", power 8, 1 hit`. */
export function weaponPhrases(row: WeaponRow, power: number | string): string[] {
  const distance = row.kind === 'close' ? 'reach' : 'range';
  return [
    joined(' ', [row.inches > 0 && distance, distanceText(row)]),
    `power ${power}`,
    attacksText(row),
  ];
}

/** Its figures and keywords on one line of the screen. */
export function weaponText({ row, power }: Pick<Carried, 'row' | 'power'>): string {
  const phrases = weaponPhrases(row, powerText({ row, power }));
  return capitalised(joined(' · ', [...phrases, row.keywords]));
}

export function placeText(weapon: Carried): string {
  if (!fits(weapon)) return 'Does not fit';
  return capitalised(weapon.slots.map(locationName).join(' and ')) || 'Needs no mounting point';
}

/** What the loss of a location's last wound does. */
export function lossText(figures: WarbotFigures, { id, loss }: HitLocation): string {
  if (loss === 'life') return 'Death';
  if (loss === 'movement') return 'No movement';
  if (loss === 'any weapon') return 'Owner gives up a weapon';
  const weapon = weaponOn(figures, id);
  return weapon ? `${weapon.row.name} lost` : 'No weapon to lose';
}
