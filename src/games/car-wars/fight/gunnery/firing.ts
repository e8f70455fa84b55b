import { figure, listed } from '@/core/format';
import { sum } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { cite } from '@/core/rulings';
import { hits, type Arc } from '@/games/car-wars/design/firepower';
import { PERSON_DP } from '../anatomy/components';
import type { Firer, Gun, Volley } from '../anatomy/weapons';
import { refuse, unitIn, type Play, type Unit } from '../combat';
import { HEALTH } from '../crew';
import { landHits, partName } from '../damage/hits';
import { startDials, type Dials } from '../dials';
import { dueProblem } from '../due';
import { inches, rollDamage, working, type Damage } from '../rolls';
import { spend } from '../state';
import { partHitBy, type Sight } from './aim';
import { faultOf, firersFor, nextLoad, planVolley, type Plan, type Shot } from './plan';

const MOST_SUSTAINED = 2;
const MOST_LISTED = 6;

/** A shot with a roll, and the damage of each of its rounds that hit. */
interface Outcome {
  shot: Shot;
  hit: boolean;
  damage: Damage[];
}

/** An infrared laser loses 1 a die for each ½″ of smoke. */
export function damageDice({ dials }: Unit, { round }: Shot): Shot['round']['dice'] {
  const { dice, infrared } = round;
  if (!dice || !infrared) return dice;
  return { dice: dice.dice, bonus: dice.bonus - dice.dice * Math.ceil(2 * dials.smoke) };
}

function rollShot(play: Play, unit: Unit, sight: Sight, shot: Shot): Outcome {
  const { gun, roll, round } = shot;
  const outcome: Outcome = { shot, hit: false, damage: [] };
  const dice = damageDice(unit, shot);
  const metal = partHitBy(sight, shot.aimed)?.metal ?? sight.speed !== undefined;
  for (let fired = 0; roll && fired < shot.count; fired++) {
    const rolled = play.total(2, 6, gun.name);
    const hit = hits(rolled, roll.needed);
    play.say(() => {
      const result = hit ? 'A hit' : rolled === 2 ? 'A natural 2 misses' : 'A miss';
      const how = shot.guided ? cite('laser-guidance', ' when guided (suggested)') : '';
      return `${gun.name}: ${working(rolled, roll.modifiers)}, needing ${roll.toHit}${how}. ${result}.`;
    });
    outcome.hit ||= hit;
    if (hit && dice) outcome.damage.push(rollDamage(play, dice, round.bursts, metal));
  }
  return outcome;
}

function hitsText({ dials }: Unit, sight: Sight, outcomes: readonly Outcome[]): string {
  const all = outcomes.flatMap(({ shot, damage }) => {
    const part = partHitBy(sight, shot.aimed);
    const where = part ? partName(part, dials.side) : sight.bystander?.name;
    return damage.map(({ points }) => ({ where, points }));
  });
  const places = [...groupBy(all, ({ where }) => where)].map(([where, there]) => {
    const points = there.map((each) => each.points);
    const amounts = points.length > MOST_LISTED ? [sum(points)] : points;
    return `${listed(amounts.map(figure))} to the ${where}`;
  });
  return `${all.length > 1 ? `${all.length} hits` : 'Hit'}: ${places.join('; ')}.`;
}

function verdictOf(
  unit: Unit,
  { sight, shots, guide }: Plan,
  outcomes: readonly Outcome[],
): string {
  if (!sight) {
    const laid = shots.flatMap(({ round }) => round.counter ?? []);
    if (laid.length > 0)
      return `Lay ${listed([...new Set(laid)].map((size) => `a ${size} counter`))} on the map.`;
    return shots.some(({ gun }) => gun.battery.toHit)
      ? 'It hits nothing.'
      : 'Settle its effect on the map.';
  }
  if (outcomes.some(({ damage }) => damage.length > 0)) return hitsText(unit, sight, outcomes);
  if (outcomes.some(({ shot, hit }) => hit && shot !== guide))
    return 'Hit: settle its effect on the map.';
  return guide && !outcomes[0]?.hit ? 'Miss: the laser is off target.' : 'Miss.';
}

