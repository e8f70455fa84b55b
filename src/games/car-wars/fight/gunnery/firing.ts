import { figure, listed } from '@/core/format';
import { sum, sumBy } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { cite } from '@/core/rulings';
import type { Arc, DamageDice } from '@/games/car-wars/design/firepower';
import { hits as isHit } from '@/games/car-wars/design/hitting';
import { PERSON_DP } from '../anatomy/components';
import type { Firer, Gun, Volley } from '../anatomy/weapons';
import type { Play, UnitMove, Unit } from '../combat';
import { HEALTH } from '../crew';
import { landHits, partName } from '../damage/hits';
import { dropRound } from '../map/drops';
import { aimsInFlight, comeDown, strikeWall } from '../map/flight';
import { hurt } from '../on-foot/harm';
import { inches, rollDamage, working, type DamageRoll } from '../rolls';
import { spend } from '../state';
import { partHitBy, smokeModifier, wallIdIn, type Aim, type Sight } from './aim';
import {
  faultOf,
  firersFor,
  nextLoad,
  planVolley,
  strayShot,
  type FirePlan,
  type Shot,
} from './plan';

const MOST_SUSTAINED = 2;
const MOST_LISTED = 6;

/** A shot with a roll, and the damage of each of its rounds that hit. */
interface Outcome {
  shot: Shot;
  sight: Sight;
  /** How many of its rounds hit. */
  hits: number;
  damage: DamageRoll[];
}

/** An infrared laser loses 1 a die for each ½″ of smoke. */
export function damageDice({ round: { dice, infrared }, sight }: Shot): DamageDice | undefined {
  if (!dice || !infrared) return dice;
  return { ...dice, bonus: dice.bonus + dice.dice * smokeModifier(sight?.aim.smoke ?? 0) };
}

function rollShot(play: Play, sight: Sight, shot: Shot): Outcome {
  const { gun, roll, round } = shot;
  const outcome: Outcome = { shot, sight, hits: 0, damage: [] };
  const dice = damageDice(shot);
  const metal = partHitBy(sight, shot.aimed)?.metal ?? sight.speed !== undefined;
  for (let fired = 0; roll && fired < shot.count; fired++) {
    const rolled = play.total(2, 6, gun.name);
    const hit = isHit(rolled, roll.needed);
    play.say(() => {
      const result = hit ? 'A hit' : rolled === 2 ? 'A natural 2 misses' : 'A miss';
      const how = shot.guided ? cite('laser-guidance', ' when guided (suggested)') : '';
      return `${gun.name}: ${working(rolled, roll.modifiers)}, needing ${roll.toHit}${how}. ${result}.`;
    });
    outcome.hits += Number(hit);
    if (hit && dice) outcome.damage.push(rollDamage(play, dice, round.bursts, metal));
  }
  return outcome;
}

function hitsText(outcomes: readonly Outcome[]): string {
  const all = outcomes.flatMap(({ shot, sight, damage }) => {
    const part = partHitBy(sight, shot.aimed);
    const where = part ? partName(part, sight.aim.side) : sight.bystander?.name;
    return damage.map(({ points }) => ({ where, points }));
  });
  const places = [...groupBy(all, ({ where }) => where)].map(([where, there]) => {
    const points = there.map((each) => each.points);
    const amounts = points.length > MOST_LISTED ? [sum(points)] : points;
    return `${listed(amounts.map(figure))} to the ${where}`;
  });
  return `${all.length > 1 ? `${all.length} hits` : 'Hit'}: ${places.join('; ')}.`;
}

const rollsToHit = ({ gun }: Shot) => gun.battery.toHit;

/** For a volley that goes at nothing, where there is no map to follow it on. */
function untargetedText(shots: readonly Shot[]): string {
  const laid = new Set(shots.flatMap(({ round }) => round.counter ?? []));
  if (laid.size > 0)
    return `Lay ${listed([...laid].map((size) => `a ${size} counter`))} on the map.`;
  return shots.some(rollsToHit) ? 'It hits nothing.' : 'Settle its effect on the map.';
}

