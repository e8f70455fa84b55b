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
  const box = `border-ink size-[2.7mm] border-[0.2mm] ${round ? 'rounded-full' : ''}`;
  return (
    <span
      data-boxes={count}
      className="inline-flex flex-wrap items-center gap-x-[1.1mm] gap-y-[0.6mm] align-middle"
    >
      {range(0, Math.ceil(boxes / BOXES_IN_GROUP) - 1).map((group) => (
        <span key={group} className="flex gap-[0.3mm]">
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
