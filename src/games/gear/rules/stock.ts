import rows from '@data/gear/stock.json';
import { readExamples, type Example } from '@/core/game';
import { gearSchema, type Gear } from './schema';

export const stock: readonly Example<Gear>[] = readExamples(gearSchema, rows);
