import examples from '@data/missile-walker/examples.json';
import { readExamples, type Game, type Writer, type WithExamples } from '@/core/game';
import { SUGGESTED } from './catalogue';
import { check } from './checks';
import { derive, type MissileWalkerFigures } from './derive';
import { facts } from './facts';
import { statBlock } from './notation/write';
import { missileWalkerSchema, type MissileWalker } from './schema';
import { headroom, totals } from './totals';

export const missileWalkerRules: Game<MissileWalker, MissileWalkerFigures> &
  WithExamples<MissileWalker> &
  Writer<MissileWalker, MissileWalkerFigures> = {
  id: 'missile-walker',
  schema: missileWalkerSchema,
  blank: missileWalkerSchema.parse({
    name: 'New missile walker',
    reactors: [{ key: 1, output: SUGGESTED.reactor }],
    batteries: [{ key: 1, tubes: SUGGESTED.tubes }],
    sensors: ['optical', 'radar'],
    crew: [
      { key: 1, role: 'guns', wildCard: true, battle: 8 },
      { key: 2, role: 'slinger', battle: 6, boating: 8 },
    ],
  }),
  examples: readExamples(missileWalkerSchema, examples),
  derive,
  check,
  totals,
  headroom,
  statBlock,
  facts,
};
