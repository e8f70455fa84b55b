import type { ReactNode } from 'react';
import type { RuleTable } from '@/core/compendium';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { inches } from '@/games/car-wars/fight/rolls';
import { CRASH_TABLE_1, CRASH_TABLE_2 } from '@/games/car-wars/kinds/road/fight/tables';
import type { Refereeing } from '@/games/car-wars/ui/sheet/referee-sheet';
import { crashTable } from '@/games/car-wars/ui/sheet/tables';

const FISHTAILS = CRASH_TABLE_2.map((row) => ({
  ...row,
  text: `${row.name} of ${inches(row.inches)}${row.crashes ? ', then roll on Crash Table 1' : ''}.`,
}));

export const CRASH_TABLES: RuleTable[] = [
  crashTable('Crash Table 1', 'A failed manoeuvre', CRASH_TABLE_1),
  crashTable('Crash Table 2', 'A failed hazard', FISHTAILS),
];

// A counter is drawn from above, in hundredths of an inch.

/** The path of a tyre, by its middle. */
export function tyre(x: number, y: number): string {
  const corner = 'a1.5 1.5 0 0 1';
  return `M${x + 0.5} ${y - 6}${corner} 1.5 1.5v9${corner} -1.5 1.5h-1${corner} -1.5-1.5v-9${corner} 1.5-1.5z`;
}

export function axle(half: number, y: number): string {
  return tyre(-half, y) + tyre(half, y);
}

export function CounterFigure({ body, tyres }: { body: string; tyres: string }): ReactNode {
  return (
    <>
      <path d={tyres} fill="black" />
      <path d={body} fill="#e8e8e8" />
      <path d="M0 17l4 9h-8z" fill="black" stroke="none" />
    </>
  );
}

export function onTyres(anatomy: Anatomy): Pick<Refereeing, 'anatomy' | 'ramNote' | 'tables'> {
  return { anatomy, ramNote: anatomy.reminders.collisions.join(' '), tables: CRASH_TABLES };
}
