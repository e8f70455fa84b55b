import { floorTo, toHundredths } from '@/core/numbers';
import { acceleration, SPEED_STEP, topSpeed } from '@/games/car-wars/design/performance';
import type { Combat, Unit } from '../combat';
import { towedBy } from '../map/towing';

export interface Reach {
  acceleration: number;
  topSpeed: number;
  reverseSpeed: number;
}

/** That of anything on wheels. */
export function reverseSpeedFor(top: number): number {
  return floorTo(SPEED_STEP, top / 5);
}

/** What its plant can do from its present speed, with the weight of whatever it tows. */
export function reachOf(combat: Combat, unit: Unit): Reach {
  const { figures, reverseSpeed } = unit.anatomy;
  const { drive } = figures;
  const towed = towedBy(combat, unit);
  const weight = toHundredths(figures.weight + (towed?.anatomy.figures.weight ?? 0));
  const [gain, top] = towed
    ? [acceleration(drive, weight), topSpeed(drive, weight)]
    : [figures.acceleration, figures.topSpeed];
  const { underWay } = drive;
  return {
    acceleration: gain > 0 && underWay && unit.state.speed >= underWay.from ? underWay.mph : gain,
    topSpeed: top,
    reverseSpeed: towed ? Math.min(reverseSpeed, reverseSpeedFor(top)) : reverseSpeed,
  };
}
