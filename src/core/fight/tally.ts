import { toggled } from '../parts';
import type { Action, Fight, Fighter, RuleSet, Score, Tally } from './fight';
import type { Witness } from './table';

export function countsAsKilled(rules: RuleSet, machine: Fighter): boolean {
  return rules.aftermath.isKilled?.(machine) ?? rules.isOut(machine);
}

function tallyIn(fight: Fight): Tally {
  return (fight.tally ??= { scores: {}, traces: {} });
}

export function scoreIn(fight: Fight, id: string): Score {
  return (tallyIn(fight).scores[id] ??= {});
}

function onlyEnemy(rules: RuleSet, { machines }: Fight, { side }: Fighter): string | undefined {
  const enemies = machines.filter((other) => other.side !== side && !rules.isOut(other));
  return enemies.length === 1 ? enemies[0]?.id : undefined;
}

/** A machine as it was before some harm. */
interface Victim {
  machine: Fighter;
  harm: number;
  killed: boolean;
}

export function measured(rules: RuleSet, machine: Fighter): Victim {
  return { machine, harm: rules.aftermath.harm(machine), killed: countsAsKilled(rules, machine) };
}

export function noteHarm(
  rules: RuleSet,
  fight: Fight,
  { machine, killed }: Victim,
  more: number,
  culprit?: string,
): void {
  const score = scoreIn(fight, machine.id);
  const by = culprit ?? (rules.aftermath.anonymous && onlyEnemy(rules, fight, machine));
  score.taken = Math.max(0, (score.taken ?? 0) + more);
  if (!by || by === machine.id) return;
  (score.from ??= {})[by] = Math.max(0, (score.from[by] ?? 0) + more);
  if (more > 0 && !killed) score.hitBy = toggled(score.hitBy ?? [], by, true);
}

export function noteShot(fight: Fight, by?: string, target?: string): void {
  const isIn = (id?: string): id is string => fight.machines.some((each) => each.id === id);
  if (isIn(by)) scoreIn(fight, by).fired = true;
  if (isIn(target) && target !== by) scoreIn(fight, target).firedOn = true;
}

/** Plays an action on a draft, and adds what it does to the draft's tally. */
export function tallied(
  rules: RuleSet,
  fight: Fight,
  action: Action,
  byHand: boolean,
  play: (witness: Witness) => void,
): void {
  const measure = () => fight.machines.map((machine) => measured(rules, machine));
  let [last, culprit] = [measure(), undefined as string | undefined];

  /** All the harm since it was last called is the present culprit's. */
  function blame(next?: string): void {
    for (const was of last) {
      const more = rules.aftermath.harm(was.machine) - was.harm;
      // A figure that is put back by hand was a slip. A repair takes back no damage.
      if (more > 0 || (more < 0 && byHand)) noteHarm(rules, fight, was, more, culprit);
    }
    [last, culprit] = [measure(), next];
  }

  play({
    dealtBy(cause, deal) {
      const outer = culprit;
      const id = (cause && fight.tally?.traces[cause]) ?? cause;
      blame(fight.machines.find((machine) => machine.id === id)?.id);
      const result = deal();
      blame(outer);
      return result;
    },
    trace(name) {
      if (culprit) tallyIn(fight).traces[name] = culprit;
      else Reflect.deleteProperty(fight.tally?.traces ?? {}, name);
    },
    firesAt: (by, target) => noteShot(fight, by, target),
  });
  if (action.move === 'reset') delete fight.tally;
  else blame();
}
