import { modifierTotal, type Modifier } from '@/core/modifiers';
import { range, sumBy } from '@/core/numbers';
import { type Arc } from '@/games/car-wars/design/firepower';
import { hitChance } from '@/games/car-wars/design/hitting';
import { averageOf, type Round } from '../anatomy/rounds';
import type { Firer, Gun, Load, Volley } from '../anatomy/weapons';
import type { Combat, Unit } from '../combat';
import { canAct, firingDp, lostBeforeFiring, woundModifier } from '../crew';
import { asFiring } from '../on-foot/pedestrians';
import { leftOf } from '../state';
import { GROUND, OUT_OF_ARC, partHitBy, sightOf, situation, type Aim, type Sight } from './aim';

const UNTRAINED = -3;

/** The chosen load while it lasts; otherwise they are used in order. */
export function nextLoad({ state }: Unit, { loads, battery }: Gun): Load | undefined {
  const chosen = battery.choosesLoad ? loads[state.loads?.[battery.id] ?? 0] : undefined;
  if (chosen && leftOf(state, chosen) > 0) return chosen;
  return loads.find((load) => leftOf(state, load) > 0);
}

/** Why a weapon cannot fire at all. */
export function faultOf(unit: Unit, gun: Gun): string | undefined {
  const { state } = unit;
  if (state.exploded || lostBeforeFiring(state, gun)) return 'Out of action';
  if (gun.battery.round.laser && lostBeforeFiring(state, unit.anatomy.plant)) return 'No power';
  if (gun.loads.length > 0 && !nextLoad(unit, gun)) return 'No shots left';
}

/** Why a weapon cannot fire now. */
export function holdOf(unit: Unit, gun: Gun, automatic: boolean): string | undefined {
  const { thisTurn } = unit.state;
  if (gun.id in thisTurn.fired) return 'Fired this turn';
  if (!automatic && unit.state.automatic.includes(gun.id)) return 'On automatic';
  if (!automatic && thisTurn.aim === null && gun.battery.toHit) return 'No aimed fire this turn';
  return faultOf(unit, gun);
}

export function roundIn(unit: Unit, gun: Gun): Round {
  return nextLoad(unit, gun)?.round ?? gun.battery.round;
}

function skillOf(unit: Unit, { person, computer, needsPlant }: Firer, gun: Gun): Modifier[] {
  const { state } = unit;
  const wound: Modifier = ['wounded', woundModifier(firingDp(state, person))];
  if (!gun.battery.weapon) {
    const awkward = person.member.role === 'driver' ? -3 : -1;
    return [wound, ['hand weapon', state.speed > 0 ? awkward : 0]];
  }
  const help = needsPlant && lostBeforeFiring(state, unit.anatomy.plant) ? 0 : computer;
  const skill = state.untrained.includes('gunnery') ? UNTRAINED : person.member.gunnerSkill;
  return [['Gunner skill', skill], wound, ['computer', help]];
}

/** The one chosen, or else all with a firing action left, the best shot first. */
export function firersFor(unit: Unit, gun: Gun, chosen?: string): Firer[] | string {
  const { state } = unit;
  const able = gun.battery.firers.filter(
    ({ person }) =>
      (chosen ?? person.id) === person.id && canAct(state, person, firingDp(state, person)),
  );
  const merit = (firer: Firer) => modifierTotal(skillOf(unit, firer, gun));
  const free = able.filter(({ person }) => !state.thisTurn.acted.includes(person.id));
  if (free.length === 0) return able.length > 0 ? 'No firing action left' : 'Nobody to fire it';
  return free.sort((a, b) => merit(b) - merit(a));
}

const MOST_AT_ONCE = 100;
const GUIDED_NEEDS = 4;

export interface Shot {
  gun: Gun;
  load?: Load;
  round: Round;
  /** The rounds that it looses. */
  count: number;
  /** It goes for the part aimed at, and builds sustained fire. */
  aimed: boolean;
  /** It hits only if the guiding laser does. */
  guided: boolean;
  /** Absent for a weapon that makes no roll, or that cannot reach the target. */
  roll?: { toHit: number; modifiers: Modifier[]; needed: number };
  /** What that roll is at. */
  sight?: Sight;
  /** Whoever aims it. */
  aimer?: Firer;
}

export interface FirePlan {
  /** Nobody, for automatic fire. */
  firer?: Firer;
  sight?: Sight;
  /** Any guiding laser comes first. */
  shots: Shot[];
  guide?: Shot;
}

