import type { ReactNode } from 'react';
import { figure } from '@/core/format';
import { range } from '@/core/numbers';

const MOST_BOXES = 120;
const BOXES_IN_GROUP = 5;
const BOX_WORTHS = [1, 5, 10, 50, 100, 1000];

interface TickBoxesProps {
  count: number;
  /** Circles, to tell one kind of point from another in black and white. */
  round?: boolean;
}

/** Boxes in fives. A long track counts several points to a box, and says so. */
export function TickBoxes({ count, round }: TickBoxesProps): ReactNode {
  const worth = BOX_WORTHS.find((each) => count / each <= MOST_BOXES) ?? count;
  const boxes = Math.floor(count / worth);
  const rest = count % worth;
  // Whole pixels, because borders snap to them and would make the gaps uneven.
  const box = `border-ink size-[10px] border ${round ? 'rounded-full' : ''}`;
  return (
    <span
      data-boxes={count}
      className="inline-flex flex-wrap items-center gap-x-[5px] gap-y-[2px] align-middle"
    >
      {range(0, Math.ceil(boxes / BOXES_IN_GROUP) - 1).map((group) => (
        <span key={group} className="flex gap-px">
          {range(1, Math.min(BOXES_IN_GROUP, boxes - group * BOXES_IN_GROUP)).map((index) => (
            <span key={index} className={box} />
          ))}
        </span>
      ))}
      {worth > 1 && (
        <span className="text-[7pt]">
          {figure(worth)} a box{rest > 0 && `, and ${rest} more`}
        </span>
      )}
    </span>
  );
}