function verdictOf(
  { sight, shots, guide }: FirePlan,
  outcomes: Outcome[],
  mapped: boolean,
): string {
  if (!sight) return mapped ? '' : untargetedText(shots);
  if (outcomes.some(({ damage }) => damage.length > 0)) return hitsText(outcomes);
  const landed = outcomes.find(({ shot, hits }) => hits > 0 && shot !== guide);
  if (!landed) return guide && !outcomes[0]?.hits ? 'Miss: the laser is off target.' : 'Miss.';
  return mapped && landed.shot.round.lays ? 'Hit.' : 'Hit: settle its effect on the map.';
}

/** What the players must apply themselves, to something that the fight does not track. */
function tellBystander({ say, verdict }: Play, sight: Sight, outcomes: readonly Outcome[]): void {
  const damage = outcomes.flatMap((outcome) => outcome.damage);
  const [points, wear] = [sumBy(damage, (d) => d.points), sumBy(damage, (d) => d.wear)];
  if (sight.bystander?.soft && !sight.pedestrian && points > 0) {
    verdict(`With no body armour, they are ${HEALTH[Math.max(0, PERSON_DP - points)]}.`);
  }
  if (wear > 0) say(`Metal that it reaches loses ${wear}.`);
  const burst = Math.max(0, ...outcomes.map(({ shot, hits }) => (hits && shot.round.burst) || 0));
  if (burst > 0 && !sight.aim.line) say(`Other pedestrians within ${inches(burst)} take 1d.`);
}

function markFired({ state }: Unit, { gun, load, count, aimed }: Shot, target?: string): void {
  const last = state.lastTurn[gun.id];
  const turns = Math.min(MOST_SUSTAINED, 1 + (last && last.target === target ? last.turns : 0));
  state.thisTurn.fired[gun.id] = aimed ? { target, turns } : { turns: 0 };
  if (load) spend(state, load, count);
}

function applyHits(play: Play, { shot, sight, damage }: Outcome): void {
  if (damage.length === 0) return;
  const { aim, unit, pedestrian } = sight;
  const part = partHitBy(sight, shot.aimed);
  if (unit && part) landHits(play, unit, { part, side: aim.side }, shot.round, damage);
  else if (pedestrian) for (const { points } of damage) hurt(play, pedestrian, 'gunfire', points);
  else strikeWall(play, aim, damage);
}

/** A round that cannot miss a wall rolls only its damage, and only if that could breach it. */
function meetWall(play: Play, shot: Shot, aim: Aim): void {
  const { dp = Infinity } = play.fight.shared.map?.walls[wallIdIn(aim.target) ?? ''] ?? {};
  const dice = damageDice(shot);
  if (!dice || 6 * dice.dice + dice.bonus < dp) return;
  const damage = rollDamage(play, dice, false, false);
  play.say(
    () => `${shot.gun.name} strikes the ${shot.sight?.bystander?.name} for ${damage.points}.`,
  );
  if (damage.points >= dp) strikeWall(play, aim, [damage]);
}

/** Follows one round along its line on the map. Returns whether it hit anyone. */
function flyOn(play: Play, unit: Unit, shot: Shot): boolean {
  let missed = shot.sight !== undefined;
  for (const aim of aimsInFlight(play, unit, shot.gun.battery, shot.sight?.aim)) {
    const circumstances = [...(aim.circumstances ?? []), ...(missed ? (['stray'] as const) : [])];
    const stray = strayShot(play, unit, shot, { ...aim, circumstances });
    const sight = stray?.sight;
    if (!sight) return false;
    if (wallIdIn(aim.target)) {
      meetWall(play, stray, aim);
      return false;
    }
    const name = nameOf(sight);
    play.firesAt(unit.id, sight.unit?.id);
    play.say(() => `${missed ? 'The miss flies on at' : 'In its line is'} ${name}.`);
    const outcome = rollShot(play, sight, stray);
    if (outcome.hits > 0) {
      const how = outcome.damage.length > 0 && hitsText([outcome]).replace('Hit', '');
      play.verdict(() => `${missed ? 'A stray round' : 'It'} hits ${name}${how || '.'}`);
      applyHits(play, outcome);
      if (!shot.round.flame) comeDown(play, unit, stray, 1);
      return true;
    }
    missed = true;
  }
  return false;
}