const CHANCES = range(0, 13).map(hitChance);

export function chanceOfRolling(needed: number): number {
  return CHANCES[Math.max(0, needed)] ?? 0;
}

export function chanceToHit({ guide }: FirePlan, { roll, guided }: Shot): number {
  const lit = guided && guide?.roll ? chanceOfRolling(guide.roll.needed) : 1;
  return roll ? lit * chanceOfRolling(roll.needed) : 0;
}

/** Why a weapon cannot hit the target. One that points up or down bears if no arc is given. */
function whyNotHit(gun: Gun, round: Round, { sight, bearing }: Laying): string | undefined {
  const { target, range: inches, smoke = 0, bearing: given } = sight.aim;
  const { arcs } = gun.battery;
  const { maxRange = Infinity, laser, infrared, harms } = round;
  const soft = sight.part?.soft ?? sight.bystander?.soft;
  if (arcs.length > 0 ? !arcs.includes(bearing) : given) return OUT_OF_ARC;
  if (inches > maxRange) return `Out of range: it reaches ${maxRange}″`;
  if (laser && !infrared && smoke > 0) return 'Smoke or paint blocks it';
  if (target === GROUND) return undefined;
  if (harms === 'tyres' && !soft) return 'It harms only people and tyres';
}

/** The arc in which most of the weapons bear. */
function bestBearing(guns: readonly Gun[]): Arc {
  const bearing = (arc: Arc) => guns.filter(({ battery }) => battery.arcs.includes(arc)).length;
  return guns[0]?.battery.arcs.toSorted((a, b) => bearing(b) - bearing(a))[0] ?? 'front';
}

function aimedTogether({ anatomy }: Unit, volley: Volley, lead: Gun, gun: Gun, bearing: Arc) {
  const [a, b] = [lead.battery, gun.battery];
  const forward =
    anatomy.figures.body.sidesBearForward && bearing === 'front' && !a.turns && !b.turns;
  return a.type === b.type && (volley.link === 'smart' || a.position === b.position || forward);
}

/** Without a `roll`, it goes at nothing. */
function shotOf(unit: Unit, gun: Gun, roll?: Shot['roll'], sight?: Sight, aimer?: Firer): Shot {
  const load = nextLoad(unit, gun);
  const round = load?.round ?? gun.battery.round;
  // Each point of damage to a multi-fire pod destroys two of its rockets.
  const count =
    load && round.salvo ? Math.min(leftOf(unit.state, load), 2 * firingDp(unit.state, gun), 6) : 1;
  return { gun, load, round, count, aimed: aimer !== undefined, guided: false, roll, sight, aimer };
}

/** An aim, with the modifiers that it brings to any weapon. */
interface Laying {
  sight: Sight;
  bearing: Arc;
  common: Modifier[];
}

function layingOf(combat: Combat, unit: Unit, aim: Aim, faces: Arc, automatic: boolean) {
  const sight = sightOf(combat, unit, aim);
  if (typeof sight === 'string') return sight;
  const { bearing = faces } = aim;
  const common = situation(combat, unit, sight, bearing);
  const skid = unit.state.thisTurn.aim;
  if (!automatic && skid) common.push(['skid', skid]);
  return { sight, bearing, common };
}

/** `aimer` is whoever aims this very weapon. */
function rolledShot(unit: Unit, gun: Gun, { sight, common }: Laying, aimer?: Firer): Shot {
  const [toHit, direct] = [gun.battery.toHit ?? 0, roundIn(unit, gun).toHit];
  const part = partHitBy(sight, aimer !== undefined);
  const { target, side } = sight.aim;
  const size = part?.modifier(side) ?? sight.bystander?.toHit ?? 0;
  const modifiers: Modifier[] = [...common, [part?.name ?? 'size', size]];
  if (direct && target !== GROUND) modifiers.push(['fired directly', direct]);
  if (aimer) {
    const last = unit.state.lastTurn[gun.id];
    modifiers.unshift(...skillOf(unit, aimer, gun));
    if (last?.target === target) modifiers.push(['sustained fire', last.turns]);
  }
  const roll = { toHit, modifiers, needed: toHit - modifierTotal(modifiers) };
  return shotOf(unit, gun, roll, sight, aimer);
}

