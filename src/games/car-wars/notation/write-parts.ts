import { bracketed, counted, figure, joined, listed } from '@/core/format';
import { quoted } from '@/core/notation/names';
import {
  ammoRow,
  armourRow,
  optionRow,
  shortName,
  weaponRow,
} from '@/games/car-wars/design/catalogue';
import { optionRows } from '@/games/car-wars/design/ledger';
import { platingLayers, shotCapacity } from '@/games/car-wars/design/room';
import type { Row } from '@/games/car-wars/design/rows';
import type { Ammo, Plating, Weapon } from '@/games/car-wars/design/schema';
import type { Position } from '@/games/car-wars/design/terms';

export type Piece = string | false | undefined;

export const exact = (value: number): string =>
  value.toLocaleString('en-GB', { maximumFractionDigits: 20 });

/** A name as it stands in a sentence: "fire extinguisher", but "ERIS receiver". */
export function inSentence(name: string): string {
  return name.replace(/\b[A-Z][a-z]+\b/g, (word) => word.toLowerCase());
}

/** Its abbreviation, if it has one in capitals. */
export function brief(row: Row): string {
  const [alias = ''] = row.aliases ?? [];
  return /^[A-Z]/.test(alias) ? alias : inSentence(row.name);
}

/** "w/PCs and SCs". */
export function fitted(extras: Piece[]): Piece {
  const present = extras.filter((extra): extra is string => Boolean(extra));
  return present.length > 0 && `w/${listed(present)}`;
}

export const lbs = (weight: number): string => `${figure(weight)} lbs`;

export function several(count: number, name: string): string {
  return count > 1 ? `${count}x ${name}` : name;
}

/** "f", "top", "back left". */
export function placeName(place: Position): string {
  return place.includes('-') ? place.replace('-', ' ') : place.replace(/^([fblr]).*/, '$1');
}

export function plating(armour: Plating, noun: string = 'CA'): Piece {
  const layers = platingLayers(armour);
  const points = layers.map((layer) => layer.points).join('/');
  const types = layers.map(({ type }) => brief(armourRow(type))).join('/');
  return layers.length > 0 && joined(' ', [`${points}-pt`, types !== 'plastic' && types, noun]);
}

interface Custom {
  name: string;
  cost: number;
  weight: number;
  spaces?: number;
  dp?: number;
  damage?: string;
}

/** A player's own part, with every figure that is not nought. */
export function custom(kind: string, part: Custom, more: Piece[] = []): string {
  return bracketed(quoted(part.name), [
    `custom ${kind}`,
    `$${exact(part.cost)}`,
    `${exact(part.weight)} lbs`,
    !!part.spaces && `${exact(part.spaces)} space${part.spaces === 1 ? '' : 's'}`,
    !!part.dp && `${part.dp} DP`,
    ...more,
    !!part.damage && `damage ${quoted(part.damage)}`,
  ]);
}

/** Their abbreviations are little known, or mean something else too. */
const SPELT_OUT = /laser|sonic|discharger|accessory/;

export function weaponName(id: string): string {
  const row = weaponRow(id);
  const spelt = SPELT_OUT.test(row.category) && id !== 'targeting-laser';
  return spelt ? inSentence(row.name) : shortName(row);
}

/** "pulse laser", "MGs". */
export function weaponTitle({ part, options }: Weapon, count: number): string {
  const kinds = optionRows(Object.keys(options)).filter(isLaserKind);
  const name =
    typeof part === 'string'
      ? weaponName(part) + (count > 1 ? 's' : '')
      : custom('weapon', part, [
          part.category,
          !!part.toHit && `to hit ${part.toHit}`,
          part.effect,
          !!part.shots && counted(part.shots, 'shot'),
        ]);
  return [...kinds.map(({ id }) => id), name].join(' ');
}

function isLaserKind({ name }: Row): boolean {
  return name.endsWith(' laser');
}

function load(weapon: Weapon, { part, shots, options }: Ammo): Piece {
  const kinds = optionRows(options).map(({ id }) => id);
  const whole =
    typeof part === 'string' && weapon.ammo.length === 1 && shots === shotCapacity(weapon);
  const isDefault = part === weaponRow(weapon.part).defaultAmmo;
  const name = typeof part === 'string' ? brief(ammoRow(part)) : custom('ammo', part);
  if (!whole) return joined(' ', [counted(shots, 'shot'), ...kinds, name]);
  if (isDefault && kinds.length === 0) return false;
  return joined(' ', [...kinds, !isDefault && name, (isDefault || !name.endsWith('s')) && 'ammo']);
}

/** What each weapon of a group carries. A full standard load goes without saying. */
export function weaponExtras(weapon: Weapon): Piece {
  const { ammo, options, part, componentArmour } = weapon;
  const rows = optionRows(Object.keys(options)).filter((row) => !isLaserKind(row));
  return fitted([
    ammo.length === 0 && !!weaponRow(part).defaultAmmo && 'no ammo',
    ...ammo.map((line) => load(weapon, line)),
    ...rows.map(({ id, per }) => {
      const [count = 1, row] = [options[id], optionRow(id)];
      const name = id.includes('magazine') ? inSentence(row.name) : brief(row);
      if (per === 'magazine-space') return `${count}-space ${name}`;
      return count > 1 ? `${count} ${name}s` : name;
    }),
    plating(componentArmour),
  ]);
}
