import type { ReactNode } from 'react';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import type { CounterProps } from '@/games/car-wars/ui/sheet/counters';
import type { Refereeing } from '@/games/car-wars/ui/sheet/referee-sheet';
import { CRASH_TABLES } from './tables';

/** From above, in hundredths of an inch. `wheels` are the middles of the tyres. */
export function CounterFigure({
  body,
  wheels,
}: {
  body: string;
  wheels: readonly (readonly [x: number, y: number])[];
}): ReactNode {
  return (
    <>
      {wheels.map(([x, y]) => (
        <rect key={`${x} ${y}`} x={x - 2} y={y - 6} width={4} height={12} rx={1.5} fill="black" />
      ))}
      <path d={body} fill="#e8e8e8" />
      <path d="M0 17l4 9h-8z" fill="black" stroke="none" />
    </>
  );
}

export function roadRefereeing(name: string, anatomy: Anatomy, counter: CounterProps): Refereeing {
  const ramNote = anatomy.reminders.collisions.join(' ');
  return { name, anatomy, counter, ramNote, tables: CRASH_TABLES };
}
