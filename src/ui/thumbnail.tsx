import type { ReactNode } from 'react';
import type { Derived, Machine } from '@/core/game';
import type { Workshop } from './workshop';

interface ThumbnailProps extends Machine<Workshop> {
  derived?: Derived;
  /** It must give the box a height. */
  className: string;
}

/** The machine alone, as a decoration. */
export function Thumbnail({ game, design, derived, className }: ThumbnailProps): ReactNode {
  return (
    <div aria-hidden className={`contain-strict ${className}`}>
      <game.Drawing design={design} derived={derived ?? game.derive(design)} thumbnail />
    </div>
  );
}
