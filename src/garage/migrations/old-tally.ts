import type { Fight, RuleSet, Tally } from '@/core/fight/fight';
import { momentsOf, type History } from '@/core/fight/history';
import { measured, noteHarm, noteShot } from '@/core/fight/tally';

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

/**
 * A fight from format 2 kept no tally, and gets this one with its first new step. Harm is the work
 * of whoever a step names together with its victim.
 */
export function oldTally(rules: RuleSet, history: History): Tally | undefined {
  const last = history.steps[history.done - 1];
  if (!last || last.action || last.marks) return undefined;
  const moments = momentsOf(rules, history);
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
