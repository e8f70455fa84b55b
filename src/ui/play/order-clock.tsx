import type { ReactNode } from 'react';
import { ActionButton } from './action-button';
import type { Pressable } from './fight-kit';

interface OrderClockProps {
  /** What `next` is called. */
  label: string;
  /** Sets the order of play or, once it is set, calls the next machine. */
  next: Pressable;
  endTurn: Pressable;
}

/** The clock of a turn in which the machines go one after another. */
export function OrderClock({ label, next, endTurn }: OrderClockProps): ReactNode {
  return (
    <>
      <ActionButton className="w-28 px-0" action={next}>
        {label}
      </ActionButton>
      <ActionButton tone="primary" action={endTurn}>
        End turn
      </ActionButton>
    </>
  );
}
