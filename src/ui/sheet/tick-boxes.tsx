import { createContext, use, type Context, type ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { figure } from '@/core/format';
import { range } from '@/core/numbers';

const MOST_BOXES = 120;
const BOXES_IN_GROUP = 5;
const BOX_WORTHS = [1, 5, 10, 50, 100, 1000];

export const DamageContext: Context<Damage | undefined> = createContext<Damage | undefined>(
  undefined,
);

interface TickBoxesProps {
  full: number;
  /** For something that runs down, its id in a fight's `Damage`: what is lost is filled in. */
  id?: string;
  /** For anything else, how many are filled in, from the first. */
  marked?: number;
  /** Circles, to tell one kind of point from another in black and white. */
  round?: boolean;
  /** The most boxes that there is room for. */
  most?: number;
}

/** Boxes in fives. A long track counts several points to a box, and says so. */
export function TickBoxes(props: TickBoxesProps): ReactNode {
  const { full, id = '', round, most = MOST_BOXES } = props;
  const now = use(DamageContext)?.[id] ?? { left: full, full };
  // Play can raise a figure above the design's own.
  const count = Math.max(now.full, now.left);
  const marked = props.marked ?? count - now.left;
  const worth = BOX_WORTHS.find((each) => count / each <= most) ?? count;
  const rest = count % worth;
  // Whole pixels, because borders snap to them and would make the gaps uneven.
  const box = `border-ink size-[10px] border ${round ? 'rounded-full' : ''}`;
  const filled = `${box} bg-ink [print-color-adjust:exact]`;
  const boxes = range(1, Math.floor(count / worth)).map((number) => (
    <span key={number} className={number * worth <= marked ? filled : box} />
  ));
  return (
    <>
      <span
        data-boxes={count}
        data-marked={marked}
        className="inline-flex flex-wrap items-center gap-x-[5px] gap-y-[2px] align-middle"
      >
        {inRows(boxes, BOXES_IN_GROUP).map((group, index) => (
          <span key={index} className="flex gap-px">
            {group}
          </span>
        ))}
        {worth > 1 && (
          <span className="text-[7pt]">
            {figure(worth)} a box{rest > 0 && `, and ${rest} more`}
          </span>
        )}
      </span>
      {now.left !== full && count > BOXES_IN_GROUP && (
        <b className="text-[7pt] whitespace-nowrap"> {figure(now.left)} left</b>
      )}
    </>
  );
}

/** So many at a time, with any that are left in the last row. */
export function inRows<Item>(items: readonly Item[], across: number): Item[][] {
  const rows = range(1, Math.ceil(items.length / across));
  return rows.map((row) => items.slice((row - 1) * across, row * across));
}
