import { quietTable } from '@/core/fight/table';
import { figure } from '@/core/format';
import { overlap } from '@/core/geometry/shapes';
import { floorTo } from '@/core/numbers';
import { chance, type Odds } from '@/core/odds';
import { groupBy } from '@/core/parts';
import { cite } from '@/core/rulings';
import { copied } from '@/core/sharing';
import type { Arc } from '@/games/car-wars/design/firepower';
import { isEnd, type Facing } from '@/games/car-wars/design/terms';
import { collide, takeRam } from '@/games/car-wars/fight/collisions';
import {
  newHit,
  unitIn,
  type Combat,
  type Play,
  type UnitMove,
  type Unit,
} from '@/games/car-wars/fight/combat';
import { drivingLevel, whyNotDrive } from '@/games/car-wars/fight/crew';
import { strikePart } from '@/games/car-wars/fight/damage/damage';
import { afterHit } from '@/games/car-wars/fight/damage/hits';
import { dueRolls, rollDue } from '@/games/car-wars/fight/due';
import { boxOf, isPlaced } from '@/games/car-wars/fight/map/board';
import { distanceNow } from '@/games/car-wars/fight/movement/driving';
import { handlingClass, hazard } from '@/games/car-wars/fight/movement/handling';
import { hurt } from '@/games/car-wars/fight/on-foot/harm';
import { pedestrianIn, pedestriansOf } from '@/games/car-wars/fight/on-foot/pedestrians';
import { rollModified, rollPoints } from '@/games/car-wars/fight/rolls';
import { leftOf } from '@/games/car-wars/fight/state';
import { damageModifier, hitHazard, ramDamage } from '@/games/car-wars/fight/tables';
import { destroyedLegs, randomLeg, rollBuckle } from './legs';
import { buckleRow } from './tables';
import { twist } from './torso';

const STOMP_NEEDS = 7;
/** Among what it has run over in a phase. */
const STOMPED = 'stomp';
export const PASSING_NEEDS = 10;

function drivingRoll(play: Play, unit: Unit, needs: number): boolean {
  const total = rollModified(play, `Driving roll, needing ${needs}`, [
    [`${unit.anatomy.skill} skill`, drivingLevel(unit)],
    ['HC − 2', handlingClass(unit, play.fight.shared) - 2],
  ]);
  return total >= needs;
}

export function victimName(combat: Combat, victim: string): string {
  const outsider = victim === 'pedestrian' ? 'a pedestrian' : 'a cycle outside the fight';
  const cycle = combat.units.find(({ id }) => id === victim);
  return cycle?.label ?? pedestrianIn(combat, victim)?.name ?? outsider;
}

export function straddles({ state }: Unit, other: Unit): boolean {
  return !state.fallen && other.anatomy.slight;
}

/** On a map, only what is beneath it. */
function stompVictims({ units }: Combat, unit: Unit): string[] {
  if (!unit.anatomy.straddles) return [];
  const cycles = units.filter(({ anatomy }) => anatomy.slight);
  const people = pedestriansOf({ units }).filter(({ dp }) => dp > 0);
  if (!isPlaced(unit))
    return ['pedestrian', ...[...people, ...cycles].map(({ id }) => id), 'cycle'];
  const beneath = (other: Unit) => isPlaced(other) && overlap(boxOf(unit), boxOf(other));
  const underfoot = people.filter(({ box }) => box && overlap(boxOf(unit), box));
  return [...underfoot, ...cycles.filter(beneath)].map(({ id }) => id);
}

const stomp: UnitMove<{ victim: string }> = {
  waits: true,
  choices: (combat, unit) => stompVictims(combat, unit).map((victim) => ({ victim })),
  whyNot(combat, unit, { victim }) {
    const { moved, crossed } = unit.state.thisPhase;
    if (!stompVictims(combat, unit).includes(victim)) {
      return 'Only a walker stomps, and only on a pedestrian or a cycle beneath it.';
    }
    const undriven = whyNotDrive(combat, unit);
    if (undriven || !isPlaced(unit)) return undriven;
    if (!moved && distanceNow(combat, unit) > 0) return 'It stomps at the end of its move.';
    if (crossed.includes(STOMPED)) return 'It has stomped in this phase.';
  },
  make(play, unit, { victim }) {
    const { anatomy, state, label } = unit;
    const name = victimName(play, victim);
    play.say(`${label} stomps on ${name}`);
    if (isPlaced(unit)) state.thisPhase.crossed.push(STOMPED);
    const pedestrian = pedestrianIn(play, victim);
    const onFoot = victim === 'pedestrian' || pedestrian;
    if (onFoot && !drivingRoll(play, unit, STOMP_NEEDS)) return play.verdict('Miss.');

    const rolled = rollPoints(play, ramDamage(state.speed), 'Ram damage');
    const points = floorTo(1, (rolled * damageModifier(anatomy.figures.weight)) / 2);
    play.say(`Ram damage of ${rolled}, times its damage modifier and halved.`);
    play.verdict(`Hit: ${figure(points)} to ${name}.`);
    if (pedestrian) play.dealtBy(unit.id, () => hurt(play, pedestrian, 'collision', points));
    const cycle = play.units.find(({ id }) => id === victim);
    if (cycle && points > 0) {
      hazard(play, cycle, 'The stomp', hitHazard(points));
      play.dealtBy(unit.id, () => takeRam(play, cycle, 'left', points));
    }

    const face = play.total(1, 6, onFoot ? 'Hurt on a 1 or 2' : 'Damage to the walker');
    const taken = onFoot ? Number(face <= 2) : face;
    if (taken === 0) return;
    play.verdict(`${label} takes ${taken}.`);
    const hit = newHit(play, unit, 'collision', 'underbody');
    strikePart(hit, randomLeg(play, unit, 'Which leg?'), taken);
    afterHit(hit);
  },
};