/** What the players must apply themselves, to something that the fight does not track. */
function tellBystander({ say, verdict }: Play, sight: Sight, outcomes: readonly Outcome[]): void {
  const damage = outcomes.flatMap((outcome) => outcome.damage);
  const [points, wear] = [sum(damage.map((d) => d.points)), sum(damage.map((d) => d.wear))];
  if (sight.bystander?.soft && points > 0) {
    verdict(`With no body armour, they are ${HEALTH[Math.max(0, PERSON_DP - points)]}.`);
  }
  if (wear > 0) say(`Metal that it reaches loses ${wear}.`);
  const burst = Math.max(0, ...outcomes.map(({ shot, hit }) => (hit && shot.round.burst) || 0));
  if (burst > 0) say(`Other pedestrians within ${inches(burst)} take 1d.`);
}

function markFired({ state }: Unit, { gun, load, count, aimed }: Shot, target?: string): void {
  const last = state.lastTurn[gun.id];
  const turns = Math.min(MOST_SUSTAINED, 1 + (last && last.target === target ? last.turns : 0));
  state.thisTurn.fired[gun.id] = aimed ? { target, turns } : { turns: 0 };
  if (load) spend(state, load, count);
}

/** Rolls every shot, gives the verdict, and then applies the damage. */
export function discharge(play: Play, unit: Unit, plan: Plan): void {
  const { sight, shots, guide } = plan;
  const outcomes: Outcome[] = [];
  for (const shot of shots) {
    const unlit = shot.guided && !outcomes[0]?.hit;
    if (sight && shot.roll && !unlit) outcomes.push(rollShot(play, unit, sight, shot));
    markFired(unit, shot, shot === guide || !shot.guided ? sight?.id : undefined);
  }
  play.verdict(() => verdictOf(unit, plan, outcomes));
  if (sight?.bystander) tellBystander(play, sight, outcomes);
  for (const { shot, damage } of outcomes) {
    const part = sight && partHitBy(sight, shot.aimed);
    if (!part || !sight.unit || damage.length === 0) continue;
    landHits(play, sight.unit, { part, side: unit.dials.side }, shot.round, damage);
  }
  unit.anatomy.afterFiring?.(
    play,
    unit,
    shots.map(({ gun }) => gun),
  );
}

export function volleyIn({ anatomy }: Unit, id: string): Volley {
  const volley = anatomy.volleys.find((candidate) => candidate.id === id);
  if (!volley) throw new Refusal('It has no such weapon.');
  return volley;
}

export function atTarget({ sight }: Plan): string {
  return sight ? ` at ${sight.unit?.label ?? `the ${sight.bystander?.name}`}` : '';
}

/** The choice of firer lasts for one action. */
export function spendAction({ state, dials }: Unit, person: string): void {
  state.thisTurn.acted.push(person);
  if (dials.firer) delete dials.firer;
}

/** Fires at whatever the machine's dials say. */
export function fire(play: Play, args: { machine: string; volley: string }): void {
  const unit = unitIn(play, args.machine);
  const volley = volleyIn(unit, args.volley);
  refuse(dueProblem(unit));
  const plan = planVolley(play, unit, volley);
  if (typeof plan === 'string') throw new Refusal(`${volley.name}: ${plan.toLowerCase()}.`);
  const person = plan.firer?.person;
  play.say(() => `${unit.label} fires ${volley.name}${atTarget(plan)}`);
  play.say(() => `Fired by: ${person?.name}.`);
  if (person) spendAction(unit, person.id);
  discharge(play, unit, plan);
}

export function isAutomatic({ state }: Unit, { guns }: Volley): boolean {
  return state.automatic.length > 0 && guns.some(({ id }) => state.automatic.includes(id));
}

