import { figure, mph, signed } from '@/core/format';
import { modifierTerms, modifierTotal, type Modifier } from '@/core/modifiers';
import type { Combat, DueRoll, Play, Unit } from '../combat';
import { SURFACES, WEATHERS, type Conditions } from '../conditions';
import { driverOf, drivingLevel } from '../crew';
import { rollModified } from '../rolls';
import { change, type Due, type Trouble } from '../state';
import { controlEntry, speedBand, WORST_STATUS, type AimPenalty } from '../tables';

const BLINDED = 3;
const STAND_IN = 2;
const STUNNED_DRIVER = 2;
const OFF_ROAD_CRASH = -3;

export function reflexBonus(reflexes: number = 0): number {
  return Math.min(2, Math.max(0, reflexes - 4));
}

export function handlingClass(unit: Unit, conditions: Conditions): number {
  const { anatomy, state } = unit;
  const driver = driverOf(unit);
  const reflexes = driver?.member.role === 'driver' ? reflexBonus(state.reflexes) : 0;
  const untrained = driver && state.untrained.includes('driving') ? (anatomy.untrained ?? 0) : 0;
  return Math.max(WORST_STATUS, anatomy.handlingClass(state, conditions) + reflexes + untrained);
}

/** Makes a change that may alter handling classes. A vehicle at its best status stays at its best. */
export function keepingStatus({ fight }: Combat, units: readonly Unit[], alter: () => void): void {
  const best = (unit: Unit) => handlingClass(unit, fight.shared);
  const steady = units.filter((unit) => unit.state.status === best(unit));
  alter();
  for (const unit of units) {
    unit.state.status = steady.includes(unit)
      ? best(unit)
      : Math.min(best(unit), unit.state.status);
  }
}

/** What the weather, the ground and the state of the driver add to a manoeuvre or hazard. */
export function additions({ fight }: Combat, unit: Unit, cause: Trouble['cause']): Modifier[] {
  const { weather, ground } = fight.shared;
  const { thisPhase, thisTurn, stunned } = unit.state;
  const surface = SURFACES[thisPhase.surface ?? ground];
  const dazed = unit.anatomy.people.some(
    ({ id, member }) => stunned[id] && member.role === 'driver',
  );
  return [
    [WEATHERS[weather].name, WEATHERS[weather].difficulty],
    [surface.name, surface.difficulty],
    ['Off-road', Number(ground === 'offRoad' && cause === 'manoeuvre')],
    ['Blinded', cause === 'manoeuvre' && thisTurn.blinded ? BLINDED : 0],
    ['Driven from the next seat', thisTurn.standIn ? STAND_IN : 0],
    ['Stunned driver', dazed ? STUNNED_DRIVER : 0],
  ];
}

export function statusAfter(status: number, difficulty: number): number {
  return Math.max(WORST_STATUS, status - difficulty);
}

/** Anything about a manoeuvre or hazard that is out of the ordinary. */
interface Oddities extends Partial<Pick<Trouble, 'bonus' | 'stopping' | 'away'>> {
  /** The status falls all the way, whatever the D. */
  worst?: boolean;
}

/** Lowers the handling status, and calls for whatever roll the control table then asks. */
export function loseStatus(
  play: Play,
  unit: Unit,
  cause: Trouble['cause'],
  what: string,
  base: number,
  { worst, ...more }: Oddities = {},
): number {
  const { state } = unit;
  const { speed } = state;
  if (state.fallen || state.exploded) return 0;
  const added = additions(play, unit, cause);
  const difficulty = base + modifierTotal(added);
  if (difficulty === 0) return 0;
  const before = state.status;
  const status = (state.status = worst ? WORST_STATUS : statusAfter(before, difficulty));
  const entry = controlEntry(speed, status);
  play.say(() => {
    const terms = difficulty === base ? '' : ` (D${base}, ${modifierTerms(added).join(', ')})`;
    const outcomes = { safe: 'safe', XX: 'control is lost' };
    const outcome = typeof entry === 'number' ? `a control roll of ${entry}` : outcomes[entry];
    return `${what}: D${difficulty}${terms}. Status ${change(before, status)}; at ${mph(speed)}, ${outcome}.`;
  });
  if (entry !== 'safe') {
    const trouble = { cause, difficulty, speed, status, ...more };
    state.waiting.push({ roll: entry === 'XX' ? 'crash' : 'control', trouble });
  }
  return difficulty;
}

