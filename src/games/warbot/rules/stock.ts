import rows from '@data/warbot/stock.json';
import { readExamples, type Example } from '@/core/game';
import { warbandSchema, type Warband } from './schema';

export const stock: readonly Example<Warband>[] = readExamples(warbandSchema, rows);
