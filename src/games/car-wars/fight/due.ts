import type { Combat, DueRoll, UnitMove, Unit } from './combat';
import type { Due } from './state';

function rollOf({ anatomy }: Unit, { roll }: Due): DueRoll {
  return anatomy.rolls[roll] as DueRoll;
}

/** In the order that they are made. */
export function dueRolls(unit: Unit): Due[] {
  const { waiting, exploded } = unit.state;
  if (exploded) return [];
  const standing = unit.anatomy.standingRolls(unit);
  const all = standing.length === 0 ? waiting : [...waiting, ...standing];
  const patience = (due: Due) => Number(rollOf(unit, due).patient ?? false);
  return all.length < 2 ? all : all.toSorted((a, b) => patience(a) - patience(b));
}

/** The roll that a machine must make next. */
export interface Prompt {
  machine: string;
  label: string;
  title: string;
  why: string;
  /** It holds up only the end of the turn. */
  patient: boolean;
}

/** One for each machine that has a roll due, the most urgent first. */
export function promptsOf(combat: Combat): Prompt[] {
  const prompts = combat.units.flatMap((unit) => {
    const [due] = dueRolls(unit);
    if (!due) return [];
    const roll = rollOf(unit, due);
    const [title, why] = [roll.title(due), roll.why(combat, unit, due)];
    return { machine: unit.id, label: unit.label, title, why, patient: roll.patient ?? false };
  });
  return prompts.sort((a, b) => Number(a.patient) - Number(b.patient));
}

/** Why a machine must roll before it does anything else or, `atTurnEnd`, before the turn ends. */
export function rollFirst(unit: Unit, atTurnEnd: boolean = false): string | undefined {
  const [due] = dueRolls(unit);
  if (!due || (rollOf(unit, due).patient && !atTurnEnd)) return undefined;
  return `${unit.label} has a roll due first: ${rollOf(unit, due).title(due)}.`;
}

/** Takes the first roll off the list. */
function takeNext(unit: Unit): Due {
  const due = dueRolls(unit)[0] as Due;
  const { waiting, thisTurn } = unit.state;
  if (waiting.includes(due)) waiting.splice(waiting.indexOf(due), 1);
  else thisTurn.rolled.push(due.roll);
  return due;
}

const NONE_DUE = 'No roll is waiting.';

export const rollDue: UnitMove = {
  choices: () => [{}],
  whyNot: (_combat, unit) => (dueRolls(unit).length > 0 ? undefined : NONE_DUE),
  make(play, unit) {
    const due = takeNext(unit);
    const roll = rollOf(unit, due);
    play.say(() => `${unit.label}: ${roll.title(due)}`);
    roll.make(play, unit, due);
  },
};

/** The referee's, and so in no machine's list. */
export const waiveDue: UnitMove = {
  whyNot(_combat, unit) {
    const [due] = dueRolls(unit);
    return due ? rollOf(unit, due).whyNotWaive : NONE_DUE;
  },
  make({ say }, unit) {
    const due = takeNext(unit);
    say(`${unit.label} waives: ${rollOf(unit, due).title(due)}`);
  },
};
