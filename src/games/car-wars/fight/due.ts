import { Refusal } from '@/core/refusal';
import { unitIn, type Combat, type DueRule, type Play, type Unit } from './combat';
import type { Due } from './state';

function ruleOf({ anatomy }: Unit, { roll }: Due): DueRule {
  return anatomy.rolls[roll] as DueRule;
}

/** In the order that they are made. */
export function dueRolls(unit: Unit): Due[] {
  const { waiting, exploded } = unit.state;
  if (exploded) return [];
  const standing = unit.anatomy.standingRolls(unit);
  const all = standing.length === 0 ? waiting : [...waiting, ...standing];
  const patience = (due: Due) => Number(ruleOf(unit, due).patient ?? false);
  return all.length < 2 ? all : all.toSorted((a, b) => patience(a) - patience(b));
}

export interface Prompt {
  machine: string;
  label: string;
  title: string;
  why: string;
  /** It holds up only the end of the turn. */
  patient: boolean;
}

/** The next roll of each machine that has one due. */
export function promptsOf(combat: Combat): Prompt[] {
  return combat.units.flatMap((unit) =>
    dueRolls(unit)
      .slice(0, 1)
      .map((due) => {
        const rule = ruleOf(unit, due);
        const [title, why] = [rule.title(unit, due), rule.why(combat, unit, due)];
        return { machine: unit.id, label: unit.label, title, why, patient: rule.patient ?? false };
      }),
  );
}

/** Why a machine must roll before it does anything else or, `atTurnEnd`, before the turn ends. */
export function dueProblem(unit: Unit, atTurnEnd: boolean = false): string | undefined {
  const due = dueRolls(unit).find((each) => atTurnEnd || !ruleOf(unit, each).patient);
  return due && `${unit.label} has a roll due first: ${ruleOf(unit, due).title(unit, due)}.`;
}

/** Takes the first roll off the list. */
function takeNext(unit: Unit): Due {
  const [due] = dueRolls(unit);
  if (!due) throw new Refusal('No roll is waiting.');
  const { waiting, thisTurn } = unit.state;
  if (waiting.includes(due)) waiting.splice(waiting.indexOf(due), 1);
  else thisTurn.rolled.push(due.roll);
  return due;
}

export function rollDue(play: Play, { machine }: { machine: string }): void {
  const unit = unitIn(play, machine);
  const due = takeNext(unit);
  const rule = ruleOf(unit, due);
  play.say(() => `${unit.label}: ${rule.title(unit, due)}`);
  rule.roll(play, unit, due);
}

export function waiveDue(play: Play, { machine }: { machine: string }): void {
  const unit = unitIn(play, machine);
  const due = takeNext(unit);
  const rule = ruleOf(unit, due);
  play.say(`${unit.label} waives: ${rule.title(unit, due)}`);
  rule.waive?.(play, unit);
}
