import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { dollars } from '@/core/format';
import { range } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { toughest, type Tuning } from '../../rules/tune/frontier';

type Point = Pick<Tuning, 'cost' | 'points' | 'topSpeed'>;

const [WIDTH, HEIGHT] = [520, 290];
const PLOT = { left: 40, right: WIDTH - 52, top: 24, bottom: HEIGHT - 24 };

/** Round ticks that span the values, and where a value falls between two pixels. */
function axis(values: readonly number[], from: number, to: number) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(1, (high - low) / 5);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((multiple) => multiple * magnitude >= rough) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return {
    ticks: range(first, last).map((tick) => tick * step),
    at: (value: number) => from + ((to - from) * (value / step - first)) / (last - first),
  };
}

function layOut(tunings: readonly Tuning[], present: Point) {
  const all = [...tunings, present];
  const x = axis(
    all.map(({ cost }) => cost),
    PLOT.left,
    PLOT.right,
  );
  const y = axis(
    all.map(({ points }) => points),
    PLOT.bottom,
    PLOT.top,
  );
  const spot = ({ cost, points }: Point) => ({ x: x.at(cost), y: y.at(points) });
  const best = toughest(tunings);
  const series = [...groupBy(tunings, ({ topSpeed }) => topSpeed)].map(([speed, members]) => {
    // One stroke for each unbroken run: its points lie on a straight line, or very nearly.
    const runs = members.map((tuning, index) => {
      const joins = (other?: Tuning) =>
        other?.build === tuning.build && Math.abs(other.points - tuning.points) === 1;
      const [starts, ends] = [!joins(members[index - 1]), !joins(members[index + 1])];
      if (!starts && !ends) return '';
      const at = `${spot(tuning).x.toFixed(1)} ${spot(tuning).y.toFixed(1)}`;
      return (starts ? `M${at}` : '') + (ends ? `L${at}` : '');
    });
    const tip = best.find((tuning) => tuning.topSpeed === speed);
    return { speed, path: runs.join(''), tip: tip && spot(tip) };
  });
  return { x, y, spot, series };
}

interface TunePlotProps {
  tunings: readonly Tuning[];
  present: Point;
  chosen: Tuning;
  onPick: (tuning: Tuning) => void;
}

export function TunePlot({ tunings, present, chosen, onPick }: TunePlotProps): ReactNode {
  const { cost, points, topSpeed } = present;
  const { x, y, spot, series } = useMemo(
    () => layOut(tunings, { cost, points, topSpeed }),
    [tunings, cost, points, topSpeed],
  );
  const pickNearest = ({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>) => {
    const click = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    );
    const distance = (tuning: Tuning) =>
      Math.hypot(spot(tuning).x - click.x, spot(tuning).y - click.y);
    onPick(tunings.reduce((best, tuning) => (distance(tuning) < distance(best) ? tuning : best)));
  };
  const [now, pick] = [spot(present), spot(chosen)];

  return (
    <svg
      role="img"
      aria-label="Armour against cost, with a line for each top speed"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      className="drawing w-full cursor-crosshair"
      onClick={pickNearest}
    >
      <text className="note" x={4} y={11}>
        Points of armour, against cost
      </text>
      {x.ticks.map((tick) => (
        <text key={tick} className="note" x={x.at(tick)} y={HEIGHT - 8} textAnchor="middle">
          {dollars(tick)}
        </text>
      ))}
      {y.ticks.map((tick) => (
        <text key={tick} className="note" x={PLOT.left - 8} y={y.at(tick) + 3} textAnchor="end">
          {tick}
        </text>
      ))}
      <path
        className="stroke-line stroke-1"
        d={[
          ...x.ticks.map((tick) => `M${x.at(tick)} ${PLOT.top}V${PLOT.bottom}`),
          ...y.ticks.map((tick) => `M${PLOT.left} ${y.at(tick)}H${PLOT.right}`),
        ].join('')}
      />
      {series.map(({ speed, path, tip }) => (
        <g key={speed}>
          <path
            d={path}
            className={
              speed === chosen.topSpeed ? 'stroke-accent stroke-4' : 'stroke-edge stroke-2'
            }
          />
          {tip && (
            <g transform={`translate(${tip.x} ${tip.y})`}>
              <circle r={2.5} className="marked" />
              <text className="note" x={9} y={3}>
                {speed} mph
              </text>
            </g>
          )}
        </g>
      ))}
      <circle cx={pick.x} cy={pick.y} r={7} className="fill-none stroke-accent stroke-2" />
      <path d={`M${now.x} ${now.y - 5}l5 5l-5 5l-5-5z`} className="fill-ink" />
      <text x={now.x - 10} y={now.y - 6} textAnchor="end" fontWeight={600}>
        Now, {topSpeed} mph
      </text>
    </svg>
  );
}
