import { cached } from '@/core/cached';
import type { Table } from '@/core/fight/table';
import { aimAt, targetId } from '@/core/fight/targets';
import { counted, figure } from '@/core/format';
import { weaponRow, type WeaponRow } from '../catalogue';
import { customWeaponSchema, type Gear } from '../schema';
import { FACINGS, QUALITIES, type Pace } from '../terms';
import { blows, has } from '../traits';
import { spendAction, whyNoAction } from './actions';
import { takeDamage, type Impact } from './damage';
import { defenceTest, extraActions, gunnery, rollTest, type SkillTest } from './rolls';
import {
  byGear,
  isDestroyed,
  METRES_PER_HEX,
  type Dials,
  type GearFight,
  type GearInPlay,
} from './state';

const RANGE_MODIFIERS = { 'point blank': 1, short: 0, medium: -1, long: -2, extreme: -3 };
type Range = keyof typeof RANGE_MODIFIERS;
const RANGES = Object.keys(RANGE_MODIFIERS) as Range[];

const PACE_MODIFIERS: Record<Pace, number> = { still: 2, half: 1, combat: 0, top: -3 };
const SHELLS_PER_ROF = 10;

interface RangeBand {
  range: Range;
  /** Its nearest and farthest hex. */
  from: number;
  to: number;
}

/** Something to attack with. Its id is a weapon's key, or the name of a blow. */
interface Means {
  id: string;
  row: WeaponRow;
  bands: RangeBand[];
}

/** What the player chooses and measures for an attack. */
export type Aim = Pick<Dials, 'means' | 'burst' | 'metres' | 'cover' | 'facing'>;

/** An aim, as the chosen weapon can carry it out. */
export interface Shot extends Means, Omit<Aim, 'means'> {
  /** None when the target is out of reach. */
  range?: Range;
}

function bandsOf({ ranges, minRange = 0 }: WeaponRow): RangeBand[] {
  const limits = [0, ...ranges];
  return RANGES.map((range, band) => ({
    range,
    from: Math.max(minRange, (limits[band - 1] ?? -1) + 1),
    to: limits[band] ?? 0,
  })).filter(({ from, to }) => from <= to);
}

/** Its weapons, then its punch and its kick. */
export const meansOf: (gear: Gear) => Means[] = cached((gear: Gear) =>
  [
    ...gear.weapons.map(({ key, part }) => ({ id: `${key}`, row: weaponRow(part) })),
    ...blows(gear).map((blow) => ({
      id: blow.name,
      row: weaponRow(customWeaponSchema.parse({ ...blow, kind: 'melee', range: 0 })),
    })),
  ].map(({ id, row }) => ({ id, row, bands: bandsOf(row) })),
);

/** Anything under one hex is point blank. Beyond that, part of a hex counts as a whole one. */
export function inHexes(metres: number): number {
  return metres < METRES_PER_HEX ? 0 : Math.ceil(metres / METRES_PER_HEX);
}

/** "medium to 4 hexes (200 m)". */
export function bandText({ range, to }: RangeBand): string {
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

export function impactOf({ row, facing }: Shot): Pick<Incoming, 'facing' | 'qualities'> {
  return { facing, qualities: QUALITIES.filter((quality) => row.tags.includes(quality)) };
}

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

export type Incoming = Omit<Dials['incoming'], 'damage'>;

/** Against a Gear, or a typed defence total. A tie misses, and a Fumble totals 0. */
function resolveAttack(attack: Incoming, target: GearInPlay | number, table: Table): void {
  const { total, multiplier, facing } = attack;
  const typed = typeof target === 'number';
  const defence = typed ? target : rollTest(defenceTest(target, facing), table).total;
  const margin = total - defence;
  if (margin <= 0) return table.verdict(`Miss: ${total} against ${defence}.`);
  table.say(`Attack ${total} against defence ${defence}: MoS ${margin} × ${multiplier}.`);
  table.verdict(() => `Hit: ${figure(margin * multiplier)} damage.`);
  if (!typed) takeDamage(target, margin * multiplier, attack, table);
}

export const attackMoves = {
  /** `target` is a Gear's id, or `ELSEWHERE` with the `defence` to beat. */
  fire: byGear<Aim & { target: string; defence?: number }>({
    list({ target: dialled, means, burst, metres, cover, facing, defence }, machine, fight) {
      const target = targetId(fight, machine, dialled, isDestroyed);
      return [{ target, means, burst, metres, cover, facing, defence }];
    },
    whyNot(machine, args, fight) {
      const { fault } = aimAt(fight, args.target, isDestroyed);
      const shot = shotOf(machine.design, args);
      const { id, row, burst } = shot;
      if (fault) return fault;
      if (machine.state.fallen) return 'It has fallen, and must get up before it attacks.';
      if (!shot.range) return `${row.name} cannot attack at ${figure(args.metres)} m.`;
      if (hasRounds(machine, shot)) return whyNoAction(machine);
      return `That takes ${counted(roundsFor(row, burst), 'round')}, and ${row.name} has ${machine.state.rounds[id]}.`;
    },
    make(machine, args, table, fight) {
      const { design, label, state } = machine;
      const { target } = aimAt(fight, args.target, isDestroyed);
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
      const attack = { ...impactOf(shot), total, multiplier: multiplierOf(shot) };
      table.firesAt(machine.id, target?.id);
      table.dealtBy(machine.id, () => resolveAttack(attack, target ?? args.defence ?? 0, table));
    },
  }),

  /** An attack from outside the fight. */
  defend: byGear<Incoming>({
    list: ({ incoming: { total, multiplier, facing, qualities } }) => [
      { total, multiplier, facing, qualities },
    ],
    make(machine, attack, table) {
      table.say(`${machine.label} is attacked on the ${attack.facing}`);
      resolveAttack(attack, machine, table);
    },
  }),

  /** A hit from outside the fight. */
  takeHit: byGear<Required<Impact> & { damage: number }>({
    list: ({ incoming: { damage, qualities } }) =>
      FACINGS.map((facing) => ({ damage, facing, qualities })),
    make(machine, hit, table) {
      table.say(`${machine.label} is hit on the ${hit.facing}`);
      table.verdict(`Hit: ${figure(hit.damage)} damage.`);
      takeDamage(machine, hit.damage, hit, table);
    },
  }),
};
