import type { SearchKit } from '@/games/car-wars/search/kit';
import { walkerBody } from './derive';
import { bodyChoices } from './game';
import type { Walker } from './schema';
import { walkerStock } from './stock';

export const walkerSearch: SearchKit<Walker> = {
  stock: walkerStock,
  styles: ['gunship', 'turret', 'dropper', 'hunter'],
  bodyOf: walkerBody,
  bodies: () => bodyChoices().map((choice) => (draft) => choice.fit(draft)),
  bodyFields: ['frame'],
  crewFields: ['gearAllowance'],
  apartShares: [0.6, 0.8, 1, 1.3],
};
