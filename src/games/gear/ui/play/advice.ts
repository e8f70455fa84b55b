import { outcomesOf, winsOf, type Scorecard } from '@/core/duel-odds';
import { counted, figure } from '@/core/format';
import { sumBy } from '@/core/numbers';
import type { Advice } from '@/ui/play/duel-kit';

/** A Gear dies to one great hit or to many, and the two call for different cures. */
export function adviceOn(scorecard: Scorecard): Advice {
  const losses = winsOf(scorecard, 1);
  const overkills = outcomesOf(scorecard, 1).filter(({ cause }) => cause.startsWith('Overkill'));
  const overkilled = sumBy(overkills, ({ duels }) => duels);
  const inLosses = (count: number) => `in ${figure(count)} of ${counted(losses, 'loss', 'losses')}`;
  const notes = [
    {
      count: overkilled,
      text: `An Overkill finishes it ${inLosses(overkilled)}. A better Manoeuvre makes hits rarer and weaker.`,
      field: 'manoeuvre',
      label: 'Manoeuvre',
    },
    {
      count: losses - overkilled,
      text: `Its armour is worn away ${inLosses(losses - overkilled)}.`,
      field: 'armour',
      label: 'Armour',
    },
  ];
  return {
    losses: notes.filter(({ count }) => count > losses / 4).sort((a, b) => b.count - a.count),
  };
}
