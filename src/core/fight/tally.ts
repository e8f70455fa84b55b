import { toggled } from '../parts';
import type { Action, Fight, Fighter, RuleSet, Score, Tally } from './fight';
import type { Report, Witness } from './table';

export function isKilled(rules: RuleSet, machine: Fighter): boolean {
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

/** A victim as it was before some harm. */
const measured = (rules: RuleSet, machine: Fighter) => ({
  machine,
  harm: rules.aftermath.harm(machine),
  killed: isKilled(rules, machine),
});

function noteHarm(
  rules: RuleSet,
  fight: Fight,
  { machine, killed }: ReturnType<typeof measured>,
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

function noteShot(fight: Fight, by?: string, target?: string): void {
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

/** The machines that a sentence names, in order. "Ox 2" is not "Ox". */
function namedIn(sentence: string, { machines }: Fight): string[] {
  let rest = sentence;
  return machines
    .toSorted((a, b) => b.label.length - a.label.length)
    .flatMap(({ id, label }) => {
      const at = rest.indexOf(label);
      rest = rest.replaceAll(label, ' '.repeat(label.length));
      return at < 0 ? [] : { id, at };
    })
    .sort((a, b) => a.at - b.at)
    .map(({ id }) => id);
}

/** For a log from format 2: harm is the work of whoever a step names together with its victim. */
export function tallyOfWords(
  rules: RuleSet,
  moments: readonly { fight: Fight; step?: Report }[],
): Tally | undefined {
  let tally: Tally | undefined;
  for (const [at, { fight: after, step }] of moments.entries()) {
    const before = moments[at - 1]?.fight;
    if (!before || !step) continue;
    const [heading = ''] = step.lines;
    const fight = { ...before, tally };
    const pairs = [heading, ...step.verdict.split('. ')].map((sentence) => {
      const named = namedIn(sentence, before);
      if (/ (fires|attacks) /.test(sentence)) noteShot(fight, named[0], named[1]);
      return named;
    });
    for (const was of before.machines) {
      const now = after.machines.find(({ id }) => id === was.id) ?? was;
      const more = rules.aftermath.harm(now) - rules.aftermath.harm(was);
      if (more <= 0) continue;
      const pair = pairs.find((named) => named.length > 1 && named.includes(was.id));
      const culprit = pair?.find((id) => id !== was.id);
      noteHarm(rules, fight, measured(rules, was), more, culprit);
    }
    tally = heading.startsWith('The fight starts again') ? undefined : fight.tally;
  }
  return tally;
}
