import { fighter, type By } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { counted, figure } from '@/core/format';
import { weaponRow, type WeaponRow } from '../catalogue';
import { customWeaponSchema, type Gear } from '../schema';
import { QUALITIES, type Facing, type Pace } from '../terms';
import { blows, has } from '../traits';
import { spendAction } from './actions';
import { takeDamage, type Impact } from './damage';
import { defenceTest, extraActions, gunnery, rollTest, type SkillTest } from './rolls';
import { METRES_PER_HEX, type GearFight, type GearInPlay, type GearMove } from './state';

const RANGES = ['point blank', 'short', 'medium', 'long', 'extreme'] as const;
type Range = (typeof RANGES)[number];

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
interface Aim {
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

const RANGE_MODIFIERS: Record<Range, number> = {
  'point blank': 1,
  short: 0,
  medium: -1,
  long: -2,
  extreme: -3,
};
const PACE_MODIFIERS: Record<Pace, number> = { still: 2, half: 1, combat: 0, top: -3 };

export function attackTest(fight: GearFight, machine: GearInPlay, shot: Shot): SkillTest {
  const { design, state } = machine;
  const { row, range = 'short', cover } = shot;
  const far = range === 'long' || range === 'extreme';
  return gunnery(machine, [
    ['Fire Control', design.fireControl],
    ['accuracy', row.accuracy],
    [`${range} range`, RANGE_MODIFIERS[range]],
    ['Sniper Systems', Number(far && has(design, 'sniper-systems'))],
    ['own speed', PACE_MODIFIERS[state.pace]],
    ['cover', -cover],
    ['weather', fight.shared.weather],
    extraActions(machine),
  ]);
}

/** The damage of an attack, or undefined for a miss. A tie misses, and a Fumble totals 0. */
function attackDamage(
  attack: number,
  defence: number,
  multiplier: number,
  { say, verdict }: Table,
): number | undefined {
  const margin = attack - defence;
  if (margin <= 0) {
    verdict(`Miss: ${attack} against ${defence}.`);
    return undefined;
  }
  const damage = margin * multiplier;
  say(`Attack ${attack} against defence ${defence}: MoS ${margin} × ${multiplier}.`);
  verdict(() => `Hit: ${figure(damage)} damage.`);
  return damage;
}

export interface Incoming extends Required<Impact> {
  total: number;
  multiplier: number;
}

function meetAttack(machine: GearInPlay, incoming: Incoming, table: Table): void {
  const defence = rollTest(defenceTest(machine, incoming.facing), table);
  const damage = attackDamage(incoming.total, defence.total, incoming.multiplier, table);
  if (damage !== undefined) takeDamage(machine, damage, incoming, table);
}

interface Attack extends Aim {
  /** A Gear's id, or `ELSEWHERE`. */
  target: string;
  /** The total to beat, for a target that is elsewhere. */
  defence?: number;
}

const fire: GearMove<By & Attack> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const { design, label, state } = machine;
  const target = fight.machines.find(({ id }) => id === args.target);
  const shot = shotOf(design, args);
  const { id, row, burst } = shot;
  spendAction(fight, machine);
  table.say(`${label} attacks ${target?.label ?? 'a target elsewhere'} with ${row.name}`);
  const [left, needed] = [state.rounds[id], roundsFor(row, burst)];
  if (left !== undefined) {
    state.rounds[id] = left - needed;
    table.say(() => `${counted(needed, 'round')} spent, ${figure(left - needed)} left.`);
  }
  const { total } = rollTest(attackTest(fight, machine, shot), table);
  const multiplier = multiplierOf(shot);
  const incoming = { ...impactOf(shot), total, multiplier };
  table.firesAt(machine.id, target?.id);
  if (target) table.dealtBy(machine.id, () => meetAttack(target, incoming, table));
  else attackDamage(total, args.defence ?? 0, multiplier, table);
};

/** An attack from outside the fight. */
const defend: GearMove<By & Incoming> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  table.say(`${machine.label} is attacked on the ${args.facing}`);
  meetAttack(machine, args, table);
};

/** A hit from outside the fight. */
const takeHit: GearMove<By & Required<Impact> & { damage: number }> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  table.say(`${machine.label} is hit on the ${args.facing}`);
  table.verdict(`Hit: ${figure(args.damage)} damage.`);
  takeDamage(machine, args.damage, args, table);
};

export const attackMoves = { fire, defend, takeHit };
