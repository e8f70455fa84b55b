import type { Compendium } from '@/core/compendium';
import { ARMS } from './arms';
import { BODY_LISTS } from './bodies';
import { ACCESSORY_LISTS } from './equipment';
import { TABLES } from './tables';

export const carWars: Compendium = {
  rules: 'Car Wars',
  pages: /^(walker|wheeled|car-wars|design-for-me)/,
  lists: [...ARMS, ...ACCESSORY_LISTS, ...BODY_LISTS],
  tables: TABLES,
};
