import examples from '@data/warbot/examples.json';
import warbands from '@data/warbot/warbands.json';
import { readExamples, type Game, type Writer, type WithExamples } from '@/core/game';
import { check } from './checks';
import { derive, type WarbotFigures } from './derive';
import { facts, warbandFacts } from './facts';
import { statBlock, warbandBlock } from './notation/write';
import { warbandSchema, warbotSchema, type Warband, type Warbot } from './schema';
import { headroom, totals } from './totals';
import {
  checkWarband,
  deriveWarband,
  warbandHeadroom,
  warbandTotals,
  type WarbandFigures,
} from './warband';

export const warbotRules: Game<Warbot, WarbotFigures> &
  WithExamples<Warbot> &
  Writer<Warbot, WarbotFigures> = {
  id: 'warbot',
  schema: warbotSchema,
  blank: warbotSchema.parse({ name: 'New warbot', chassis: 'medium' }),
  examples: readExamples(warbotSchema, examples),
  derive,
  check,
  totals,
  headroom,
  statBlock,
  facts,
};

/** An example warband counts the example bots by their ids. */
const exampleWarbands = warbands.map(({ id, note, counts, ...band }) => {
  const entries = Object.entries(counts).map(([botId, count], index) => ({
    key: index + 1,
    count,
    bot: examples.find((example) => example.id === botId)?.design,
  }));
  return { id, note, design: { ...band, entries } };
});

export const warbandRules: Game<Warband, WarbandFigures> &
  WithExamples<Warband> &
  Writer<Warband, WarbandFigures> = {
  id: 'warband',
  schema: warbandSchema,
  blank: warbandSchema.parse({ name: 'New warband' }),
  examples: readExamples(warbandSchema, exampleWarbands),
  derive: deriveWarband,
  check: checkWarband,
  totals: warbandTotals,
  headroom: warbandHeadroom,
  statBlock: warbandBlock,
  facts: warbandFacts,
};
