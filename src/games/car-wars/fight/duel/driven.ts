import type { Counts, Ending, Pair } from '@/core/duel';
import { distance, headingTo, poseAt, type Pose } from '@/core/geometry/pose';
import type { Battery } from '../anatomy/weapons';
import { bodyAngleOf, type Combat } from '../combat';
import { helplessAs } from '../crew';
import { driverIn } from '../drivers/driver';
import type { Seat } from '../drivers/outlook';
import { ANY_SIDE, apart } from '../drivers/tactics';
import { mapOf, type Placed } from '../map/board';
import { mountingOf } from '../map/muzzles';
import { nextToMove } from '../turn';
import { threatsOf } from './best-shot';
import { count, countRemains } from './debrief';
import { endingOf } from './duel';

/** In turns. */
const LONGEST_DUEL = 60;
/** In mph, as on Amateur Night. */
const ENTERS_AT = 20;

/** The rule set's side of a duel: its legal actions, and the one lot that is no part of any. */
export interface DuelReferee extends Omit<Seat, 'unit' | 'foe'> {
  lot: (count: number) => number;
}

export type Hire = typeof driverIn;

/** An arena lists its gates in pairs that face each other. */
function takePlaces({ combat, allows, take, lot }: DuelReferee, arena: string): void {
  const tryTo = (move: string, args?: object) => allows(move, args) && take(move, args);
  take('startMap', { arena });
  const { gates } = mapOf(combat);
  const pair = lot(Math.floor(gates.length / 2)) - 1;
  for (const [seat, { id: machine, anatomy }] of combat.units.entries()) {
    const ahead = Math.max(0, anatomy.size.length - 1) / 2;
    if (pair > 0) tryTo('place', { machine, ...poseAt(gates[2 * pair + seat] as Pose, ahead, 0) });
    tryTo('setSpeed', { machine, speed: Math.min(ENTERS_AT, anatomy.figures.topSpeed) });
  }
  tryTo('rollReflexes');
}

/** One of the two, and what has been noted of it. */
function duellistOf({ combat, allows, take }: DuelReferee, seat: number, hire: Hire) {
  const [unit, foe] = [combat.units[seat], combat.units[1 - seat]] as [Placed, Placed];
  return {
    unit,
    foe,
    driver: hire({
      combat,
      unit,
      foe,
      allows: (move, args) => allows(move, { machine: unit.id, ...args }),
      take: (move, args) => take(move, { machine: unit.id, ...args }),
    }),
    counts: {} as Counts,
    /** The counts that this turn adds one to. */
    noted: new Set<string>(),
    /** The last turns in which the enemy harmed it, they collided, and it was under control. */
    harmed: -Infinity,
    collided: -Infinity,
    steady: 0,
    /** It was under control as this move or this fire began. */
    steered: true,
  };
}

type Duellist = ReturnType<typeof duellistOf>;

/** Whether it is near anything that a weapon has laid, as against wreckage and the arena's own. */
function isAmongDrops(combat: Combat, { state }: Placed): boolean {
  return Object.values(mapOf(combat).counters).some(
    (counter) =>
      !counter.placed &&
      !/debris|obstacle|smoke/.test(counter.kind) &&
      distance(counter, state.pose) < 1.5 + state.speed / 50,
  );
}

/** What befalls a machine that is already spinning or rolling is no cause of its loss. */
function noteHarm(duellist: Duellist, turn: number, collided: boolean = false): void {
  if (!duellist.steered) return;
  duellist.harmed = turn;
  if (collided) duellist.collided = turn;
}

function noteControl(duellists: Duellist[], turn: number): void {
  for (const duellist of duellists) {
    duellist.steered = !helplessAs(duellist.unit);
    if (duellist.steered) duellist.steady = turn;
  }
}

