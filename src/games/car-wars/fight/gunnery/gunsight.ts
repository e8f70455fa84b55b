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
import { isAfoot } from '../crew';
import { partName } from '../damage/hits';
import { diceText } from '../rolls';
import { leftOf } from '../state';
import { controlEntry, lossOfControl } from '../tables';
import type { Aim } from './aim';
import { damageDice, isAutomatic, type Firing } from './firing';
import { chanceToHit, planVolley, type FirePlan, type Shot } from './plan';

/** A natural 2 always misses. */
const LEAST_TO_HIT = 3;

type SeenPart = { id: string; name: string; toHit: number };

/** The parts that can be hit from a side, each with its modifier, size included. */
export function partsSeenFrom({ anatomy, state }: Unit, side: Facing): SeenPart[] {
  return anatomy.targetParts.flatMap((part) => {
    const toHit = part.modifier(side);
    if (toHit === undefined || isAfoot(state, part)) return [];
    return { id: part.id, name: capitalised(partName(part, side)), toHit };
  });
}

/** Like weapons of one volley. */
function shotRow(plan: FirePlan, alike: Shot[]) {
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
  const count = sumBy(alike, (each) => each.count);
  return {
    name: multiple(count, gun.battery.name),
    /** Enough to tell it from the others of its volley. */
    brief: weapon ? shortName(weaponRow(weapon.part)) : type,
    damage: dice ? diceText(dice) : round.damage,
    /** On 2d. Absent where there is no roll. */
    needed: roll && Math.max(LEAST_TO_HIT, roll.needed),
    chance: roll && chanceToHit(plan, shot),
    working: `${joined(', ', [...(roll ? sums : [idle]), ...notes])}.`,
  };
}

function volleyRow(combat: Combat, unit: Unit, volley: Volley, aim: Aim) {
  const { id, name, guns, link } = volley;
  const planned = planVolley(combat, unit, volley, aim);
  const plan: FirePlan = typeof planned === 'string' ? { shots: [] } : planned;
  const key = ({ gun, roll, round }: Shot) => `${gun.battery.id} ${roll?.needed} ${round.kind}`;
  const choice = !link && guns[0]?.battery.choosesLoad ? guns[0].loads : [];
  return {
    id,
    name,
    /** Why it has no shots. */
    hold: typeof planned === 'string' ? planned : undefined,
    firer: plan.firer?.person.name,
    shots: [...groupBy(plan.shots, key).values()].map((alike) => shotRow(plan, alike)),
    ammunition: sumBy(guns, ({ loads }) => sumBy(loads, (load) => leftOf(unit.state, load))),
    /** The lines of fire that the map has measured for its weapons. */
    lines: [...new Set(plan.shots.flatMap(({ sight }) => sight?.aim.line ?? []))],
    automatic: isAutomatic(unit, volley),
    /** For a group with a magazine switch: what `state.loads[id]` chooses among. */
    loads: choice.map(({ round }) => round.kind),
  };
}

export type VolleyRow = ReturnType<typeof volleyRow>;

/** Each link, and each group of weapons, as it would fire. There is a firing for each, in order. */
export function volleyRows(combat: Combat, unit: Unit, firings: readonly Firing[]): VolleyRow[] {
  const { volleys } = unit.anatomy;
  return volleys.map((volley, at) => volleyRow(combat, unit, volley, firings[at] as Aim));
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
