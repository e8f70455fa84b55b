import type { Finding } from '@/core/findings';
import { checker } from '@/games/car-wars/design/checks';
import type { BodyChoice } from '@/games/car-wars/design/kind';
import { FRAMES } from './catalogue';
import { derive, type WalkerFigures } from './derive';
import type { Walker } from './schema';

export function bodyChoices(): BodyChoice<Walker>[] {
  return FRAMES.map(({ id }) => ({ name: `${id} frame`, fit: (draft) => (draft.frame = id) }));
}

export const check: (walker: Walker, figures: WalkerFigures) => Finding<Walker>[] = checker({
  derive,
  bodyChoices,
});
