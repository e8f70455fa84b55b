import flaws from '@data/gear/flaws.json';
import perks from '@data/gear/perks.json';
import pilots from '@data/gear/pilots.json';
import weapons from '@data/gear/weapons.json';
import { customRow, type PartRow, unknownRow } from '@/core/catalogue';
import { byId } from '@/core/parts';
import {
  customWeaponSchema,
  type CustomWeapon,
  type Pilot,
  type Trait,
  type Weapon,
} from './schema';
import { QUALITIES, type TraitList } from './terms';

export interface WeaponRow extends PartRow, Omit<CustomWeapon, 'range' | 'qualities'> {
  code: string;
  usualRounds?: number;
  /** Short, medium, long and extreme, in hexes. */
  ranges: number[];
  minRange?: number;
  /** What the multiplier loses in each band past short. */
  falloff?: number;
  /** The radius of its blast, in hexes. */
  area?: number;
  tags: string[];
  book?: string;
}

export interface TraitRow extends PartRow {
  aliases?: string[];
  rated?: boolean;
  maxRating?: number;
  appliesTo?: 'facing' | 'mode' | 'environment' | 'system' | 'quirk';
  repeats?: boolean;
  /** An estimate, for each point of rating where there is one. Absent where none is known. */
  cost?: number;
  costOnlyFor?: string;
  /** The perks that contradict a flaw. */
  opposites?: string[];
  /** What it does in the tactical game. */
  effect: string;
}

export interface PilotRow extends Pilot {
  name: string;
  tvFactor: number;
}

// JSON has no literal types. catalogue.test.ts holds the tables to these shapes.
export const WEAPONS = weapons as WeaponRow[];
export const TRAITS = { perks, flaws } as Record<TraitList, TraitRow[]>;
export const PILOTS: PilotRow[] = pilots;

const weaponsById = byId(WEAPONS);
const traitsById = { perks: byId(TRAITS.perks), flaws: byId(TRAITS.flaws) };

function customWeaponRow({ range, qualities, ...figures }: CustomWeapon): WeaponRow {
  const row = customRow(figures);
  return {
    ...row,
    code: row.name,
    ranges: [1, 2, 4, 8].map((times) => times * range),
    tags: QUALITIES.filter((quality) => qualities.includes(quality)),
  };
}

/** An unknown id gets a row of noughts, so that the rest still adds up. */
export function weaponRow(part: Weapon['part']): WeaponRow {
  if (typeof part !== 'string') return customWeaponRow(part);
  const noughts = () => customWeaponRow(customWeaponSchema.parse({ name: part }));
  return weaponsById.get(part) ?? { ...noughts(), ...unknownRow(part) };
}

export function traitRow(list: TraitList, part: Trait['part']): TraitRow {
  if (typeof part === 'string') {
    return traitsById[list].get(part) ?? { ...unknownRow(part), effect: '' };
  }
  return { ...customRow(part), repeats: true, effect: '' };
}

export function perkName(id: string): string {
  return traitRow('perks', id).name;
}

export function pilotGrade(pilot: Pilot): PilotRow | undefined {
  const figures = ['piloting', 'agility', 'gunnery', 'perception'] as const;
  return PILOTS.find((grade) => figures.every((figure) => grade[figure] === pilot[figure]));
}
