import type { ReactNode } from 'react';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import type { Refereeing } from '@/games/car-wars/ui/sheet/referee-sheet';
import { CRASH_TABLES } from './tables';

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
