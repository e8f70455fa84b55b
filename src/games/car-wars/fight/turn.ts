import { figure, mph } from '@/core/format';
import { Refusal } from '@/core/refusal';
import { refuse, unitIn, type Combat, type Play, type Unit } from './combat';
import { PHASES, SURFACES, WEATHERS, type Conditions } from './conditions';
import { driverOf, drivingLevel, helplessAs, isLost } from './crew';
import { burn } from './damage/burning';
import { dueProblem } from './due';
import { dropAutomatics, fireAutomatics } from './gunnery/firing';
import { handlingClass, keepingStatus, recover, reflexBonus, slow } from './movement/handling';
import { showCrash } from './movement/skids';
import { inches, working } from './rolls';
import { freshPhase, freshTurn } from './state';
import { inchesByPhase, inchesIn } from './tables';

const COASTING = 5;

export function lackReflexes({ units }: Combat): Unit[] {
  return units.filter((unit) => unit.state.reflexes === undefined && driverOf(unit));
}

/** For everyone who has not yet. */
export function rollReflexes(play: Play): void {
  const units = lackReflexes(play);
  if (units.length === 0) throw new Refusal('Everyone has rolled for reflexes.');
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

function distanceNow({ fight }: Combat, { state }: Unit): number {
  return inchesIn(fight.shared.phase, state.speed);
}

/** The faster moves first. At equal speeds the better reflexes choose, and are listed first. */
function inOrder({ units }: Combat): Unit[] {
  return units.toSorted(
    ({ state: a }, { state: b }) => b.speed - a.speed || (b.reflexes ?? 0) - (a.reflexes ?? 0),
  );
}

export function nextToMove(combat: Combat): Unit | undefined {
  return inOrder(combat).find(
    (unit) => distanceNow(combat, unit) > 0 && !unit.state.thisPhase.moved,
  );
}

export interface ChartRow {
  machine: string;
  label: string;
  speed: number;
  /** For each of the five phases. */
  inches: number[];
  moved: boolean;
  next: boolean;
  /** The crash result that this phase's move must show. */
  crash?: string;
}

export function movementChart(combat: Combat): ChartRow[] {
  const next = nextToMove(combat);
  return inOrder(combat).map((unit) => {
    const { speed, thisPhase } = unit.state;
    return {
      machine: unit.id,
      label: unit.label,
      speed,
      inches: inchesByPhase(speed),
      moved: thisPhase.moved,
      next: unit === next,
      crash: unit.anatomy.crashTable[thisPhase.crash ?? -1]?.name,
    };
  });
}

export function advanceProblem(combat: Combat, unit: Unit): string | undefined {
  if (distanceNow(combat, unit) === 0) return 'It does not move in this phase.';
  return unit.state.thisPhase.moved ? 'It has moved in this phase.' : dueProblem(unit);
}

/** Marks a move made with no manoeuvre, so that the next machine is called. */
export function advance(play: Play, { machine }: { machine: string }): void {
  const unit = unitIn(play, machine);
  refuse(advanceProblem(play, unit));
  play.say(`${unit.label} moves ${inches(distanceNow(play, unit))}`);
  unit.state.thisPhase.moved = true;
  unit.anatomy.afterMoving?.(unit);
}

function leavePhase(play: Play): void {
  for (const unit of play.units) {
    const { state } = unit;
    if (state.thisPhase.moved || distanceNow(play, unit) > 0) {
      state.thisTurn.travelled = true;
      if (!state.thisPhase.moved) unit.anatomy.afterMoving?.(unit);
      dropAutomatics(play, unit);
    }
    for (const id in state.stunned) {
      const left = (state.stunned[id] ?? 0) - 1;
      if (left > 0) state.stunned[id] = left;
      else Reflect.deleteProperty(state.stunned, id);
    }
    state.thisPhase = freshPhase();
  }
}

function enterPhase(play: Play, phase: number): void {
  play.fight.shared.phase = phase;
  for (const unit of play.units) {
    const { state } = unit;
    if (!state.crash) continue;
    if (state.speed === 0) delete state.crash;
    else if (distanceNow(play, unit) > 0) showCrash(play, unit);
  }
}

function closeTurn(play: Play, unit: Unit): void {
  const { anatomy, state, dials, label } = unit;
  const { speed } = state;
  // A slide's damage may start a fire, and a fire may leave it coasting.
  const dragged = speed > 0 && helplessAs(unit);
  if (dragged) anatomy.drag(play, unit);
  burn(play, unit);
  if (!dragged && (!driverOf(unit) || isLost(state, anatomy.plant))) slow(unit, COASTING);
  if (state.speed < speed && !state.exploded) {
    play.say(() => `${label} ${state.speed > 0 ? `slows to ${mph(state.speed)}` : 'stops'}.`);
  }
  if (!state.fallen && !state.exploded) recover(play, unit);
  state.stood = !state.thisTurn.travelled;
  state.lastTurn = state.thisTurn.fired;
  state.painted = Math.max(0, state.painted - 1);
  state.thisTurn = freshTurn();
  state.thisPhase = freshPhase();
  if (dials.circumstances.includes('blinded')) {
    dials.circumstances = dials.circumstances.filter((id) => id !== 'blinded');
  }
}

/** Plays out any phases that are left, then automatic fire, fires and recovery. */
export function endTurn(play: Play): void {
  const { fight, units } = play;
  for (const unit of units) refuse(dueProblem(unit, true));
  play.say(() => `Turn ${fight.turn} ends`);
  for (leavePhase(play); fight.shared.phase < PHASES; leavePhase(play)) {
    enterPhase(play, fight.shared.phase + 1);
  }
  for (const unit of units) fireAutomatics(play, unit);
  for (const unit of units) closeTurn(play, unit);
  fight.turn += 1;
  enterPhase(play, 1);
}

/** After the last phase, this ends the turn. */
export function nextPhase(play: Play): void {
  const { phase } = play.fight.shared;
  if (phase === PHASES) return endTurn(play);
  for (const unit of play.units) refuse(dueProblem(unit));
  play.say(`Phase ${phase + 1}`);
  leavePhase(play);
  enterPhase(play, phase + 1);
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