/** A hazard that comes before this phase's firing, and so spoils it. */
export function hazard(
  play: Play,
  unit: Unit,
  what: string,
  base: number,
  oddities?: Oddities,
): void {
  unit.state.thisPhase.difficulty += loseStatus(play, unit, 'hazard', what, base, oddities);
}

/** The worst penalty of the turn stands. */
export function spoilAim({ state: { thisTurn } }: Unit, penalty: AimPenalty): void {
  thisTurn.aim = penalty === null || thisTurn.aim === null ? null : Math.min(thisTurn.aim, penalty);
}

export function aimText(penalty: AimPenalty): string {
  return penalty === null ? 'No aimed fire' : `Aimed fire at ${figure(penalty)}`;
}

export function slow({ state }: Unit, by: number): void {
  state.speed = Math.max(0, state.speed - by);
}

/** Control and crash rolls always carry theirs. */
function troubleOf({ trouble }: Due): Trouble {
  return trouble as Trouble;
}

const CONTROL_ROLL: DueRoll = {
  title: () => 'Control roll',
  why(_combat, _unit, due) {
    const { speed, status } = troubleOf(due);
    return `Needs ${controlEntry(speed, status)} or more on 1d, at ${mph(speed)} and status ${figure(status)}.`;
  },
  make({ total, say, verdict }, { state }, due) {
    const trouble = troubleOf(due);
    const needed = Number(controlEntry(trouble.speed, trouble.status));
    const face = total(1, 6, `Control, needing ${needed}`);
    say(() => `Rolled ${face}, needing ${needed}.`);
    verdict(face >= needed ? 'Control is kept.' : 'Control is lost.');
    if (face < needed) state.waiting.unshift({ roll: 'crash', trouble });
  },
};

function crashModifiers({ fight }: Combat, unit: Unit, trouble: Trouble): Modifier[] {
  return [
    [`${trouble.speed} mph`, speedBand(trouble.speed).crashModifier],
    [`D${trouble.difficulty} − 3`, trouble.difficulty - 3],
    [`${unit.anatomy.skill} skill`, -drivingLevel(unit)],
    ['off-road', fight.shared.ground === 'offRoad' ? OFF_ROAD_CRASH : 0],
    ['the cause', trouble.bonus ?? 0],
  ];
}

/** The rolls that every kind has: to keep control, and on the crash table that `tableName` names. */
export function controlRolls(
  tableName: (trouble: Trouble) => string,
  crash: (play: Play, unit: Unit, total: number, trouble: Trouble) => void,
): Record<string, DueRoll> {
  return {
    control: CONTROL_ROLL,
    crash: {
      title: (due) => tableName(troubleOf(due)),
      why(combat, unit, due) {
        const modifier = modifierTotal(crashModifiers(combat, unit, troubleOf(due)));
        return `Control is lost. Roll 2d${modifier ? signed(modifier) : ''}; low is best.`;
      },
      make(play, unit, due) {
        const trouble = troubleOf(due);
        const total = rollModified(play, tableName(trouble), crashModifiers(play, unit, trouble));
        crash(play, unit, total, trouble);
      },
    },
  };
}

export function recoverHandling({ fight, say }: Play, unit: Unit): void {
  const { state, label } = unit;
  const hc = handlingClass(unit, fight.shared);
  const before = state.status;
  if (before === hc) return;
  const gain = Math.max(1, hc + state.thisTurn.hcLost + drivingLevel(unit));
  state.status = Math.min(hc, before + gain);
  say(
    () => `${label} recovers by ${gain}, up to HC ${figure(hc)}: ${change(before, state.status)}.`,
  );
}
