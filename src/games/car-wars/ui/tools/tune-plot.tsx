import { useState, type MouseEvent, type ReactNode } from 'react';
import { counted, mph } from '@/core/format';
import { range } from '@/core/numbers';
import type { Tuning } from '@/games/car-wars/design/tune/frontier';

type Point = Pick<Tuning, 'points' | 'topSpeed'>;

const HEIGHT = 280;
// Generous, for the widest system font.
const LETTER_WIDTH = 7.5;
const [LEFT, TOP, BOTTOM] = [50, 36, HEIGHT - 38];

/** Round ticks that enclose the values, and where a value falls between two pixels. */
function axis(values: readonly number[], from: number, to: number) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = [5, 10, 20, 50, 100, 200].find((size) => size * 6 >= high - low) ?? 500;
  const [first, last] = [Math.max(0, Math.ceil(low / step) - 1), Math.floor(high / step) + 1];
  return {
    ticks: range(first, last).map((tick) => tick * step),
    at: (value: number) => from + ((to - from) * (value / step - first)) / (last - first),
  };
}

interface TunePlotProps {
  /** The most armour at each speed, slowest first. */
  best: readonly Tuning[];
  present: Point;
  chosen: Tuning;
  /** What the shaded part is: "Within $40,000". */
  reach: string;
  onPick: (tuning: Tuning) => void;
}

/** One staircase: the faster it goes, the less armour it can have. */
export function TunePlot({ best, present, chosen, reach, onPick }: TunePlotProps): ReactNode {
  // A phone gets a narrower plot, not a shrunken one whose labels cannot be read.
  const [width] = useState(() => (matchMedia('(width < 40rem)').matches ? 340 : 520));
  const right = width - 12;
  const all = [...best, present, chosen];
  const x = axis(
    all.map(({ topSpeed }) => topSpeed),
    LEFT,
    right,
  );
  const y = axis([0, ...all.map(({ points }) => points)], BOTTOM, TOP);
  const spot = ({ topSpeed, points }: Point) => ({ x: x.at(topSpeed), y: y.at(points) });
  const stairs = best.map(spot).map((step) => `V${step.y}H${step.x}`);
  const [now, pick] = [spot(present), spot(chosen)];
  const pickNearest = ({ currentTarget, clientX }: MouseEvent<SVGSVGElement>) => {
    const box = currentTarget.getBoundingClientRect();
    const apart = (tuning: Tuning) =>
      Math.abs(spot(tuning).x - ((clientX - box.left) * width) / box.width);
    onPick(best.reduce((nearest, tuning) => (apart(tuning) < apart(nearest) ? tuning : nearest)));
  };
  // The higher mark's label goes up and right, off the stairs, and the other's down and left,
  // unless that would put it among the speeds.
  const label = (text: string, at: typeof now, above: boolean) => {
    const below = !above && at.y + 18 < BOTTOM;
    const length = LETTER_WIDTH * text.length;
    const start = Math.min(Math.max(above ? at.x : at.x - length, LEFT + 4), right - length);
    return (
      <text x={start} y={at.y + (below ? 18 : -10)} fontWeight={600}>
        {text}
      </text>
    );
  };

  return (
    <svg
      role="img"
      aria-label="The most armour at each top speed"
      viewBox={`0 0 ${width} ${HEIGHT}`}
      // As a container, which other drawings are, it would have no height of its own.
      className="drawing [container-type:normal] w-full cursor-pointer [&_text]:text-[14px]"
      onClick={pickNearest}
    >
      <path d={`M${LEFT} ${BOTTOM}${stairs.join('')}V${BOTTOM}z`} className="marked" />
      <path
        className="stroke-edge/30 stroke-1"
        d={y.ticks.map((tick) => `M${LEFT} ${y.at(tick)}H${right}`).join('')}
      />
      {x.ticks.map((tick) => (
        <text key={tick} className="note" x={x.at(tick)} y={BOTTOM + 15} textAnchor="middle">
          {tick}
        </text>
      ))}
      {y.ticks.map((tick) => (
        <text key={tick} className="note" x={LEFT - 6} y={y.at(tick) + 3} textAnchor="end">
          {tick}
        </text>
      ))}
      <text x={(LEFT + right) / 2} y={HEIGHT - 5} textAnchor="middle">
        Top speed, mph
      </text>
      <text transform={`translate(12 ${(TOP + BOTTOM) / 2}) rotate(-90)`} textAnchor="middle">
        Points of armour
      </text>
      <rect x={right - 12} y={3} width={12} height={10} className="marked" />
      <text x={right - 17} y={12} textAnchor="end">
        {reach}
      </text>
      <circle cx={pick.x} cy={pick.y} r={6} className="fill-accent stroke-panel" />
      <path d={`M${now.x} ${now.y - 5}l5 5l-5 5l-5-5z`} className="fill-ink stroke-panel" />
      {label(`Now: ${present.points}`, now, now.y < pick.y)}
      {label(
        `${counted(chosen.points, 'point')} at ${mph(chosen.topSpeed)}`,
        pick,
        now.y >= pick.y,
      )}
    </svg>
  );
}
