import type { ReactNode } from 'react';

/** One half of a symmetrical shape, and its reflection. */
export function Mirrored({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}
