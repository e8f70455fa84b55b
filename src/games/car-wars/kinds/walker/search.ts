import type { SearchKit } from '@/games/car-wars/search/kit';
import { walkerBody } from './body';
import { FRAMES } from './catalogue';
import type { Walker } from './schema';
import { walkerStock } from './stock';

export const walkerSearch: SearchKit<Walker> = {
  stock: walkerStock,
  bodyOf: walkerBody,
  bodies: () =>
    FRAMES.map(
      ({ id }) =>
        (draft) =>
          (draft.frame = id),
    ),
  bodyFields: ['frame'],
  apartShares: [0.6, 0.8, 1, 1.3],
};
