import rows from '@data/car-wars/walker/examples.json';
import { readExamples, type Example } from '@/core/game';
import { walkerSchema, type Walker } from './schema';

export const walkerExamples: Example<Walker>[] = readExamples(walkerSchema, rows);
