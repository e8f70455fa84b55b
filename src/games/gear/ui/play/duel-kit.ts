import { figure } from '@/core/format';
import type { DuelKit } from '@/ui/play/duel-kit';
import { gearDuel, USUAL_RANGE, usualSpeed } from '../../rules/duel/duel';
import type { Speed } from '../../rules/play/actions';
import { modesOf, playLimits, type Gears } from '../../rules/play/state';
import { MODE_NAMES, PACE_NAMES, PACES } from '../../rules/terms';
import { adviceOn } from './advice';

const labelOf = ({ mode, pace }: Speed) => `${MODE_NAMES[mode]}, ${PACE_NAMES[pace]}`;

export const gearDuelKit: DuelKit<Gears, Speed> = {
  rules: gearDuel,
  newWorker: () => new Worker(new URL('./duel.worker.ts', import.meta.url), { type: 'module' }),
  lossText: (cause) => cause,
  advise: (_gear, tally) => adviceOn(tally),
  range: {
    label: 'Range in metres',
    schema: playLimits.metres,
    usual: USUAL_RANGE,
    text: (metres) => `${figure(metres)} m`,
  },
  speedsOf(design) {
    const usual = labelOf(usualSpeed(design));
    return modesOf(design)
      .flatMap((mode) => PACES.map((pace) => ({ mode, pace })))
      .map((speed) => ({ speed, label: labelOf(speed), usual: labelOf(speed) === usual }));
  },
  leavesOut:
    'A duel leaves out piloting and terrain: nobody closes in, evades, takes cover or crosses rough ground.',
};
