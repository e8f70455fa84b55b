import { bracketed, figure, joined, mph } from '@/core/format';
import { poseAt, tidyPose } from '@/core/geometry/pose';
import { modifierTotal } from '@/core/modifiers';
import { floorTo, range, toHundredths } from '@/core/numbers';
import { cite } from '@/core/rulings';
import { readDamage } from '@/games/car-wars/design/firepower';
import { acceleration, topSpeed } from '@/games/car-wars/design/performance';
import type { Person } from '../anatomy/components';
import type { Combat, Play, UnitMove, Unit } from '../combat';
import { canAct, driverOf, helplessAs, isDestroyed, whyNotDrive } from '../crew';
import { wearFeet } from '../damage/hits';
import { isPlaced, type Placed } from '../map/board';
import { drive } from '../map/drive';
import { skidOwed } from '../map/path';
import { towedBy } from '../map/towing';
import { inches } from '../rolls';
import {
  BRAKING,
  inchesIn,
  lossOfControl,
  manoeuvreName,
  maySkid,
  reverseSpeedFor,
  stopsShort,
  T_STOP_SHEDS,
  type ControlledSkid,
  type Manoeuvre,
  type Steering,
} from '../tables';
import { additions, keepingStatus, loseStatus, statusAfter } from './handling';
import { takeSkid } from './skids';

const STEP = 5;
const MOST_BRAKING = 45;
const STAND_FIRST = 'It must stand for a turn to change direction.';
const STOPS_FROM = { least: 20, most: 35 };

export interface Reach {
  acceleration: number;
  topSpeed: number;
  reverseSpeed: number;
}

/** What its plant can do from its present speed, with the weight of whatever it tows. */
export function reachOf(combat: Combat, unit: Unit): Reach {
  const { figures, reverseSpeed } = unit.anatomy;
  const { drive } = figures;
  const towed = towedBy(combat, unit);
  const weight = toHundredths(figures.weight + (towed?.anatomy.figures.weight ?? 0));
  const [gain, top] = towed
    ? [acceleration(drive, weight), topSpeed(drive, weight)]
    : [figures.acceleration, figures.topSpeed];
  const { underWay } = drive;
  return {
    acceleration: gain > 0 && underWay && unit.state.speed >= underWay.from ? underWay.mph : gain,
    topSpeed: top,
    reverseSpeed: towed ? Math.min(reverseSpeed, reverseSpeedFor(top)) : reverseSpeed,
  };
}

/** The D that something would come to, and the chance that it loses control. */
export interface Risk {
  difficulty: number;
  chance: number;
}

function riskOf(combat: Combat, unit: Unit, base: number): Risk {
  const { speed, status } = unit.state;
  const difficulty = base + modifierTotal(additions(combat, unit, 'manoeuvre'));
  const chance = difficulty > 0 ? lossOfControl(speed, statusAfter(status, difficulty)) : 0;
  return { difficulty, chance };
}

export interface Pace {
  speed: number;
  /** Without it, the vehicle keeps its direction. */
  reverse?: boolean;
}

function brakingTo({ state }: Unit, speed: number) {
  return BRAKING.find(({ upTo }) => state.speed - speed <= upTo);
}

export function paceRisk(combat: Combat, unit: Unit, { speed }: Pace): Risk {
  const base = brakingTo(unit, speed)?.difficulty;
  return base ? riskOf(combat, unit, base) : { difficulty: 0, chance: 0 };
}

function outOfReach(combat: Combat, unit: Unit, { speed, reverse = unit.state.reverse }: Pace) {
  const { anatomy, state } = unit;
  const { acceleration, topSpeed, reverseSpeed } = reachOf(combat, unit);
  const gain = speed - state.speed;
  if (reverse !== state.reverse && speed > 0) {
    if (reverse && anatomy.reverseSpeed === 0) return 'It cannot reverse.';
    if (state.speed > 0 || !state.stood) return STAND_FIRST;
  }
  if (gain === 0) return `It is already at ${mph(speed)}.`;
  if (speed < 0 || gain < -MOST_BRAKING) return `It brakes by at most ${mph(MOST_BRAKING)} a turn.`;
  if (gain < 0) return undefined;
  if (isDestroyed(state, anatomy.plant)) return 'Its power plant is destroyed.';
  if (acceleration === 0) return 'It has too little power to move its weight.';
  const top = reverse ? reverseSpeed : topSpeed;
  if (speed > top) return `Its top speed${reverse ? ' in reverse' : ''} is ${mph(top)}.`;
  if (gain > acceleration) return `It gains only ${mph(acceleration)} a turn.`;
}

