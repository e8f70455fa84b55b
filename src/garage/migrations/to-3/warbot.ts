import type { Migration } from '../step';

export const warbot: Migration = {};
