import { roundUp } from '@/core/numbers';
import type { CollisionType } from './collisions';

/** A vehicle's speed and its damage modifier. */
interface Mass {
  speed: number;
  modifier: number;
}

const upToFive = (speed: number) => 5 * roundUp(speed / 5);

export function ramSpeed(type: CollisionType, rammer: number, victim: number): number {
  const [together, apart] = [rammer + victim, Math.abs(rammer - victim)];
  if (type === 'sideswipe' || type === 'opposed')
    return upToFive((type === 'opposed' ? together : apart) / 4);
  return { headOn: together, rearEnd: apart, tBone: rammer }[type];
}

/** Rows are a vehicle's own damage modifier, and columns the other's: ⅓, ⅔, 1, and 2 or more. */
const SPEED_KEPT = [
  [1 / 2, 1 / 4, 1 / 4, 1 / 4],
  [3 / 4, 1 / 2, 1 / 2, 1 / 4],
  [3 / 4, 1 / 2, 1 / 2, 1 / 4],
  [3 / 4, 3 / 4, 3 / 4, 1 / 2],
];

function temporarySpeed(own: Mass, other: Mass): number {
  const rank = ({ modifier }: Mass) => (modifier > 1 ? 3 : Math.round(3 * modifier) - 1);
  return upToFive(own.speed * (SPEED_KEPT[rank(own)]?.[rank(other)] ?? 1));
}

export function speedsAfter(type: CollisionType, rammer: Mass, victim: Mass): [number, number] {
  const [a, b] = [temporarySpeed(rammer, victim), temporarySpeed(victim, rammer)];
  if (type === 'headOn') return [Math.max(0, a - b), Math.max(0, b - a)];
  if (type === 'rearEnd') return [a + b, a + b];
  return [type === 'tBone' ? a : rammer.speed, victim.speed];
}