export const changeSpeed: UnitMove<Pace> = {
  waits: true,
  /** From the fastest forwards to the fastest in reverse. */
  choices(combat, unit) {
    const { state } = unit;
    const { acceleration, topSpeed, reverseSpeed } = reachOf(combat, unit);
    const near = range(-MOST_BRAKING / STEP, Math.ceil(acceleration / STEP)).map(
      (steps) => floorTo(STEP, state.speed) + STEP * steps,
    );
    const limits = [state.speed + acceleration, state.reverse ? reverseSpeed : topSpeed];
    const directions = state.speed > 0 ? [state.reverse] : [false, true];
    const forwards = ({ speed, reverse }: Pace) => (reverse ? -speed : speed);
    return [...new Set([...near, ...limits])]
      .filter((speed) => speed >= 0 && speed !== state.speed)
      .flatMap((speed) => directions.map((reverse) => ({ speed, reverse })))
      .sort((a, b) => forwards(b) - forwards(a));
  },
  whyNot(combat, unit, pace) {
    const { thisTurn, thisPhase } = unit.state;
    const undriven = whyNotDrive(combat, unit);
    if (undriven) return undriven;
    if (thisTurn.speedChange !== 0) return 'It changes speed only once a turn.';
    if (thisPhase.moved) return 'It has moved, so its speed must wait for the next phase.';
    return outOfReach(combat, unit, pace);
  },
  make(play, unit, { speed, reverse = unit.state.reverse }) {
    const { state, label } = unit;
    const gain = speed - state.speed;
    const backwards = reverse && speed > 0 ? ' in reverse' : '';
    play.say(() => `${label} ${gain > 0 ? 'accelerates' : 'slows'} to ${mph(speed)}${backwards}`);
    if (speed > 0) state.reverse = reverse;
    state.thisTurn.speedChange = gain;

    // Braking is judged at the old speed.
    const { difficulty, wear } = brakingTo(unit, speed) ?? {};
    if (difficulty) {
      state.thisPhase.difficulty += loseStatus(play, unit, 'manoeuvre', 'Braking', difficulty);
    }
    keepingStatus(play, [unit], () => (state.speed = speed));
    const dice = readDamage(wear);
    if (dice) wearFeet(play, unit, dice);
  },
};

function mayWheelRound(unit: Unit): boolean {
  return isPlaced(unit) && unit.anatomy.reverseSpeed === 0 && unit.state.speed === 0;
}

/** What a cycle does in place of reversing. Its counter covers the same ground, so there is always room. */
const wheelRound: UnitMove = {
  waits: true,
  choices: (_combat, unit) => (mayWheelRound(unit) ? [{}] : []),
  whyNot(combat, unit) {
    if (!mayWheelRound(unit)) return 'Only a cycle that has stopped on a map is wheeled round.';
    return whyNotDrive(combat, unit) ?? (unit.state.stood ? undefined : STAND_FIRST);
  },
  make({ say }, unit) {
    const { state, label } = unit as Placed;
    say(`${label} is wheeled round`);
    say(cite('map-moving', 'A cycle cannot reverse, but may face about as it stands (suggested).'));
    state.pose = tidyPose(poseAt(state.pose, 0, 0, 180));
    state.stood = false;
  },
};

/** By hand, as a fight starts. With a spoiler, the handling class depends on it. */
const setSpeed: UnitMove<{ speed: number }> = {
  byHand: true,
  make(play, unit, { speed }) {
    play.say(() => `${unit.label} · Speed: ${figure(speed)}`);
    keepingStatus(play, [unit], () => (unit.state.speed = speed));
  },
};

/** The inches that it moves in this phase, unless it only follows another. */
export function distanceNow({ fight }: Combat, { state }: Unit): number {
  return state.towedBy || state.departed ? 0 : inchesIn(fight.shared.phase, state.speed);
}

export function markMoved(unit: Unit): void {
  unit.state.thisPhase.moved = true;
  unit.anatomy.afterMoving?.(unit);
}

/** A move with no manoeuvre, so that the next machine is called. */
export const advance: UnitMove = {
  waits: true,
  choices: () => [{}],
  whyNot(combat, unit) {
    if (distanceNow(combat, unit) === 0) return 'It does not move in this phase.';
    if (unit.state.thisPhase.moved) return 'It has moved in this phase.';
  },
  make(play, unit) {
    const distance = distanceNow(play, unit);
    play.say(() => `${unit.label} moves ${inches(distance)}`);
    markMoved(unit);
    if (isPlaced(unit)) drive(play, unit, distance);
  },
};

function rowFor({ anatomy }: Unit, { type, degrees = 0, inches = 0 }: Manoeuvre) {
  return anatomy.manoeuvres.find(
    (row) => row.type === type && degrees <= (row.degrees ?? 0) && inches <= (row.inches ?? 0),
  );
}

function skidAfter({ anatomy }: Unit, steering: Steering): ControlledSkid | undefined {
  return anatomy.controlledSkids.find((row) => row.inches === steering.skid && maySkid(steering));
}

function difficultyOf(unit: Unit, steering: Steering): number {
  const { speed, reverse } = unit.state;
  if (steering.type === 'pivot') return 0;
  if (steering.type === 't-stop') return Math.ceil(speed / 10);
  const [row, skid] = [rowFor(unit, steering), skidAfter(unit, steering)];
  return (row?.difficulty ?? 0) + Number(reverse) + (skid?.difficulty ?? 0);
}

