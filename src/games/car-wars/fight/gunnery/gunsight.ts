import { capitalised, figure, joined, mph, multiple } from '@/core/format';
import { modifierTerms } from '@/core/modifiers';
import { sumBy } from '@/core/numbers';
import type { Odds } from '@/core/odds';
import { groupBy } from '@/core/parts';
import { cite } from '@/core/rulings';
import { shortName, weaponRow } from '@/games/car-wars/design/catalogue';
import type { Facing } from '@/games/car-wars/design/terms';
import type { Volley } from '../anatomy/weapons';
import type { Combat, Unit } from '../combat';
import { firingDp, isAble, isAfoot } from '../crew';
import { partName } from '../damage/hits';
import { diceText } from '../rolls';
import { leftOf } from '../state';
import { controlEntry, lossOfControl } from '../tables';
import type { Aim, Line } from './aim';
import { damageDice, isAutomatic, type Firing } from './firing';
import { chanceToHit, planVolley, type Plan, type Shot } from './plan';

/** A natural 2 always misses. */
const LEAST_TO_HIT = 3;

interface Choice {
  id: string;
  name: string;
}

/** The parts that can be hit from a side, each with its modifier, size included. */
export function partsSeenFrom(
  { anatomy, state }: Unit,
  side: Facing,
): (Choice & { toHit: number })[] {
  return anatomy.targetParts.flatMap((part) => {
    const toHit = part.modifier(side);
    return toHit === undefined || isAfoot(state, part)
      ? []
      : { id: part.id, name: capitalised(partName(part, side)), toHit };
  });
}

/** Everyone who has a weapon to fire. */
export function armedCrew({ anatomy, state }: Unit): (Choice & { free: boolean })[] {
  const firers = anatomy.volleys.flatMap(({ guns }) => guns[0]?.battery.firers ?? []);
  const armed = new Set(firers.map(({ person }) => person));
  return anatomy.people
    .filter((person) => armed.has(person))
    .map((person) => ({
      id: person.id,
      name: person.name,
      free:
        isAble(state, person, firingDp(state, person)) && !state.thisTurn.acted.includes(person.id),
    }));
}

/** Like weapons of one volley. */
export interface ShotRow {
  name: string;
  /** Enough to tell it from the others of its volley. */
  brief: string;
  damage: string;
  /** On 2d. Absent where there is no roll. */
  needed?: number;
  chance?: number;
  working: string;
}

export interface VolleyRow {
  id: string;
  name: string;
  /** Why it has no shots. */
  hold?: string;
  firer?: string;
  shots: ShotRow[];
  /** Absent for weapons that need no ammunition. */
  ammunition?: { left: number; full: number };
  automatic: boolean;
  /** For a group with a magazine switch: what `state.loads[id]` chooses among. */
  loads: string[];
  /** The lines of fire that the map has measured for its weapons. */
  lines: Line[];
}

function shotRow(plan: Plan, alike: Shot[]): ShotRow {
  const shot = alike[0] as Shot;
  const { gun, round, roll } = shot;
  const { weapon, type } = gun.battery;
  const dice = damageDice(shot);
  const kind =
    round.kind !== 'Standard' &&
    `${round.kind}${round.suggested ? cite('plain-damage', ', as plain damage (suggested)') : ''}`;
  const notes = [
    shot.guided && cite('laser-guidance', 'guided, once the laser hits (suggested)'),
    shot === plan.guide && 'guides the rockets',
    roll && !shot.aimed && 'not aimed',
    kind,
  ];
  const sums = roll ? [`To hit ${roll.toHit}`, ...modifierTerms(roll.modifiers)] : [];
  const idle = gun.battery.toHit ? 'It fires, but cannot hit the target' : 'No roll to hit';
  return {
    name: multiple(
      sumBy(alike, ({ count }) => count),
      gun.battery.name,
    ),
    brief: weapon ? shortName(weaponRow(weapon.part)) : type,
    damage: dice ? diceText(dice) : round.damage,
    needed: roll && Math.max(LEAST_TO_HIT, roll.needed),
    chance: roll && chanceToHit(plan, shot),
    working: `${joined(', ', [...(roll ? sums : [idle]), ...notes])}.`,
  };
}

function volleyRow(combat: Combat, unit: Unit, volley: Volley, aim: Aim): VolleyRow {
  const { id, name, guns, link } = volley;
  const plan = planVolley(combat, unit, volley, aim);
  const loads = guns.flatMap((gun) => gun.loads);
  const key = ({ gun, roll, round }: Shot) => `${gun.battery.id} ${roll?.needed} ${round.kind}`;
  return {
    id,
    name,
    ...(typeof plan === 'string'
      ? { hold: plan, shots: [] }
      : {
          firer: plan.firer?.person.name,
          shots: [...groupBy(plan.shots, key).values()].map((alike) => shotRow(plan, alike)),
        }),
    ammunition:
      loads.length > 0
        ? {
            left: sumBy(loads, (load) => leftOf(unit.state, load)),
            full: sumBy(loads, ({ full }) => full),
          }
        : undefined,
    lines: [
      ...new Set(
        typeof plan === 'string' ? [] : plan.shots.flatMap(({ sight }) => sight?.aim.line ?? []),
      ),
    ],
    automatic: isAutomatic(unit, volley),
    loads:
      !link && guns[0]?.battery.choosesLoad ? guns[0].loads.map(({ round }) => round.kind) : [],
  };
}

/** Each link, and each group of weapons, as it would fire. There is a firing for each, in order. */
export function volleyRows(combat: Combat, unit: Unit, firings: readonly Firing[]): VolleyRow[] {
  return unit.anatomy.volleys.map((volley, at) =>
    volleyRow(combat, unit, volley, firings[at] as Aim),
  );
}

export function hitOdds(rows: readonly VolleyRow[]): Odds[] {
  const lines = rows.flatMap(({ shots }) =>
    shots.flatMap(({ name, chance, working }) =>
      chance === undefined ? [] : { label: `Hitting with ${name}`, chance, detail: working },
    ),
  );
  return [...new Map(lines.map((line) => [line.label + line.detail, line])).values()];
}

/** Losing control, and whatever the kind of vehicle adds. */
export function drivingOdds(combat: Combat, unit: Unit): Odds[] {
  const { anatomy, state } = unit;
  if (state.fallen || state.exploded) return [];
  const { speed, status } = state.waiting.find(({ roll }) => roll === 'control')?.trouble ?? state;
  const entry = controlEntry(speed, status);
  const details = { safe: 'No roll is needed.', XX: 'No roll can save it.' };
  const control = {
    label: `Losing control at ${mph(speed)}, status ${figure(status)}`,
    chance: lossOfControl(speed, status),
    detail: typeof entry === 'number' ? `Needs ${entry} or more on 1d.` : details[entry],
  };
  return [control, ...(anatomy.odds?.(combat, unit) ?? [])];
}