/** What a shot leaves on the map, and where its other rounds go. Returns whether one hit anyone. */
function followUp(play: Play, unit: Unit, shot: Shot, hits: number): boolean {
  const { round, sight, gun, count, guided } = shot;
  const flies = gun.battery.toHit && !guided && (round.dice ?? (!sight && round.lays));
  let struck = false;
  for (let fired = hits; flies && fired < count; fired++)
    struck = flyOn(play, unit, shot) || struck;
  comeDown(play, unit, shot, hits);
  return struck;
}

/** Rolls every shot, gives the verdict, and then applies the damage. */
function discharge(play: Play, unit: Unit, plan: FirePlan): void {
  const { sight, shots, guide } = plan;
  const mapped = play.fight.shared.map !== undefined;
  const outcomes: Outcome[] = [];
  for (const shot of shots) {
    const unlit = shot.guided && !outcomes[0]?.hits;
    if (shot.sight && !unlit) outcomes.push(rollShot(play, shot.sight, shot));
    dropRound(play, unit, shot.gun, shot.round);
    markFired(unit, shot, shot === guide || !shot.guided ? sight?.aim.target : undefined);
  }
  play.verdict(() => verdictOf(plan, outcomes, mapped));
  if (sight?.bystander) tellBystander(play, sight, outcomes);
  play.firesAt(unit.id, (sight?.unit ?? sight?.pedestrian?.unit)?.id);
  for (const outcome of outcomes) applyHits(play, outcome);
  if (mapped) {
    const hitsOf = (shot: Shot) => outcomes.find((each) => each.shot === shot)?.hits ?? 0;
    const struck = shots.filter((shot) => followUp(play, unit, shot, hitsOf(shot)));
    if (!sight && shots.some(rollsToHit) && struck.length === 0) play.verdict('It hits nobody.');
  }
  const guns = shots.map(({ gun }) => gun);
  unit.anatomy.afterFiring?.(play, unit, guns);
}

function volleyIn({ anatomy }: Unit, id: string): Volley | undefined {
  return anatomy.volleys.find((candidate) => candidate.id === id);
}

/** "Machine Gun (front): no shots left.", where a volley's `plan` gives a reason. */
function whyNotVolley(unit: Unit, id: string, plan: (volley: Volley) => object | string) {
  const volley = volleyIn(unit, id);
  if (!volley) return 'It has no such weapon.';
  const planned = plan(volley);
  if (typeof planned !== 'string') return undefined;
  return `${volley.name}: ${planned.replace(/^./, (first) => first.toLowerCase())}.`;
}

function nameOf({ unit, pedestrian, bystander }: Sight): string {
  return unit?.label ?? pedestrian?.name ?? `the ${bystander?.name}`;
}

function atTarget({ sight }: FirePlan): string {
  return sight ? ` at ${nameOf(sight)}` : '';
}

export interface Firing extends Aim {
  volley: string;
}

export const fire: UnitMove<Firing> = {
  waits: true,
  whyNot: (combat, unit, args) =>
    whyNotVolley(unit, args.volley, (volley) => planVolley(combat, unit, volley, args)),
  make(play, unit, args) {
    const volley = volleyIn(unit, args.volley) as Volley;
    const plan = planVolley(play, unit, volley, args) as FirePlan;
    const { person } = plan.firer as Firer;
    play.say(() => `${unit.label} fires ${volley.name}${atTarget(plan)}`);
    play.say(() => `Fired by: ${person.name}.`);
    unit.state.thisTurn.acted.push(person.id);
    play.dealtBy(unit.id, () => discharge(play, unit, plan));
  },
};

