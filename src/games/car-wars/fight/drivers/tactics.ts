import { bestBy } from '@/core/best';
import { cached } from '@/core/cached';
import { turnBetween } from '@/core/geometry/pose';
import { sumBy } from '@/core/numbers';
import {
  arcOn,
  ARCS,
  readDamage,
  type DamageDice,
  type FireArc,
} from '@/games/car-wars/design/firepower';
import { isEnd } from '@/games/car-wars/design/terms';
import { averageOf } from '../anatomy/rounds';
import type { Gun, Volley } from '../anatomy/weapons';
import { ramplateFactor, ramSpeed, type CollisionType } from '../collisions';
import { bodySeen, type Combat, type Unit } from '../combat';
import { prizesOn, progressAt, volleysOf, type Engagement, type Prize } from '../duel/best-shot';
import { chanceOfRolling, faultOf, roundIn } from '../gunnery/plan';
import { kindOf } from '../map/counters';
import { mountingOf } from '../map/muzzles';
import { leftOf } from '../state';
import { damageModifier, hitHazard, ramDamage, type RoadHazard } from '../tables';

// What one machine can do to another, read from their designs and their damage. All is in kills:
// a shot that is worth 0.25 takes the enemy a quarter of the way to its end.

/** On a map any side may come to show, and an enemy with no guns can still ram. */
export const ANY_SIDE: Engagement = { range: 0, approach: 'circling', disarming: 0.4 };

/** How near a pursuer must be for a drop, in inches. */
export const PURSUED = 7;

/** A volley as a driver thinks of it. */
interface Threat extends FireArc {
  volley: Volley;
  /** In inches. */
  reach: number;
  /** For each of the enemy's `ARCS`: the roll that it needs before range and speed, and a hit's worth. */
  sides: { needed: number; worth: number }[];
}

export interface Tactics {
  /** The guns that are aimed, best first. */
  guns: Threat[];
  /** Those, and then what it drops. */
  threats: Threat[];
  /** Its firing actions in a turn. */
  actions: number;
  /** For each of its `ARCS`: the points of ram damage that would finish it. */
  toughness: number[];
  /** What its best volley is worth if it hits, and the hazard of that. */
  most: number;
  jolt: number;
  /** Its damage modifier. */
  heft: number;
  /** The bearing of its front right corner. */
  corner: number;
  unit: Unit;
}

const NO_SHOT = { needed: 0, worth: 0 };
const meanWorth = ({ needed, worth }: typeof NO_SHOT) => worth * chanceOfRolling(needed);

function threatOf(unit: Unit, volley: Volley, foe: Unit, aims: Prize[][]) {
  const guns = volley.guns.filter((gun) => gun.battery.toHit && !faultOf(unit, gun));
  const [lead] = guns;
  const arc = lead && mountingOf(lead.battery, unit.anatomy).arc;
  if (!lead || !arc) return [];
  const { toHit = 0, firers, arcs } = lead.battery;
  const skill = Math.max(...firers.map((each) => each.person.member.gunnerSkill + each.computer));
  const sustained = unit.state.lastTurn[lead.id]?.turns ?? 0;
  const together = (volley.link ? guns : [lead]).filter(({ battery }) =>
    battery.arcs.some((each) => arcs.includes(each)),
  );
  const { maxRange: reach = Infinity } = roundIn(unit, lead);
  const sides = ARCS.map((side, at) => {
    const shots = (aims[at] ?? []).map((aim) => ({
      needed: toHit - skill - sustained - (aim.part.modifier(side) ?? 0),
      worth: sumBy(together, (gun) => progressAt(foe, aim, side, roundIn(unit, gun))),
    }));
    return bestBy([NO_SHOT, ...shots], meanWorth) ?? NO_SHOT;
  });
  const threat: Threat = { volley, centre: arc.centre, width: arc.width, reach, sides };
  return firers.length > 0 && promiseOf(threat) > 0 ? [threat] : [];
}

/** A dropped weapon counts as a short gun that hits only an enemy who is coming on. */
function dropThreat(unit: Unit, volley: Volley, foe: Unit): Threat[] {
  const gun = volley.guns.find((each) => !faultOf(unit, each));
  const lays = gun && !gun.battery.toHit && roundIn(unit, gun).lays;
  const harm = lays ? dangerOf(foe, lays) : 0;
  if (!gun || harm === 0) return [];
  const { centre, width } = dropArc(unit, gun);
  const sides = [{ needed: 9, worth: harm }, NO_SHOT, NO_SHOT, NO_SHOT];
  return [{ volley, centre, width, reach: PURSUED, sides }];
}

