import examples from '@data/car-wars/walker/examples.json';
import { readExamples } from '@/core/game';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import { headroom } from '@/games/car-wars/design/totals';
import { bodyChoices, check } from './checks';
import { derive, type WalkerFigures } from './derive';
import { walkerSchema, type Walker } from './schema';
import { totals } from './totals';

export const walkerRules: VehicleRules<Walker, WalkerFigures> = {
  id: 'walker',
  schema: walkerSchema,
  blank: walkerSchema.parse({
    name: 'New walker',
    frame: 'standard',
    plant: { part: 'small-truck-plant' },
    crew: [{ key: 1, role: 'driver' }],
  }),
  examples: readExamples(walkerSchema, examples),
  derive,
  check,
  totals,
  headroom,
  bodyChoices,
};
