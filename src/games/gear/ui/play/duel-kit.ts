import { outcomesOf, winsOf, type Scorecard } from '@/core/duel-odds';
import { counted, figure } from '@/core/format';
import { sumBy } from '@/core/numbers';
import type { Advice, DuelKit } from '@/ui/play/duel-kit';
import { gearDuel, USUAL_RANGE, usualSpeed } from '../../rules/duel/duel';
import { modesOf, playLimits, type Gears } from '../../rules/play/state';
import { speedLabel, type Speed } from '../../rules/speed';
import { PACES } from '../../rules/terms';

/** A Gear dies to one great hit or to many, and the two call for different cures. */
function adviceOn(scorecard: Scorecard): Advice {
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

export const gearDuelKit: DuelKit<Gears, Speed> = {
  rules: gearDuel,
  newWorker: () => new Worker(new URL('./duel.worker.ts', import.meta.url), { type: 'module' }),
  lossText: (cause) => cause,
  advise: (_gear, scorecard) => adviceOn(scorecard),
  range: {
    label: 'Range in metres',
    schema: playLimits.metres,
    usual: USUAL_RANGE,
    text: (metres) => `${figure(metres)} m`,
  },
  speedsOf(design) {
    const usual = speedLabel(usualSpeed(design));
    return modesOf(design)
      .flatMap((mode) => PACES.map((pace) => ({ mode, pace })))
      .map((speed) => ({ speed, label: speedLabel(speed), usual: speedLabel(speed) === usual }));
  },
  leavesOut:
    'A duel leaves out piloting and terrain: nobody closes in, evades, takes cover or crosses rough ground.',
};
