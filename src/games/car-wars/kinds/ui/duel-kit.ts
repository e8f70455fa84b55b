import { figure, mph } from '@/core/format';
import { range } from '@/core/numbers';
import { onDemand } from '@/ui/loading';
import type { DuelKit } from '@/ui/play/duel-kit';
import { divisionOf } from '@/games/car-wars/design/budget';
import { dialLimits } from '@/games/car-wars/fight/dials';
import { ARENAS } from '@/games/car-wars/fight/map/arenas';
import { playLimits } from '@/games/car-wars/fight/state';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { eitherDuel, USUAL_RANGE, USUAL_SPEED } from '@/games/car-wars/kinds/duel';
import { carWarsRules, type CarWars } from '@/games/car-wars/kinds/rule-set';
import { adviceOn } from '@/games/car-wars/ui/play/advice';

function lossText(cause: string): string {
  if (/plant|leg|wheel|tyre/.test(cause)) return `${cause} destroyed`;
  return cause === 'driver' ? 'driver put out' : cause;
}

export const carWarsDuelKit: DuelKit<CarWars, number> = {
  rules: eitherDuel,
  newWorker: () => new Worker(new URL('./duel.worker.ts', import.meta.url), { type: 'module' }),
  driving: {
    arenas: ARENAS,
    ruleSet: carWarsRules,
    Picture: onDemand(async () => (await import('@/games/car-wars/ui/map/picture')).FightPicture),
  },
  divisionOf: ({ budget = 0 }, cost) => divisionOf(Math.max(budget, cost)),
  advise: (design, tally) => adviceOn(anatomyOf(design), tally),
  lossText,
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
    'A shooting match leaves out driving and terrain: nobody manoeuvres, rams, takes cover or drops anything.',
};
