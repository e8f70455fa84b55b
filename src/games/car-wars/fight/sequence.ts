import { figure, mph } from '@/core/format';
import { Refusal } from '@/core/refusal';
import { burn } from './damage/burning';
import { SURFACES, WEATHERS, type Conditions } from './conditions';
import { driverOf, drivingLevel, helplessAs, isLost } from './crew';
import { dueProblem } from './due';
import { dropAutomatics, fireAutomatics } from './gunnery/automatic';
import { handlingClass, keepingStatus, recover, reflexBonus, slow } from './movement/handling';
import { inches, working } from './rolls';
import { refuse, unitIn, type Arena, type Scene, type Unit } from './scene';
import { showCrash } from './movement/skids';
import { freshPhase, freshTurn } from './state';
import { inchesByPhase, inchesIn, PHASES } from './tables';

const COASTING = 5;

export function lackReflexes({ units }: Arena): Unit[] {
  return units.filter((unit) => unit.state.reflexes === undefined && driverOf(unit));
}

/** For everyone who has not yet. */
export function rollReflexes(scene: Scene): void {
  const units = lackReflexes(scene);
  if (units.length === 0) throw new Refusal('Everyone has rolled for reflexes.');
  scene.say('Reflexes');
  for (const unit of units) {
    const { state, label, anatomy } = unit;
    const [face, skill] = [scene.total(1, 6, `${label}: reflexes`), drivingLevel(unit)];
    const bonus = reflexBonus((state.reflexes = face + skill));
    state.status += bonus;
    const hc = () => figure(handlingClass(unit, scene.fight.shared));
    scene.say(
      () => `${label}: ${working(face, [[`${anatomy.skill} skill`, skill]])}, so HC ${hc()}.`,
    );
    if (bonus > 0) scene.verdict(() => `${label} gains +${bonus} HC.`);
  }
  if (!units.some(({ state }) => reflexBonus(state.reflexes)))
    scene.verdict('Nobody gains any HC.');
}

function distanceNow({ fight }: Arena, { state }: Unit): number {
  return inchesIn(fight.shared.phase, state.speed);
}

/** The faster moves first. At equal speeds the better reflexes choose, and are listed first. */
function inOrder({ units }: Arena): Unit[] {
  return units.toSorted(
    ({ state: a }, { state: b }) => b.speed - a.speed || (b.reflexes ?? 0) - (a.reflexes ?? 0),
  );
}

export function nextToMove(arena: Arena): Unit | undefined {
  return inOrder(arena).find((unit) => distanceNow(arena, unit) > 0 && !unit.state.thisPhase.moved);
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

export function movementChart(arena: Arena): ChartRow[] {
  const next = nextToMove(arena);
  return inOrder(arena).map((unit) => {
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

export function advanceProblem(arena: Arena, unit: Unit): string | undefined {
  if (distanceNow(arena, unit) === 0) return 'It does not move in this phase.';
  return unit.state.thisPhase.moved ? 'It has moved in this phase.' : dueProblem(unit);
}

/** Marks a move made with no manoeuvre, so that the next machine is called. */
export function advance(scene: Scene, { machine }: { machine: string }): void {
  const unit = unitIn(scene, machine);
  refuse(advanceProblem(scene, unit));
  scene.say(`${unit.label} moves ${inches(distanceNow(scene, unit))}`);
  unit.state.thisPhase.moved = true;
  unit.anatomy.afterMoving?.(unit);
}

function leavePhase(scene: Scene): void {
  for (const unit of scene.units) {
    const { state } = unit;
    if (state.thisPhase.moved || distanceNow(scene, unit) > 0) {
      state.thisTurn.travelled = true;
      if (!state.thisPhase.moved) unit.anatomy.afterMoving?.(unit);
      dropAutomatics(scene, unit);
    }
    for (const id in state.stunned) {
      const left = (state.stunned[id] ?? 0) - 1;
      if (left > 0) state.stunned[id] = left;
      else Reflect.deleteProperty(state.stunned, id);
    }
    state.thisPhase = freshPhase();
  }
}

function enterPhase(scene: Scene, phase: number): void {
  scene.fight.shared.phase = phase;
  for (const unit of scene.units) {
    const { state } = unit;
    if (!state.crash) continue;
    if (state.speed === 0) delete state.crash;
    else if (distanceNow(scene, unit) > 0) showCrash(scene, unit);
  }
}

function closeTurn(scene: Scene, unit: Unit): void {
  const { anatomy, state, dials, label } = unit;
  const { speed } = state;
  // A slide's damage may start a fire, and a fire may leave it coasting.
  const dragged = speed > 0 && helplessAs(unit);
  if (dragged) anatomy.drag(scene, unit);
  burn(scene, unit);
  if (!dragged && (!driverOf(unit) || isLost(state, anatomy.plant))) slow(unit, COASTING);
  if (state.speed < speed && !state.exploded) {
    scene.say(() => `${label} ${state.speed > 0 ? `slows to ${mph(state.speed)}` : 'stops'}.`);
  }
  if (!state.fallen && !state.exploded) recover(scene, unit);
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
export function endTurn(scene: Scene): void {
  const { fight, units } = scene;
  for (const unit of units) refuse(dueProblem(unit, true));
  scene.say(() => `Turn ${fight.turn} ends`);
  for (leavePhase(scene); fight.shared.phase < PHASES; leavePhase(scene)) {
    enterPhase(scene, fight.shared.phase + 1);
  }
  for (const unit of units) fireAutomatics(scene, unit);
  for (const unit of units) closeTurn(scene, unit);
  fight.turn += 1;
  enterPhase(scene, 1);
}

/** After the last phase, this ends the turn. */
export function nextPhase(scene: Scene): void {
  const { phase } = scene.fight.shared;
  if (phase === PHASES) return endTurn(scene);
  for (const unit of scene.units) refuse(dueProblem(unit));
  scene.say(`Phase ${phase + 1}`);
  leavePhase(scene);
  enterPhase(scene, phase + 1);
}

export function setConditions(scene: Scene, changes: Partial<Conditions>): void {
  const { shared } = scene.fight;
  keepingStatus(scene, scene.units, () => Object.assign(shared, changes));
  const { weather, ground, night, concussion } = shared;
  const names = [WEATHERS[weather].name, SURFACES[ground].name, night ? 'night' : 'day'];
  scene.say(
    `Conditions: ${names.join(', ').toLowerCase()}; concussion ${concussion ? 'on' : 'off'}`,
  );
}
