import rows from '@data/car-wars/wheeled/stock.json';
import { readExamples, type Example } from '@/core/game';
import { carSchema, cycleSchema, trikeSchema, type Wheeled } from './schema';

export const wheeledStock: Readonly<Record<string, readonly Example<Wheeled>[]>> = {
  car: readExamples(carSchema, rows.car),
  cycle: readExamples(cycleSchema, rows.cycle),
  trike: readExamples(trikeSchema, rows.trike),
};