/** Its mean worth at a middling range. */
export function promiseOf({ sides }: Threat): number {
  return sumBy(sides, meanWorth) / 4;
}

/** A point of metal stops three of a ram. One that stands tall takes a ram on its feet. */
function toughnessOf({ anatomy, state }: Unit): number[] {
  const [foot] = anatomy.takesRam ? anatomy.feet : [];
  return ARCS.map((side) => {
    const layers = foot ? [...foot.covers, foot] : bodySeen(anatomy, side).layers(side);
    const points = sumBy(layers, (it) => leftOf(state, it) * ('metal' in it && it.metal ? 3 : 1));
    return Math.max(1, foot && isEnd(side) ? anatomy.feet.length * points : points);
  });
}

function readTactics(unit: Unit, foe: Unit): Tactics {
  const aims = ARCS.map((side) => prizesOn(foe, side, ANY_SIDE));
  const aimed = volleysOf(unit.anatomy).flatMap((volley) => threatOf(unit, volley, foe, aims));
  const [best] = aimed.sort((a, b) => promiseOf(b) - promiseOf(a));
  const guns = best?.volley.guns.slice(0, best.volley.link ? undefined : 1) ?? [];
  return {
    guns: aimed,
    threats: [...aimed, ...unit.anatomy.volleys.flatMap((volley) => dropThreat(unit, volley, foe))],
    most: best ? Math.max(...best.sides.map(({ worth }) => worth)) : 1,
    jolt: sumBy(guns, (gun) => hitHazard(averageOf(roundIn(unit, gun)))),
    actions: unit.anatomy.people.filter(({ member }) => member.role !== 'passenger').length,
    toughness: toughnessOf(unit),
    heft: damageModifier(unit.anatomy.figures.weight),
    corner: arcOn(unit.anatomy.size, 'front').width / 2,
    unit,
  };
}

/** By turn. Each duel makes its own units, so none sees another's. */
const readingsOf = cached<Unit, [], Tactics[]>(() => []);

/** Read once a turn, for both drivers. */
export function tacticsOf({ fight }: Combat, unit: Unit, foe: Unit): Tactics {
  return (readingsOf(unit)[fight.turn] ??= readTactics(unit, foe));
}

/** `angleBetween`, without its rounding. */
export function apart(one: number, other: number): number {
  return Math.abs(turnBetween(other, one));
}

/** The roll that a driver expects. */
function meanOf({ dice, bonus }: DamageDice = { dice: 0, bonus: 0 }): number {
  return Math.max(0, 3.5 * dice + bonus);
}

/** Short of a kill, a ram is worth less than its share of one. `side` is a place in `ARCS`. */
export function ramWorth(points: number, { toughness }: Tactics, side: number): number {
  const share = Math.min(1, points / (toughness[side] as number));
  return (share * (1 + share)) / 2;
}

/** What the rammer's front does to a side of its victim, and what the rammer takes. */
export function ramOf(
  type: CollisionType,
  rammer: { tactics: Tactics; speed: number },
  victim: typeof rammer,
  side: number,
): [dealt: number, taken: number] {
  const [own, other] = [rammer.tactics, victim.tactics];
  const speed = ramSpeed(type, rammer.speed, victim.speed);
  const rolled = meanOf(ramDamage(speed)) * own.unit.anatomy.ramShare;
  const edge = ramplateFactor(own, 'front') / ramplateFactor(other, ARCS[side] ?? 'front');
  return [
    ramWorth(rolled * edge * own.heft, other, side),
    ramWorth((rolled / edge) * other.heft, own, 0),
  ];
}

/** What running over a kind of counter would cost it. */
export function dangerOf({ anatomy }: Unit, kind: string): number {
  const { id, releases, hazard = id } = kindOf({ kind });
  const row: Partial<RoadHazard> = anatomy.roadHazards.find((each) => each.id === hazard) ?? {};
  const [foot] = anatomy.feet;
  const toughness = foot ? foot.full + (foot.covers[0]?.full ?? 0) : Infinity;
  const feet = meanOf(readDamage(row.feet)) / toughness;
  const upsets = (row.hazard ?? 0) + Number(Boolean(row.surface ?? row.paints ?? releases));
  return Math.min(1, feet / 2 + meanOf(readDamage(row.underbody)) / 100 + upsets / 100);
}

/** The way that a dropped weapon points. A turret drops behind. */
export function dropArc({ anatomy }: Unit, { battery: { arcs } }: Gun): FireArc {
  return arcOn(anatomy.size, arcs.length === 1 ? (arcs[0] ?? 'back') : 'back');
}
