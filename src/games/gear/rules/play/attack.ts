import { counted, figure } from '@/core/format';
import type { Table } from '@/core/play';
import { Refusal } from '@/core/refusal';
import { weaponRow, type WeaponRow } from '../catalogue';
import { customWeaponSchema, type Gear } from '../schema';
import { QUALITIES, type Facing, type Pace } from '../terms';
import { blows, has } from '../traits';
import { takeDamage, type Blow } from './damage';
import { spendAction } from './movement';
import { defenceTest, extraActions, gunnery } from './rolls';
import { rollTest, type Result, type SkillTest } from './skill';
import type { GearInPlay } from './state';

const RANGES = ['point blank', 'short', 'medium', 'long', 'extreme'] as const;
type Range = (typeof RANGES)[number];

const RANGE_MODIFIERS: Record<Range, number> = {
  'point blank': 1,
  short: 0,
  medium: -1,
  long: -2,
  extreme: -3,
};
const PACE_MODIFIERS: Record<Pace, number> = { still: 2, half: 1, combat: 0, top: -3 };
const SHELLS_PER_ROF = 10;

/** Something to attack with. Its id is a weapon's key, or the name of a blow. */
interface Means {
  id: string;
  row: WeaponRow;
}

export interface Shot {
  means: string;
  range: Range;
  /** The ROF that is used. */
  burst: number;
  cover: number;
  /** The target's. */
  facing: Facing;
}

export function meansOf(gear: Gear): Means[] {
  return [
    ...gear.weapons.map(({ key, part }) => ({ id: `${key}`, row: weaponRow(part) })),
    ...blows(gear).map((blow) => ({
      id: blow.name,
      row: weaponRow(customWeaponSchema.parse({ ...blow, kind: 'melee', range: 0 })),
    })),
  ];
}

export function rowOf(gear: Gear, { means }: Shot): WeaponRow {
  const found = meansOf(gear).find(({ id }) => id === means);
  if (!found) throw new Refusal('The Gear has no such weapon.');
  return found.row;
}

/** The bands at which a weapon can attack, with the nearest and farthest hex of each. */
export function reach({
  ranges,
  minRange = 0,
}: WeaponRow): { range: Range; from: number; to: number }[] {
  const limits = [0, ...ranges];
  return RANGES.map((range, band) => ({
    range,
    from: Math.max(minRange, (limits[band - 1] ?? -1) + 1),
    to: limits[band] ?? 0,
  })).filter(({ from, to }) => from <= to);
}

export function roundsFor({ kind }: WeaponRow, burst: number): number {
  if (burst === 0) return 1;
  return kind === 'rocket' ? 2 ** burst : SHELLS_PER_ROF * burst;
}

export function multiplierOf(
  { multiplier, falloff = 0 }: WeaponRow,
  { range, burst }: Shot,
): number {
  const bandsPastShort = Math.max(0, RANGES.indexOf(range) - 1);
  return Math.max(0, multiplier + burst - falloff * bandsPastShort);
}

export function blowOf({ tags }: WeaponRow, { facing }: Shot): Blow & { facing: Facing } {
  return { facing, qualities: QUALITIES.filter((quality) => tags.includes(quality)) };
}

export function attackTest(machine: GearInPlay, shot: Shot): SkillTest {
  const { design, state } = machine;
  const far = shot.range === 'long' || shot.range === 'extreme';
  return gunnery(machine, [
    ['Fire Control', design.fireControl],
    ['accuracy', rowOf(design, shot).accuracy],
    [`${shot.range} range`, RANGE_MODIFIERS[shot.range]],
    ['Sniper Systems', Number(far && has(design, 'sniper-systems'))],
    ['own speed', PACE_MODIFIERS[state.pace]],
    ['cover', -shot.cover],
    extraActions(machine),
  ]);
}

/** Spends the action and the ammunition, and rolls the attack. */
export function fire(machine: GearInPlay, shot: Shot, table: Table): Result {
  const { design, state } = machine;
  const row = rowOf(design, shot);
  if (state.fallen) throw new Refusal('It has fallen, and must get up before it attacks.');
  if (shot.burst > row.rof) throw new Refusal(`${row.name} has a ROF of ${row.rof}.`);
  if (reach(row).every(({ range }) => range !== shot.range)) {
    throw new Refusal(`${row.name} cannot attack at ${shot.range} range.`);
  }
  const [left, needed] = [state.rounds[shot.means], roundsFor(row, shot.burst)];
  if (left !== undefined && left < needed) {
    throw new Refusal(`That takes ${counted(needed, 'round')}, and ${row.name} has ${left}.`);
  }
  spendAction(state);
  table.say(`${row.name} at ${shot.range} range${shot.burst > 0 ? `, ROF ${shot.burst}` : ''}`);
  if (left !== undefined) {
    state.rounds[shot.means] = left - needed;
    table.say(`${counted(needed, 'round')} spent, ${figure(left - needed)} left.`);
  }
  return rollTest(attackTest(machine, shot), table);
}

/** The damage of an attack, or undefined for a miss. A tie misses, and a Fumble totals 0. */
export function resolve(
  attack: number,
  defence: number,
  multiplier: number,
  { say }: Table,
): number | undefined {
  const margin = attack - defence;
  const damage = margin > 0 ? margin * multiplier : undefined;
  const outcome =
    damage === undefined
      ? 'a miss'
      : `a hit. MoS ${margin} × ${multiplier} is ${figure(damage)} damage`;
  say(`Attack ${attack} against defence ${defence}: ${outcome}.`);
  return damage;
}

export interface Incoming extends Blow {
  facing: Facing;
  total: number;
  multiplier: number;
}

export function defend(machine: GearInPlay, incoming: Incoming, table: Table): void {
  const defence = rollTest(defenceTest(machine, incoming.facing), table);
  const damage = resolve(incoming.total, defence.total, incoming.multiplier, table);
  if (damage !== undefined) takeDamage(machine, damage, incoming, table);
}
