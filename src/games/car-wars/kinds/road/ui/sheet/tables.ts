import type { RuleTable } from '@/core/compendium';
import { inches } from '@/games/car-wars/fight/rolls';
import { crashTable } from '@/games/car-wars/ui/sheet/tables';
import { CRASH_TABLE_1, CRASH_TABLE_2 } from '@/games/car-wars/kinds/road/fight/tables';

const FISHTAILS = CRASH_TABLE_2.map((row) => ({
  ...row,
  text: `${row.name} of ${inches(row.inches)}${row.crashes ? ', then roll on Crash Table 1' : ''}.`,
}));

export const CRASH_TABLES: RuleTable[] = [
  crashTable('Crash Table 1', 'A failed manoeuvre', CRASH_TABLE_1),
  crashTable('Crash Table 2', 'A failed hazard', FISHTAILS),
];
