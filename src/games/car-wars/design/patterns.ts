import type { Body, Pattern } from './body';

const FRONT_HEAVY = { front: 10, back: 3, left: 6, right: 6, top: 3, underbody: 2 };

/** The ways to share out armour that Fitting options offers. */
export function patternsFor({ patterns = [] }: Body): Pattern[] {
  return [
    { id: 'even', name: 'Even', share: () => 1 },
    { id: 'front-heavy', name: 'Front-heavy', share: ({ facing }) => FRONT_HEAVY[facing] },
    ...patterns,
  ];
}
