import type * as z from 'zod/mini';
import examples from '@data/car-wars/wheeled/examples.json';
import { readExamples } from '@/core/game';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import { headroom } from '@/games/car-wars/design/totals';
import { check } from './checks';
import { derive, type WheeledFigures } from './derive';
import { bodyChoices } from './edits';
import { carSchema, cycleSchema, trikeSchema, type Wheeled } from './schema';
import { totals } from './totals';

export type WheeledRules = VehicleRules<Wheeled, WheeledFigures>;

function rulesOf(
  id: keyof typeof examples,
  schema: z.ZodMiniType<Wheeled>,
  body: string,
  plant: string,
): WheeledRules {
  const tyres = { part: 'puncture-resistant' };
  return {
    id,
    schema,
    blank: schema.parse({
      name: `New ${id}`,
      body,
      suspension: 'heavy',
      plant: { part: plant },
      wheels: { front: tyres, back: tyres },
      crew: [{ key: 1, role: 'driver' }],
    }),
    examples: readExamples(schema, examples[id]),
    derive,
    check,
    totals,
    headroom,
    bodyChoices,
  };
}

export const carRules: WheeledRules = rulesOf('car', carSchema, 'mid-sized', 'large-plant');
export const cycleRules: WheeledRules = rulesOf(
  'cycle',
  cycleSchema,
  'heavy-cycle',
  'large-cycle-plant',
);
export const trikeRules: WheeledRules = rulesOf(
  'trike',
  trikeSchema,
  'heavy-trike',
  'super-trike-plant',
);
