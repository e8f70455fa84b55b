import rows from '@data/car-wars/oversized/examples.json';
import { readExamples, type Example } from '@/core/game';
import { busSchema, trailerSchema, truckSchema, type Oversized } from './schema';

/** By game. */
export const oversizedExamples: Record<string, Example<Oversized>[]> = {
  truck: readExamples(truckSchema, rows.truck),
  bus: readExamples(busSchema, rows.bus),
  trailer: readExamples(trailerSchema, rows.trailer),
};
