import type { ReactNode } from 'react';
import { clipped } from '@/core/format';
import { range } from '@/core/numbers';
import { shownName } from '@/core/schema';
import { SheetBlock } from '@/ui/sheet/sheet-page';
import { inches } from '@/games/car-wars/fight/rolls';

const COPIES = 4;
/** In hundredths of an inch, as is everything on a counter. */
const LETTER_WIDTH = 3.9;

export interface CounterProps {
  /** In inches. */
  width: number;
  length: number;
  /** The machine from above, facing up, with 0, 0 at the middle of its front edge. */
  figure: ReactNode;
  /** What the figure shows. */
  legend: string;
}

export function Counters(props: CounterProps & { name: string }): ReactNode {
  const { name, width, length, figure, legend } = props;
  const [across, along] = [100 * width, 100 * length];
  // A long counter lies on its side, facing left, and two fill the row.
  const lying = length > 1;
  const [wide, high] = lying ? [length, width] : [width, length];
  return (
    <SheetBlock title="Counters, at true scale">
      <div className="flex break-inside-avoid items-center gap-[3mm]">
        {range(1, lying ? 2 : COPIES).map((number) => (
          <svg
            key={number}
            role="img"
            aria-label={`Counter ${number}`}
            viewBox={
              lying ? `0 ${-across / 2} ${along} ${across}` : `${-across / 2} 0 ${across} ${along}`
            }
            style={{ width: `${wide}in`, height: `${high}in` }}
            className="shrink-0"
            fill="none"
            stroke="black"
          >
            <g transform={lying ? 'rotate(-90)' : undefined}>
              {figure}
              <g fill="black" stroke="none" fontSize={7}>
                <text y={along - 3} textAnchor="middle">
                  {clipped(shownName(name), Math.floor(across / LETTER_WIDTH))}
                </text>
                <text x={2 - across / 2} y={along - 11} fontSize={9} fontWeight={700}>
                  {number}
                </text>
              </g>
              <rect x={0.5 - across / 2} y={0.5} width={across - 1} height={along - 1} />
            </g>
          </svg>
        ))}
        <p>
          {legend} Each should measure {inches(length)} by {inches(width)}: if it does not, print
          again at 100%.
        </p>
      </div>
    </SheetBlock>
  );
}
