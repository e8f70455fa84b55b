import type { Migration } from '../step';

export const gear: Migration = {};
