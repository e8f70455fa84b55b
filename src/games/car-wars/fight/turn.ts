import { figure, mph } from '@/core/format';
import { sumBy } from '@/core/numbers';
import type { Combat, Play, Unit } from './combat';
import { PHASES, SURFACES, WEATHERS, type Conditions } from './conditions';
import { driverOf, drivingLevel, helplessAs, isDestroyed, whyNotDrive } from './crew';
import { burn } from './damage/burning';
import { rollFirst } from './due';
import { AT_NOTHING, type Aim } from './gunnery/aim';
import { automaticVolleys, dropAutomatics, fireUnaimed } from './gunnery/firing';
import { isPlaced } from './map/board';
import { partCompany } from './map/contact';
import { ageCounters } from './map/counters';
import { linger } from './map/crossing';
import { settle } from './map/settle';
import { advance, distanceNow, markMoved } from './movement/driving';
import {
  handlingClass,
  keepingStatus,
  recoverHandling,
  reflexBonus,
  slow,
} from './movement/handling';
import { beginMove } from './movement/skids';
import { isRunning, runOn } from './on-foot/moves';
import { pedestriansOnMap } from './on-foot/pedestrians';
import { working } from './rolls';
import { freshPhase, freshTurn } from './state';

const COASTING = 5;

export function lackReflexes({ units }: Combat): Unit[] {
  return units.filter((unit) => unit.state.reflexes === undefined && driverOf(unit));
}

export function whyNotRollReflexes(combat: Combat): string | undefined {
  return lackReflexes(combat).length > 0 ? undefined : 'Everyone has rolled for reflexes.';
}

/** For everyone who has not yet. */
export function rollReflexes(play: Play): void {
  const units = lackReflexes(play);
  play.say('Reflexes');
  for (const unit of units) {
    const { state, label, anatomy } = unit;
    const [face, skill] = [play.total(1, 6, `${label}: reflexes`), drivingLevel(unit)];
    const bonus = reflexBonus((state.reflexes = face + skill));
    state.status += bonus;
    const hc = () => figure(handlingClass(unit, play.fight.shared));
    play.say(
      () => `${label}: ${working(face, [[`${anatomy.skill} skill`, skill]])}, so HC ${hc()}.`,
    );
    if (bonus > 0) play.verdict(() => `${label} gains +${bonus} HC.`);
  }
  if (!units.some(({ state }) => reflexBonus(state.reflexes))) play.verdict('Nobody gains any HC.');
}

/** The faster moves first. At equal speeds the better reflexes choose, and are listed first. */
export function inOrder({ units }: Combat): Unit[] {
  return units.toSorted(
    ({ state: a }, { state: b }) => b.speed - a.speed || (b.reflexes ?? 0) - (a.reflexes ?? 0),
  );
}

export function nextToMove(combat: Combat): Unit | undefined {
  return inOrder(combat).find(
    (unit) => distanceNow(combat, unit) > 0 && !unit.state.thisPhase.moved,
  );
}

function goStraight(play: Play, unit: Unit): void {
  advance.make(play, unit, {});
  settle(play);
}

/** Takes everyone who has yet to move straight on. A collision stops it short of the next driver. */
export function moveOn(play: Play): void {
  const contacts = () => sumBy(play.units, ({ state }) => state.touching?.length ?? 0);
  const before = contacts();
  play.say('Straight on');
  for (let unit = nextToMove(play); unit; unit = nextToMove(play)) {
    if (rollFirst(unit) ?? (contacts() > before && !whyNotDrive(play, unit))) return;
    goStraight(play, unit);
  }
}

export function whyNotMoveOn(combat: Combat): string | undefined {
  const next = nextToMove(combat);
  return next ? rollFirst(next) : 'Nobody has yet to move in this phase.';
}

function leavePhase(play: Play): void {
  if (play.fight.shared.map) {
    settle(play);
    for (let unit = nextToMove(play); unit; unit = nextToMove(play)) goStraight(play, unit);
  }
  for (const unit of play.units) {
    const { state } = unit;
    if (state.thisPhase.moved || distanceNow(play, unit) > 0) {
      state.thisTurn.travelled = true;
      if (!state.thisPhase.moved) markMoved(unit);
      dropAutomatics(play, unit);
    }
    for (const id in state.stunned) {
      const left = (state.stunned[id] ?? 0) - 1;
      if (left > 0) state.stunned[id] = left;
      else Reflect.deleteProperty(state.stunned, id);
    }
    if (isPlaced(unit)) partCompany(play, unit);
    state.thisPhase = freshPhase();
  }
}

