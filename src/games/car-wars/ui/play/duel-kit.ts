import { figure, mph } from '@/core/format';
import { range } from '@/core/numbers';
import type { DuelKit } from '@/ui/play/duel-kit';
import { dialLimits } from '@/games/car-wars/fight/dials';
import { playLimits } from '@/games/car-wars/fight/state';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { carWarsDuel, USUAL_RANGE, USUAL_SPEED } from '@/games/car-wars/kinds/duel';
import type { CarWars } from '@/games/car-wars/kinds/rule-set';

export const carWarsDuelKit: DuelKit<CarWars, number> = {
  rules: carWarsDuel,
  newWorker: () => new Worker(new URL('./duel.worker.ts', import.meta.url), { type: 'module' }),
  range: {
    label: 'Range in inches',
    schema: dialLimits.range,
    usual: USUAL_RANGE,
    text: (inches) => `${figure(inches)}″`,
  },
  speedsOf(design) {
    const top = Math.min(anatomyOf(design).figures.topSpeed, playLimits.speed.max);
    return range(0, Math.ceil(top / 5))
      .map((fives) => Math.min(5 * fives, top))
      .map((speed) => ({ speed, label: mph(speed), usual: speed === Math.min(USUAL_SPEED, top) }));
  },
  idleWeaponsOf(design) {
    const idle = anatomyOf(design).guns.flatMap(({ battery: { weapon, toHit, round } }) =>
      typeof weapon?.part === 'object' && !(toHit && round.dice) ? weapon.part.name : [],
    );
    return [...new Set(idle)];
  },
  leavesOut:
    'A duel leaves out driving and terrain: nobody manoeuvres, rams, takes cover or drops anything.',
};
