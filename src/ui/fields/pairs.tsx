import type { ReactNode } from 'react';

/** Two columns at any width, for fields that are short. */
export function Pairs({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-2 items-start gap-3">{children}</div>;
}
