import examples from '@data/gear/examples.json';
import { readExamples, type Game, type Writer, type WithExamples } from '@/core/game';
import { check } from './checks';
import { derive, type GearFigures } from './derive';
import { facts } from './facts';
import { statBlock } from './notation/write';
import { gearSchema, type Gear } from './schema';
import { headroom, totals } from './totals';

export const gearRules: Game<Gear, GearFigures> & WithExamples<Gear> & Writer<Gear, GearFigures> = {
  id: 'gear',
  schema: gearSchema,
  blank: gearSchema.parse({
    name: 'New Gear',
    size: 6,
    armour: 12,
    topSpeed: { walker: 6, ground: 10 },
  }),
  examples: readExamples(gearSchema, examples),
  derive,
  check,
  totals,
  headroom,
  statBlock,
  facts,
};
