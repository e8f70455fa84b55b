import type { Migration } from '../step';

export const missileWalker: Migration = {};
