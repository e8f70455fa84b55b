import rows from '@data/car-wars/walker/stock.json';
import { readExamples, type Example } from '@/core/game';
import { walkerSchema, type Walker } from './schema';

export const walkerStock: readonly Example<Walker>[] = readExamples(walkerSchema, rows);