export function manoeuvreRisk(combat: Combat, unit: Unit, steering: Steering): Risk {
  return riskOf(combat, unit, difficultyOf(unit, steering));
}

/** On a map it sheds its speed as its counter moves. */
function stopShort(play: Play, unit: Unit, steering: Steering): void {
  const { speed } = unit.state;
  const [twenties, tStop] = [speed / T_STOP_SHEDS, steering.type === 't-stop'];
  const [name, base] = [manoeuvreName(steering), difficultyOf(unit, steering)];
  const bonus = tStop ? Math.ceil(twenties) : 0;
  loseStatus(play, unit, 'manoeuvre', name, base, { stopping: true, bonus });
  const wear = tStop ? Math.floor(twenties) : 1;
  takeSkid(play, unit, { slows: isPlaced(unit) ? 0 : speed, wear, aim: null });
  if (isPlaced(unit)) return;
  play.verdict(tStop ? 'It stops side-on.' : 'It stops, facing back the way it came.');
}

/** What a counter adds: it needs a way to turn, and an inch of this move to do it in. */
function whyNotOnMap(unit: Placed, steering: Steering, distance: number): string | undefined {
  const { type, towards, after = 0, degrees = 0, inches = 0 } = steering;
  const { chosen, crash } = skidOwed(unit);
  if (unit.state.thisPhase.moved) return 'It has moved in this phase.';
  if (crash > 0) return 'It skids, and goes straight for the rest of the phase.';
  if (!towards || degrees < 0 || inches < 0) return 'Choose left or right.';
  if (chosen > 0 && after === 0) return 'Its skid takes up the first inch of this move.';
  const inchesLeft = type === 'pivot' ? 1 : distance;
  if (!Number.isInteger(after) || after < 0 || (after > 0 && after + 1 > inchesLeft)) {
    return 'Its move has no such inch.';
  }
}

export const manoeuvre: UnitMove<Steering> = {
  waits: true,
  whyNot(combat, unit, steering) {
    const { speed, reverse, thisPhase, thisTurn } = unit.state;
    if (!rowFor(unit, steering)) return 'It cannot make that manoeuvre.';
    const undriven = whyNotDrive(combat, unit);
    if (undriven) return undriven;
    const distance = distanceNow(combat, unit);
    if (speed === 0) return 'It must be moving to manoeuvre.';
    if (thisPhase.manoeuvred) return 'It makes only one manoeuvre a phase.';
    if (distance === 0) return 'It does not move in this phase.';
    const unmapped = isPlaced(unit) && whyNotOnMap(unit, steering, distance);
    if (unmapped) return unmapped;
    if (steering.type === 'pivot')
      return speed === STEP ? undefined : `A pivot needs ${mph(STEP)}.`;
    if (distance < 1) return 'It cannot manoeuvre on a half-move.';
    const [atStart, { least, most }] = [speed - thisTurn.speedChange, STOPS_FROM];
    if (stopsShort(steering) && (reverse || atStart < least || atStart > most)) {
      return `It must start the turn going forwards at ${least} to ${mph(most)}.`;
    }
  },
  make(play, unit, steering) {
    const { state, label } = unit;
    const name = joined(' ', [manoeuvreName(steering), steering.towards]);
    const [base, skid] = [difficultyOf(unit, steering), skidAfter(unit, steering)];
    play.say(() => bracketed(`${label}: ${name}`, [skid && `skidding ${inches(skid.inches)}`]));
    state.thisPhase.manoeuvred = true;
    markMoved(unit);
    const distance = distanceNow(play, unit);
    if (stopsShort(steering)) stopShort(play, unit, steering);
    else state.thisPhase.difficulty += loseStatus(play, unit, 'manoeuvre', name, base);
    if (skid) {
      state.forced = { ...state.forced, skid: skid.inches };
      takeSkid(play, unit, skid);
    }
    if (isPlaced(unit)) drive(play, unit, distance, steering);
  },
};

/** Whoever could lean across and drive for this turn, at the cost of their firing action. */
export function standInFor(unit: Unit): Person | undefined {
  const { anatomy, state } = unit;
  if (anatomy.couplings || driverOf(unit) || state.exploded || helplessAs(unit)) return undefined;
  return anatomy.people.find(
    (person) =>
      person.besideDriver && canAct(state, person) && !state.thisTurn.acted.includes(person.id),
  );
}

const takeControls: UnitMove = {
  choices: (_combat, unit) => (standInFor(unit) ? [{}] : []),
  whyNot: (_combat, unit) => (standInFor(unit) ? undefined : 'Nobody can take over the controls.'),
  make({ say }, unit) {
    const { id, name } = standInFor(unit) as Person;
    say(`${unit.label}: ${name} drives from the next seat for this turn, and cannot fire`);
    unit.state.thisTurn.standIn = id;
    unit.state.thisTurn.acted.push(id);
  },
};

export const DRIVING = { changeSpeed, setSpeed, advance, manoeuvre, takeControls, wheelRound };
