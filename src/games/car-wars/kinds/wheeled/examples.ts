import rows from '@data/car-wars/wheeled/examples.json';
import { readExamples, type Example } from '@/core/game';
import { carSchema, cycleSchema, trikeSchema, type Wheeled } from './schema';

/** By game. */
export const wheeledExamples: Record<string, Example<Wheeled>[]> = {
  car: readExamples(carSchema, rows.car),
  cycle: readExamples(cycleSchema, rows.cycle),
  trike: readExamples(trikeSchema, rows.trike),
};