/** The weapons that the switch would change and who would throw it, or why nobody can. */
export function planSwitch(unit: Unit, volley: Volley): { guns: Gun[]; person: string } | string {
  const on = isAutomatic(unit, volley);
  const fixed = volley.guns.filter(({ battery }) => !battery.turns);
  const able = fixed.filter((gun) =>
    on ? unit.state.automatic.includes(gun.id) : !faultOf(unit, gun),
  );
  const guns = on || volley.link ? able : able.slice(0, 1);
  if (!guns[0])
    return fixed.length > 0
      ? 'It has nothing left to fire'
      : 'Only a fixed weapon fires on automatic';
  const firers = firersFor(unit, guns[0]);
  return typeof firers === 'string' ? firers : { guns, person: (firers[0] as Firer).person.id };
}

/** Turns automatic fire on or off, for a firing action. */
export function switchAutomatic(play: Play, args: { machine: string; volley: string }): void {
  const unit = unitIn(play, args.machine);
  const { state } = unit;
  const volley = volleyIn(unit, args.volley);
  refuse(dueProblem(unit));
  const plan = planSwitch(unit, volley);
  if (typeof plan === 'string') throw new Refusal(`${volley.name}: ${plan.toLowerCase()}.`);
  const [ids, on] = [plan.guns.map(({ id }) => id), !isAutomatic(unit, volley)];
  play.say(`${unit.label} switches ${volley.name} ${on ? 'to' : 'off'} automatic`);
  state.automatic = on
    ? [...state.automatic, ...ids]
    : state.automatic.filter((id) => !ids.includes(id));
  spendAction(unit, plan.person);
}

function automaticGuns({ anatomy, state }: Unit): Gun[] {
  if (state.automatic.length === 0) return [];
  const ids = new Set(state.automatic);
  return anatomy.guns.filter(({ id }) => ids.has(id));
}

/** As the turn ends. The weapons that face one way go off together. */
export function fireAutomatics(play: Play, unit: Unit): void {
  const rolling = automaticGuns(unit).filter(({ battery }) => battery.toHit);
  for (const guns of groupBy(rolling, ({ battery }) => battery.arcs[0]).values()) {
    const plan = planVolley(play, unit, { id: '', name: '', guns, link: 'plain' }, true);
    if (typeof plan === 'string') continue;
    play.verdict(`${unit.label} fires on automatic${atTarget(plan)}.`);
    discharge(play, unit, plan);
  }
}

/** After each phase in which it has moved. */
export function dropAutomatics({ say }: Play, unit: Unit): void {
  for (const gun of automaticGuns(unit)) {
    if (gun.battery.toHit || faultOf(unit, gun)) continue;
    const load = nextLoad(unit, gun);
    if (load) spend(unit.state, load, 1);
    say(`${unit.label} drops a counter on automatic: ${gun.name}.`);
  }
}

/**
 * Sets off the weapons with a bumper trigger on the side that collides. They fire as automatic
 * ones do, but at what was struck, whatever the player has dialled in.
 */
export function fireBumpers(play: Play, unit: Unit, side: Arc, struck: Partial<Dials>): void {
  const guns = unit.anatomy.guns.filter(
    ({ battery: { weapon } }) => weapon?.place === side && 'bumper-trigger' in weapon.options,
  );
  if (guns.length === 0) return;
  const dials = { ...startDials(), ...struck, range: 0, bearing: side, loads: unit.dials.loads };
  const firer = { ...unit, dials };
  const plan = planVolley(play, firer, { id: '', name: '', guns, link: 'plain' }, true);
  if (typeof plan === 'string') return;
  play.verdict(`The bumper trigger of ${unit.label} fires${atTarget(plan)}.`);
  play.say(
    cite(
      'bumper-triggers',
      'A bumper trigger fires unaimed, at point blank, before the ram’s damage (suggested).',
    ),
  );
  discharge(play, firer, plan);
}
