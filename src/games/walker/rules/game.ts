import examples from '@data/walker/examples.json';
import { readExamples, type Game } from '@/core/game';
import { check } from './checks';
import { derive, type WalkerFigures } from './derive';
import { facts } from './facts';
import { statBlock } from './notation/write';
import { walkerSchema, type Walker } from './schema';
import { headroom, totals } from './totals';

export const walkerRules: Game<Walker, WalkerFigures> = {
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
  statBlock,
  facts,
};
