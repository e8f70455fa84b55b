import { counted, figure } from '@/core/format';
import { weaponRow, type WeaponRow } from '../catalogue';
import { customWeaponSchema, type Gear } from '../schema';
import { QUALITIES, type Facing } from '../terms';
import { blows } from '../traits';
import type { Impact } from './damage';
import { METRES_PER_HEX, type GearInPlay } from './state';

const RANGES = ['point blank', 'short', 'medium', 'long', 'extreme'] as const;
export type Range = (typeof RANGES)[number];

const SHELLS_PER_ROF = 10;

interface Band {
  range: Range;
  /** Its nearest and farthest hex. */
  from: number;
  to: number;
}

/** Something to attack with. Its id is a weapon's key, or the name of a blow. */
interface Means {
  id: string;
  row: WeaponRow;
  bands: Band[];
}

/** What the player chooses and measures for an attack. */
export interface Aim {
  /** A `Means`. Left out, it is the first. */
  means?: string;
  /** The ROF that is used. */
  burst: number;
  metres: number;
  cover: number;
  /** The target's. */
  facing: Facing;
}

/** An aim, as the chosen weapon can carry it out. */
export interface Shot extends Means, Omit<Aim, 'means'> {
  /** None when the target is out of reach. */
  range?: Range;
}

function bandsOf({ ranges, minRange = 0 }: WeaponRow): Band[] {
  const limits = [0, ...ranges];
  return RANGES.map((range, band) => ({
    range,
    from: Math.max(minRange, (limits[band - 1] ?? -1) + 1),
    to: limits[band] ?? 0,
  })).filter(({ from, to }) => from <= to);
}

const arsenals = new WeakMap<Gear, Means[]>();

/** Its weapons, then its punch and its kick. */
export function meansOf(gear: Gear): Means[] {
  const means =
    arsenals.get(gear) ??
    [
      ...gear.weapons.map(({ key, part }) => ({ id: `${key}`, row: weaponRow(part) })),
      ...blows(gear).map((blow) => ({
        id: blow.name,
        row: weaponRow(customWeaponSchema.parse({ ...blow, kind: 'melee', range: 0 })),
      })),
    ].map(({ id, row }) => ({ id, row, bands: bandsOf(row) }));
  arsenals.set(gear, means);
  return means;
}

/** Anything under one hex is point blank. Beyond that, part of a hex counts as a whole one. */
export function inHexes(metres: number): number {
  return metres < METRES_PER_HEX ? 0 : Math.ceil(metres / METRES_PER_HEX);
}

/** "medium to 4 hexes (200 m)". */
export function bandText({ range, to }: Band): string {
  if (to === 0) return `${range} under ${METRES_PER_HEX} m`;
  return `${range} to ${counted(to, 'hex', 'hexes')} (${figure(to * METRES_PER_HEX)}\u00a0m)`;
}

export function shotOf(gear: Gear, { means, metres, burst, cover, facing }: Aim): Shot {
  const all = meansOf(gear);
  const chosen = all.find(({ id }) => id === means) ?? all[0];
  if (!chosen) throw new Error('Every Gear can kick.');
  const { id, row, bands } = chosen;
  const hexes = inHexes(metres);
  const range = bands.find(({ from, to }) => from <= hexes && hexes <= to)?.range;
  return { id, row, bands, range, burst: Math.min(burst, row.rof), metres, cover, facing };
}

export function roundsFor({ kind }: WeaponRow, burst: number): number {
  if (burst === 0) return 1;
  return kind === 'rocket' ? 2 ** burst : SHELLS_PER_ROF * burst;
}

export function hasRounds({ state }: GearInPlay, { id, row, burst }: Shot): boolean {
  return (state.rounds[id] ?? Infinity) >= roundsFor(row, burst);
}

export function multiplierOf({ row, range = 'short', burst }: Shot): number {
  const bandsPastShort = Math.max(0, RANGES.indexOf(range) - 1);
  return Math.max(0, row.multiplier + burst - (row.falloff ?? 0) * bandsPastShort);
}

export function impactOf({ row, facing }: Shot): Required<Impact> {
  return { facing, qualities: QUALITIES.filter((quality) => row.tags.includes(quality)) };
}
