import type { Counts, Ending, Pair } from '@/core/duel';
import type { Action } from '@/core/fight/fight';
import { distance, poseAt, type Pose } from '@/core/geometry/pose';
import type { Battery } from '../anatomy/weapons';
import type { Combat } from '../combat';
import { helplessAs } from '../crew';
import type { Driver, Hire } from '../drivers/seat';
import { ANY_SIDE } from '../drivers/tactics';
import { isPlaced, mapOf, type Placed } from '../map/board';
import { nextToMove } from '../turn';
import { threatsOf } from './best-shot';
import { batteriesOf, bearsOn, count, countRemains } from './debrief';
import { endingOf } from './ending';

/** In turns. */
const LONGEST_DUEL = 60;
/** In mph, as on Amateur Night. */
const ENTERS_AT = 20;

/** The rule set's side of a duel: its legal actions, and the one lot that is no part of any. */
export interface Referee {
  combat: Combat;
  allows(action: Action): boolean;
  take(action: Action): void;
  lot(count: number): number;
}

/** An arena lists its gates in pairs that face each other. */
function takePlaces(referee: Referee, arena: string): void {
  const { combat } = referee;
  const tryTo = (move: string, args?: object) => {
    if (referee.allows({ move, args })) referee.take({ move, args });
  };
  referee.take({ move: 'startMap', args: { arena } });
  const { gates } = mapOf(combat);
  const pair = referee.lot(Math.floor(gates.length / 2)) - 1;
  for (const [seat, { id: machine, anatomy }] of combat.units.entries()) {
    const ahead = Math.max(0, anatomy.size.length - 1) / 2;
    if (pair > 0) tryTo('place', { machine, ...poseAt(gates[2 * pair + seat] as Pose, ahead, 0) });
    tryTo('setSpeed', { machine, speed: Math.min(ENTERS_AT, anatomy.figures.topSpeed) });
  }
  tryTo('rollReflexes');
}

/** One of the two, and what has been noted of it. */
interface Entry {
  unit: Placed;
  foe: Placed;
  driver: Driver;
  counts: Counts;
  batteries: ReturnType<typeof batteriesOf>;
  /** Those that have borne on the enemy in this turn, and those that have fired. */
  bore: Set<Battery>;
  fired: Set<Battery>;
  /** The last turns in which the enemy harmed it, they collided, and it was under control. */
  harmed: number;
  collided: number;
  steady: number;
  /** It was under control as this move or this fire began. */
  steered: boolean;
}

function entryOf(referee: Referee, unit: Placed, foe: Placed, hire: Hire): Entry {
  const actionOf = (move: string, args?: object) => ({ move, args: { machine: unit.id, ...args } });
  const driver = hire({
    ...{ combat: referee.combat, unit, foe },
    allows: (move, args) => referee.allows(actionOf(move, args)),
    take: (move, args) => referee.take(actionOf(move, args)),
  });
  const batteries = batteriesOf(unit.anatomy);
  const never = { harmed: -Infinity, collided: -Infinity, steady: 0, steered: true };
  return { unit, foe, driver, counts: {}, batteries, bore: new Set(), fired: new Set(), ...never };
}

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
function noteHarm(entry: Entry, turn: number, collided: boolean = false): void {
  if (!entry.steered) return;
  entry.harmed = turn;
  if (collided) entry.collided = turn;
}

function noteControl(entries: Entry[], turn: number): void {
  for (const entry of entries) {
    entry.steered = !helplessAs(entry.unit);
    if (entry.steered) entry.steady = turn;
  }
}

function noteGuns({ unit, foe, batteries, bore, fired }: Entry): void {
  for (const [battery, guns] of batteries) {
    if (guns.some(({ id }) => id in unit.state.thisTurn.fired)) fired.add(battery);
    if (!battery.toHit || bore.has(battery)) continue;
    if (fired.has(battery) || bearsOn(unit, battery, foe)) bore.add(battery);
  }
}

/** Everyone moves, and then everyone fires. */
function playPhase(combat: Combat, entries: Entry[]): Ending | undefined {
  const { turn } = combat.fight;
  for (let next = nextToMove(combat); next; next = nextToMove(combat)) {
    const entry = entries[combat.units.indexOf(next)] as Entry;
    const { unit, foe, driver } = entry;
    const touched = unit.state.touching?.includes(foe.id);
    noteControl(entries, turn);
    if (isAmongDrops(combat, unit)) noteHarm(entry, turn);
    driver.steer();
    if (!touched && unit.state.touching?.includes(foe.id))
      for (const each of entries) noteHarm(each, turn, true);
    const crashed = endingOf(combat, false);
    if (crashed) return crashed;
  }
  noteControl(entries, turn);
  for (const [seat, entry] of entries.entries()) {
    const [target, before] = [entries[1 - seat] as Entry, entry.foe.state.thisPhase.damage];
    entry.driver.shoot();
    noteGuns(entry);
    if (entry.foe.state.thisPhase.damage === before) continue;
    noteHarm(target, turn);
    if (target.steered) target.collided = -Infinity;
  }
  return endingOf(combat, false);
}

function countTurn(entry: Entry, turn: number): void {
  const { unit, counts, bore, fired } = entry;
  count(counts, 'turns');
  for (const { id } of bore) count(counts, `bore ${id}`);
  for (const { id } of fired) count(counts, `fired ${id}`);
  bore.clear();
  fired.clear();
  if (unit.state.fires.length === 0) return;
  counts.burned = 1;
  noteHarm(entry, turn);
}

function playTurn(referee: Referee, entries: Entry[]): Ending | undefined {
  const { combat } = referee;
  const { turn } = combat.fight;
  let ending: Ending | undefined;
  for (const { driver } of entries) driver.pace();
  while (!ending && combat.fight.turn === turn) {
    ending = playPhase(combat, entries);
    if (ending) break;
    referee.take({ move: 'nextPhase', args: {} });
    ending = endingOf(combat, combat.fight.turn > turn);
  }
  for (const entry of entries) countTurn(entry, turn);
  return ending;
}

/** Plays out a fresh fight of two on a map, each under its own driver. */
export function driveOut(referee: Referee, arena: string, hires: Pair<Hire>): Ending {
  const { combat } = referee;
  takePlaces(referee, arena);
  const [first, second] = combat.units.filter(isPlaced) as [Placed, Placed];
  const entries = [
    entryOf(referee, first, second, hires[0]),
    entryOf(referee, second, first, hires[1]),
  ];
  let ending = endingOf(combat, false);
  while (!ending && combat.fight.turn <= LONGEST_DUEL) ending = playTurn(referee, entries);
  ending ??= { turns: LONGEST_DUEL, cause: `both stand after ${LONGEST_DUEL} turns` };

  const loser = ending.winner === undefined ? undefined : entries[1 - ending.winner];
  if (loser) {
    const { unit, counts, harmed, collided, steady } = loser;
    count(counts, 'rammed', Number(collided >= steady));
    count(counts, 'unforced', Number(steady > 0 && harmed < steady - 1));
    count(counts, 'disarmed', Number(threatsOf(unit, ANY_SIDE).length === 0));
    if (counts.rammed) ending.cause = 'ram';
  }
  for (const { unit, counts } of entries) countRemains(counts, unit);
  return { ...ending, counts: entries.map(({ counts }) => counts) as [Counts, Counts] };
}