function guidedShot(unit: Unit, gun: Gun, sight: Sight): Shot {
  const roll = { toHit: GUIDED_NEEDS, modifiers: [], needed: GUIDED_NEEDS };
  return { ...shotOf(unit, gun, roll, sight), aimed: true, guided: true };
}

/** A round that has left its weapon, at something else on its line. None if it cannot harm that. */
export function strayShot(combat: Combat, machine: Unit, shot: Shot, aim: Aim): Shot | undefined {
  const { gun, round, aimer } = shot;
  const unit = asFiring(machine, gun.battery);
  const laying = layingOf(combat, unit, aim, 'front', !aimer);
  if (typeof laying === 'string' || whyNotHit(gun, round, laying)) return undefined;
  const { roll, sight } = rolledShot(unit, gun, laying, aimer);
  return { ...shot, count: 1, guided: false, roll, sight };
}

/** The shots that a volley would fire, or why there are none. */
export function planVolley(
  combat: Combat,
  machine: Unit,
  volley: Volley,
  aim: Aim,
  automatic: boolean = false,
): FirePlan | string {
  const unit = asFiring(machine, (volley.guns[0] as Gun).battery);
  const isReady = (gun: Gun) => !holdOf(unit, gun, automatic);
  const first = volley.guns.find(isReady);
  if (!first) return holdOf(unit, volley.guns[0] as Gun, automatic) as string;
  const ready = volley.link ? volley.guns.filter(isReady) : [first];
  if (ready.length > MOST_AT_ONCE) return `At most ${MOST_AT_ONCE} weapons fire at once`;
  const rolling = ready.filter(({ battery }) => battery.toHit);
  const faces = aim.bearing ?? bestBearing(rolling);
  const main = layingOf(combat, unit, aim, faces, automatic);
  function layingFor({ battery }: Gun): Laying | string {
    const own = aim.groups?.[battery.id];
    return typeof own === 'object' ? layingOf(combat, unit, own, faces, automatic) : (own ?? main);
  }
  function missOf(gun: Gun): string | undefined {
    const laying = layingFor(gun);
    return typeof laying === 'string' ? laying : whyNotHit(gun, roundIn(unit, gun), laying);
  }
  const reaching = rolling.filter((gun) => !missOf(gun));
  const lead = reaching.find((gun) => roundIn(unit, gun).dice) ?? reaching[0];
  if (!lead && rolling[0] && !automatic) return missOf(rolling[0]) as string;
  const firers = automatic ? [undefined] : firersFor(unit, lead ?? first, aim.firer);
  if (typeof firers === 'string') return firers;
  if (!lead) return { firer: firers[0], shots: ready.map((gun) => shotOf(unit, gun)) };

  const laid = (gun: Gun) => layingFor(gun) as Laying;
  const { sight, bearing } = laid(lead);
  const isGuided = (gun: Gun) => roundIn(unit, gun).guided;
  const plans = firers.map((firer): FirePlan => {
    const ownOf = ({ battery }: Gun) =>
      battery.firers.find(({ person }) => person === firer?.person);
    // Each weapon keeps its own computer. One that is another's to fire has none.
    const aimerOf = (gun: Gun) => firer && (ownOf(gun) ?? { ...firer, computer: 0 });
    const laser = reaching.some(isGuided)
      ? unit.anatomy.guides.find((gun) => isReady(gun) && !missOf(gun) && ownOf(gun))
      : undefined;
    const guide = laser && rolledShot(unit, laser, laid(laser), ownOf(laser));
    const shots = guide ? [guide] : [];
    for (const gun of ready) {
      if (gun === laser) continue;
      if (!reaching.includes(gun)) shots.push(shotOf(unit, gun));
      else if (guide && isGuided(gun)) shots.push(guidedShot(unit, gun, laid(gun).sight));
      else {
        const aimer = aimedTogether(unit, volley, lead, gun, bearing) ? aimerOf(gun) : undefined;
        shots.push(rolledShot(unit, gun, laid(gun), aimer));
      }
    }
    return { firer, sight, shots, guide };
  });
  return plans.reduce((best, plan) => (meanDamage(plan) > meanDamage(best) ? plan : best));
}

/** The best placed is whoever does most with the whole volley, any guiding laser included. */
function meanDamage(plan: FirePlan): number {
  return sumBy(plan.shots, (shot) => shot.count * chanceToHit(plan, shot) * averageOf(shot.round));
}