export function isAutomatic({ state }: Unit, { guns }: Volley): boolean {
  return state.automatic.length > 0 && guns.some(({ id }) => state.automatic.includes(id));
}

type Switching = { guns: Gun[]; firer: Firer };

/** The weapons that the switch would change and who would throw it, or why nobody can. */
function planSwitch(unit: Unit, volley: Volley, chosen?: string): Switching | string {
  const on = isAutomatic(unit, volley);
  const fixed = volley.guns.filter(({ battery }) => !battery.turns);
  if (fixed.length === 0) return 'Only a fixed weapon fires on automatic';
  const able = fixed.filter((gun) =>
    on ? unit.state.automatic.includes(gun.id) : !faultOf(unit, gun),
  );
  const guns = on || volley.link ? able : able.slice(0, 1);
  if (!guns[0]) return 'It has nothing left to fire';
  const firers = firersFor(unit, guns[0], chosen);
  return typeof firers === 'string' ? firers : { guns, firer: firers[0] as Firer };
}

/** Naming a `target` makes it stay chosen. */
export type Switch = Pick<Firing, 'volley'> & Partial<Pick<Aim, 'firer' | 'target'>>;

/** Turns automatic fire on or off, for a firing action. */
export const switchAutomatic: UnitMove<Switch> = {
  waits: true,
  whyNot: (_combat, unit, args) =>
    whyNotVolley(unit, args.volley, (volley) => planSwitch(unit, volley, args.firer)),
  make({ say }, unit, args) {
    const { state, label } = unit;
    const volley = volleyIn(unit, args.volley) as Volley;
    const { guns, firer } = planSwitch(unit, volley, args.firer) as Switching;
    const [ids, on] = [guns.map(({ id }) => id), !isAutomatic(unit, volley)];
    say(`${label} switches ${volley.name} ${on ? 'to' : 'off'} automatic`);
    state.automatic = on
      ? [...state.automatic, ...ids]
      : state.automatic.filter((id) => !ids.includes(id));
    state.thisTurn.acted.push(firer.person.id);
  },
};

function automaticGuns({ anatomy, state }: Unit): Gun[] {
  if (state.automatic.length === 0) return [];
  const ids = new Set(state.automatic);
  return anatomy.guns.filter(({ id }) => ids.has(id));
}

/** The weapons on automatic that face one way go off together. That way is their id. */
export function automaticVolleys(unit: Unit): { id: Arc | 'vertical'; guns: Gun[] }[] {
  const rolling = automaticGuns(unit).filter(({ battery }) => battery.toHit);
  if (rolling.length === 0) return [];
  const ways = groupBy(rolling, ({ battery }): Arc | 'vertical' => battery.arcs[0] ?? 'vertical');
  return [...ways].map(([id, guns]) => ({ id, guns }));
}

/** Fires whichever of some weapons can, with nobody's action. `who` begins the verdict. */
export function fireUnaimed(play: Play, unit: Unit, guns: Gun[], aim: Aim, who: string): boolean {
  const plan = planVolley(play, unit, { id: '', name: '', guns, link: 'plain' }, aim, true);
  if (typeof plan === 'string') return false;
  play.verdict(() => `${who}${atTarget(plan)}.`);
  play.dealtBy(unit.id, () => discharge(play, unit, plan));
  return true;
}

/** After each phase in which it has moved. */
export function dropAutomatics(play: Play, unit: Unit): void {
  for (const gun of automaticGuns(unit)) {
    if (gun.battery.toHit || faultOf(unit, gun)) continue;
    const load = nextLoad(unit, gun);
    if (load) spend(unit.state, load, 1);
    play.say(`${unit.label} drops a counter on automatic: ${gun.name}.`);
    play.dealtBy(unit.id, () => dropRound(play, unit, gun, load?.round ?? gun.battery.round));
  }
}
