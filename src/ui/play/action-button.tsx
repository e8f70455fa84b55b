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
