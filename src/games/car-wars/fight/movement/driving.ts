import { bracketed, figure, mph } from '@/core/format';
import { modifierTotal } from '@/core/modifiers';
import { floorTo, range } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import { readDamage } from '@/games/car-wars/design/firepower';
import { refuse, unitIn, type Combat, type Play, type Unit } from '../combat';
import { canAct, controlsProblem, driverOf, helplessAs, isLost } from '../crew';
import { wearFeet } from '../damage/hits';
import { dueProblem } from '../due';
import { inches } from '../rolls';
import { BRAKING, CONTROLLED_SKIDS, inchesIn, lossOfControl, type Manoeuvre } from '../tables';
import { additions, hazard, keepingStatus, loseStatus, statusAfter } from './handling';
import { takeSkid } from './skids';

const STEP = 5;
const MOST_BRAKING = 45;
const STOPS_FROM = { least: 20, most: 35 };

export function drivingProblem(unit: Unit): string | undefined {
  return dueProblem(unit) ?? controlsProblem(unit);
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
  reverse: boolean;
}

function brakingFor(loss: number) {
  return BRAKING.find(({ upTo }) => loss <= upTo);
}

/** Why it can make no change of speed at all. */
export function speedProblem(unit: Unit): string | undefined {
  const { thisTurn, thisPhase } = unit.state;
  const problem = drivingProblem(unit);
  if (problem) return problem;
  if (thisTurn.speedChange !== 0) return 'It changes speed only once a turn.';
  if (thisPhase.moved) return 'It has moved, so its speed must wait for the next phase.';
}

export function paceProblem(
  { anatomy, state }: Unit,
  { speed, reverse }: Pace,
): string | undefined {
  const { acceleration, topSpeed } = anatomy.figures;
  const gain = speed - state.speed;
  if (reverse !== state.reverse && speed > 0) {
    if (reverse && anatomy.reverseSpeed === 0) return 'It cannot reverse.';
    if (state.speed > 0 || !state.stood) return 'It must stand for a turn to change direction.';
  }
  if (gain === 0) return `It is already at ${mph(speed)}.`;
  if (speed < 0 || gain < -MOST_BRAKING) return `It brakes by at most ${mph(MOST_BRAKING)} a turn.`;
  if (gain < 0) return undefined;
  if (isLost(state, anatomy.plant)) return 'Its power plant is destroyed.';
  if (acceleration === 0) return 'It has too little power to move its weight.';
  const top = reverse ? anatomy.reverseSpeed : topSpeed;
  if (speed > top) return `Its top speed${reverse ? ' in reverse' : ''} is ${mph(top)}.`;
  if (gain > acceleration) return `It gains only ${mph(acceleration)} a turn.`;
}

/** Every speed that it may change to now, from the fastest forwards to the fastest in reverse. */
export function paceChoices(combat: Combat, unit: Unit): (Pace & Risk)[] {
  if (speedProblem(unit)) return [];
  const { anatomy, state } = unit;
  const { acceleration, topSpeed } = anatomy.figures;
  const near = range(-MOST_BRAKING / STEP, Math.ceil(acceleration / STEP)).map(
    (steps) => floorTo(STEP, state.speed) + STEP * steps,
  );
  const limits = [state.speed + acceleration, state.reverse ? anatomy.reverseSpeed : topSpeed];
  const speeds = [...new Set([...near, ...limits])];
  const signed = ({ speed, reverse }: Pace) => (reverse ? -speed : speed);
  return speeds
    .flatMap((speed) => [false, true].map((reverse) => ({ speed, reverse })))
    .filter(
      (pace) => (pace.speed > 0 || pace.reverse === state.reverse) && !paceProblem(unit, pace),
    )
    .sort((a, b) => signed(b) - signed(a))
    .map((pace) => {
      const base = brakingFor(state.speed - pace.speed)?.difficulty ?? 0;
      return { ...pace, ...(base > 0 ? riskOf(combat, unit, base) : { difficulty: 0, chance: 0 }) };
    });
}

export function changeSpeed(
  play: Play,
  args: { machine: string; speed: number; reverse?: boolean },
): void {
  const unit = unitIn(play, args.machine);
  const { state, label } = unit;
  const { speed, reverse = state.reverse } = args;
  refuse(speedProblem(unit) ?? paceProblem(unit, { speed, reverse }));
  const before = state.speed;
  play.say(
    () =>
      `${label} ${speed > before ? 'accelerates' : 'slows'} to ${mph(speed)}${reverse && speed > 0 ? ' in reverse' : ''}`,
  );
  if (speed > 0) state.reverse = reverse;
  state.thisTurn.speedChange = speed - before;

  // Braking is judged at the old speed.
  const { difficulty, wear } = brakingFor(before - speed) ?? {};
  if (difficulty) {
    state.thisPhase.difficulty += loseStatus(play, unit, 'manoeuvre', 'Braking', difficulty);
  }
  keepingStatus(play, [unit], () => (state.speed = speed));
  const dice = readDamage(wear);
  if (dice) wearFeet(play, unit, dice);
}

