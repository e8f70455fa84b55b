import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../button';
import type { Pressable } from './fight-kit';

/** One that is not legal is dimmed but keeps the focus, and says why when it is pressed. */
export function ActionButton({
  action: { refusal, take },
  className = '',
  ...button
}: { action: Pressable } & Omit<ComponentProps<typeof Button>, 'action'>): ReactNode {
  return (
    <Button
      aria-disabled={refusal ? true : undefined}
      title={refusal}
      className={`aria-disabled:opacity-45 ${className}`}
      {...button}
      onClick={take}
    />
  );
}

interface ActionButtonsProps<Args> extends Omit<ComponentProps<typeof Button>, 'children'> {
  of: readonly Pressable<Args>[];
  children: string | ((args: Args) => ReactNode);
}

/** A button for each action of a list, and so none for a move that is not on offer. */
export function ActionButtons<Args>({
  of,
  children,
  ...button
}: ActionButtonsProps<Args>): ReactNode {
  return of.map((action, index) => (
    <ActionButton key={index} action={action} {...button}>
      {typeof children === 'string' ? children : children(action.args)}
    </ActionButton>
  ));
}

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
