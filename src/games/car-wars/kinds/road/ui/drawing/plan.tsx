import type { ReactNode } from 'react';
import { DrawnPart } from '@/ui/drawing';
import { fieldIn } from '@/games/car-wars/design/derive';
import { isDoubled } from '@/games/car-wars/kinds/road/wheels';
import { HullPlan } from '@/games/car-wars/ui/drawing/plan';
import { drawnWheels, type DrawnHull, type Shape } from './shape';

/** Of the elevation's size. */
export const PLAN_SCALE = 0.6;

function Wheels(hull: DrawnHull) {
  const { track, beam } = hull.shape;
  return drawnWheels(hull).map(({ set, far, x, radius, part, guard }) => {
    const twinned = isDoubled(set);
    const out = set.tyres > 1 || set.id === 'sidecar' ? (track ?? beam[1] - 1) : 0;
    const width = radius * (set.size === 'cycle' ? 0.62 : 0.8) * (twinned ? 1.6 : 1);
    const y = far || set.onLeft ? -out : out;
    const tyre = { x: x - radius, y: y - width / 2, width: 2 * radius, height: width };
    return (
      <DrawnPart key={part.piece} {...part}>
        <path d={`M${x} 0V${y}`} strokeWidth={4} />
        <rect className={guard ? 'marked' : 'shaded'} {...tyre} rx={4} />
        {twinned && <path d={`M${x - radius} ${y}h${2 * radius}`} />}
      </DrawnPart>
    );
  });
}

/** What shows on top of the body: a long body's seams, an open cockpit, or a cabin. */
function Top({ topside, helmet, track, size: [half], roof: [from, to], beam }: Shape) {
  if (topside) {
    return (
      <>
        <path className="shaded" d={topside.glass} />
        <path className="thin" d={topside.seams} />
      </>
    );
  }
  if (helmet) {
    return (
      <>
        <rect className="shaded" x={helmet[0] - 26} y={-12} width={50} height={24} rx={12} />
        <circle cx={helmet[0]} r={10} />
        {track === 0 && <path d="M30-28l8 14v28l-8 14" fill="none" strokeWidth={4} />}
      </>
    );
  }
  const [cabin, back] = [beam[1] - 11, Math.max(from - 16, 4 - half)];
  const glass = `M${back} ${-cabin - 5}H${to + 22}q12 ${cabin + 5} 0 ${2 * cabin + 10}H${back}z`;
  return (
    <>
      <path className="shaded" d={glass} />
      <rect x={from} y={-cabin} width={to - from} height={2 * cabin} rx={6} />
    </>
  );
}

/** Seen from above, front up, about the origin. */
export function Plan(hull: DrawnHull): ReactNode {
  const { view, shape } = hull;
  const [half] = shape.size;
  const { topside } = shape;
  const [tail, middle, nose] = shape.beam;
  const scale = PLAN_SCALE * (shape.scale ?? 1);
  const [end, bend] = [half - 8, half * 0.4];
  const flank = (y: number) =>
    `M${-half} 0V${y * (tail - 6)}Q${-half} ${y * tail} ${-end} ${y * tail}L${-bend} ${y * middle}H${bend * 0.6}L${end} ${y * nose}Q${half} ${y * nose} ${half} ${y * (nose - 6)}V0`;
  const side = [middle * scale, (topside ? half : bend * 0.9) * scale] as const;
  const outline = [[half * scale, nose * scale], side, [half * scale, tail * scale], side] as const;
  return (
    <HullPlan view={view} outline={outline}>
      <g transform={`rotate(-90) scale(${scale})`} strokeWidth={1.3 / scale}>
        <Wheels {...hull} />
        <DrawnPart field={fieldIn(view.id, 'body')} title="Body">
          {topside && <path d={topside.under} />}
          <path d={flank(1) + flank(-1)} />
          <Top {...shape} />
        </DrawnPart>
      </g>
    </HullPlan>
  );
}