/** By hand, as a fight starts. With a spoiler, the handling class depends on it. */
export function setSpeed(play: Play, { machine, speed }: { machine: string; speed: number }): void {
  const unit = unitIn(play, machine);
  play.say(`${unit.label} · Speed: ${figure(speed)}`);
  keepingStatus(play, [unit], () => (unit.state.speed = speed));
}

function manoeuvreProblem({ fight }: Combat, unit: Unit, { special }: Manoeuvre) {
  const { speed, reverse, thisPhase, thisTurn } = unit.state;
  const moves = inchesIn(fight.shared.phase, speed);
  if (speed === 0) return 'It must be moving to manoeuvre.';
  if (thisPhase.manoeuvred) return 'It makes only one manoeuvre a phase.';
  if (moves === 0) return 'It does not move in this phase.';
  if (special === 'pivot') return speed === STEP ? undefined : `A pivot needs ${mph(STEP)}.`;
  if (moves < 1) return 'It cannot manoeuvre on a half-move.';
  const atStart = speed - thisTurn.speedChange;
  if (special && (reverse || atStart < STOPS_FROM.least || atStart > STOPS_FROM.most)) {
    return `It must start the turn going forwards at ${STOPS_FROM.least} to ${mph(STOPS_FROM.most)}.`;
  }
}

function difficultyOf({ state }: Unit, { difficulty, special }: Manoeuvre): number {
  if (special === 'pivot') return 0;
  return special === 't-stop' ? Math.ceil(state.speed / 10) : difficulty + Number(state.reverse);
}

export function manoeuvreChoices(
  combat: Combat,
  unit: Unit,
  skid?: number,
): (Manoeuvre & Risk & { problem?: string })[] {
  const added = CONTROLLED_SKIDS.find((row) => row.inches === skid)?.difficulty ?? 0;
  const blocked = drivingProblem(unit);
  return unit.anatomy.manoeuvres.map((row) => ({
    ...row,
    ...riskOf(combat, unit, difficultyOf(unit, row) + (row.maySkid ? added : 0)),
    problem: blocked ?? manoeuvreProblem(combat, unit, row),
  }));
}

/** A bootlegger or a T-stop. */
function stopShort(play: Play, unit: Unit, row: Manoeuvre): void {
  const { state } = unit;
  const [twenties, tStop] = [state.speed / 20, row.special === 't-stop'];
  const twists = { stopping: true, bonus: tStop ? Math.ceil(twenties) : 0 };
  loseStatus(play, unit, 'manoeuvre', row.name, difficultyOf(unit, row), twists);
  takeSkid(play, unit, { slows: state.speed, wear: tStop ? Math.floor(twenties) : 1, aim: null });
  play.verdict(tStop ? 'It stops side-on.' : 'It stops, facing back the way it came.');
}

/** `skid` is the length of a controlled skid, for a manoeuvre that may have one. */
export function manoeuvre(
  play: Play,
  { machine, name, skid }: { machine: string; name: string; skid?: number },
): void {
  const unit = unitIn(play, machine);
  const { thisPhase } = unit.state;
  const row = unit.anatomy.manoeuvres.find((candidate) => candidate.name === name);
  if (!row) throw new Refusal('It cannot make that manoeuvre.');
  refuse(drivingProblem(unit) ?? manoeuvreProblem(play, unit, row));
  const skidding = CONTROLLED_SKIDS.find((each) => row.maySkid && each.inches === skid);
  play.say(
    bracketed(`${unit.label}: ${name}`, [skidding && `skidding ${inches(skidding.inches)}`]),
  );
  thisPhase.manoeuvred = thisPhase.moved = true;
  unit.anatomy.afterMoving?.(unit);
  delete unit.dials.skid;
  if (row.special && row.special !== 'pivot') return stopShort(play, unit, row);
  const base = difficultyOf(unit, row) + (skidding?.difficulty ?? 0);
  thisPhase.difficulty += loseStatus(play, unit, 'manoeuvre', name, base);
  if (skidding) takeSkid(play, unit, skidding);
}

/** Any hazard that no other move covers. */
export function meetHazard(play: Play, args: { machine: string; difficulty: number }): void {
  const unit = unitIn(play, args.machine);
  refuse(dueProblem(unit));
  play.say(`${unit.label} meets a D${args.difficulty} hazard`);
  hazard(play, unit, 'Hazard', args.difficulty);
}

/** Whoever could lean across and drive for this turn, at the cost of their firing action. */
export function standInFor(unit: Unit): { id: string; name: string } | undefined {
  const { anatomy, state } = unit;
  if (driverOf(unit) || state.exploded || helplessAs(unit)) return undefined;
  return anatomy.people.find(
    (person) =>
      person.besideDriver && canAct(state, person) && !state.thisTurn.acted.includes(person.id),
  );
}

export function takeControls(play: Play, { machine }: { machine: string }): void {
  const unit = unitIn(play, machine);
  const person = standInFor(unit);
  if (!person) throw new Refusal('Nobody can take over the controls.');
  play.say(
    `${unit.label}: ${person.name} drives from the next seat for this turn, and cannot fire`,
  );
  unit.state.thisTurn.standIn = person.id;
  unit.state.thisTurn.acted.push(person.id);
}
