import type { ReactNode } from 'react';
import { clipped, listed } from '@/core/format';
import { range, sumBy } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { shownName } from '@/core/schema';
import { SheetBlock } from '@/ui/sheet/sheet-page';
import { inches } from '@/games/car-wars/fight/rolls';

const COPIES = 4;
/** In hundredths of an inch, as is everything on a counter. */
const LETTER_WIDTH = 3.9;

export interface CounterProps {
  name: string;
  /** In inches. */
  width: number;
  length: number;
  /** The machine from above, facing up, with 0, 0 at the middle of its front edge. */
  figure: ReactNode;
  /** What the figure shows. */
  legend: string;
}

/** A long counter lies on its side, facing left, and two fill the row. */
const isLong = ({ length }: CounterProps) => length > 1;

function Counter(props: CounterProps & { number: number }) {
  const { name, number, width, length, figure } = props;
  const [across, along] = [100 * width, 100 * length];
  const lying = isLong(props);
  const [wide, high] = lying ? [length, width] : [width, length];
  const corner = lying ? `0 ${-across / 2}` : `${-across / 2} 0`;
  return (
    <svg
      role="img"
      aria-label={`Counter ${number}`}
      viewBox={`${corner} ${100 * wide} ${100 * high}`}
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
  );
}

const copies = (count: number, props: CounterProps) =>
  range(1, count).map((number) => <Counter key={number} number={number} {...props} />);

export function Counters(props: CounterProps): ReactNode {
  const { width, length, legend } = props;
  return (
    <SheetBlock title="Counters, at true scale">
      <div className="flex break-inside-avoid items-center gap-[3mm]">
        {copies(isLong(props) ? 2 : COPIES, props)}
        <p>
          {legend} Each should measure {inches(length)} by {inches(width)}: if it does not, print
          again at 100%.
        </p>
      </div>
    </SheetBlock>
  );
}

/** The bend at each corner of the key. They come to 360°, in an order that leaves every edge an inch. */
const BENDS = [90, 15, 75, 30, 60, 45, 45];
/** Of the circle that its edges touch. */
const KEY_RADIUS = 125;

function TurningKey() {
  const corners = BENDS.map((bend, at) => {
    const angle = ((sumBy(BENDS.slice(0, at), Number) + bend / 2) * Math.PI) / 180;
    const reach = KEY_RADIUS / Math.cos((bend * Math.PI) / 360);
    const point = (inset: number) =>
      [(reach - inset) * Math.cos(angle), (reach - inset) * Math.sin(angle)] as const;
    return { bend, tip: point(0), tick: point(12), label: point(34) };
  });
  return (
    <svg
      role="img"
      aria-label="Turning key"
      viewBox="-160 -150 300 300"
      style={{ width: '3in', height: '3in' }}
      className="shrink-0"
      fontSize={11}
      textAnchor="middle"
    >
      <polygon points={corners.map(({ tip }) => tip.join()).join(' ')} fill="none" stroke="black" />
      {corners.map(({ bend, tip, tick, label: [x, y] }, at) => (
        <g key={at}>
          <path d={`M${tip.join()}L${tick.join()}`} stroke="black" />
          <text x={x} y={y + 4}>{`${bend}° D${bend / 15}`}</text>
        </g>
      ))}
      <path d="M-50-5v5H50v-5M0 0v-5" fill="none" stroke="black" />
      <text y={14}>1″</text>
    </svg>
  );
}

/** A counter and a spare for each vehicle, and the key to turn them by. */
export function CounterPage({ counters }: { counters: readonly CounterProps[] }): ReactNode {
  const legends = [...groupBy(counters, ({ legend }) => legend)].map(
    ([legend, alike]) => `${listed(alike.map(({ name }) => shownName(name)))}: ${legend}`,
  );
  return (
    <>
      <SheetBlock title="Counters, at true scale" note={legends.join(' ')}>
        <div className="flex flex-wrap items-start gap-[3mm]">
          {counters.map((counter) => copies(2, counter))}
        </div>
      </SheetBlock>
      <SheetBlock title="Turning key">
        <div className="flex break-inside-avoid items-center gap-[3mm]">
          <TurningKey />
          <p>
            Cut it out. Lay an edge along the counter’s inside, with the bend’s corner at the
            counter’s front. Then move the counter round that corner to lie along the next edge,
            with its back at the corner. If the bar is not 1″ long, print again at 100%.
          </p>
        </div>
      </SheetBlock>
    </>
  );
}
