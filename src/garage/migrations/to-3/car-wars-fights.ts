import type { Migration } from '../step';

export const carWarsFights: Migration = {};
