import type { RuleTable } from '@/core/compendium';
import { crashTable } from '@/games/car-wars/ui/sheet/tables';
import { LEG_BUCKLE_TABLE, WALKER_CONTROL_TABLE } from '../../fight/tables';

export const CRASH_TABLES: RuleTable[] = [
  crashTable('Walker Control Table', 'Control lost', WALKER_CONTROL_TABLE),
  {
    title: 'Leg Buckle Table',
    head: ['2d', 'The leg'],
    rows: LEG_BUCKLE_TABLE.map(({ roll, text }) => [roll, text]),
  },
];
