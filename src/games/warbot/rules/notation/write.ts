import { bracketed, counted, joined } from '@/core/format';
import { quoted, writeName } from '@/core/notation/names';
import type { WeaponRow } from '../catalogue';
import type { Carried, Fitted, WarbotFigures } from '../derive';
import {
  addOnName,
  locationTitle,
  pointsText,
  printedPower,
  profileText,
  weaponPhrases,
} from '../labels';
import { locationName } from '../locations';
import type { Warband, Warbot } from '../schema';
import type { WarbandFigures } from '../warband';

function repeated(item: string, count: number): string {
  return count > 1 ? `${item} x${count}` : item;
}

/** Users' words are always quoted, so that they are never taken for the catalogue's. */
function partName({ part, row }: Carried | Fitted): string {
  if (typeof part !== 'string') return quoted(part.name);
  return row.origin ? quoted(part) : row.name;
}

function customFigures(row: WeaponRow): (string | false)[] {
  return [
    `custom ${row.kind === 'close' ? 'close combat' : 'ranged'} weapon`,
    ...weaponPhrases(row, printedPower(row)),
    counted(row.hands, 'hand'),
    row.keywords !== '' && quoted(row.keywords),
    pointsText(row.cost),
  ];
}

/** In slot order. A weapon names its mounting points only when they are not the first free. */
function weaponItems({ weapons, slots }: WarbotFigures): string[] {
  let free = slots;
  const runs: { item: string; count: number }[] = [];
  for (const weapon of weapons) {
    const inTurn = weapon.slots.every((slot, index) => slot === free[index]);
    free = free.filter((slot) => !weapon.slots.includes(slot));
    const item = bracketed(partName(weapon), [
      ...(weapon.row.origin ? customFigures(weapon.row) : []),
      !inTurn && weapon.slots.map(locationName).join(' and '),
    ]);
    const run = runs.at(-1);
    if (run?.item === item) run.count += 1;
    else runs.push({ item, count: 1 });
  }
  return runs.map(({ item, count }) => repeated(item, count));
}

function addOnItem(addOn: Fitted): string {
  const { origin, effect, cost } = addOn.row;
  const item = origin
    ? bracketed(partName(addOn), ['custom add-on', effect && quoted(effect), pointsText(cost)])
    : addOnName(addOn);
  return repeated(item, addOn.count);
}

/** The chassis and all that is bought for it. */
export function buildText(figures: WarbotFigures): string {
  const { chassis, addOns } = figures;
  return [chassis.name, ...weaponItems(figures), ...addOns.map(addOnItem)].join(', ');
}

function weaponProfile(weapon: Carried): string {
  const { row, power } = weapon;
  const keywords = row.keywords && (row.origin ? quoted(row.keywords) : row.keywords);
  return bracketed(partName(weapon), [...weaponPhrases(row, power), keywords]);
}

export function statBlock({ name }: Warbot, figures: WarbotFigures): string {
  const { points, stats, locations, weapons } = figures;
  return joined('\n', [
    `${writeName(name)}: ${buildText(figures)}. ${pointsText(points)}`,
    profileText(stats),
    `Wounds: ${locations.map(({ id, wounds }) => `${locationTitle(id)} (${wounds})`).join(', ')}`,
    weapons.length > 0 && `Attacks: ${weapons.map(weaponProfile).join(', ')}`,
  ]);
}

export function warbandBlock(band: Warband, { members, points }: WarbandFigures): string {
  const { name, limit, technologist } = band;
  const terms = joined(', ', [
    'Warband',
    limit !== undefined && `limit ${pointsText(limit)}`,
    technologist &&
      bracketed('Technologist', [technologist.cost !== undefined && pointsText(technologist.cost)]),
  ]);
  return [
    `${writeName(name)}: ${terms}. ${pointsText(points)}`,
    ...members.map(({ count, bot, figures }) => `${count} x ${statBlock(bot, figures)}`),
  ].join('\n\n');
}