/** A cycle by itself, between the legs of a standing walker. */
function fitsBetween(walker: Unit, cycle: Unit): boolean {
  return cycle.anatomy.hulls.length === 1 && walker.anatomy.straddles?.(walker, cycle) === true;
}

/** On a map it tries as it gets there. */
function walkersToPass({ units }: Combat, cycle: Unit): Unit[] {
  return isPlaced(cycle) ? [] : units.filter((walker) => fitsBetween(walker, cycle));
}

function getsThrough(play: Play, walker: Unit, cycle: Unit): boolean {
  play.say(`${cycle.label} tries to pass between the legs of ${walker.label}`);
  const through = drivingRoll(play, cycle, PASSING_NEEDS);
  play.verdict(through ? 'It gets through.' : 'It hits the legs.');
  return through;
}

export function letsThrough(play: Play, walker: Unit, other: Unit, side: Facing): boolean {
  const tries = isEnd(side) && fitsBetween(walker, other) && !whyNotDrive(play, other);
  return tries && getsThrough(play, walker, other);
}

const ENDS = ['front', 'back'] as const;

function isFromBehind({ state }: Unit, from: Arc): boolean {
  return (from === 'back') !== state.reverse;
}

/** A cyclist who fails runs into the legs. */
const passBetween: UnitMove<{ walker: string; from: (typeof ENDS)[number] }> = {
  waits: true,
  choices: (combat, unit) =>
    walkersToPass(combat, unit).flatMap(({ id }) => ENDS.map((from) => ({ walker: id, from }))),
  whyNot(combat, unit, { walker, from }) {
    const other = walkersToPass(combat, unit).find(({ id }) => id === walker);
    if (!other) return 'Only a cycle can pass between the legs of a standing walker.';
    const slow = unit.state.speed <= (isFromBehind(other, from) ? other.state.speed : 0);
    const tooSlow = slow ? `${unit.label} is too slow to reach the legs.` : undefined;
    return whyNotDrive(combat, unit) ?? tooSlow;
  },
  make(play, unit, { walker, from }) {
    const other = unitIn(play, walker);
    if (getsThrough(play, other, unit)) return;
    const type = isFromBehind(other, from) ? 'rearEnd' : 'headOn';
    collide.make(play, unit, { other: { machine: walker }, type });
  },
};

export const WALKER_MOVES = { twist, stomp, passBetween };

/** Runs a rule over every fall of its dice. */
function chanceOfToppling(combat: Combat, unit: Unit, rule: (play: Play, copy: Unit) => void) {
  return chance((roll) => {
    const copy = { ...unit, state: copied(unit.state) };
    rule({ ...quietTable(roll), fight: combat.fight, units: [copy] }, copy);
    return copy.state.fallen !== undefined;
  });
}

export function walkerOdds(combat: Combat, unit: Unit): Odds[] {
  if (destroyedLegs(unit).length > 0) return [];
  const odds: Odds[] = [];
  const due = dueRolls(unit)[0]?.roll;
  if (due === 'crash' || due?.startsWith('buckle')) {
    odds.push({
      label: 'Toppling on the roll now due',
      chance: chanceOfToppling(combat, unit, (play, copy) => rollDue.make(play, copy, {})),
      detail: 'Before any roll that follows.',
    });
  }
  odds.push({
    label: 'Toppling outright on a buckle roll',
    chance: chance((roll) => buckleRow(quietTable(roll).total(2, 6, 'Buckle')).topples === true),
    detail: 'A 2 or a 12 on 2d6.',
  });
  for (const [dp, [leg, other]] of groupBy(unit.anatomy.feet, (leg) => leftOf(unit.state, leg))) {
    odds.push({
      label: `Toppling in all, ${other ? 'either leg' : leg?.name.toLowerCase()} with ${dp} DP left`,
      chance: chanceOfToppling(combat, unit, (play, copy) => rollBuckle(play, copy, '2d6', leg)),
      detail: 'Counts damage to the leg, but not the hazard.',
    });
  }
  if (whyNotDrive(combat, unit)) return odds;
  return odds.concat({
    label: 'Stomping on a pedestrian',
    chance: chance((roll) => drivingRoll({ ...quietTable(roll), ...combat }, unit, STOMP_NEEDS)),
    detail: cite('driving-roll', `2d + Walker skill + HC − 2, needing ${STOMP_NEEDS} (suggested).`),
  });
}
