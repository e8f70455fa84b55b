import { fighter } from '@/core/fight/fight';
import type { By } from '@/core/fight/machine-moves';
import type { Table } from '@/core/fight/table';
import { counted, figure } from '@/core/format';
import type { Pace } from '../terms';
import { has } from '../traits';
import { spendAction } from './actions';
import { takeDamage, type Impact } from './damage';
import { defenceTest, extraActions, gunnery, rollTest, type SkillTest } from './rolls';
import { impactOf, multiplierOf, roundsFor, shotOf } from './shot';
import type { Aim, Range, Shot } from './shot';
import type { GearFight, GearInPlay } from './state';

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

export interface Attack extends Aim {
  /** A Gear's id, or `ELSEWHERE`. */
  target: string;
  /** The total to beat, for a target that is elsewhere. */
  defence?: number;
}

export function fire(fight: GearFight, args: By & Attack, table: Table): void {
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
  if (target) meetAttack(target, { ...impactOf(shot), total, multiplier }, table);
  else attackDamage(total, args.defence ?? 0, multiplier, table);
}

/** An attack from outside the fight. */
export function defend(fight: GearFight, args: By & Incoming, table: Table): void {
  const machine = fighter(fight, args.machine);
  table.say(`${machine.label} is attacked on the ${args.facing}`);
  meetAttack(machine, args, table);
}

/** A hit from outside the fight. */
export function takeHit(
  fight: GearFight,
  args: By & Required<Impact> & { damage: number },
  table: Table,
): void {
  const machine = fighter(fight, args.machine);
  table.say(`${machine.label} is hit on the ${args.facing}`);
  table.verdict(`Hit: ${figure(args.damage)} damage.`);
  takeDamage(machine, args.damage, args, table);
}
