import { edited } from '@/core/findings';
import type { Armour } from './schema';
import { LAYERS, type Location } from './terms';

const PAIRS = [
  ['left', 'right'],
  ['leftLeg', 'rightLeg'],
] as const;

/**
 * Sides and legs that matched before a fitting match after it. The odd point goes to the back,
 * where it costs the same: at the front a ramplate would make it dearer.
 */
export function evenSides(
  fitted: Armour,
  before: Armour,
  locked: readonly Location[] = [],
): Armour {
  const pairs = PAIRS.filter((pair) =>
    [...pair, 'back' as const].every((at) => !locked.includes(at)),
  );
  return edited(fitted, (armour) => {
    for (const layer of LAYERS) {
      const points = armour[layer];
      for (const [left, right] of pairs) {
        const matched = before[layer][left] === before[layer][right];
        if (!matched || points[left] !== points[right] + 1 || points.back === 0) continue;
        points[left]--;
        points.back++;
      }
    }
  });
}