/** Whether the enemy is in a weapon's arc and reach, whatever stands between them. */
function hasInArc(unit: Placed, battery: Battery, foe: Placed): boolean {
  const { arc } = mountingOf(battery, unit.anatomy);
  const [from, to] = [unit.state.pose, foe.state.pose];
  if (!arc || distance(from, to) > (battery.round.maxRange ?? Infinity)) return false;
  return apart(headingTo(from, to) - from.h - bodyAngleOf(unit), arc.centre) <= arc.width / 2;
}

function noteGuns({ unit, foe, noted }: Duellist): void {
  for (const { id, battery } of unit.anatomy.guns) {
    const fired = id in unit.state.thisTurn.fired;
    if (fired) noted.add(`fired ${battery.id}`);
    if (battery.toHit && (fired || hasInArc(unit, battery, foe))) noted.add(`bore ${battery.id}`);
  }
}

/** Everyone moves, and then everyone fires. */
function playPhase(combat: Combat, duellists: Duellist[]): Ending | undefined {
  const { turn } = combat.fight;
  for (let next = nextToMove(combat); next; next = nextToMove(combat)) {
    const duellist = duellists[combat.units.indexOf(next)] as Duellist;
    const { unit, foe, driver } = duellist;
    const touched = unit.state.touching?.includes(foe.id);
    noteControl(duellists, turn);
    if (isAmongDrops(combat, unit)) noteHarm(duellist, turn);
    driver.steer();
    if (!touched && unit.state.touching?.includes(foe.id))
      for (const each of duellists) noteHarm(each, turn, true);
    const crashed = endingOf(combat, false);
    if (crashed) return crashed;
  }
  noteControl(duellists, turn);
  for (const [seat, duellist] of duellists.entries()) {
    const [target, before] = [duellists[1 - seat] as Duellist, duellist.foe.state.thisPhase.damage];
    duellist.driver.shoot();
    noteGuns(duellist);
    if (duellist.foe.state.thisPhase.damage === before) continue;
    noteHarm(target, turn);
    if (target.steered) target.collided = -Infinity;
  }
  return endingOf(combat, false);
}

function countTurn(duellist: Duellist, turn: number): void {
  const { unit, counts, noted } = duellist;
  for (const key of ['turns', ...noted]) count(counts, key);
  noted.clear();
  if (unit.state.fires.length === 0) return;
  counts.burned = 1;
  noteHarm(duellist, turn);
}

function playTurn({ combat, take }: DuelReferee, duellists: Duellist[]): Ending | undefined {
  const { turn } = combat.fight;
  let ending: Ending | undefined;
  for (const { driver } of duellists) driver.pace();
  while (!ending && combat.fight.turn === turn) {
    ending = playPhase(combat, duellists);
    if (ending) break;
    take('nextPhase', {});
    ending = endingOf(combat, combat.fight.turn > turn);
  }
  for (const duellist of duellists) countTurn(duellist, turn);
  return ending;
}

/** Plays out a fresh fight of two on a map, each under its own driver. */
export function driveOut(
  referee: DuelReferee,
  arena: string,
  hires: Pair<Hire> = [driverIn, driverIn],
): Ending {
  const { combat } = referee;
  takePlaces(referee, arena);
  const duellists = hires.map((hire, seat) => duellistOf(referee, seat, hire));
  let ending = endingOf(combat, false);
  while (!ending && combat.fight.turn <= LONGEST_DUEL) ending = playTurn(referee, duellists);
  ending ??= { turns: LONGEST_DUEL, cause: `both stand after ${LONGEST_DUEL} turns` };

  const loser = ending.winner === undefined ? undefined : duellists[1 - ending.winner];
  if (loser) {
    const { unit, counts, harmed, collided, steady } = loser;
    count(counts, 'rammed', Number(collided >= steady));
    count(counts, 'unforced', Number(steady > 0 && harmed < steady - 1));
    count(counts, 'disarmed', Number(threatsOf(unit, ANY_SIDE).length === 0));
    if (counts.rammed) ending.cause = 'ram';
  }
  for (const { unit, counts } of duellists) countRemains(counts, unit);
  return { ...ending, counts: duellists.map(({ counts }) => counts) as [Counts, Counts] };
}
