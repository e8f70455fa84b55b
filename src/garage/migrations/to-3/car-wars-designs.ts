import type { Migration } from '../step';

export const carWarsDesigns: Migration = {};
