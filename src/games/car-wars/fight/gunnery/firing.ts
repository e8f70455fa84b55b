import { figure, listed } from '@/core/format';
import { sum } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { cite } from '@/core/rulings';
import { hits } from '@/games/car-wars/design/firepower';
import { PERSON_DP } from '../anatomy/components';
import { HEALTH } from '../crew';
import { dueProblem } from '../due';
import { landHits, markName } from '../damage/hits';
import { planVolley, type Plan, type Shot } from './plan';
import { inches, rollDamage, working, type Damage } from '../rolls';
import { refuse, unitIn, type Scene, type Unit } from '../scene';
import { markOf, type Sight } from './sight';
import { spend } from '../state';
import type { Volley } from '../anatomy/weapons';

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

function rollShot(scene: Scene, unit: Unit, sight: Sight, shot: Shot): Outcome {
  const { gun, roll, round } = shot;
  const outcome: Outcome = { shot, hit: false, damage: [] };
  const dice = damageDice(unit, shot);
  const metal = markOf(sight, shot.aimed)?.metal ?? sight.speed !== undefined;
  for (let fired = 0; roll && fired < shot.count; fired++) {
    const rolled = scene.total(2, 6, gun.name);
    const hit = hits(rolled, roll.needed);
    scene.say(() => {
      const result = hit ? 'A hit' : rolled === 2 ? 'A natural 2 misses' : 'A miss';
      const how = shot.guided ? cite('laser-guidance', ' when guided (suggested)') : '';
      return `${gun.name}: ${working(rolled, roll.modifiers)}, needing ${roll.toHit}${how}. ${result}.`;
    });
    outcome.hit ||= hit;
    if (hit && dice) outcome.damage.push(rollDamage(scene, dice, round.bursts, metal));
  }
  return outcome;
}

function hitsText({ dials }: Unit, sight: Sight, outcomes: readonly Outcome[]): string {
  const all = outcomes.flatMap(({ shot, damage }) => {
    const mark = markOf(sight, shot.aimed);
    const where = mark ? markName(mark, dials.side) : sight.bystander?.name;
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
function tellBystander({ say, verdict }: Scene, sight: Sight, outcomes: readonly Outcome[]): void {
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
export function discharge(scene: Scene, unit: Unit, plan: Plan): void {
  const { sight, shots, guide } = plan;
  const outcomes: Outcome[] = [];
  for (const shot of shots) {
    const unlit = shot.guided && !outcomes[0]?.hit;
    if (sight && shot.roll && !unlit) outcomes.push(rollShot(scene, unit, sight, shot));
    markFired(unit, shot, shot === guide || !shot.guided ? sight?.id : undefined);
  }
  scene.verdict(() => verdictOf(unit, plan, outcomes));
  if (sight?.bystander) tellBystander(scene, sight, outcomes);
  for (const { shot, damage } of outcomes) {
    const mark = sight && markOf(sight, shot.aimed);
    if (!mark || !sight.unit || damage.length === 0) continue;
    landHits(scene, sight.unit, { mark, side: unit.dials.side }, shot.round, damage);
  }
  unit.anatomy.afterFiring?.(
    scene,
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
export function fire(scene: Scene, args: { machine: string; volley: string }): void {
  const unit = unitIn(scene, args.machine);
  const volley = volleyIn(unit, args.volley);
  refuse(dueProblem(unit));
  const plan = planVolley(scene, unit, volley);
  if (typeof plan === 'string') throw new Refusal(`${volley.name}: ${plan.toLowerCase()}.`);
  const person = plan.firer?.person;
  scene.say(() => `${unit.label} fires ${volley.name}${atTarget(plan)}`);
  scene.say(() => `Fired by: ${person?.name}.`);
  if (person) spendAction(unit, person.id);
  discharge(scene, unit, plan);
}