function enterPhase(play: Play, phase: number): void {
  play.fight.shared.phase = phase;
  for (const unit of play.units) {
    const { state } = unit;
    if (!state.crash && !state.forced) continue;
    if (distanceNow(play, unit) > 0) beginMove(play, unit);
    else if (state.speed === 0) {
      delete state.crash;
      delete state.forced;
    }
  }
  if (!play.fight.shared.map) return;
  ageCounters(play);
  runOn(play);
  for (const unit of play.units) if (isPlaced(unit)) linger(play, unit);
  settle(play);
}

function closeTurn(play: Play, unit: Unit): void {
  const { anatomy, state, label } = unit;
  const { speed } = state;
  // A slide's damage may start a fire, and a fire may leave it coasting.
  const dragged = speed > 0 && helplessAs(unit);
  if (dragged) anatomy.drag(play, unit);
  burn(play, unit);
  const unpowered = !driverOf(unit) || isDestroyed(state, anatomy.plant);
  // A spin may leave it going backwards faster than it can drive.
  const runaway = isPlaced(unit) && state.reverse && speed > anatomy.reverseSpeed;
  if (!dragged && !state.towedBy && (unpowered || runaway)) slow(unit, COASTING);
  if (state.speed < speed && !state.exploded) {
    play.say(() => `${label} ${state.speed > 0 ? `slows to ${mph(state.speed)}` : 'stops'}.`);
  }
  if (!state.fallen && !state.exploded) recoverHandling(play, unit);
  state.stood = !state.thisTurn.travelled;
  state.lastTurn = state.thisTurn.fired;
  state.painted = Math.max(0, state.painted - 1);
  // Drivers know a turn by this object, so it is never cleared in place.
  state.thisTurn = freshTurn();
  anatomy.afterTurn?.(unit);
  state.thisPhase = freshPhase();
}

export interface TurnEnd {
  /** What stands in the line of each of the `automaticVolleys`. One that is left out hits nothing. */
  automatic?: (Aim & { machine: string; volley: string })[];
}

/** On a map, the rolls that can wait are made as the turn ends. */
export function whyNotEndTurn({ units }: Combat): string | undefined {
  return units.map((unit) => rollFirst(unit, !isPlaced(unit))).find(Boolean);
}

/** Plays out any phases that are left, then automatic fire, fires and recovery. */
export function endTurn(play: Play, { automatic = [] }: TurnEnd = {}): void {
  const { fight, units } = play;
  play.say(() => `Turn ${fight.turn} ends`);
  for (leavePhase(play); fight.shared.phase < PHASES; leavePhase(play)) {
    enterPhase(play, fight.shared.phase + 1);
  }
  for (const unit of units) {
    for (const { id, guns } of automaticVolleys(unit)) {
      const aim = automatic.find(({ machine, volley }) => machine === unit.id && volley === id);
      fireUnaimed(play, unit, guns, aim ?? AT_NOTHING, `${unit.label} fires on automatic`);
    }
  }
  settle(play, true);
  for (const unit of units) closeTurn(play, unit);
  fight.turn += 1;
  enterPhase(play, 1);
}

export function whyNotNextPhase(combat: Combat): string | undefined {
  return combat.fight.shared.phase === PHASES ? whyNotEndTurn(combat) : undefined;
}

/** After the last phase, this ends the turn. On a map it passes over those in which nobody moves. */
export function nextPhase(play: Play, end?: TurnEnd): void {
  const { shared } = play.fight;
  if (shared.phase === PHASES) return endTurn(play, end);
  play.say(shared.map ? `Phase ${shared.phase} ends` : `Phase ${shared.phase + 1}`);
  do {
    if (shared.phase === PHASES) return endTurn(play, end);
    leavePhase(play);
    enterPhase(play, shared.phase + 1);
  } while (shared.map && !nextToMove(play) && !pedestriansOnMap(play).some(isRunning));
}

export function setConditions(play: Play, changes: Partial<Conditions>): void {
  const { shared } = play.fight;
  keepingStatus(play, play.units, () => Object.assign(shared, changes));
  const { weather, ground, night, concussion } = shared;
  const names = [WEATHERS[weather].name, SURFACES[ground].name, night ? 'night' : 'day'];
  play.say(
    `Conditions: ${names.join(', ').toLowerCase()}; concussion ${concussion ? 'on' : 'off'}`,
  );
}
